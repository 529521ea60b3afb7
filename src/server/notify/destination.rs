//! Tells one receiver of the incidents. It works from what the receiver has been told, and not from a queue, so neither
//! a failure nor a restart makes it say anything twice or out of order.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use http::header::CONTENT_TYPE;
use parking_lot::Mutex;
use reqwest::{Client, Url};
use serde_json::Value;
use tokio::task::spawn_blocking;
use tokio::time::{Instant, sleep};

use super::incident::{Incident, Told};
use super::{Notifier, payload};
use crate::cluster::Backoff;
use crate::live::Failure;
use crate::live::store::Moment;
use crate::server::outbound;
use crate::server::service::Service;

const TIMEOUT: Duration = Duration::from_secs(15);
const PAUSE: Duration = Duration::from_millis(250);
/// An Alertmanager forgets its alerts when it restarts, and takes one that it has for no news.
const RESEND: Duration = Duration::from_secs(60);
const MAX_ALERTS: usize = 100;
/// After this many refusals in one round, the receiver is taken to be down.
const MAX_REFUSALS: usize = 3;
const LONGEST_PAUSE: Duration = Duration::from_secs(10);

pub struct Destination {
    /// It stays the same across restarts, and does not give the URL away.
    pub id: String,
    /// The URL without all that may be secret.
    pub name: String,
    pub error: Mutex<Option<String>>,
    is_alertmanager: bool,
    url: Url,
    client: Client,
}

/// What to send about one incident, and what the receiver then knows.
struct News {
    incident: u64,
    bodies: Vec<Value>,
    told: Told,
}

/// By incident: when it was last sent, and when it was refused with how long to wait from then.
#[derive(Default)]
struct Progress {
    sent_at: BTreeMap<u64, Instant>,
    refused: BTreeMap<u64, (Instant, Duration)>,
}

impl Progress {
    fn note(&mut self, incident: u64, is_sent: bool) {
        let pause = self.refused.remove(&incident).map_or(PAUSE, |(_, pause)| LONGEST_PAUSE.min(2 * pause));
        match is_sent {
            true => drop(self.sent_at.insert(incident, Instant::now())),
            false => drop(self.refused.insert(incident, (Instant::now(), pause))),
        }
    }
}

impl Destination {
    pub fn new(url: &str, is_alertmanager: bool) -> anyhow::Result<Self> {
        let flag = if is_alertmanager { "--alertmanager" } else { "--notify" };
        let url = outbound::parse_url(url)
            .with_context(|| format!("{flag} takes a URL that starts with http:// or https://"))?;
        let url = if is_alertmanager { outbound::join(&url, ["api", "v2", "alerts"]) } else { url };
        let mut crc = flate2::Crc::new();
        crc.update(
            format!(
                "{}{}?{}",
                url.origin().ascii_serialization(),
                url.path(),
                url.query().unwrap_or_default()
            )
            .as_bytes(),
        );
        let (name, client) = (url.origin().ascii_serialization(), outbound::client(&url, None, TIMEOUT)?);
        Ok(Self { id: format!("{:08x}", crc.sum()), name, error: None.into(), is_alertmanager, url, client })
    }

    /// It never returns.
    pub async fn serve(self: Arc<Self>, notifier: Arc<Notifier>, service: Arc<Service>) {
        let (mut backoff, mut progress) = (Backoff::default(), Progress::default());
        loop {
            let failure = self.tell_all(&notifier, &service, &mut progress).await.err();
            let old = self.error.lock().clone();
            let new = failure
                .as_ref()
                .map(ToString::to_string)
                .or(old.clone().filter(|_| !progress.refused.is_empty()));
            match (&old, &new) {
                (_, Some(error)) if old != new => {
                    service.log(format_args!("error: cannot notify {}: {error}", self.name))
                }
                (Some(_), None) => service.log(format_args!("{} is notified again", self.name)),
                _ => {}
            }
            if new.is_none() {
                backoff.reset();
            }
            *self.error.lock() = new;
            sleep(failure.map_or(PAUSE, |failure| backoff.next_delay(Some(&failure)))).await;
        }
    }

