//! One list of resources, and the URLs that read it.

use std::collections::BTreeSet;
use std::fmt;
use std::sync::Arc;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, PercentEncode, utf8_percent_encode};

use super::{Fields, Kind, Object};

/// The resources of one kind that one request lists or watches.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Source {
    pub kind: Arc<Kind>,
    /// `None` is all namespaces, or a kind that has none.
    pub namespace: Option<String>,
    /// The resources that were asked for by name. With none, all that the selectors match.
    pub names: BTreeSet<String>,
    /// If there are any, only the Helm hooks that have one of these as their `generateName`.
    pub(super) hook_prefixes: BTreeSet<String>,
    pub(super) labels: Option<String>,
    pub(super) fields: Option<String>,
}

impl Source {
    /// All resources of the kind in `namespace`, or with `None` in the cluster.
    pub fn new(kind: Arc<Kind>, namespace: Option<String>) -> Self {
        let (names, hook_prefixes) = Default::default();
        Self { kind, namespace, names, hook_prefixes, labels: None, fields: None }
    }

    /// Whether it was asked for by type, and not for certain resources.
    pub fn is_open(&self) -> bool {
        self.names.is_empty() && self.hook_prefixes.is_empty()
    }

    /// Whether this is `earlier` in another version of its kind.
    pub(super) fn succeeds(&self, earlier: &Source) -> bool {
        (&self.kind.group, &self.kind.plural) == (&earlier.kind.group, &earlier.kind.plural)
            && (&self.namespace, &self.names) == (&earlier.namespace, &earlier.names)
            && self.hook_prefixes == earlier.hook_prefixes
    }

    /// The server cannot select by several names or by `generateName`, so it may send more than was asked for.
    pub(super) fn includes(&self, object: &Object) -> bool {
        if self.hook_prefixes.is_empty() {
            return self.names.is_empty() || self.names.contains(&object.name);
        }
        Fields::of(&object.json).is_ok_and(|fields| {
            fields.is_hook() && fields.generate_name().is_some_and(|name| self.hook_prefixes.contains(name))
        })
    }

    /// The URL of the list, with these parameters if they have a value.
    pub(super) fn list_url(&self, parameters: &[(&str, &str)]) -> String {
        // RBAC honours this selector, so a user with rights to just one name may list and watch it.
        let by_name = self.names.first().filter(|_| self.names.len() == 1).map(|name| {
            format!("metadata.name={}", name.replace('\\', r"\\").replace(',', r"\,").replace('=', r"\="))
        });
        let selectors = [
            ("labelSelector", self.labels.as_deref().unwrap_or_default()),
            ("fieldSelector", by_name.as_deref().or(self.fields.as_deref()).unwrap_or_default()),
        ];
        let given = parameters.iter().chain(&selectors).filter(|(_, value)| !value.is_empty());
        let query: Vec<_> = given.map(|(name, value)| format!("{name}={}", escape(value))).collect();
        format!("{}?{}", self.path(), query.join("&"))
    }

    pub(super) fn object_url(&self, name: &str) -> String {
        format!("{}/{}", self.path(), escape(name))
    }

    fn path(&self) -> String {
        let namespace = self.namespace.as_ref().map(|namespace| format!("/namespaces/{}", escape(namespace)));
        format!("{}{}/{}", self.kind.root_path(), namespace.unwrap_or_default(), escape(&self.kind.plural))
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.names.first().filter(|_| self.names.len() == 1) {
            Some(name) => write!(f, "{}/{name}", self.kind),
            None => self.kind.fmt(f),
        }
    }
}

/// `text` as one segment of a path, or one value of a query.
pub(super) fn escape(text: &str) -> PercentEncode<'_> {
    const RESERVED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_');
    utf8_percent_encode(text, RESERVED)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn roles(names: &[&str], labels: Option<&str>) -> Source {
        let [group, version, kind, plural] = ["rbac", "v1", "Role", "roles"].map(String::from);
        Source {
            kind: Arc::new(Kind { group, version, kind, plural, is_namespaced: true }),
            namespace: Some("a?b".into()),
            names: names.iter().map(|&name| name.into()).collect(),
            hook_prefixes: BTreeSet::new(),
            labels: labels.map(String::from),
            fields: None,
        }
    }

    #[test]
    fn names_and_selectors_stay_text_in_urls() {
        let path = "/apis/rbac/v1/namespaces/a%3Fb/roles";
        assert_eq!(roles(&[], None).object_url("x#y z"), format!("{path}/x%23y%20z"));
        assert_eq!(
            roles(&[], Some("a=b&watch=1")).list_url(&[("limit", "5"), ("continue", "")]),
            format!("{path}?limit=5&labelSelector=a%3Db%26watch%3D1")
        );
        assert_eq!(
            roles(&["a,b=c"], None).list_url(&[]),
            format!("{path}?fieldSelector=metadata.name%3Da%5C%2Cb%5C%3Dc")
        );
    }
}
