//! Changes of state, as server-sent events.

use std::collections::BTreeMap;
use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::body::Body;
use axum::extract::State;
use axum::http::{HeaderMap, HeaderName, header};
use axum::response::{IntoResponse, Response};
use futures_util::{StreamExt, stream};
use serde::Serialize;
use serde_json::{Value, json};
use tokio::sync::broadcast::Receiver;
use tokio::sync::broadcast::error::RecvError;
use tokio::sync::{OwnedSemaphorePermit, watch};

use super::history::unreadable;
use super::params::Params;
use super::refusal::Refusal;
use super::site::{Shared, Site};
use super::views::ResourceJson;
use crate::live::Filter;
use crate::live::store::{Chronicle, Doubts, HistoryQuery, Moment, TextFilter};
use crate::server::service::StateChange;
use crate::server::staleness::Staleness;

/// Keeps proxies from closing a quiet stream, and finds readers that have gone.
const HEARTBEAT: Duration = Duration::from_secs(15);
const CHUNK: usize = 64 << 10;

pub async fn stream(
    State(site): Shared,
    mut params: Params,
    headers: HeaderMap,
) -> Result<Response, Refusal> {
    let filter = params.filter(&site.service)?;
    params.finish()?;
    let last = headers.get("last-event-id").filter(|value| !value.is_empty()).map(|value| {
        let id = value.to_str().ok().and_then(|text| text.parse().ok());
        id.ok_or(Refusal::bad_request("the header Last-Event-ID must be the id of an event"))
    });
    let (last, permit) = (last.transpose()?, site.streams.enter()?);
    let subscribe = move || Subscriber::new(site, filter, last, permit);
    let (subscriber, greeting) =
        tokio::task::spawn_blocking(subscribe).await.map_err(Refusal::of_panic)??;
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
    /// Also gives the start of the stream, with all that has happened after the event `last`.
    fn new(
        site: Arc<Site>,
        filter: Filter,
        last: Option<Moment>,
        permit: OwnedSemaphorePermit,
    ) -> Result<(Self, Vec<u8>), Refusal> {
        let service = site.service.clone();
        // Under the lock no change is made, so each is either replayed or received.
        let (changes, latest) = {
            let mut store = service.tracker.store().write();
            (service.changes.subscribe(), store.chronicle.as_mut().map_or(0, Chronicle::tick))
        };
        let mut greeting = b": subscribed\n\n".to_vec();
        if let Some(last) = last {
            let (period, limit) = (last.saturating_add(1)..latest, service.limits.max_backlog);
            let query = HistoryQuery { filter: &filter, period, is_replay: true, limit: limit + 1 };
            let (stays, horizon) = service.archive.changes(&service.tracker, query).map_err(unreadable)?;
            match (horizon..=latest).contains(&last) && stays.len() <= limit {
                true => stays
                    .iter()
                    .for_each(|stay| write_change(&mut greeting, stay.began, &ResourceJson::of_stay(stay))),
                false => write_event(
                    &mut greeting,
                    "reset",
                    &json!({"error": "the events since that one cannot be replayed; list again"}),
                ),
            }
        }
        write_id(&mut greeting, latest);
        greeting.push(b'\n');
        let (staleness, text_filter) = (service.stale.subscribe(), filter.text_filter());
        let mut subscriber = Self {
            changes,
            staleness,
            told: StaleJson::default(),
            filter,
            text_filter,
            site,
            _permit: permit,
        };
        subscriber.tell_staleness(&mut greeting);
        Ok((subscriber, greeting))
    }

    /// Waits for an event, and adds those that are ready behind it. Gives false if the stream ends here.
    async fn fill(&mut self, chunk: &mut Vec<u8>) -> bool {
        let heartbeat = tokio::time::sleep(HEARTBEAT);
        tokio::pin!(heartbeat);
        while chunk.is_empty() || chunk.len() < CHUNK && !self.changes.is_empty() {
            tokio::select! {
                biased;
                received = self.changes.recv() => match received {
                    Ok(change) if self.wants(&change) => write_change(chunk, change.moment, &ResourceJson::of_change(&change)),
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
        let state = Some(change.record.counted_state()).filter(|_| !change.deleted);
        self.filter.takes_place(&change.place, &Doubts::default())
            && self.filter.takes_change(state, change.previous.as_ref())
            && self.filter.takes_labels(&change.record.labels)
            && self.text_filter.at(&change.place)(&change.record)
    }
}

fn write_change(chunk: &mut Vec<u8>, id: Moment, change: &ResourceJson<'_>) {
    write_id(chunk, id);
    write_data(chunk, change);
}

/// With no data after it, it only tells a reader where to resume.
fn write_id(chunk: &mut Vec<u8>, id: Moment) {
    chunk.extend_from_slice(format!("id: {id}\n").as_bytes());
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
