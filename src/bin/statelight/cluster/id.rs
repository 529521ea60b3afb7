//! What tells one resource of a cluster from all others.

use std::fmt;

use serde_json::json;

use super::{Kind, Object, Source};

/// The same in every version of the kind. It prints as kubectl's arguments would name it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Id {
    pub kind: String,
    pub group: String,
    /// Empty if the kind has no namespaces.
    pub namespace: String,
    pub name: String,
}

impl Id {
    pub fn of(kind: &Kind, object: &Object) -> Self {
        Self::new(kind, &object.namespace, &object.name)
    }

    /// The resources that `source` asks for by name.
    pub fn named_by(source: &Source) -> impl Iterator<Item = Self> {
        source
            .names
            .iter()
            .map(|name| Self::new(&source.kind, source.namespace.as_deref().unwrap_or_default(), name))
    }

    pub(super) fn new(kind: &Kind, namespace: &str, name: &str) -> Self {
        Self {
            kind: kind.kind.clone(),
            group: kind.group.clone(),
            namespace: namespace.into(),
            name: name.into(),
        }
    }

    /// For a resource whose kind the cluster may not have.
    pub fn described(api_version: &str, kind: &str, namespace: &str, name: &str) -> Self {
        let group = api_version.split_once('/').map_or("", |(group, _)| group);
        Self { kind: kind.into(), group: group.into(), namespace: namespace.into(), name: name.into() }
    }

    /// Another resource of the same kind and namespace.
    pub fn with_name(&self, name: &str) -> Self {
        Self { name: name.into(), ..self.clone() }
    }

    /// Whether it has the kind, namespace and name that `source` reads. Selectors are not checked.
    pub fn is_within(&self, source: &Source) -> bool {
        (&self.kind, &self.group) == (&source.kind.kind, &source.kind.group)
            && source.namespace.as_ref().is_none_or(|namespace| *namespace == self.namespace)
            && (source.names.is_empty() || source.names.contains(&self.name))
    }

    /// Stands in for a resource that was deleted while nobody watched.
    pub(super) fn tombstone(&self, kind: &Kind) -> String {
        let namespace = Some(&self.namespace).filter(|namespace| !namespace.is_empty());
        let metadata = json!({"namespace": namespace, "name": self.name});
        json!({"apiVersion": kind.api_version(), "kind": self.kind, "metadata": metadata}).to_string()
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { kind, group, namespace, name } = self;
        write!(f, "{}{}{group}", kind.to_lowercase(), if group.is_empty() { "" } else { "." })?;
        if !name.is_empty() {
            write!(f, "/{name}")?;
        }
        if namespace.is_empty() { Ok(()) } else { write!(f, " -n {namespace}") }
    }
}
