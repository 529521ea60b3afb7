//! The part of a cluster that one list covers.

use std::collections::BTreeSet;
use std::fmt;
use std::sync::Arc;

use super::KindName;
use crate::syntax::ast::split_api_version;

/// One kind in one version.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ApiKind {
    /// Empty for the core group.
    pub group: String,
    pub version: String,
    pub kind: String,
    pub plural: String,
    pub is_namespaced: bool,
}

impl ApiKind {
    pub fn name(&self) -> KindName {
        KindName { group: self.group.clone(), kind: self.kind.clone() }
    }

    pub fn api_version(&self) -> String {
        api_version(&self.group, &self.version)
    }
}

impl fmt::Display for ApiKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}{}", self.plural, if self.group.is_empty() { "" } else { "." }, self.group)
    }
}

pub fn api_version(group: &str, version: &str) -> String {
    if group.is_empty() { version.to_owned() } else { format!("{group}/{version}") }
}

/// Whether an API group is not one of Kubernetes' own.
pub fn is_custom_group(group: &str) -> bool {
    group.contains('.') && !group.ends_with(".k8s.io")
}

/// The English plural of a kind, where no API server tells it.
pub fn plural(kind: &str) -> String {
    match kind.strip_suffix('y').filter(|stem| !stem.ends_with(['a', 'e', 'o', 'u'])) {
        Some(stem) => format!("{stem}ies"),
        None if kind.ends_with(['s', 'x']) || kind.ends_with("ch") || kind.ends_with("sh") => {
            format!("{kind}es")
        }
        None => format!("{kind}s"),
    }
}

/// The resources of one kind that one list brings, and one watch then follows.
///
/// ```
/// let feed = statelight::live::Feed::new("apps/v1", "Deployment", Some("shop"));
/// assert_eq!(feed.to_string(), "Deployment.apps");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Feed {
    pub(crate) kind: Arc<ApiKind>,
    /// `None` is all namespaces, or a kind that has none.
    pub(crate) namespace: Option<String>,
    /// The resources that were asked for by name. With none, all that the selectors match.
    pub(crate) names: BTreeSet<String>,
    /// If there are any, only the Helm hooks that have one of these as their `generateName`.
    pub(crate) hook_prefixes: BTreeSet<String>,
    pub(crate) labels: Option<String>,
    pub(crate) fields: Option<String>,
    /// Whether the server is asked for no more than each resource's metadata.
    pub(crate) is_metadata_only: bool,
}

impl Feed {
    /// All resources of a kind in `namespace`, or with `None` in the cluster.
    ///
    /// ```
    /// let nodes = statelight::live::Feed::new("v1", "Node", None);
    /// ```
    pub fn new(api_version: &str, kind: &str, namespace: Option<&str>) -> Self {
        let (group, version) = split_api_version(api_version);
        let [group, version, kind, plural] = [group, version, kind, kind].map(String::from);
        let kind = ApiKind { group, version, kind, plural, is_namespaced: namespace.is_some() };
        Self::of_kind(Arc::new(kind), namespace.map(String::from))
    }

    /// Only those that match a label selector. Such a feed may lose a resource that still exists, so the resource
    /// stays as long as another feed has it.
    ///
    /// ```
    /// let shop = statelight::live::Feed::new("v1", "Pod", None).with_labels("app=shop");
    /// ```
    #[must_use]
    pub fn with_labels(self, selector: &str) -> Self {
        Self { labels: Some(selector.to_owned()), ..self }
    }

    pub(crate) fn of_kind(kind: Arc<ApiKind>, namespace: Option<String>) -> Self {
        let (names, hook_prefixes) = Default::default();
        Self { kind, namespace, names, hook_prefixes, labels: None, fields: None, is_metadata_only: false }
    }

    /// Whether it was asked for by type, and not for certain resources.
    pub(crate) fn is_open(&self) -> bool {
        self.names.is_empty() && self.hook_prefixes.is_empty()
    }

    /// Whether it can have resources of this API group, kind and namespace.
    pub(crate) fn reaches(&self, group: &str, kind: &str, namespace: &str) -> bool {
        self.kind.kind == kind
            && self.kind.group == group
            && self.namespace.as_ref().is_none_or(|own| own == namespace)
    }

    pub(crate) fn has_selector(&self) -> bool {
        self.labels.is_some() || self.fields.is_some() || !self.hook_prefixes.is_empty()
    }

    /// Whether one resource can be in both.
    pub(crate) fn overlaps(&self, other: &Feed) -> bool {
        (&self.kind.kind, &self.kind.group) == (&other.kind.kind, &other.kind.group)
            && self.namespace.as_ref().zip(other.namespace.as_ref()).is_none_or(|(own, others)| own == others)
            && (self.names.is_empty() || other.names.is_empty() || !self.names.is_disjoint(&other.names))
    }

    /// Whether this is `earlier` in another version of its kind.
    pub(super) fn succeeds(&self, earlier: &Feed) -> bool {
        (&self.kind.group, &self.kind.kind) == (&earlier.kind.group, &earlier.kind.kind)
            && (&self.namespace, &self.names) == (&earlier.namespace, &earlier.names)
            && self.hook_prefixes == earlier.hook_prefixes
    }
}

impl fmt::Display for Feed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.names.first().filter(|_| self.names.len() == 1) {
            Some(name) => write!(f, "{}/{name}", self.kind),
            None => self.kind.fmt(f),
        }
    }
}
