//! One root cause.

use std::fmt;
use std::sync::Arc;

use serde_json::{Map, Value};

use super::index::Node;
use crate::JsonObject;
use crate::live::store::{Labels, Record};
use crate::live::{Id, State};

/// Which resource something is. It prints as `NAMESPACE/KIND/NAME`, without the parts that it lacks.
///
/// ```
/// # fn example(cause: statelight::live::Cause) {
/// println!("{} of {}", cause.resource, cause.resource.api_version);
/// # }
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reference {
    /// Empty if the resource has none.
    pub api_version: String,
    /// Its group, kind, namespace and name.
    pub id: Id,
}

/// Something unwell whose trouble nothing that it needs explains. It prints as its state, name and message.
///
/// ```
/// # fn example(cause: statelight::live::Cause) {
/// println!("{cause}, which affects {} resources", cause.affects().count());
/// # }
/// ```
#[derive(Clone)]
pub struct Cause {
    /// What is broken or absent.
    pub resource: Reference,
    /// Its own state; or `Missing`; or Offline if it selects nothing.
    pub state: State,
    /// Its own message, and what its latest Warning Event adds. It may be empty.
    pub message: String,
    /// Whether it cannot heal unless someone changes it.
    pub is_final: bool,
    pub(super) node: Node,
    pub(super) owner: Option<Node>,
    /// `None` if it is Missing.
    pub(crate) record: Option<Record>,
    /// In the order of their nodes. It may have the cause itself.
    pub(super) closure: Arc<[Arc<Affected>]>,
}

pub(super) struct Affected {
    pub node: Node,
    pub reference: Reference,
    pub role: Role,
    pub labels: Labels,
}

/// Where a resource is among its owners, which decides how a report mentions it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    /// Such as a Deployment.
    Owner,
    /// Such as an Ingress.
    Alone,
    /// Such as a Pod of a ReplicaSet.
    Part,
    /// Such as a ReplicaSet of a Deployment.
    Middle,
}

impl Reference {
    /// The members of a verdict that name a resource.
    pub(crate) fn to_map(&self) -> Map<String, Value> {
        Map::from_iter(self.members().map(|(name, text)| (name.into(), text.into())))
    }

    fn members(&self) -> impl Iterator<Item = (&'static str, &str)> {
        let Id { kind, namespace, name, .. } = &self.id;
        let members =
            [("apiVersion", &self.api_version), ("kind", kind), ("namespace", namespace), ("name", name)];
        members.into_iter().filter(|(_, text)| !text.is_empty()).map(|(member, text)| (member, &**text))
    }

    /// What `eval -o json` prints of a resource that has this state, and no more.
    ///
    /// ```
    /// # fn example(cause: statelight::live::Cause) {
    /// println!("{}", cause.resource.to_json(&cause.state));
    /// # }
    /// ```
    pub fn to_json(&self, state: &State) -> JsonObject {
        let object =
            self.members().fold(JsonObject::default(), |object, (name, text)| object.with(name, text));
        object.with("state", &*state.name).with("light", state.light.as_str())
    }
}

impl Cause {
    /// All that needs it, directly or not, whether or not that shows yet.
    ///
    /// ```
    /// # fn example(cause: statelight::live::Cause) {
    /// let pods = cause.affects().filter(|affected| affected.id.kind == "Pod").count();
    /// # }
    /// ```
    pub fn affects(&self) -> impl Iterator<Item = &Reference> {
        self.affected_with_labels().map(|(reference, _)| reference)
    }

    /// The line that `statelight why -o json` prints.
    ///
    /// ```
    /// # fn example(cause: statelight::live::Cause) {
    /// println!("{}", cause.to_json().with("cluster", "prod"));
    /// # }
    /// ```
    pub fn to_json(&self) -> JsonObject {
        self.to_json_within(usize::MAX)
    }

    /// With no more than `limit` in `affects`.
    pub(crate) fn to_json_within(&self, limit: usize) -> JsonObject {
        let record = self.record.as_ref();
        let conditions = Vec::from_iter(record.into_iter().flat_map(Record::conditions));
        let object = self.resource.to_json(&self.state);
        object
            .with("rules", record.and_then(|record| record.decision.rules.as_deref()))
            .with("message", Some(&*self.message).filter(|message| !message.is_empty()))
            .with("since", record.and_then(Record::since))
            .with("conditions", serde_json::to_value(&conditions).ok().filter(|_| !conditions.is_empty()))
            .with("affects", Value::from_iter(self.affects().take(limit).map(Reference::to_map)))
    }

    /// Its own, or for what is Missing those of the first that needs it and has any.
    pub(crate) fn labels(&self) -> Labels {
        let of_users =
            || self.affected_with_labels().map(|(_, labels)| labels).find(|labels| !labels.is_empty());
        self.record.as_ref().map(|record| &record.labels).or_else(of_users).cloned().unwrap_or_default()
    }

    pub(crate) fn affected_with_labels(&self) -> impl Iterator<Item = (&Reference, &Labels)> {
        self.closure.iter().filter(|it| it.node != self.node).map(|it| (&it.reference, &it.labels))
    }

    pub(crate) fn affected_count(&self) -> usize {
        let has_itself = self.closure.binary_search_by_key(&self.node, |affected| affected.node).is_ok();
        self.closure.len() - usize::from(has_itself)
    }

    pub(crate) fn is_missing(&self) -> bool {
        self.record.is_none()
    }

    /// Whether it says no more than the resource's own verdict.
    pub(crate) fn is_plain_verdict(&self) -> bool {
        self.record.as_ref().is_some_and(|record| {
            *record.state() == self.state && record.message().unwrap_or_default().trim() == self.message
        })
    }
}

impl fmt::Display for Reference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Id { kind, namespace, name, .. } = &self.id;
        [namespace, kind]
            .into_iter()
            .filter(|part| !part.is_empty())
            .try_for_each(|part| write!(f, "{part}/"))?;
        f.write_str(if name.is_empty() { "-" } else { name })
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}   {}", self.state.name, self.resource)?;
        if self.message.is_empty() { Ok(()) } else { write!(f, "   {}", self.message) }
    }
}

impl fmt::Debug for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Cause {}", self.to_json())
    }
}
