//! Reads a test file.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use encoding_rs_io::DecodeReaderBytesBuilder;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;

use super::expect::Expect;
use crate::engine::Evaluator;
use crate::input::{Format, Input};
use crate::time_text::parse_time;

const MAX_BYTES: usize = 16 << 20;

/// Why a test file or a case cannot be run. Only its text is used.
pub type Cause = Box<dyn std::error::Error>;

pub struct TestFile {
    /// With none, the built-in packs are under test.
    pub rules: Vec<PathBuf>,
    pub builtin: bool,
    pub cases: Vec<TestCase>,
}

pub struct TestCase {
    pub name: String,
    pub line: Option<usize>,
    pub resource: CaseResource,
    pub now: Option<SystemTime>,
    pub expect: Expect,
}

pub enum CaseResource {
    Inline(Value),
    File(PathBuf),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a map with the key `tests`")]
struct WrittenFile {
    #[serde(default)]
    rules: WrittenPaths,
    #[serde(default)]
    builtin: bool,
    now: Option<WrittenTime>,
    tests: Vec<WrittenCase>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a case, with `resource` or `file`, and `expect`")]
struct WrittenCase {
    name: Option<String>,
    resource: Option<IgnoredAny>,
    file: Option<PathBuf>,
    now: Option<WrittenTime>,
    expect: Expect,
}

#[derive(Default, Deserialize)]
#[serde(untagged, expecting = "`rules` is a path or a list of paths")]
enum WrittenPaths {
    #[default]
    #[serde(skip)]
    Unset,
    One(PathBuf),
    Many(Vec<PathBuf>),
}

#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
struct WrittenTime(SystemTime);

impl TryFrom<String> for WrittenTime {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        parse_time(&text).map(Self).map_err(|cause| format!("`now` is {text:?}: {cause}"))
    }
}

impl TestFile {
    /// Gives `None` for a file that was only found in a folder, and is no test file.
    pub fn read(input: &Input) -> Result<Option<Self>, Cause> {
        let mut bytes = Vec::new();
        let decoded =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input.open()?);
        decoded.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        let has_key =
            |key: &str| bytes.split(|&byte| byte == b'\n').any(|line| line.starts_with(key.as_bytes()));
        let path = Path::new(&input.name);
        // Not by parsing, so that a broken test file is reported and never skipped.
        let is_named = path.file_stem().is_some_and(|stem| stem.as_encoded_bytes().ends_with(b".test"));
        if input.is_from_folder && !is_named && !has_key("tests:") {
            return Ok(None);
        }
        if bytes.len() > MAX_BYTES {
            return Err(format!("the file is larger than the limit of {} MiB", MAX_BYTES >> 20).into());
        }
        if has_key("resourceStatus:") {
            return Err("this is a rule file; a test file names it under `rules`".into());
        }
        Self::parse(&bytes, path.parent().unwrap_or(path)).map(Some)
    }

    fn parse(yaml: &[u8], folder: &Path) -> Result<Self, Cause> {
        let mut json = to_json(yaml)?;
        let file: WrittenFile = serde_yaml::from_slice(yaml)?;
        if file.tests.is_empty() {
            return Err("`tests` has no case".into());
        }
        let rules = match file.rules {
            WrittenPaths::Unset => Vec::new(),
            WrittenPaths::One(path) => vec![path],
            WrittenPaths::Many(paths) if paths.is_empty() => {
                return Err("`rules` is empty; leave it out to test the built-in packs".into());
            }
            WrittenPaths::Many(paths) => paths,
        };
        let lines = Some(lines_of_cases(yaml)).filter(|lines| lines.len() == file.tests.len());
        let mut cases = Vec::new();
        for (index, case) in file.tests.into_iter().enumerate() {
            let inline = case.resource.and_then(|_| json.pointer_mut(&format!("/tests/{index}/resource")));
            let resource = match (inline, &case.file) {
                (Some(value), None) if value.is_object() => CaseResource::Inline(value.take()),
                (Some(_), None) => {
                    return Err(format!(
                        "tests[{index}]: `resource` must be a map; a path goes under `file`"
                    )
                    .into());
                }
                (None, Some(path)) => CaseResource::File(folder.join(path)),
                _ => return Err(format!("tests[{index}]: a case needs either `resource` or `file`").into()),
            };
            let name = case.name.or(case.file.map(|path| path.display().to_string()));
            cases.push(TestCase {
                name: name.unwrap_or_else(|| format!("tests[{index}]")),
                line: lines.as_ref().map(|lines| lines[index]),
                resource,
                now: case.now.or(file.now).map(|time| time.0),
                expect: case.expect,
            });
        }
        let rules = rules.iter().map(|path| folder.join(path)).collect();
        Ok(Self { rules, builtin: file.builtin, cases })
    }
}

/// The line of each `-` under `tests:`. serde_yaml tells no positions, and cases in brackets go without.
fn lines_of_cases(yaml: &[u8]) -> Vec<usize> {
    let lines = (1..).zip(yaml.split(|&byte| byte == b'\n'));
    let below = lines.skip_while(|(_, line)| !line.starts_with(b"tests:")).skip(1);
    let mut content = below
        .map(|(number, line)| (number, line.len() - line.trim_ascii_start().len(), line.trim_ascii()))
        .filter(|(.., text)| !matches!(text, [] | [b'#', ..]))
        .peekable();
    let margin = content.peek().map_or(0, |&(_, indent, _)| indent);
    let at_margin = content.filter(|&(_, indent, _)| indent <= margin);
    at_margin
        .map_while(|(number, _, text)| matches!(text, [b'-'] | [b'-', b' ', ..]).then_some(number))
        .collect()
}

/// The file as `eval` would read it, so that an inline resource means the same there, within the same limits.
fn to_json(yaml: &[u8]) -> Result<Value, Cause> {
    let mut evaluator = Evaluator::without_rules();
    let mut reader = evaluator.read_as(yaml, Format::Yaml);
    let json = serde_json::from_slice(reader.next().ok_or("the file is empty")??.resource())?;
    if reader.next().is_some() {
        return Err("a test file is one YAML document, with its cases listed under `tests`".into());
    }
    Ok(json)
}