    /// A receiver that refuses one notice may take the others. One that is down is not tried with each.
    async fn tell_all(
        &self,
        notifier: &Arc<Notifier>,
        service: &Arc<Service>,
        progress: &mut Progress,
    ) -> Result<(), Failure> {
        let save = async || {
            let (notifier, service) = (notifier.clone(), service.clone());
            let _ = spawn_blocking(move || notifier.save(&service)).await;
        };
        save().await;
        let (due, mut failures) = (self.due(notifier, progress), Vec::new());
        for batch in due.chunks(if self.is_alertmanager { MAX_ALERTS } else { 1 }) {
            let sent = self.send(batch).await;
            service.counters.count_notifications(sent.is_ok(), batch.len() as u64);
            batch.iter().for_each(|news| progress.note(news.incident, sent.is_ok()));
            match sent {
                Ok(()) => {
                    notifier.note_told(&self.id, batch.iter().map(|news| (news.incident, news.told)));
                    save().await;
                }
                Err(failure) if failure.code.is_none() || failures.len() == MAX_REFUSALS => {
                    return Err(failure);
                }
                Err(failure) => failures.push(failure),
            }
        }
        failures.pop().map_or(Ok(()), Err)
    }

    /// Of the incidents of one resource, only the earliest with news has its turn.
    fn due(&self, notifier: &Notifier, progress: &mut Progress) -> Vec<News> {
        let (book, mut keys, now) = (notifier.book.lock(), BTreeSet::new(), super::now());
        progress.sent_at.retain(|_, time| time.elapsed() < RESEND);
        let news = book.incidents.values().filter_map(|incident| {
            self.news(incident, progress.sent_at.contains_key(&incident.id), now)
                .filter(|_| keys.insert(&incident.key))
        });
        let mut news = Vec::from_iter(news);
        progress.refused.retain(|id, _| news.binary_search_by_key(id, |it| it.incident).is_ok());
        news.retain(|it| {
            progress.refused.get(&it.incident).is_none_or(|(time, pause)| time.elapsed() >= *pause)
        });
        // Those that were refused longest ago come first, so that none waits for ever behind the others.
        news.sort_by_key(|it| progress.refused.get(&it.incident).map(|(time, _)| *time));
        news
    }

    fn news(&self, incident: &Incident, was_sent_lately: bool, now: Moment) -> Option<News> {
        let (notice, told) = (incident.notice.as_ref()?, *incident.told.get(&self.id)?);
        let light = notice.facts.light;
        let is_known = told.is_some_and(|told| told.light == light);
        // A webhook hears of a start even if the end has come meanwhile.
        let is_of_end = incident.ended.is_some() && (is_known || self.is_alertmanager);
        let is_due = !is_known || is_of_end || self.is_alertmanager && !was_sent_lately;
        if !is_due || told.is_some_and(|told| told.is_of_end) {
            return None;
        }
        let bodies = match self.is_alertmanager {
            true => {
                let milder = told
                    .filter(|_| !is_known)
                    .map(|told| payload::alert(incident, notice, told.light, (Some(now), now)));
                milder
                    .into_iter()
                    .chain([payload::alert(incident, notice, light, (incident.ended, now))])
                    .collect()
            }
            false => vec![payload::webhook(incident, notice, is_of_end).into()],
        };
        let told = told.filter(|_| is_known && !is_of_end).unwrap_or(Told { at: now, light, is_of_end });
        Some(News { incident: incident.id, bodies, told })
    }

    async fn send(&self, batch: &[News]) -> Result<(), Failure> {
        let bodies = Vec::from_iter(batch.iter().flat_map(|news| &news.bodies));
        let body =
            if self.is_alertmanager { serde_json::to_vec(&bodies) } else { serde_json::to_vec(bodies[0]) };
        let request = self.client.post(self.url.clone()).header(CONTENT_TYPE, "application/json");
        let (status, _) = outbound::send(request.body(body.expect("it is JSON already"))).await?;
        let failure =
            || Failure { code: Some(status.as_u16()), ..Failure::new(format!("it answers {status}")) };
        status.is_success().then_some(()).ok_or_else(failure)
    }
}
