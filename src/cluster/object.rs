//! A resource as the server sent it.

use serde::Deserialize;

use crate::input::with_type;
use crate::live::{ApiKind, Failure, Object};

#[derive(Deserialize)]
struct ObjectHead {
    metadata: Metadata,
}

/// Of a resource, a list or a bookmark.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Metadata {
    namespace: String,
    name: String,
    pub resource_version: String,
    #[serde(rename = "continue")]
    pub next_page: String,
}

/// The resource with its `apiVersion` and `kind`, which the server leaves off the items of a built-in list, and its
/// resource version.
pub fn read_object(json: &[u8], kind: &ApiKind) -> Result<(Object, String), Failure> {
    let ObjectHead { metadata } = serde_json::from_slice(json).map_err(Failure::unreadable)?;
    let json = with_type(json, &kind.api_version(), &kind.kind)
        .ok_or_else(|| Failure::new("the server sent a resource that is not an object"))?;
    Ok((Object { namespace: metadata.namespace, name: metadata.name, json }, metadata.resource_version))
}
