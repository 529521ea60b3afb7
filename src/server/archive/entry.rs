//! One resource as it is stored: a heading in postcard's encoding, and then JSON.
//!
//! The heading says which resource it is, so that one that can no longer be judged is Unknown, and not lost.

use std::mem;

use anyhow::Context;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::secret;
use crate::Verdict;
use crate::live::Judge;
use crate::live::store::{PlaceKey, Recency, Update, digest};

#[derive(Serialize, Deserialize)]
struct Heading<'a> {
    cluster: &'a str,
    group: &'a str,
    kind: &'a str,
    namespace: &'a str,
    name: &'a str,
    form: Form,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
enum Form {
    Whole,
    /// A Secret without its data.
    Redacted,
    /// Only the members that tell when it went.
    Deletion,
}

/// Appends the entry for the update that was made of a verdict, and notes its digest there.
pub fn write(update: &mut Update, verdict: &Verdict<'_>, out: &mut Vec<u8>) {
    let (start, (place, name)) = (out.len(), update.key());
    let stand_in = match update {
        Update::Remove(..) => Some((Form::Deletion, deletion(verdict))),
        Update::Put(..) => secret::redact(&place.kind, verdict.resource()).map(|json| (Form::Redacted, json)),
    };
    let (form, json) =
        stand_in.as_ref().map_or((Form::Whole, verdict.resource()), |(form, json)| (*form, json));
    let heading = Heading {
        cluster: &place.cluster,
        group: &place.group,
        kind: &place.kind,
        namespace: &place.namespace,
        name,
        form,
    };
    *out = postcard::to_extend(&heading, mem::take(out)).expect("a Vec takes any bytes");
    out.extend_from_slice(json);
    if let Update::Put(_, record) = update {
        (record.digest, record.is_secret) = (digest(&out[start..]), form == Form::Redacted);
    }
}

fn deletion(verdict: &Verdict<'_>) -> Vec<u8> {
    let [uid, created, version, generation] = verdict.recency();
    let metadata = json!({"uid": uid, "creationTimestamp": created, "resourceVersion": version, "generation": generation});
    json!({"metadata": metadata}).to_string().into_bytes()
}

/// The update that the entry stands for, by the judge's rules and time.
pub fn judge(entry: &[u8], Judge { evaluator, recorder }: &mut Judge) -> anyhow::Result<Update> {
    let (Heading { cluster, group, kind, namespace, name, form }, json) =
        postcard::take_from_bytes(entry).ok().context("an entry is damaged")?;
    let (place, verdict) =
        (recorder.place(PlaceKey { namespace, kind, group, cluster }), evaluator.evaluate(json));
    let recency = verdict.as_ref().map(Recency::of).unwrap_or_default();
    let mut record = match (form, &verdict) {
        (Form::Deletion, _) => return Ok(Update::Remove(place, name.to_owned(), recency)),
        (Form::Redacted, Ok(verdict)) if secret::is_missed_by(verdict) => recorder.unknown(
            name,
            Some("v1"),
            "the rules read a Secret's data, which is not stored; push it again",
        ),
        _ => recorder.record_named(name, verdict.as_ref()),
    };
    (record.recency, record.digest, record.is_secret) = (recency, digest(entry), form == Form::Redacted);
    Ok(Update::Put(place, record))
}
