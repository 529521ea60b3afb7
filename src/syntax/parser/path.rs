//! Paths: their segments, selectors and strings.

use super::{Fragment, PestPair, PestPairs, Rule, next, range};
use crate::syntax::Diagnostic;
use crate::syntax::ast::{Origin, Path, Segment, Selector};
use crate::syntax::limits::{DESCENTS, SELECTORS, UNIONS};
use crate::syntax::suggest::{code, odd_space};

/// What a path has used of its limits, filters included.
#[derive(Default)]
pub struct PathTally {
    selectors: usize,
    descents: usize,
    unions: usize,
    pub filter_tests: usize,
}

/// The RFC keeps integers to what I-JSON can hold exactly.
const LARGEST_INTEGER: u64 = (1 << 53) - 1;

impl Fragment<'_> {
    pub(super) fn whole_path(&mut self, rule: Rule) -> Result<Path, Diagnostic> {
        let pair = next(&mut self.parse(rule)?);
        self.path(pair)
    }

    pub(super) fn path(&mut self, pair: PestPair) -> Result<Path, Diagnostic> {
        self.tally = PathTally::default();
        let origin = if pair.as_str().starts_with('$') { Origin::Resource } else { self.dot };
        let span = self.span(range(&pair));
        Ok(Path { origin, segments: self.segments(pair.into_inner())?, span })
    }

    pub(super) fn segments(&mut self, pairs: PestPairs) -> Result<Vec<Segment>, Diagnostic> {
        pairs.filter(|pair| pair.as_rule() != Rule::root).map(|pair| self.segment(pair)).collect()
    }

    fn segment(&mut self, pair: PestPair) -> Result<Segment, Diagnostic> {
        let place = range(&pair);
        let descendant = pair.as_rule() == Rule::descendant;
        let pair = if descendant { next(&mut pair.into_inner()) } else { pair };
        let selectors = match pair.as_rule() {
            Rule::bracket => pair.into_inner().map(|pair| self.selector(pair)).collect::<Result<_, _>>()?,
            _ => vec![self.selector(pair)?],
        };
        self.tally.descents += usize::from(descendant);
        self.tally.unions += usize::from(selectors.len() > 1);
        let limit = match self.tally {
            PathTally { descents, .. } if descents > DESCENTS => "one `..`",
            PathTally { unions, .. } if unions > UNIONS => "two brackets with several selectors",
            _ => return Ok(Segment { descendant, selectors }),
        };
        Err(self.error_in(place, format!("the path passes the limit of {limit}")))
    }

    fn selector(&mut self, pair: PestPair) -> Result<Selector, Diagnostic> {
        self.count_part()?;
        self.tally.selectors += 1;
        if self.tally.selectors > SELECTORS {
            return Err(self.error(&pair, format!("the path passes the limit of {SELECTORS} selectors")));
        }
        Ok(match pair.as_rule() {
            Rule::name => Selector::Name(self.name(&pair)?),
            Rule::string => Selector::Name(self.string(&pair)?),
            Rule::wildcard => Selector::Wildcard,
            Rule::index => Selector::Index(self.integer(&pair)?),
            Rule::slice => {
                let part = |rule| {
                    let found = pair.clone().into_inner().find(|part| part.as_rule() == rule);
                    found.map(|part| self.integer(&part)).transpose()
                };
                Selector::Slice { start: part(Rule::start)?, end: part(Rule::end)?, step: part(Rule::step)? }
            }
            _ => Selector::Filter(self.filter(pair)?),
        })
    }

    fn name(&self, pair: &PestPair) -> Result<String, Diagnostic> {
        let name = pair.as_str();
        if let Some(help) = odd_space(name) {
            return Err(self
                .error(pair, "a name with a space in it goes in brackets and quotes")
                .with_help(help));
        }
        if name.trim_start_matches('-').parse::<u64>().is_ok() {
            let (index, member) = (code(&format!("[{name}]")), code(&format!("['{name}']")));
            return Err(self
                .error(pair, "a name after a dot cannot be a number")
                .with_help(format!("write {index} for an array's element, or {member} for a member")));
        }
        Ok(if name.contains('\\') { name.replace("\\.", ".") } else { name.to_owned() })
    }

    fn integer(&self, pair: &PestPair) -> Result<i64, Diagnostic> {
        let integer = pair.as_str().parse::<i64>().ok().filter(|n| n.unsigned_abs() <= LARGEST_INTEGER);
        integer.ok_or_else(|| self.error(pair, format!("an index is at most {LARGEST_INTEGER} either way")))
    }

    /// The RFC's strings are JSON's, but for the choice of quote.
    pub(super) fn string(&self, pair: &PestPair) -> Result<String, Diagnostic> {
        let written = pair.as_str();
        let json = match written.starts_with('"') {
            true => Some(written.to_owned()),
            false => in_double_quotes(&written[1..written.len() - 1]),
        };
        json.and_then(|json| serde_json::from_str(&json).ok()).ok_or_else(|| {
            self.error(pair, "this string has an invalid escape or a control character")
                .with_help(r"inside a path's brackets a dot needs no escape, and a backslash is written `\\`")
        })
    }
}

/// The inside of a single-quoted string as a JSON string. It cannot have `\"`.
fn in_double_quotes(inner: &str) -> Option<String> {
    let mut json = String::from('"');
    let mut chars = inner.chars();
    while let Some(c) = chars.next() {
        match c {
            '"' => json.push_str("\\\""),
            '\\' => match chars.next()? {
                '"' => return None,
                '\'' => json.push('\''),
                escaped => json.extend(['\\', escaped]),
            },
            _ => json.push(c),
        }
    }
    Some(json + "\"")
}
