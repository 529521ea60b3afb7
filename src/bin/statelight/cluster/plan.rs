//! From what the user asked for to the requests that cover it.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fmt;
use std::mem::discriminant;
use std::sync::Arc;

use super::discovery::Served;
use super::selection::{Target, Type};
use super::{Discovery, Failure, Id, Intent, Kind, Name, Selection, Source};

/// Up to this many names of one kind and namespace get a watch each. More share one on the whole kind.
const SEPARATE_NAMES: usize = 8;

#[derive(Default, PartialEq, Eq)]
pub struct Plan {
    /// In the order in which they were asked for.
    pub sources: Vec<Arc<Source>>,
    /// The resources that were asked for by name.
    pub named: BTreeMap<Id, Named>,
    /// The Helm hooks that have no name, each under its `generateName`.
    pub nameless_hooks: BTreeMap<Id, Named>,
    pub missing: Vec<Missing>,
    /// The APIs that are down and may hold kinds that the selection would cover.
    pub unavailable: Vec<(String, Failure)>,
}

#[derive(PartialEq, Eq)]
pub struct Named {
    pub kind: Arc<Kind>,
    pub intent: Intent,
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

    /// Whether it is a hook that surely does not exist, which is no fault.
    pub fn is_absent_hook(&self) -> bool {
        self.target.intent.is_hook && self.doubt.is_none()
    }

    /// The resource that was asked for, if one was named, with its `apiVersion` if a manifest gave that.
    pub fn resource(&self) -> Option<(Id, &str)> {
        let name = self.target.name.as_ref()?.as_str();
        let namespace = self.target.namespace.as_deref().unwrap_or_default();
        let (api_version, kind) = match &self.target.of_type {
            Type::Exact { api_version, kind, .. } => (&**api_version, kind.clone()),
            other => ("", other.to_string()),
        };
        Some((Id::described(api_version, &kind, namespace, name), api_version))
    }

    pub fn names_its_group(&self) -> bool {
        group_of(&self.target.of_type).is_some()
    }
}

impl fmt::Display for Missing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the cluster has no type `{}`", self.target.of_type)?;
        if let Some(name) = &self.target.name {
            write!(f, " for {}", name.as_str())?;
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
                let key = (kind, namespace.clone(), target.name.as_ref().map(discriminant));
                let position = *positions.entry(key).or_insert_with(|| {
                    sources.push(Source::new(kind.clone(), namespace));
                    sources.len() - 1
                });
                self.narrow(&mut sources[position], target, &mut plan);
            }
        }
        plan.sources = sources.into_iter().flat_map(split_by_name).map(Arc::new).collect();
        plan
    }

    /// Gives `source` the name of `target`, or else the selectors.
    fn narrow(&self, source: &mut Source, target: &Target, plan: &mut Plan) {
        let (name, names, resources) = match &target.name {
            Some(Name::Exact(name)) => (name, &mut source.names, &mut plan.named),
            Some(Name::Prefix(name)) => (name, &mut source.hook_prefixes, &mut plan.nameless_hooks),
            None => {
                source.labels.clone_from(&self.scope.selector);
                source.fields.clone_from(&self.scope.field_selector);
                return;
            }
        };
        names.insert(name.clone());
        resources
            .entry(Id::new(&source.kind, source.namespace.as_deref().unwrap_or_default(), name))
            .and_modify(|named| named.intent = named.intent.and(target.intent))
            .or_insert_with(|| Named { kind: source.kind.clone(), intent: target.intent });
    }
}

impl Plan {
    /// Whether it is an error that this resource does not exist.
    pub fn requires(&self, id: &Id) -> bool {
        self.named.get(id).is_some_and(|named| !named.intent.is_hook)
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
        Type::Exact { group, kind, .. } => (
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
