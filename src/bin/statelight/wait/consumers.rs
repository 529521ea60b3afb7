//! Reads the StorageClasses and Pods that tell whether a pending claim is in demand.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use super::decide::{Demand, claims_of_pod, waits_for_consumer};
use crate::cluster::{Cluster, Fields, Id, Kind, Source};

/// For each claim of a namespace that is in use, a Pod that uses it.
type Users = HashMap<String, Id>;

/// Each claim comes with its class. A class or namespace is read once.
pub async fn find(cluster: &Cluster, claims: &[(Id, String)]) -> BTreeMap<Id, Demand> {
    let (mut classes, mut namespaces, mut demands) = (HashMap::new(), HashMap::new(), BTreeMap::new());
    for (claim, class) in claims {
        if !classes.contains_key(class) {
            classes.insert(class, is_lazy(cluster, class).await);
        }
        if classes[class] == Ok(true) && !namespaces.contains_key(&claim.namespace) {
            namespaces.insert(&claim.namespace, users(cluster, &claim.namespace).await);
        }
        let demand = match &classes[class] {
            Ok(true) => match &namespaces[&claim.namespace] {
                Ok(users) => users.get(&claim.name).cloned().map_or(Demand::Nobody, Demand::Consumer),
                Err(why) => Demand::Unknown(why.clone()),
            },
            Ok(false) => Demand::Immediate,
            Err(why) => Demand::Unknown(why.clone()),
        };
        demands.insert(claim.clone(), demand);
    }
    demands
}

/// Whether the class waits for a first consumer.
async fn is_lazy(cluster: &Cluster, class: &str) -> Result<bool, String> {
    let mut source = source("storage.k8s.io", "StorageClass", "storageclasses", None);
    source.names.insert(class.to_owned());
    let found =
        cluster.list(&source, || None, |found, object| *found = Some(waits_for_consumer(&object.json)));
    found
        .await
        .map_err(|failure| failure.to_string())?
        .ok_or_else(|| format!("there is no StorageClass {class}"))
}

async fn users(cluster: &Cluster, namespace: &str) -> Result<Users, String> {
    let source = source("", "Pod", "pods", Some(namespace));
    let start = || Ok(Users::new());
    let users = cluster.list(&source, start, |total, pod| match (total.as_mut(), Fields::of(&pod.json)) {
        (Ok(users), Ok(fields)) => {
            users.extend(
                claims_of_pod(&fields.spec).map(|claim| (claim.to_owned(), Id::of(&source.kind, &pod))),
            );
        }
        (_, Err(error)) => *total = Err(format!("pod/{}: {error}", pod.name)),
        (Err(_), _) => {}
    });
    users.await.map_err(|failure| failure.to_string())?
}

fn source(group: &str, kind: &str, plural: &str, namespace: Option<&str>) -> Source {
    let [group, version, kind, plural] = [group, "v1", kind, plural].map(String::from);
    let kind = Kind { group, version, kind, plural, is_namespaced: namespace.is_some() };
    Source::new(Arc::new(kind), namespace.map(String::from))
}
