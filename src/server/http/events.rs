//! Changes of state, as server-sent events.

use std::collections::BTreeMap;
use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::body::Body;
use axum::extract::State;
use axum::http::{HeaderName, header};
use axum::response::{IntoResponse, Response};
use futures_util::{StreamExt, stream};
use serde::Serialize;
use serde_json::{Value, json};
use tokio::sync::broadcast::Receiver;
use tokio::sync::broadcast::error::RecvError;
use tokio::sync::{OwnedSemaphorePermit, watch};

use super::params::Params;
use super::refusal::Refusal;
use super::site::{Shared, Site};
use super::views::ResourceJson;
use crate::live::Filter;
use crate::live::store::{Doubts, TextFilter};
use crate::server::service::StateChange;
use crate::server::staleness::Staleness;

/// Keeps proxies from closing a quiet stream, and finds readers that have gone.
const HEARTBEAT: Duration = Duration::from_secs(15);
const CHUNK: usize = 64 << 10;

pub async fn stream(State(site): Shared, mut params: Params) -> Result<Response, Refusal> {
    let filter = params.filter(&site.service)?;
    params.finish()?;
    let _permit = site.streams.enter()?;
    let (changes, staleness) = (site.service.changes.subscribe(), site.service.stale.subscribe());
    let mut subscriber = Subscriber {
        changes,
        staleness,
        told: StaleJson::default(),
        text_filter: filter.text_filter(),
        filter,
        site,
        _permit,
    };
    let mut greeting = b": subscribed\n\n".to_vec();
    subscriber.tell_staleness(&mut greeting);
    let events = stream::unfold(Some(subscriber), async |subscriber| {
        let (mut subscriber, mut chunk) = (subscriber?, Vec::new());
        let goes_on = subscriber.fill(&mut chunk).await;
        Some((chunk, goes_on.then_some(subscriber)))
    });
    let chunks = stream::iter([greeting]).chain(events).map(Ok::<_, Infallible>);
    let headers =
        [(header::CONTENT_TYPE, "text/event-stream"), (HeaderName::from_static("x-accel-buffering"), "no")];
    Ok((headers, Body::from_stream(chunks)).into_response())
}

#[derive(Default, PartialEq, Serialize)]
struct StaleJson {
    kinds: Vec<Value>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    clusters: Vec<String>,
}

struct Subscriber {
    changes: Receiver<Arc<StateChange>>,
    staleness: watch::Receiver<BTreeMap<String, Staleness>>,
    /// The part of that which the filter takes, as the reader knows it.
    told: StaleJson,
    filter: Filter,
    text_filter: TextFilter,
    site: Arc<Site>,
    _permit: OwnedSemaphorePermit,
}

impl Subscriber {
    /// Waits for an event, and adds those that are ready behind it. Gives false if the stream ends here.
    async fn fill(&mut self, chunk: &mut Vec<u8>) -> bool {
        let heartbeat = tokio::time::sleep(HEARTBEAT);
        tokio::pin!(heartbeat);
        while chunk.is_empty() || chunk.len() < CHUNK && !self.changes.is_empty() {
            tokio::select! {
                biased;
                received = self.changes.recv() => match received {
                    Ok(change) if self.wants(&change) => write_data(chunk, &ResourceJson::of_change(&change)),
                    Ok(_) => {}
                    Err(RecvError::Lagged(_)) => {
                        self.site.service.counters.overflows.inc();
                        return end(chunk, "overflow", "the reader fell too far behind (--max-backlog)");
                    }
                    Err(RecvError::Closed) => return false,
                },
                Ok(()) = self.staleness.changed() => self.tell_staleness(chunk),
                () = self.site.draining() => return end(chunk, "shutdown", "the server is shutting down"),
                () = &mut heartbeat => chunk.extend_from_slice(b":\n\n"),
            }
        }
        true
    }

    /// Without this, a reader could not tell a lost watch or a dead pusher from a quiet cluster.
    fn tell_staleness(&mut self, chunk: &mut Vec<u8>) {
        let (filter, mut stale) = (&self.filter, StaleJson::default());
        for (cluster, it) in
            self.staleness.borrow_and_update().iter().filter(|(name, _)| filter.takes_cluster(name))
        {
            stale.clusters.extend(it.cause.as_ref().map(|_| cluster.clone()));
            let kinds =
                it.kinds.iter().filter(|it| filter.takes_group(&it.group) && filter.takes_kind(&it.kind));
            stale
                .kinds
                .extend(kinds.map(|it| json!({"cluster": cluster, "group": it.group, "kind": it.kind})));
        }
        if stale != self.told {
            write_event(chunk, "stale", &stale);
            self.told = stale;
        }
    }

    /// A filter on states takes the changes that leave them too.
    fn wants(&self, change: &StateChange) -> bool {
        let mut states = change.previous.iter().chain([change.record.state()]);
        self.filter.takes_place(&change.place, &Doubts::default())
            && (states.any(|state| self.filter.takes_state(state))
                || change.deleted && self.filter.names_deleted())
            && self.text_filter.at(&change.place)(&change.record)
    }
}

/// JSON holds no raw line break, so the data is always one field.
fn write_data(chunk: &mut Vec<u8>, data: &impl Serialize) {
    chunk.extend_from_slice(b"data: ");
    serde_json::to_writer(&mut *chunk, data).expect("a Vec takes any bytes");
    chunk.extend_from_slice(b"\n\n");
}

fn write_event(chunk: &mut Vec<u8>, event: &str, data: &impl Serialize) {
    chunk.extend_from_slice(format!("event: {event}\n").as_bytes());
    write_data(chunk, data);
}

fn end(chunk: &mut Vec<u8>, event: &str, reason: &str) -> bool {
    write_event(chunk, event, &json!({"error": reason}));
    false
}
