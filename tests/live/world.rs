//! A few resources and two rule sets, with their verdicts worked out by hand.

use std::sync::{Arc, LazyLock};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::json;
use statelight::live::{Feed, Object};
use statelight::{Light, Rules};

pub const WATCHED: &str = "watched";
pub const PUSHED: &str = "pushed";

/// The last two are one kind in two versions, so they succeed or overlap one another. The last has a selector.
pub const FEEDS: [(&str, &str, Option<&str>); 4] = [
    ("v1", "Widget", Some("a")),
    ("v1", "Widget", Some("b")),
    ("v1", "Gadget", None),
    ("v2", "Gadget", None),
];

pub const SELECTIVE: usize = 3;

/// After how many seconds each rule set calls a resource silent, and in which state.
const SILENCE: [(u64, &str, Light); 2] = [(10, "Warning", Light::Warning), (4, "Offline", Light::Offline)];

pub static RULES: LazyLock<[Rules; 2]> = LazyLock::new(|| {
    SILENCE.map(|(seconds, state, _)| {
        let states = format!(
            "Broken: {{.down: True, $message: 'note {{.note}}'}}, {state}: {{.seen: olderThan({seconds}s)}}, Online: {{}}"
        );
        Rules::compile(&format!("resourceStatus: {{states: {{{states}}}, lights: {{Broken: Offline}}}}")).unwrap()
    })
});

pub fn config(cases: u32) -> ProptestConfig {
    let mut config = ProptestConfig { failure_persistence: None, ..Default::default() };
    if std::env::var_os("PROPTEST_CASES").is_none() {
        config.cases = cases;
    }
    if config.rng_seed == RngSeed::Random {
        config.rng_seed = RngSeed::Fixed(0);
    }
    config
}

pub fn at(seconds: u64) -> SystemTime {
    UNIX_EPOCH + Duration::from_secs(seconds)
}

pub fn feed(index: usize) -> Arc<Feed> {
    let (version, kind, namespace) = FEEDS[index];
    let feed = Feed::new(&format!("example.org/{version}"), kind, namespace);
    Arc::new(if index == SELECTIVE { feed.with_labels("up") } else { feed })
}

/// The fields are in the order of a list.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Key {
    pub namespace: String,
    pub kind: String,
    pub cluster: String,
    pub name: String,
}

impl Key {
    /// One of the few resources that the feed can have.
    pub fn in_feed(cluster: &str, feed: usize, number: u8) -> Self {
        let (_, kind, namespace) = FEEDS[feed];
        let namespace = namespace.unwrap_or(["a", "b"][usize::from(number % 2)]);
        Self {
            namespace: namespace.into(),
            kind: kind.into(),
            cluster: cluster.into(),
            name: format!("n{number}"),
        }
    }

    pub fn is_in(&self, feed: usize) -> bool {
        let (_, kind, namespace) = FEEDS[feed];
        self.cluster == WATCHED && self.kind == kind && namespace.is_none_or(|it| it == self.namespace)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Body {
    Up,
    /// With a number for its message.
    Down(u8),
    /// Last heard of at this second.
    Seen(u64),
    Malformed,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Judged {
    pub light: Light,
    pub state: String,
    pub message: Option<String>,
}

impl Body {
    /// `Seen` holds an age until `written_at` makes it a time.
    pub fn any() -> impl Strategy<Value = Self> {
        prop_oneof![
            4 => Just(Self::Up),
            2 => (0..2u8).prop_map(Self::Down),
            6 => (0..12u64).prop_map(Self::Seen),
            1 => Just(Self::Malformed),
        ]
    }

    pub fn written_at(self, now: u64) -> Self {
        if let Self::Seen(age) = self { Self::Seen(now - age) } else { self }
    }

    pub fn json(self, key: &Key) -> Vec<u8> {
        let metadata = json!({"namespace": key.namespace, "name": key.name});
        let mut json = json!({"apiVersion": "example.org/v1", "kind": key.kind, "metadata": metadata});
        match self {
            Self::Up => {}
            Self::Down(note) => (json["down"], json["note"]) = (true.into(), note.into()),
            Self::Seen(time) => {
                json["seen"] = jiff::Timestamp::try_from(at(time)).unwrap().to_string().into()
            }
            Self::Malformed => return b"{".to_vec(),
        }
        json.to_string().into()
    }

    pub fn object(self, key: &Key) -> Object {
        Object { namespace: key.namespace.clone(), name: key.name.clone(), json: self.json(key) }
    }

    /// The last second before the clock changes its verdict, if that is still to come.
    pub fn deadline(self, rules: usize, now: u64) -> Option<u64> {
        let Self::Seen(time) = self else { return None };
        Some(time + SILENCE[rules].0).filter(|&deadline| now <= deadline)
    }

    pub fn judge(self, rules: usize, now: u64) -> Judged {
        let (state, light, message) = match self {
            Self::Down(note) => ("Broken", Light::Offline, Some(format!("note {note}"))),
            Self::Seen(_) if self.deadline(rules, now).is_none() => {
                (SILENCE[rules].1, SILENCE[rules].2, None)
            }
            Self::Seen(_) | Self::Up => ("Online", Light::Online, None),
            Self::Malformed => {
                ("Unknown", Light::Unknown, Some("cannot be judged: the record is cut short".into()))
            }
        };
        Judged { light, state: state.into(), message }
    }
}
