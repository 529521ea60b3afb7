//! Claims that get no volume until a Pod uses them. With no such Pod in sight, that is how they stay.

use std::fmt;

use serde_json::Value;

use super::fields::Fields;
use crate::live::Id;

/// Whether anything will bind a pending claim.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Demand {
    /// Its class waits for a first consumer, and there is none.
    Nobody,
    Consumer(Id),
    /// Its class does not wait for a consumer.
    Immediate,
    /// With the reason why nobody can tell.
    Unknown(String),
}

/// The class of a claim that is pending, and that nothing has begun to bind.
pub fn class_if_untouched(id: &Id, fields: &Fields) -> Option<String> {
    let is_pending =
        id.group.is_empty() && id.kind == "PersistentVolumeClaim" && fields.status["phase"] == "Pending";
    let mut owners = fields.metadata["ownerReferences"].as_array().into_iter().flatten();
    let is_touched = fields.spec["volumeName"].as_str().is_some_and(|name| !name.is_empty())
        || !fields.annotation("volume.kubernetes.io/selected-node").is_null()
        || !fields.metadata["deletionTimestamp"].is_null()
        // That of an ephemeral volume, which its Pod does not name.
        || owners.any(|owner| owner["kind"] == "Pod");
    // The old annotation outranks the field.
    let class = fields.annotation("volume.beta.kubernetes.io/storage-class").as_str();
    let class = class.or(fields.spec["storageClassName"].as_str())?;
    (is_pending && !is_touched && !class.is_empty()).then(|| class.to_owned())
}

/// Of a StorageClass.
pub fn waits_for_consumer(json: &[u8]) -> bool {
    serde_json::from_slice::<Value>(json)
        .is_ok_and(|class| class["volumeBindingMode"] == "WaitForFirstConsumer")
}

pub fn claims_of_pod(spec: &Value) -> impl Iterator<Item = &str> {
    let volumes = spec["volumes"].as_array().into_iter().flatten();
    volumes.filter_map(|volume| volume["persistentVolumeClaim"]["claimName"].as_str())
}

/// The claims that the Pods of a workload will use.
#[derive(Default)]
pub struct Needs {
    names: Vec<String>,
    /// A StatefulSet puts the number of each Pod after these.
    prefixes: Vec<String>,
}

impl Needs {
    /// A CronJob has none: its template is elsewhere, and its first Pod may be days away.
    pub fn of(id: &Id, fields: &Fields) -> Self {
        let Fields { spec, status, .. } = fields;
        let has_no_nodes = status["desiredNumberScheduled"] == 0 && !status["observedGeneration"].is_null();
        if spec["replicas"] == 0 || has_no_nodes || fields.is_suspended() {
            return Self::default();
        }
        let templates = spec["volumeClaimTemplates"].as_array().into_iter().flatten();
        let prefix =
            |template: &Value| Some(format!("{}-{}-", template["metadata"]["name"].as_str()?, id.name));
        Self {
            names: claims_of_pod(&spec["template"]["spec"]).map(String::from).collect(),
            prefixes: templates.filter_map(prefix).collect(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.names.is_empty() && self.prefixes.is_empty()
    }

    pub fn includes(&self, claim: &str) -> bool {
        let is_numbered =
            |prefix: &String| claim.strip_prefix(prefix).is_some_and(|n| n.parse::<u32>().is_ok());
        self.names.iter().any(|name| name == claim) || self.prefixes.iter().any(is_numbered)
    }
}

impl fmt::Display for Demand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Demand::Nobody => f.write_str("it waits for a first consumer, and there is none"),
            Demand::Consumer(id) => write!(f, "{id} needs it"),
            Demand::Immediate => f.write_str("its class binds at once"),
            Demand::Unknown(why) => write!(f, "cannot tell whether it only waits for a consumer: {why}"),
        }
    }
}
