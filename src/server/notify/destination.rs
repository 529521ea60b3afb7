//! Tells one receiver of the incidents. It works from what the receiver has been told, and not from a queue, so neither
//! a failure nor a restart makes it say anything twice or out of order.

use std::collections::BTreeMap;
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
        let (mut backoff, mut sent_at) = (Backoff::default(), BTreeMap::new());
        loop {
            let failure = self.tell_all(&notifier, &service, &mut sent_at).await.err();
            let (old, new) = (self.error.lock().clone(), failure.as_ref().map(ToString::to_string));
            match (&old, &new) {
                (_, Some(error)) if old != new => {
                    service.log(format_args!("error: cannot notify {}: {error}", self.name))
                }
                (Some(_), None) => service.log(format_args!("{} is notified again", self.name)),
                _ => {}
            }
            *self.error.lock() = new;
            if failure.is_none() {
                backoff.reset();
            }
            sleep(failure.map_or(PAUSE, |failure| backoff.next_delay(Some(&failure)))).await;
        }
    }

    /// A receiver that refuses one notice may take the others. One that is down is not tried with each.
    async fn tell_all(
        &self,
        notifier: &Arc<Notifier>,
        service: &Arc<Service>,
        sent_at: &mut BTreeMap<u64, Instant>,
    ) -> Result<(), Failure> {
        sent_at.retain(|_, time| time.elapsed() < RESEND);
        let (own, service_there) = (notifier.clone(), service.clone());
        let now = spawn_blocking(move || own.save(&service_there))
            .await
            .map_err(|error| Failure::new(error.to_string()))?;
        let news = Vec::from_iter(
            notifier
                .book
                .lock()
                .incidents
                .values()
                .filter_map(|it| self.news(it, sent_at.contains_key(&it.id), now)),
        );
        let mut result = Ok(());
        for batch in news.chunks(if self.is_alertmanager { MAX_ALERTS } else { 1 }) {
            let sent = self.send(batch).await;
            service.counters.count_notifications(sent.is_ok(), batch.len() as u64);
            match sent {
                Ok(()) => {
                    sent_at.extend(batch.iter().map(|news| (news.incident, Instant::now())));
                    notifier.note_told(&self.id, batch.iter().map(|news| (news.incident, news.told)));
                    let (own, service) = (notifier.clone(), service.clone());
                    let _ = spawn_blocking(move || own.save(&service)).await;
                }
                Err(failure) if matches!(failure.code, Some(400 | 413 | 422)) => result = Err(failure),
                Err(failure) => return Err(failure),
            }
        }
        result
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
