//! From what the user asked for to the requests that cover it.

use std::collections::{BTreeSet, HashMap};
use std::fmt;
use std::sync::Arc;

use super::discovery::Served;
use super::selection::{Target, Type};
use super::{Discovery, Failure, Selection, Source};

/// Up to this many names of one kind and namespace get a watch each. More share one on the whole kind.
const SEPARATE_NAMES: usize = 8;

#[derive(Default, PartialEq, Eq)]
pub struct Plan {
    /// In the order in which they were asked for.
    pub sources: Vec<Arc<Source>>,
    pub missing: Vec<Missing>,
    /// The APIs that are down and may hold kinds that the selection would cover.
    pub unavailable: Vec<(String, Failure)>,
}

/// A type that was asked for and that discovery does not list.
#[derive(PartialEq, Eq)]
pub struct Missing {
    target: Target,
    /// Why the cluster may have it all the same.
    pub doubt: Option<Failure>,
    likely_meant: Option<String>,
}

impl Missing {
    pub fn is_from_manifest(&self) -> bool {
        matches!(self.target.of_type, Type::Exact { .. })
    }

    pub fn names_its_group(&self) -> bool {
        group_of(&self.target.of_type).is_some()
    }
}

impl fmt::Display for Missing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the cluster has no type `{}`", self.target.of_type)?;
        if let Some(name) = &self.target.name {
            write!(f, " for {name}")?;
        }
        match (&self.likely_meant, &self.doubt) {
            (Some(word), _) => write!(f, " (did you mean `{word}`?)"),
            (None, Some(doubt)) => write!(f, " ({doubt})"),
            (None, None) => Ok(()),
        }
    }
}

impl Selection {
    pub fn plan(&self, discovery: &Discovery) -> Plan {
        let mut plan = Plan::default();
        let mut sources: Vec<Source> = Vec::new();
        let mut positions = HashMap::new();
        for target in &self.targets {
            let (kinds, is_open_ended) = kinds_of(&target.of_type, discovery);
            if kinds.is_empty() {
                plan.missing.push(missing(target, discovery));
            } else if is_open_ended {
                plan.unavailable.clone_from(&discovery.unavailable);
            }
            for Served { kind, .. } in kinds {
                let namespace = target.namespace.clone().filter(|_| kind.is_namespaced);
                let key = (kind, namespace.clone(), target.name.is_some());
                let position = *positions.entry(key).or_insert_with(|| {
                    let (labels, fields) = (self.scope.selector.clone(), self.scope.field_selector.clone());
                    sources.push(Source {
                        kind: kind.clone(),
                        namespace,
                        names: BTreeSet::new(),
                        labels,
                        fields,
                    });
                    sources.len() - 1
                });
                sources[position].names.extend(target.name.clone());
            }
        }
        plan.sources = sources.into_iter().flat_map(split_by_name).map(Arc::new).collect();
        plan
    }
}

/// The kinds of a type, and whether any API may have more of them.
fn kinds_of<'d>(of_type: &Type, discovery: &'d Discovery) -> (Vec<&'d Served>, bool) {
    let preferred = discovery.served.iter().filter(|served| served.is_preferred);
    match of_type {
        Type::Every { only_namespaced } => {
            let is_wanted =
                |served: &&Served| served.is_swept() && (served.kind.is_namespaced || !only_namespaced);
            (preferred.filter(is_wanted).collect(), true)
        }
        Type::Word(word) => {
            let kinds = discovery.named(word);
            let is_category =
                kinds.iter().any(|served| served.categories.iter().any(|c| c.eq_ignore_ascii_case(word)));
            (kinds, is_category)
        }
        Type::Exact { group, kind } => (
            preferred
                .filter(|served| served.kind.group == *group && served.kind.kind == *kind)
                .take(1)
                .collect(),
            false,
        ),
    }
}

/// Secrets are always asked for one by one, so that no other is read.
fn split_by_name(source: Source) -> Vec<Source> {
    if source.names.is_empty() || (source.names.len() > SEPARATE_NAMES && !source.kind.is_secret()) {
        return vec![source];
    }
    let unnamed = Source { names: BTreeSet::new(), ..source };
    source.names.into_iter().map(|name| Source { names: [name].into(), ..unnamed.clone() }).collect()
}

fn group_of(of_type: &Type) -> Option<&str> {
    match of_type {
        Type::Every { .. } => None,
        Type::Word(word) => word.split_once('.').map(|(_, group)| group),
        Type::Exact { group, .. } => Some(group),
    }
}

fn missing(target: &Target, discovery: &Discovery) -> Missing {
    let (doubt, likely_meant) = match &target.of_type {
        Type::Word(word) => {
            // What follows the first dot is a group, or a version and a group.
            let group = group_of(&target.of_type);
            let after_version = group.and_then(|group| Some(group.split_once('.')?.1));
            let doubt = discovery.doubt_about(group).or_else(|| discovery.doubt_about(Some(after_version?)));
            (doubt, likely_meant(&word.to_ascii_lowercase(), discovery))
        }
        other => (discovery.doubt_about(group_of(other)), None),
    };
    Missing { target: target.clone(), doubt, likely_meant }
}

fn likely_meant(word: &str, discovery: &Discovery) -> Option<String> {
    let names = discovery.served.iter().flat_map(|served| {
        [served.kind.plural.clone(), served.singular.clone(), served.kind.to_string()]
            .into_iter()
            .chain(served.short_names.clone())
    });
    let (distance, name) = names.map(|name| (strsim::damerau_levenshtein(word, &name), name)).min()?;
    (distance <= 2 && distance * 3 <= word.len()).then_some(name)
}
