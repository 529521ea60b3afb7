//! Query parameters. One that the route does not know is an error, since a misspelt filter that was
//! ignored would give a believable wrong answer.

use std::convert::Infallible;
use std::sync::Arc;

use crate::live::store::{Moment, microseconds, moment_of};
use crate::{Light, parse_duration, parse_time};
use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};

use super::refusal::Refusal;
use super::tokens::Rights;
use crate::live::ledger::{Session, SyncStep};
use crate::live::{Dimension, Filter, ListPosition, MAX_IDENTITY, Place};
use crate::server::service::Service;
use crate::syntax::StandardState;

const MAX_SEARCH: usize = 256;
const MAX_SESSION: usize = 100;

pub struct Params {
    pairs: Vec<(String, String)>,
    known: Vec<&'static str>,
    /// Whether a value with commas stands only for itself.
    is_exact: bool,
}

impl<S: Sync> FromRequestParts<S> for Params {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Infallible> {
        Ok(Self::new(parts.uri.query().unwrap_or_default()))
    }
}

impl Params {
    pub fn new(query: &str) -> Self {
        Self {
            pairs: form_urlencoded::parse(query.as_bytes()).into_owned().collect(),
            known: Vec::new(),
            is_exact: false,
        }
    }

    pub fn finish(self) -> Result<(), Refusal> {
        let Some((name, _)) = self.pairs.first() else { return Ok(()) };
        let known = if self.known.is_empty() { "none".to_owned() } else { self.known.join(", ") };
        Err(Refusal::bad_request(format!("unknown query parameter {name:?}; this route takes {known}")))
    }

    /// The filters on where a resource is, and whose.
    pub fn scope_filter(&mut self, service: &Service) -> Result<Filter, Refusal> {
        self.is_exact = self.flag("exact")?.unwrap_or(false);
        let [clusters, groups, kinds, namespaces] =
            ["cluster", "group", "kind", "namespace"].map(|name| self.names(name));
        let mut labels = Vec::new();
        for text in self.all("label") {
            // As in `team=shop,search` and `team=shop,tier=web`.
            let mut key = None;
            for part in text.split(|it| it == ',' && !self.is_exact) {
                let (own, value) =
                    part.split_once('=').map_or((key, part), |(key, value)| (Some(key), value));
                let own = own.ok_or_else(|| expected("label", "KEY=VALUE", &text))?;
                label_index(service, "label", own)?;
                labels.push((own.to_owned(), value.to_owned()));
                key = Some(own);
            }
        }
        Ok(Filter { clusters, groups, kinds, namespaces, labels, ..Filter::default() })
    }

    /// The filters that a summary can answer.
    pub fn coarse_filter(&mut self, service: &Service) -> Result<Filter, Refusal> {
        let light = |name: &String| {
            Light::from_name(name)
                .ok_or_else(|| expected("light", "Offline, Warning, Unknown or Online", name))
        };
        let scope = self.scope_filter(service)?;
        Ok(Filter {
            states: self.states(service)?,
            lights: self.words("light").iter().map(light).collect::<Result<_, _>>()?,
            ..scope
        })
    }

    pub fn filter(&mut self, service: &Service) -> Result<Filter, Refusal> {
        let coarse = self.coarse_filter(service)?;
        let name = self.one("name")?;
        let search = self.text("q", MAX_SEARCH)?.filter(|text| !text.is_empty());
        Ok(Filter { name, search, ..coarse })
    }

    pub fn flag(&mut self, name: &'static str) -> Result<Option<bool>, Refusal> {
        let flag = |text: String| text.parse().map_err(|_| expected(name, "true or false", &text));
        self.one(name)?.map(flag).transpose()
    }

    pub fn cluster(&mut self) -> Result<Option<String>, Refusal> {
        self.text("cluster", MAX_IDENTITY)
    }

    /// It must be named, and the request must have the right to change it.
    pub fn cluster_to_change(&mut self, rights: &Rights) -> Result<String, Refusal> {
        let cluster = self
            .cluster()?
            .ok_or(Refusal::bad_request("the query parameter cluster is needed, though it may be empty"))?;
        rights.check_change(&cluster).map(|()| cluster)
    }

    pub fn session(&mut self) -> Result<Option<Session>, Refusal> {
        let parse = |text: &str| {
            let (pusher, number) = text.rsplit_once('.')?;
            Some(Session { pusher: pusher.to_owned(), number: number.parse().ok()? })
        };
        let text = self.text("session", MAX_SESSION)?;
        text.map(|text| parse(&text).ok_or_else(|| expected("session", "PUSHER.NUMBER", &text))).transpose()
    }

    pub fn step(&mut self) -> Result<Option<SyncStep>, Refusal> {
        let find = |name: String| {
            let step = SyncStep::ALL.into_iter().find(|step| step.name() == name);
            step.ok_or_else(|| expected("step", "begin, take-over, end or leave", &name))
        };
        self.one("step")?.map(find).transpose()
    }

    /// Each with its name.
    pub fn dimensions(&mut self, service: &Service) -> Result<(Vec<Dimension>, Vec<String>), Refusal> {
        let (mut dimensions, names) = (Vec::new(), self.words("by"));
        for name in &names {
            let label = name.strip_prefix("label:").map(|key| label_index(service, "by", key)).transpose()?;
            let found =
                label.map(Dimension::Label).or(Dimension::ALL.into_iter().find(|it| it.name() == name));
            let found = found.filter(|it| !dimensions.contains(it));
            dimensions.push(found.ok_or_else(|| {
                expected("by", "namespace, kind, group, cluster or label:KEY, once each", name)
            })?);
        }
        Ok((dimensions, names))
    }

