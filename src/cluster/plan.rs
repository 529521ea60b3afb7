//! From what the user asked for to the requests that cover it.

use std::collections::{BTreeSet, HashMap};
use std::mem::discriminant;
use std::sync::Arc;

use super::discovery::{Discovery, Served};
use super::targets::{Target, TargetName, TargetType, Targets};
use crate::live::{Feed, FeedPlan, Id, MissingType, Named};

/// Up to this many names of one kind and namespace get a watch each. More share one on the whole kind.
const SEPARATE_NAMES: usize = 8;

impl Targets {
    pub fn plan(&self, discovery: &Discovery) -> FeedPlan {
        let mut plan = FeedPlan::default();
        let mut feeds: Vec<Feed> = Vec::new();
        let mut positions = HashMap::new();
        for target in &self.all {
            plan.is_of_every_kind |= matches!(target.of_type, TargetType::Every { .. });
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
                    feeds.push(Feed::of_kind(kind.clone(), namespace));
                    feeds.len() - 1
                });
                self.narrow(&mut feeds[position], target, &mut plan);
            }
        }
        plan.feeds = feeds.into_iter().flat_map(split_by_name).map(Arc::new).collect();
        plan
    }

    /// Gives `feed` the name of `target`, or else the selectors.
    fn narrow(&self, feed: &mut Feed, target: &Target, plan: &mut FeedPlan) {
        let (name, names, resources) = match &target.name {
            Some(TargetName::Exact(name)) => (name, &mut feed.names, &mut plan.named),
            Some(TargetName::Prefix(name)) => (name, &mut feed.hook_prefixes, &mut plan.nameless_hooks),
            None => {
                feed.labels.clone_from(&self.scope.labels);
                feed.fields.clone_from(&self.scope.fields);
                return;
            }
        };
        names.insert(name.clone());
        resources
            .entry(Id::new(&feed.kind, feed.namespace.as_deref().unwrap_or_default(), name))
            .and_modify(|named| named.intent = named.intent.and(target.intent))
            .or_insert_with(|| Named { kind: feed.kind.clone(), intent: target.intent });
    }
}

/// The kinds of a type, and whether any API may have more of them.
fn kinds_of<'d>(of_type: &TargetType, discovery: &'d Discovery) -> (Vec<&'d Served>, bool) {
    let preferred = discovery.served.iter().filter(|served| served.is_preferred);
    match of_type {
        TargetType::Every { only_namespaced } => {
            let is_wanted =
                |served: &&Served| served.is_swept() && (served.kind.is_namespaced || !only_namespaced);
            (preferred.filter(is_wanted).collect(), true)
        }
        TargetType::Word(word) => {
            let kinds = discovery.named(word);
            let is_category =
                kinds.iter().any(|served| served.categories.iter().any(|c| c.eq_ignore_ascii_case(word)));
            (kinds, is_category)
        }
        TargetType::Exact { group, kind, .. } => (
            preferred
                .filter(|served| served.kind.group == *group && served.kind.kind == *kind)
                .take(1)
                .collect(),
            false,
        ),
    }
}

/// Secrets are always asked for one by one, so that no other is read.
fn split_by_name(feed: Feed) -> Vec<Feed> {
    if feed.names.is_empty() || (feed.names.len() > SEPARATE_NAMES && !feed.kind.is_secret()) {
        return vec![feed];
    }
    let unnamed = Feed { names: BTreeSet::new(), ..feed };
    feed.names.into_iter().map(|name| Feed { names: [name].into(), ..unnamed.clone() }).collect()
}

fn group_of(of_type: &TargetType) -> Option<&str> {
    match of_type {
        TargetType::Every { .. } => None,
        TargetType::Word(word) => word.split_once('.').map(|(_, group)| group),
        TargetType::Exact { group, .. } => Some(group),
    }
}

fn missing(target: &Target, discovery: &Discovery) -> MissingType {
    let (doubt, likely_meant) = match &target.of_type {
        TargetType::Word(word) => {
            // What follows the first dot is a group, or a version and a group.
            let group = group_of(&target.of_type);
            let after_version = group.and_then(|group| Some(group.split_once('.')?.1));
            let doubt = discovery.doubt_about(group).or_else(|| discovery.doubt_about(Some(after_version?)));
            (doubt, likely_meant(&word.to_ascii_lowercase(), discovery))
        }
        other => (discovery.doubt_about(group_of(other)), None),
    };
    let name = target.name.as_ref().map(TargetName::as_str);
    let hint = likely_meant
        .map(|word| format!("did you mean `{word}`?"))
        .or(doubt.as_ref().map(ToString::to_string));
    let message = format!(
        "the cluster has no type `{}`{}{}",
        target.of_type,
        name.map(|name| format!(" for {name}")).unwrap_or_default(),
        hint.map(|hint| format!(" ({hint})")).unwrap_or_default(),
    );
    let (api_version, kind) = match &target.of_type {
        TargetType::Exact { api_version, kind, .. } => (api_version.clone(), kind.clone()),
        other => (String::new(), other.to_string()),
    };
    let namespace = target.namespace.as_deref().unwrap_or_default();
    MissingType {
        message,
        resource: name.map(|name| (Id::described(&api_version, &kind, namespace, name), api_version)),
        is_in_doubt: doubt.is_some(),
        is_from_manifest: matches!(target.of_type, TargetType::Exact { .. }),
        is_hook: target.intent.is_hook,
        names_its_group: group_of(&target.of_type).is_some(),
    }
}

pub(super) fn likely_meant(word: &str, discovery: &Discovery) -> Option<String> {
    let names = discovery.served.iter().flat_map(|served| {
        [served.kind.plural.clone(), served.singular.clone(), served.kind.to_string()]
            .into_iter()
            .chain(served.short_names.clone())
    });
    let (distance, name) = names.map(|name| (strsim::damerau_levenshtein(word, &name), name)).min()?;
    (distance <= 2 && distance * 3 <= word.len()).then_some(name)
}
