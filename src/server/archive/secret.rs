//! What of a Secret is never stored.

use memchr::memmem;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;

use crate::Verdict;

/// Its data, and the annotations in which kubectl, kapp, Rancher and OpenShift keep copies of that.
const HIDDEN: [&[&str]; 6] = [
    &["data"],
    &["stringData"],
    &["metadata", "annotations", "kubectl.kubernetes.io/last-applied-configuration"],
    &["metadata", "annotations", "kapp.k14s.io/original"],
    &["metadata", "annotations", "objectset.rio.cattle.io/applied"],
    &["metadata", "annotations", "openshift.io/token-secret.value"],
];

/// What may be stored of a Secret, or `None` for any other resource. Of one that cannot be parsed whole, that is nothing.
#[inline]
pub fn redact(kind: &str, json: &[u8]) -> Option<Vec<u8>> {
    let may_be_secret = match kind {
        // It may stand for a Secret, and has the annotations.
        "PartialObjectMetadata" => true,
        "" => lacks_only_kind(json),
        _ => kind.eq_ignore_ascii_case("Secret"),
    };
    may_be_secret.then(|| {
        let Ok(mut secret) = serde_json::from_slice::<Value>(json) else { return Vec::new() };
        for (name, parents) in HIDDEN.iter().filter_map(|path| path.split_last()) {
            let parent = parents.iter().try_fold(&mut secret, |value, parent| value.get_mut(parent));
            parent.and_then(Value::as_object_mut).map(|parent| parent.shift_remove(*name));
        }
        secret.to_string().into_bytes()
    })
}

/// Whether it looks like an item that was taken out of an API server's list of Secrets.
fn lacks_only_kind(json: &[u8]) -> bool {
    #[derive(Deserialize)]
    struct Item {
        #[serde(rename = "metadata")]
        _metadata: IgnoredAny,
        r#type: String,
    }
    memmem::find(json, br#""metadata""#).is_some()
        && serde_json::from_slice(json)
            .is_ok_and(|Item { r#type, .. }| r#type == "Opaque" || r#type.contains('/'))
}

/// Whether the verdict on a redacted Secret might have been another on the whole one.
pub fn is_missed_by(verdict: &Verdict<'_>) -> bool {
    HIDDEN.iter().any(|path| verdict.may_read(path))
}
