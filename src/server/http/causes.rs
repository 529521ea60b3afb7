//! The routes that need a cluster's graph.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Instant;

use axum::Json;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use parking_lot::Mutex;
use serde_json::{Map, Value, json};

use super::params::Params;
use super::refusal::Refusal;
use super::site::{Shared, Site};
use crate::JsonObject;
use crate::live::store::Labels;
use crate::live::{Cause, Filter, Id, Place, Reference, Tracker};
use crate::server::moment_text;

/// How many of the resources that one cause affects are named.
const MAX_AFFECTED: usize = 1000;
const MAX_NEIGHBOURS: usize = 100;

type Causes = Arc<[Cause]>;

/// Finding causes copies a cluster's records, so it is done for one request at a time. Those that wait meanwhile share
/// the next answer.
#[derive(Default)]
pub struct CauseCache(Mutex<BTreeMap<String, (Instant, Causes)>>);

impl CauseCache {
    /// The causes in each cluster that the filter takes, as they were at some time after `asked`.
    fn causes(&self, tracker: &Tracker, filter: &Filter, asked: Instant) -> Vec<(String, Causes)> {
        let (mut known, clusters) = (self.0.lock(), tracker.clusters());
        known.retain(|_, (began, _)| *began > asked);
        let wanted = clusters.into_iter().filter(|cluster| filter.takes_cluster(cluster));
        Vec::from_iter(wanted.map(|cluster| {
            let find = |cluster: &String| (Instant::now(), tracker.causes(cluster).into());
            let causes = known.entry(cluster.clone()).or_insert_with_key(find).1.clone();
            (cluster, causes)
        }))
    }
}

pub async fn list(State(site): Shared, mut params: Params) -> Result<Response, Refusal> {
    let (filter, asked) = (params.coarse_filter(&site.service)?, Instant::now());
    let limit = params.limit(100, 1000)?;
    params.finish()?;
    let own = site.clone();
    let answer = move || {
        ([(header::CONTENT_TYPE, "application/json")], page(&own, &filter, limit, asked)).into_response()
    };
    site.reads.run(answer).await
}

fn page(site: &Site, filter: &Filter, limit: usize, asked: Instant) -> String {
    let tracker = &site.service.tracker;
    tracker.settle();
    let (found, doubts) = (site.causes.causes(tracker, filter, asked), tracker.doubts());
    let mut causes = Vec::new();
    for (cluster, all) in &found {
        // Whoever asks about a namespace wants to hear of the Node under it.
        let is_taken = |(it, labels): (&Reference, &Labels)| {
            filter.takes_labels(labels) && filter.takes_place(&place_of(cluster, &it.id), &doubts)
        };
        let is_wanted = |cause: &&Cause| {
            filter.takes_state(&cause.state)
                && (is_taken((&cause.resource, &cause.labels()))
                    || cause.affected_with_labels().any(is_taken))
        };
        causes.extend(all.iter().filter(is_wanted).map(|cause| (cluster, cause)));
    }
    causes.sort_by_key(|(_, cause)| Reverse(cause.affected_count()));
    let items = causes.iter().take(limit).map(|(cluster, cause)| {
        let object = cause.to_json_within(MAX_AFFECTED).with("totalAffected", cause.affected_count());
        let is_stale = doubts.is_stale(&place_of(cluster, &cause.resource.id));
        let (unsaid, labels) =
            (cause.record.as_ref().filter(|record| record.since().is_none()), cause.labels());
        object
            .with("since", unsaid.map(|record| moment_text(record.began)))
            .with("labels", (!labels.is_empty()).then(|| json!(labels)))
            .with("cluster", Some(&***cluster).filter(|it| !it.is_empty()))
            .with("stale", is_stale.then_some(true))
    });
    let items = Vec::from_iter(items.map(|object| object.to_string())).join(",");
    // A cause may be of any kind, so whatever is unseen in the cluster may be one.
    let is_incomplete = doubts.unseen().any(|(cluster, _)| filter.takes_cluster(cluster));
    let rest =
        JsonObject::default().with("total", causes.len()).with("incomplete", is_incomplete.then_some(true));
    format!(r#"{{"items":[{items}],{}"#, &rest.to_string()[1..])
}

pub async fn relations(State(site): Shared, mut params: Params) -> Result<Response, Refusal> {
    let [cluster, group, kind, namespace, name] =
        ["cluster", "group", "kind", "namespace", "name"].map(|name| params.one(name));
    params.finish()?;
    let name = name?.ok_or(Refusal::bad_request("the query parameter name is needed"))?;
    let [cluster, group, kind, namespace] =
        [cluster?, group?, kind?, namespace?].map(Option::unwrap_or_default);
    let own = site.clone();
    let answer = move || {
        let _one_graph_at_a_time = own.causes.0.lock();
        let neighbours = own.service.tracker.neighbours(&cluster, &Id { kind, group, namespace, name });
        let [needs, affected] =
            neighbours.ok_or(Refusal::new(StatusCode::NOT_FOUND, "no such resource is held"))?;
        let named = |all: &[(Reference, crate::live::State)]| {
            Value::from_iter(all.iter().take(MAX_NEIGHBOURS).map(|(reference, state)| {
                let state = [("state", &*state.name), ("light", state.light.as_str())];
                Map::from_iter(
                    reference
                        .to_map()
                        .into_iter()
                        .chain(state.map(|(name, text)| (name.into(), text.into()))),
                )
            }))
        };
        Ok::<_, Refusal>(Json(
            json!({"needs": named(&needs), "totalNeeds": needs.len(), "affects": named(&affected), "totalAffected": affected.len()}),
        ))
    };
    site.reads.run(answer).await
}

fn place_of(cluster: &str, id: &Id) -> Place {
    id.place(cluster).to_place()
}
