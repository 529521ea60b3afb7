//! Query parameters. One that the route does not know is an error, since a misspelt filter that was
//! ignored would give a believable wrong answer.

use std::convert::Infallible;
use std::sync::Arc;

use crate::Light;
use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};

use super::refusal::Refusal;
use crate::live::ledger::{Session, SyncStep};
use crate::live::{Dimension, Filter, ListPosition, MAX_IDENTITY, Place};
use crate::server::service::Service;
use crate::syntax::StandardState;

const MAX_SEARCH: usize = 256;
const MAX_SESSION: usize = 100;

pub struct Params {
    pairs: Vec<(String, String)>,
    known: Vec<&'static str>,
}

impl<S: Sync> FromRequestParts<S> for Params {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Infallible> {
        let pairs = form_urlencoded::parse(parts.uri.query().unwrap_or_default().as_bytes());
        Ok(Self { pairs: pairs.into_owned().collect(), known: Vec::new() })
    }
}

impl Params {
    pub fn finish(self) -> Result<(), Refusal> {
        let Some((name, _)) = self.pairs.first() else { return Ok(()) };
        let known = if self.known.is_empty() { "none".to_owned() } else { self.known.join(", ") };
        Err(Refusal::bad_request(format!("unknown query parameter {name:?}; this route takes {known}")))
    }

    /// The filters that counts can answer.
    pub fn coarse_filter(&mut self, service: &Service) -> Result<Filter, Refusal> {
        let light = |name: &String| {
            Light::from_name(name)
                .ok_or_else(|| expected("light", "Offline, Warning, Unknown or Online", name))
        };
        Ok(Filter {
            clusters: self.names("cluster"),
            groups: self.names("group"),
            kinds: self.names("kind"),
            namespaces: self.names("namespace"),
            states: self.states(service)?,
            lights: self.words("light").iter().map(light).collect::<Result<_, _>>()?,
            ..Filter::default()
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

    pub fn needed_cluster(&mut self) -> Result<String, Refusal> {
        self.cluster()?
            .ok_or(Refusal::bad_request("the query parameter cluster is needed, though it may be empty"))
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

    pub fn dimensions(&mut self) -> Result<Vec<Dimension>, Refusal> {
        let mut dimensions = Vec::new();
        for name in self.words("by") {
            let found = Dimension::ALL.into_iter().find(|it| it.name() == name && !dimensions.contains(it));
            dimensions.push(
                found.ok_or_else(|| expected("by", "namespace, kind, group or cluster, once each", &name))?,
            );
        }
        Ok(dimensions)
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
        let parts = values.iter().filter(|value| value.contains(',')).flat_map(|value| value.split(','));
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

    fn one(&mut self, name: &'static str) -> Result<Option<String>, Refusal> {
        let mut values = self.all(name);
        match values.len() {
            0 | 1 => Ok(values.pop()),
            _ => Err(Refusal::bad_request(format!("the query parameter {name} may be given only once"))),
        }
    }

    fn text(&mut self, name: &'static str, max_len: usize) -> Result<Option<String>, Refusal> {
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

fn expected(name: &str, what: &str, found: &str) -> Refusal {
    Refusal::bad_request(format!("the query parameter {name} must be {what}, not {found:?}"))
}
