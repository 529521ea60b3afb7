//! What tells one resource of a cluster from all others.

use std::fmt;

use serde_json::json;

use super::{Kind, Object, Source};

/// The same in every version of the kind. It prints as kubectl's arguments would name it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Id {
    kind: String,
    group: String,
    namespace: String,
    name: String,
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

    fn new(kind: &Kind, namespace: &str, name: &str) -> Self {
        Self {
            kind: kind.kind.clone(),
            group: kind.group.clone(),
            namespace: namespace.into(),
            name: name.into(),
        }
    }

    pub fn is_of(&self, kind: &Kind) -> bool {
        self.kind == kind.kind && self.group == kind.group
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
        write!(f, "{}{}{group}/{name}", kind.to_lowercase(), if group.is_empty() { "" } else { "." })?;
        if namespace.is_empty() { Ok(()) } else { write!(f, " -n {namespace}") }
    }
}
