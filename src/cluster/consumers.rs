//! Reads the StorageClasses and Pods that tell whether a pending claim is in demand.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use super::Cluster;
use crate::live::gate::{Demand, Fields, claims_of_pod, waits_for_consumer};
use crate::live::{ApiKind, Feed, Id};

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
    let mut feed = feed("storage.k8s.io", "StorageClass", "storageclasses", None);
    feed.names.insert(class.to_owned());
    let found = cluster.list(&feed, || None, |found, object| *found = Some(waits_for_consumer(&object.json)));
    found
        .await
        .map_err(|failure| failure.to_string())?
        .ok_or_else(|| format!("there is no StorageClass {class}"))
}

async fn users(cluster: &Cluster, namespace: &str) -> Result<Users, String> {
    let feed = feed("", "Pod", "pods", Some(namespace));
    let start = || Ok(Users::new());
    let users = cluster.list(&feed, start, |total, pod| match (total.as_mut(), Fields::of(&pod.json)) {
        (Ok(users), Ok(fields)) => {
            users.extend(claims_of_pod(&fields.spec).map(|claim| (claim.to_owned(), Id::of(&feed, &pod))));
        }
        (_, Err(error)) => *total = Err(format!("pod/{}: {error}", pod.name)),
        (Err(_), _) => {}
    });
    users.await.map_err(|failure| failure.to_string())?
}

fn feed(group: &str, kind: &str, plural: &str, namespace: Option<&str>) -> Feed {
    let [group, version, kind, plural] = [group, "v1", kind, plural].map(String::from);
    let kind = ApiKind { group, version, kind, plural, is_namespaced: namespace.is_some() };
    Feed::of_kind(Arc::new(kind), namespace.map(String::from))
}
