//! When being suspended is all that a resource has to do.

use super::fields::Fields;
use crate::live::Id;

/// How a Suspended resource can be finished, if its manifest asks for the suspension.
#[derive(Debug, PartialEq, Eq)]
pub enum Suspension {
    /// Nothing is to run.
    Final,
    /// A pause can stop a rollout half way, so the resource must be as wanted apart from the pause.
    OverRollout,
}

impl Suspension {
    pub fn of(id: &Id, fields: &Fields) -> Option<Self> {
        // Kueue takes suspended Jobs, and resumes them when there is room.
        let is_queued = !fields.metadata["labels"]["kueue.x-k8s.io/queue-name"].is_null();
        if fields.is_paused() {
            // Other controllers stop reporting while they are paused, so their status proves nothing.
            (id.group == "apps" && id.kind == "Deployment").then_some(Self::OverRollout)
        } else {
            (fields.is_suspended() && !is_queued).then_some(Self::Final)
        }
    }
}
