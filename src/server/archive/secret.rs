//! What of a Secret is never stored.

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

/// What may be stored of a Secret, or `None` for any other kind. Of one that cannot be parsed whole, that is nothing.
#[inline]
pub fn redact(kind: &str, json: &[u8]) -> Option<Vec<u8>> {
    kind.eq_ignore_ascii_case("Secret").then(|| {
        let Ok(mut secret) = serde_json::from_slice::<Value>(json) else { return Vec::new() };
        for (name, parents) in HIDDEN.iter().filter_map(|path| path.split_last()) {
            let parent = parents.iter().try_fold(&mut secret, |value, parent| value.get_mut(parent));
            parent.and_then(Value::as_object_mut).map(|parent| parent.shift_remove(*name));
        }
        secret.to_string().into_bytes()
    })
}

/// Whether the verdict on a redacted Secret might have been another on the whole one.
pub fn is_missed_by(verdict: &Verdict<'_>) -> bool {
    HIDDEN.iter().any(|path| verdict.may_read(path))
}
