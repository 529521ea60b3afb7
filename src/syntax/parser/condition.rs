//! Conditions as subjects: where the type ends and the property starts, and what is a mistake.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

use super::Fragment;
use crate::syntax::Diagnostic;
use crate::syntax::ast::{Origin, Subject};
use crate::syntax::suggest::{closest, code, write_code};

/// The properties that every condition has.
pub const PROPERTIES: [&str; 9] = [
    "status",
    "reason",
    "message",
    "severity",
    "observedGeneration",
    "lastTransitionTime",
    "lastUpdateTime",
    "lastProbeTime",
    "lastHeartbeatTime",
];

/// The names in `customConditions`, each with those in its `customConditionProps`.
pub type Declared = HashMap<String, BTreeSet<String>>;

impl Fragment<'_> {
    pub(super) fn condition(&self, place: Range<usize>) -> Result<Subject, Diagnostic> {
        let text = &self.text()[place.clone()];
        if self.dot == Origin::Element {
            let help = match text.starts_with(char::is_lowercase) && !text.contains([' ', '(']) {
                true => format!("use a path: write {}", code(&format!(".{text}"))),
                false => "use a path, such as `.type` or `.status`".to_owned(),
            };
            let message = format!("inside `any`, `all` or `none`, {} cannot name a condition", code(text));
            return Err(self.error_in(place, message).with_help(help));
        }
        let (name, property) = match text.rsplit_once('.') {
            _ if self.declared.contains_key(text) => (text, "status"),
            Some((name, property)) if self.has_property(name, property) => (name, property),
            _ => (text, "status"),
        };
        if !self.declared.contains_key(name) {
            self.check_type(name, place)?;
        }
        Ok(Subject::Condition { name: name.to_owned(), property: property.to_owned() })
    }

    fn has_property(&self, name: &str, property: &str) -> bool {
        PROPERTIES.contains(&property) || self.declared.get(name).is_some_and(|own| own.contains(property))
    }

    fn properties(&self, name: &str) -> impl Iterator<Item = &str> {
        PROPERTIES.into_iter().chain(self.declared.get(name).into_iter().flatten().map(String::as_str))
    }

    /// Refuses an undeclared type that is more likely a mistake. `name` starts the subject at `place`.
    fn check_type(&self, name: &str, place: Range<usize>) -> Result<(), Diagnostic> {
        let text = &self.text()[place.clone()];
        let first = name.split('.').next().unwrap_or(name);
        // With a slash, the first word may be that of a domain: `metadata.example.org/Ready`.
        let is_field = matches!(first, "status" | "spec" | "metadata") && !name.contains('/');
        let label = ["metadata.labels.", "metadata.annotations."]
            .iter()
            .find_map(|map| Some((map, text.strip_prefix(map)?)));
        if is_field || label.is_some() {
            let path = label.map_or(format!(".{text}"), |(map, key)| {
                format!(".{map}{}", key.replace("\\.", ".").replace('.', "\\."))
            });
            return Err(self.error_in(place, "a path starts with a dot").with_help(write_code(&path)));
        }
        if name.is_empty() || name.ends_with('.') || !name.chars().all(is_type_char) {
            let message = format!("{} is neither a condition's type nor a path", code(text));
            return Err(self.error_in(place, message).with_help(likely_subject(text)));
        }

        let Some((owner, word)) = name.rsplit_once('.').filter(|(_, word)| !word.contains('/')) else {
            return Ok(());
        };
        if !word.starts_with(char::is_lowercase)
            && !self.properties(owner).any(|property| property.eq_ignore_ascii_case(word))
        {
            return Ok(());
        }
        let help = match closest(word, self.properties(owner)) {
            Some(property) if property != word => format!("did you mean {}?", code(property)),
            _ if first.starts_with(char::is_lowercase) => format!(
                "write {} for a path, or declare the condition in `customConditions`",
                code(&format!(".{text}"))
            ),
            _ => "declare the property in `customConditionProps`, or the whole type in `customConditions`"
                .into(),
        };
        let word_place = place.start + owner.len() + 1..place.start + name.len();
        let message = match name == text {
            true => format!("the condition {} has no property {}", code(owner), code(word)),
            false => format!("{} reads as a property, and another follows it", code(word)),
        };
        Err(self.error_in(word_place, message).with_help(help))
    }
}

fn is_type_char(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, '_' | '-' | '.' | '/')
}

fn likely_subject(text: &str) -> String {
    if let Some((word, _)) = text.split_once('(')
        && let Some(call) = closest(word.trim(), ["any", "all", "none", "count"])
    {
        return format!("did you mean `{call}(...)`?");
    }
    if let Some(path) = text.strip_prefix('{').and_then(|text| text.strip_suffix('}')) {
        return format!("write {}; braces go around a path only under `paths`", code(path));
    }
    let has = |marks: &[&str]| marks.iter().any(|mark| text.contains(mark));
    match text {
        _ if text.starts_with("not ") || text.starts_with('!') => {
            "`not` goes on the right: `Ready: not True`"
        }
        _ if text.starts_with(|c: char| c.is_ascii_digit() || c == '\'') && has(&[" + ", " - ", "??"]) => {
            "a subject starts with a path, `count(` or `(`"
        }
        _ if has(&["??", "|", " or "]) => "conditions are not operands; for either of two, write two groups",
        _ if has(&[" + ", " - "]) => "conditions are not operands; use paths",
        _ if has(&["&", ",", " and "]) => "for both of two conditions, write two tests in one group",
        _ if has(&["[", "*"]) => "a path starts with a dot",
        _ => "a type has only letters, digits and `_-./`, unless it is declared in `customConditions`",
    }
    .to_owned()
}
