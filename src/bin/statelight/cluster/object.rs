//! A resource as the server sent it.

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;

use super::{Failure, Kind};

pub struct Object {
    /// Empty if the kind has no namespaces.
    pub namespace: String,
    pub name: String,
    /// With `apiVersion` and `kind`, which the server leaves off the items of a built-in list.
    pub json: Vec<u8>,
    pub(super) resource_version: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Head {
    api_version: Option<IgnoredAny>,
    kind: Option<IgnoredAny>,
    metadata: Metadata,
}

/// Of a resource, a list or a bookmark.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Metadata {
    namespace: String,
    name: String,
    pub resource_version: String,
    #[serde(rename = "continue")]
    pub next_page: String,
}

impl Object {
    pub(super) fn new(json: &[u8], kind: &Kind) -> Result<Self, Failure> {
        let head: Head = serde_json::from_slice(json).map_err(Failure::unreadable)?;
        let members = json.trim_ascii_start().strip_prefix(b"{");
        let members =
            members.ok_or_else(|| Failure::new("the server sent a resource that is not an object"))?;
        let mut start = String::from("{");
        if head.api_version.is_none() {
            start += &format!(r#""apiVersion":{},"#, Value::from(kind.api_version()));
        }
        if head.kind.is_none() {
            start += &format!(r#""kind":{},"#, Value::from(&*kind.kind));
        }
        let Metadata { namespace, name, resource_version, .. } = head.metadata;
        Ok(Self { namespace, name, json: [start.as_bytes(), members].concat(), resource_version })
    }
}
