//! From YAML nodes to rule sets.

mod group;
mod paths;
mod rule_set;
mod shadow;
mod shape;
mod states;

use std::ops::Range;
use std::sync::Arc;

use super::ast::RuleSet;
use super::limits::WARNINGS;
use super::parser::Parser;
use super::suggest::code;
use super::yaml::{YamlEntry, YamlNode};
use super::{Diagnostic, RuleFile};

const ROOT_KEY: &str = "resourceStatus";

/// The rule sets of a source, in order. There is at least one.
#[derive(Clone, Debug, Default)]
pub struct Parsed {
    pub rule_sets: Vec<RuleSet>,
    pub warnings: Vec<Diagnostic>,
}

/// The rule sets among the documents of one file. There may be none.
pub fn file(source: &Arc<RuleFile>, documents: &[YamlNode]) -> Result<Parsed, Diagnostic> {
    let mut lowering = Lowering { source, parser: Parser::new(source), warnings: Vec::new() };
    let stem = std::path::Path::new(&source.name).file_stem().unwrap_or_default().to_string_lossy();
    let mut rule_sets = Vec::new();
    for document in documents {
        if let Some((key, value)) = lowering.find_rule_set(document)? {
            let default_name = match rule_sets.len() {
                0 => stem.to_string(),
                earlier => format!("{stem}#{}", earlier + 1),
            };
            rule_sets.push(lowering.rule_set(key, value, default_name)?);
        }
    }
    Ok(Parsed { rule_sets, warnings: lowering.warnings })
}

struct Lowering<'a> {
    source: &'a Arc<RuleFile>,
    parser: Parser<'a>,
    warnings: Vec<Diagnostic>,
}

impl Lowering<'_> {
    /// The document's `resourceStatus` entry. Its other keys are someone else's, and may be anything.
    fn find_rule_set<'n>(&mut self, root: &'n YamlNode<'n>) -> Result<Option<&'n YamlEntry<'n>>, Diagnostic> {
        let YamlNode::Map(entries, _) = root.untagged() else { return Ok(None) };
        let mut found = None;
        for entry @ (key, value) in entries.iter() {
            match key.untagged().text().unwrap_or_default() {
                ROOT_KEY if found.is_some() => {
                    return Err(self
                        .error(key.range(), "`resourceStatus` comes twice in this document")
                        .with_help("put a line with `---` between rule sets"));
                }
                ROOT_KEY => {
                    self.refuse_tag(root)?;
                    self.refuse_tag(key)?;
                    found = Some(entry);
                }
                name @ ("match" | "states") => {
                    return Err(self
                        .error(key.range(), format!("`{name}` is at the root of the document"))
                        .with_help("it belongs under `resourceStatus`"));
                }
                name if name.eq_ignore_ascii_case(ROOT_KEY) => {
                    return Err(self
                        .error(key.range(), format!("{} is in the wrong letter case", code(name)))
                        .with_help("write `resourceStatus`"));
                }
                "<<" if holds_rule_set(value) => return Err(self.misplaced_merge(key.range())),
                _ => {}
            }
        }
        let is_near = |name: &str| name.len() < 20 && strsim::osa_distance(name, ROOT_KEY) <= 2;
        if found.is_none()
            && let Some((key, _)) = entries.iter().find(|(key, _)| key.text().is_some_and(is_near))
        {
            self.warn(|this| {
                this.error(key.range(), "this document has no rule set")
                    .with_help("did you mean `resourceStatus`?")
            });
        }
        Ok(found)
    }

    fn error(&self, place: Range<usize>, message: impl Into<String>) -> Diagnostic {
        Diagnostic::at(&self.source.span(place), message)
    }

    fn warn(&mut self, warning: impl FnOnce(&Self) -> Diagnostic) {
        if self.warnings.len() < WARNINGS {
            self.warnings.push(warning(self));
        } else if self.warnings.len() == WARNINGS {
            let message = format!("only the first {WARNINGS} warnings are shown");
            self.warnings.push(Diagnostic::in_file(&self.source.name, message));
        }
    }
}

/// Whether merging `node` into a document's root would bring in a `resourceStatus`.
fn holds_rule_set(node: &YamlNode) -> bool {
    match node.untagged() {
        YamlNode::List(items, _) => items.iter().any(holds_rule_set),
        YamlNode::Map(entries, _) => entries.iter().any(|(key, value)| match key.text() {
            Some("<<") => holds_rule_set(value),
            name => name == Some(ROOT_KEY),
        }),
        _ => false,
    }
}
