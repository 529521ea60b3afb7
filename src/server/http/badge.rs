//! A summary's light as a picture.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use axum::extract::{Path, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use parking_lot::Mutex;

use super::params::Params;
use super::permits::Permits;
use super::refusal::Refusal;
use super::site::Shared;
use crate::live::{Filter, Totals};
use crate::server::service::Service;
use crate::{Light, printable};

const MAX_TITLE: usize = 100;
/// Anyone can ask for a public badge, so it rests for this many times as long as it took to make.
const REST_FACTOR: u32 = 20;
const LONGEST_REST: Duration = Duration::from_secs(5);

struct Badge {
    filter: Filter,
    title: String,
}

/// Those that need no token, by name.
pub struct Badges {
    public: BTreeMap<String, Arc<PublicBadge>>,
    /// Apart, so that strangers cannot keep a query waiting.
    permits: Permits,
}

struct PublicBadge {
    badge: Badge,
    /// With until when it serves.
    picture: Mutex<Option<(String, Instant)>>,
}

impl Badges {
    pub fn new(queries: Vec<(String, String)>, service: &Service) -> anyhow::Result<Self> {
        let mut public = BTreeMap::new();
        for (name, query) in queries {
            let is_name = !name.is_empty()
                && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
            ensure!(is_name, "{name:?} cannot name a badge, which takes letters, digits, - and _");
            let badge = Badge::read(Params::new(&query), &name, service)
                .map_err(|refusal| anyhow::Error::msg(refusal.message));
            let badge = PublicBadge {
                badge: badge.with_context(|| format!("the badge {name}"))?,
                picture: None.into(),
            };
            ensure!(
                public.insert(format!("{name}.svg"), badge.into()).is_none(),
                "the badge {name} is given twice"
            );
        }
        Ok(Self {
            public,
            permits: Permits::new(service.limits.max_requests, "requests for badges (--max-requests)"),
        })
    }
}

pub async fn by_query(State(site): Shared, params: Params) -> Result<Response, Refusal> {
    let (badge, service) = (Badge::read(params, "status", &site.service)?, site.service.clone());
    site.reads.run(move || as_response(badge.draw(&service))).await
}

/// Any query is ignored, so it can only get past a cache.
pub async fn by_name(State(site): Shared, Path(file): Path<String>) -> Result<Response, Refusal> {
    let public =
        site.badges.public.get(&file).ok_or(Refusal::new(StatusCode::NOT_FOUND, "there is no such badge"))?;
    let (public, service) = (public.clone(), site.service.clone());
    let work = move || {
        let (mut picture, asked) = (public.picture.lock(), Instant::now());
        picture.take_if(|(_, until)| *until < asked);
        let (picture, _) = picture.get_or_insert_with(|| {
            (public.badge.draw(&service), Instant::now() + LONGEST_REST.min(asked.elapsed() * REST_FACTOR))
        });
        as_response(picture.clone())
    };
    site.badges.permits.run(work).await
}

fn as_response(picture: String) -> impl IntoResponse {
    ([(header::CONTENT_TYPE, "image/svg+xml")], picture)
}

impl Badge {
    fn read(mut params: Params, title: &str, service: &Service) -> Result<Self, Refusal> {
        let mut filter = params.coarse_filter(service)?;
        filter.name = params.one("name")?;
        let title = params.text("title", MAX_TITLE)?.unwrap_or(title.to_owned());
        params.finish().map(|()| Self { filter, title })
    }

    fn light(&self, service: &Service) -> Option<Light> {
        let mut totals: Totals = service.tracker.summary(&self.filter, &[]).whole;
        // A summary knows no names.
        if self.filter.name.is_some() {
            (totals.all, totals.stale) = Default::default();
            for resource in service.tracker.list(&self.filter, None, 1000).items {
                totals.all.add(resource.record.counted_state(), 1);
                totals.is_incomplete |= resource.is_stale;
            }
        }
        totals.light().or(totals.is_incomplete.then_some(Light::Unknown))
    }

    fn draw(&self, service: &Service) -> String {
        let light = self.light(service);
        let colour = match light {
            Some(Light::Offline) => "#c62828",
            Some(Light::Warning) => "#a66300",
            Some(Light::Online) => "#2e7d32",
            Some(Light::Unknown) | None => "#6b7280",
        };
        let (title, word) = (
            printable(&self.title).replace(['\u{fffe}', '\u{ffff}'], " "),
            light.map_or("No data", Light::as_str),
        );
        let [left, right] = [&*title, word]
            .map(|text| 12 + text.chars().map(|it| if it.is_ascii() { 7 } else { 11 }).sum::<usize>());
        let title = title.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
        let (width, title_at, word_at) = (left + right, left / 2, left + right / 2);
        format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="20" role="img"><title>{title}: {word}</title>
<rect width="{width}" height="20" rx="3" fill="{colour}"/><path d="M{left} 0H3a3 3 0 0 0-3 3v14a3 3 0 0 0 3 3H{left}z" fill="#444"/>
<g fill="#fff" font-family="Verdana,DejaVu Sans,sans-serif" font-size="11" text-anchor="middle">
<text x="{title_at}" y="14">{title}</text><text x="{word_at}" y="14">{word}</text></g></svg>
"##
        )
    }
}