    /// `since` and `until`, each a time or how long before `now`.
    pub fn period(&mut self, now: Moment) -> Result<[Option<Moment>; 2], Refusal> {
        let mut read = |name| {
            let parse = |text: String| {
                let before = |duration| now.saturating_sub(microseconds(duration));
                // A bare number could be a Unix time as well as seconds. In a query, an unescaped `+` is a space.
                let duration =
                    || parse_duration(&text).ok().filter(|_| text == "0" || text.parse::<f64>().is_err());
                let moment = parse_time(&text.replace(' ', "+"))
                    .or(parse_time(&text))
                    .ok()
                    .map(moment_of)
                    .or_else(|| duration().map(before));
                moment.ok_or_else(|| expected(name, "an RFC 3339 time, or a duration such as 12h", &text))
            };
            self.one(name)?.map(parse).transpose()
        };
        match [read("since")?, read("until")?] {
            [Some(since), Some(until)] if since > until => {
                Err(Refusal::bad_request("since is later than until"))
            }
            period => Ok(period),
        }
    }

    pub fn change_cursor(&mut self) -> Result<Option<Moment>, Refusal> {
        let cursor = self.one("cursor")?.filter(|cursor| !cursor.is_empty());
        cursor
            .map(|cursor| cursor.parse().map_err(|_| expected("cursor", "a page's `next`", &cursor)))
            .transpose()
    }

    pub fn limit(&mut self, default: usize, max: usize) -> Result<usize, Refusal> {
        let Some(text) = self.one("limit")? else { return Ok(default) };
        let limit = text.parse().ok().filter(|limit| (1..=max).contains(limit));
        limit.ok_or_else(|| expected("limit", &format!("a number from 1 to {max}"), &text))
    }

    pub fn position(&mut self) -> Result<Option<ListPosition>, Refusal> {
        let decode = |cursor: &str| {
            let json = BASE64_URL_SAFE_NO_PAD.decode(cursor).ok()?;
            let (light, place, name): (String, Place, String) = serde_json::from_slice(&json).ok()?;
            Some(ListPosition { light: Light::from_name(&light)?, place: Arc::new(place), name })
        };
        let cursor = self.one("cursor")?.filter(|cursor| !cursor.is_empty());
        cursor
            .map(|cursor| decode(&cursor).ok_or_else(|| expected("cursor", "a page's `next`", &cursor)))
            .transpose()
    }

    fn all(&mut self, name: &'static str) -> Vec<String> {
        self.known.push(name);
        self.pairs.extract_if(.., |(key, _)| key == name).map(|(_, value)| value).collect()
    }

    /// Pushed names can hold commas, so a value with some stands for itself and for its parts.
    fn names(&mut self, name: &'static str) -> Vec<String> {
        let mut values = self.all(name);
        let parts = values
            .iter()
            .filter(|value| value.contains(',') && !self.is_exact)
            .flat_map(|value| value.split(','));
        values.extend(Vec::from_iter(parts.filter(|part| !part.is_empty()).map(String::from)));
        values
    }

    fn states(&mut self, service: &Service) -> Result<Vec<String>, Refusal> {
        let names = self.words("state");
        if names.is_empty() {
            return Ok(names);
        }
        let (loaded, held) = (service.tracker.rules(), service.tracker.statistics().counts);
        // What earlier rules decided may still be held.
        let is_held = |name: &str| held.iter().any(|(state, _)| state.name.eq_ignore_ascii_case(name));
        let is_of_graph = |name: &str| {
            [StandardState::MISSING, StandardState::SUPERSEDED]
                .iter()
                .any(|it| it.name.eq_ignore_ascii_case(name))
        };
        for name in names.iter().filter(|name| !is_held(name) && !is_of_graph(name)) {
            loaded.rules.find_state(name).map_err(|known| {
                let fault = format!("no state or light is called `{name}`; there are {}", known.join(", "));
                Refusal::bad_request(format!("the query parameter state: {fault}"))
            })?;
        }
        Ok(names)
    }

    /// For values that hold no comma, which may then also be listed with commas.
    fn words(&mut self, name: &'static str) -> Vec<String> {
        self.all(name).iter().flat_map(|value| value.split(',')).map(String::from).collect()
    }

    pub fn one(&mut self, name: &'static str) -> Result<Option<String>, Refusal> {
        let mut values = self.all(name);
        match values.len() {
            0 | 1 => Ok(values.pop()),
            _ => Err(Refusal::bad_request(format!("the query parameter {name} may be given only once"))),
        }
    }

    pub fn text(&mut self, name: &'static str, max_len: usize) -> Result<Option<String>, Refusal> {
        match self.one(name)? {
            Some(text) if text.len() > max_len => Err(Refusal::bad_request(format!(
                "the query parameter {name} is longer than {max_len} bytes"
            ))),
            text => Ok(text),
        }
    }
}

pub fn cursor(position: &ListPosition) -> String {
    let json = serde_json::json!([position.light.as_str(), *position.place, position.name]);
    BASE64_URL_SAFE_NO_PAD.encode(json.to_string())
}

fn label_index(service: &Service, parameter: &str, key: &str) -> Result<usize, Refusal> {
    let keys = service.tracker.rules().label_keys.clone();
    keys.iter().position(|kept| kept == key).ok_or_else(|| {
        Refusal::bad_request(format!(
            "the query parameter {parameter}: the label {key:?} is not kept; --label has {}",
            keys.join(", ")
        ))
    })
}

fn expected(name: &str, what: &str, found: &str) -> Refusal {
    Refusal::bad_request(format!("the query parameter {name} must be {what}, not {found:?}"))
}
