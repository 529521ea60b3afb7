//! The kinds that a cluster serves.

use std::collections::HashSet;
use std::sync::Arc;

use futures_util::future::{join_all, try_join};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::Cluster;
use super::client::JSON;
use super::urls::root_path;
use crate::live::{ApiKind, Failure, api_version};
use crate::syntax::ast::api_group;

/// Asks for all groups in one document. A server before Kubernetes 1.27 sends an index of them instead.
const AGGREGATED: &str = "application/json;g=apidiscovery.k8s.io;v=v2;as=APIGroupDiscoveryList,\
    application/json;g=apidiscovery.k8s.io;v=v2beta1;as=APIGroupDiscoveryList,application/json";

impl ApiKind {
    pub(super) fn is_secret(&self) -> bool {
        self.group.is_empty() && self.plural == "secrets"
    }

    pub(super) fn is_event(&self) -> bool {
        matches!(&*self.group, "" | "events.k8s.io") && self.plural == "events"
    }
}

/// A kind with the names that it goes by and what can be done with it.
#[derive(Clone)]
pub(super) struct Served {
    pub kind: Arc<ApiKind>,
    pub singular: String,
    pub short_names: Vec<String>,
    pub categories: Vec<String>,
    pub can_list: bool,
    /// A kind that cannot be watched, such as PodMetrics, is computed for each request.
    pub can_watch: bool,
    /// Whether this is the best version that serves the kind.
    pub is_preferred: bool,
}

#[derive(Clone, Default)]
pub struct Discovery {
    /// In the server's order of priority, which settles a name that two groups use.
    pub(super) served: Vec<Served>,
    /// Each group and version that the server knows of and could not describe.
    pub(super) unavailable: Vec<(String, Failure)>,
}

impl Cluster {
    pub(super) async fn discover(&self) -> Result<Discovery, Failure> {
        let roots = try_join(
            self.document::<ApiIndex>("/api", AGGREGATED),
            self.document::<ApiIndex>("/apis", AGGREGATED),
        );
        let (core, named) = roots.await?;
        let mut discovery = Discovery::default();
        for root in [core, named] {
            let indexed = root.indexed_versions();
            for group in root.items {
                for version in group.versions {
                    if version.freshness == "Stale" {
                        let failure = Failure::new("its API server does not answer");
                        discovery
                            .unavailable
                            .push((api_version(&group.metadata.name, &version.version), failure));
                    }
                    discovery.add(&group.metadata.name, &version.version, version.resources);
                }
            }
            let paths: Vec<_> = indexed.iter().map(|(group, version)| root_path(group, version)).collect();
            let lists = join_all(paths.iter().map(|path| self.document::<ApiVersion>(path, JSON))).await;
            for ((group, version), list) in indexed.iter().zip(lists) {
                match list {
                    Ok(list) => discovery.add(group, version, list.resources),
                    Err(failure) => discovery.unavailable.push((api_version(group, version), failure)),
                }
            }
        }
        if discovery.served.is_empty() {
            return Err(Failure::new(format!("the server at {} lists no kinds", self.server())));
        }
        let mut seen = HashSet::new();
        discovery
            .served
            .iter_mut()
            .for_each(|served| served.is_preferred = seen.insert(served.kind.to_string()));
        Ok(discovery)
    }

    async fn document<T: DeserializeOwned>(&self, path: &str, accept: &str) -> Result<T, Failure> {
        serde_json::from_slice(&self.get(path, accept).await?).map_err(Failure::unreadable)
    }
}

impl Discovery {
    fn add(&mut self, group: &str, version: &str, resources: Option<Vec<ApiResource>>) {
        for resource in resources.into_iter().flatten() {
            let can = |verb: &str| resource.verbs.iter().flatten().any(|known| known == verb);
            let (can_list, can_watch) = (can("list"), can("watch"));
            // Subresources are no kinds of their own, and reviews and bindings can only be written.
            if resource.name.contains('/') || !(can_list || can("get")) {
                continue;
            }
            let kind = ApiKind {
                group: group.to_owned(),
                version: version.to_owned(),
                kind: resource.response_kind.map_or(resource.kind, |response| response.kind),
                plural: resource.name,
                is_namespaced: resource.namespaced || resource.scope == "Namespaced",
            };
            self.served.push(Served {
                kind: Arc::new(kind),
                singular: resource.singular_name,
                short_names: resource.short_names,
                categories: resource.categories,
                can_list,
                can_watch,
                is_preferred: false,
            });
        }
    }

    /// Why a kind of `group`, or with `None` of any group, may be missing here though the cluster has it.
    pub(super) fn doubt_about(&self, group: Option<&str>) -> Option<Failure> {
        let (api, failure) =
            self.unavailable.iter().find(|(api, _)| group.is_none_or(|group| api_group(api) == group))?;
        Some(Failure::new(format!("{api} is unavailable: {failure}")))
    }
}

/// `/api` or `/apis`: `items` in the aggregated form, and otherwise `versions` or `groups`.
#[derive(Default, Deserialize)]
#[serde(default)]
struct ApiIndex {
    items: Vec<ApiGroup>,
    versions: Vec<String>,
    groups: Vec<ApiGroup>,
}

impl ApiIndex {
    /// The groups and versions that need a request each, the preferred version of a group first.
    fn indexed_versions(&self) -> Vec<(String, String)> {
        let mut all: Vec<_> = self.versions.iter().map(|version| (String::new(), version.clone())).collect();
        for group in &self.groups {
            let preferred = &group.preferred_version.version;
            let mut versions: Vec<_> = group.versions.iter().map(|version| &version.version).collect();
            versions.sort_by_key(|&version| version != preferred);
            all.extend(versions.into_iter().map(|version| (group.name.clone(), version.clone())));
        }
        all
    }
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct ApiGroup {
    metadata: GroupMetadata,
    name: String,
    versions: Vec<ApiVersion>,
    preferred_version: ApiVersion,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct GroupMetadata {
    name: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct ApiVersion {
    version: String,
    freshness: String,
    resources: Option<Vec<ApiResource>>,
}

/// The two forms of discovery spell the same facts differently.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct ApiResource {
    #[serde(alias = "resource")]
    name: String,
    #[serde(alias = "singularResource")]
    singular_name: String,
    kind: String,
    response_kind: Option<ResponseKind>,
    namespaced: bool,
    scope: String,
    verbs: Option<Vec<String>>,
    short_names: Vec<String>,
    categories: Vec<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct ResponseKind {
    kind: String,
}
