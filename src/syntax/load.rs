//! The ways in: text, a file or a folder.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::limits::{FILE_BYTES, MIB};
use super::{Diagnostic, Parsed, RuleFile, lower, rule_files, yaml};

/// Parses the text of a rule file. `name` is for diagnostics, and its stem names unnamed rule sets.
pub fn parse(name: &str, text: &str) -> Result<Parsed, Diagnostic> {
    parse_file(name, text)?.or_no_rule_set(name)
}

/// Parses a rule file, or all those in a folder.
pub fn load(path: &Path) -> Result<Parsed, Diagnostic> {
    let name = path.display().to_string();
    let files = rule_files(path)
        .map_err(|error| Diagnostic::in_file(&name, format!("cannot read the folder: {error}")))?;
    if files.is_empty() {
        return Err(Diagnostic::in_file(name, "the folder has no .yaml, .yml or .json file"));
    }
    let mut all = Parsed::default();
    for file in files {
        let name = file.display().to_string();
        let parsed = parse_file(&name, &read(&file, &name)?)?;
        all.rule_sets.extend(parsed.rule_sets);
        all.warnings.extend(parsed.warnings);
    }
    all.or_no_rule_set(&name)
}

/// Parses one bare path.
#[cfg(feature = "internals")]
pub fn parse_path(text: &str) -> Result<super::ast::Path, Diagnostic> {
    let source = Arc::new(RuleFile { name: "path".into(), text: text.into() });
    super::parser::Parser::new(&source).lone_path(&yaml::YamlScalar::verbatim(text))
}

impl Parsed {
    fn or_no_rule_set(self, name: &str) -> Result<Self, Diagnostic> {
        if !self.rule_sets.is_empty() {
            return Ok(self);
        }
        // With no rule set, a warning can only be of a misspelt `resourceStatus`, which says more.
        Err(self.warnings.into_iter().next().unwrap_or_else(|| {
            Diagnostic::in_file(name, "there is no rule set")
                .with_help("a rule set is a YAML document with the key `resourceStatus` at its root")
        }))
    }
}

fn parse_file(name: &str, text: &str) -> Result<Parsed, Diagnostic> {
    check_size(name, text.len())?;
    // Files joined with `cat` keep their byte order marks.
    let text = text.trim_start_matches('\u{feff}').replace("\n\u{feff}", "\n");
    let source = Arc::new(RuleFile { name: name.into(), text });
    lower::file(&source, &yaml::read(&source)?)
}

fn read(path: &Path, name: &str) -> Result<String, Diagnostic> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| {
            let decoded = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(file);
            decoded.take(FILE_BYTES as u64 + 1).read_to_end(&mut bytes)
        })
        .map_err(|error| Diagnostic::in_file(name, format!("cannot read the file: {error}")))?;
    check_size(name, bytes.len())?;
    String::from_utf8(bytes).map_err(|error| {
        let start = error.utf8_error().valid_up_to();
        let text = String::from_utf8_lossy(error.as_bytes()).into_owned();
        let source = Arc::new(RuleFile { name: name.into(), text });
        let span = source.span(start..start + char::REPLACEMENT_CHARACTER.len_utf8());
        Diagnostic::at(&span, format!("the byte 0x{:02X} is not valid UTF-8 here", error.as_bytes()[start]))
            .with_help("save the file as UTF-8")
    })
}

fn check_size(name: &str, bytes: usize) -> Result<(), Diagnostic> {
    if bytes <= FILE_BYTES {
        return Ok(());
    }
    Err(Diagnostic::in_file(name, format!("the file is larger than the limit of {} MiB", FILE_BYTES / MIB))
        .with_help("split it, and load the folder"))
}
