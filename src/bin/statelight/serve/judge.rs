//! From verdicts to the records that the store holds.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::SystemTime;

use foldhash::fast::RandomState;
use parking_lot::RwLock;
use statelight::{Evaluator, Light, Rules, Verdict};

use super::store::{Decision, Kept, Place, Record, RuleLocation, State, Texts, Update};
use crate::options::EvaluatorOptions;

/// The limit on each part of a resource's identity. Kubernetes stays well below it.
pub const MAX_IDENTITY: usize = 1024;
const MAX_CACHED_PLACES: usize = 4096;

/// One loading of the rules.
pub struct Edition {
    pub generation: u64,
    pub loaded_at: SystemTime,
    rules: Rules,
    options: Arc<EvaluatorOptions>,
    /// Those made so far, by deciding group.
    decisions: RwLock<HashMap<Option<usize>, Vec<Arc<Decision>>, RandomState>>,
}

impl Edition {
    pub fn new(rules: Rules, options: Arc<EvaluatorOptions>, generation: u64) -> Arc<Self> {
        Arc::new(Self {
            generation,
            loaded_at: SystemTime::now(),
            rules,
            options,
            decisions: RwLock::default(),
        })
    }

    pub fn successor(&self, rules: Rules) -> Arc<Self> {
        Self::new(rules, self.options.clone(), self.generation + 1)
    }

    pub fn evaluator(&self) -> Evaluator {
        self.options.evaluator(&self.rules)
    }

    fn decision(&self, verdict: &Verdict<'_>) -> Arc<Decision> {
        let is_same = |known: &&Arc<Decision>| {
            *known.state.name == *verdict.state()
                && known.state.light == verdict.light()
                && known.rules.as_deref() == verdict.rules()
        };
        if let Some(known) =
            self.decisions.read().get(&verdict.group()).and_then(|all| all.iter().find(is_same))
        {
            return known.clone();
        }
        let group = verdict.group().map(|index| self.rules.groups()[index]);
        let decision = Arc::new(Decision {
            state: State { light: verdict.light(), name: verdict.state().into() },
            rules: verdict.rules().map(String::from),
            rule: group.map(|group| RuleLocation { file: group.file().to_owned(), line: group.line() }),
            generation: self.generation,
        });
        self.decisions.write().entry(verdict.group()).or_default().push(decision.clone());
        decision
    }
}

/// Makes records of one edition's verdicts. It holds scratch space, so there is one for each thread.
pub struct Recorder {
    edition: Arc<Edition>,
    scratch: Vec<u8>,
    place: Place,
    places: HashSet<Arc<Place>, RandomState>,
}

impl Recorder {
    pub fn new(edition: Arc<Edition>, cluster: &str) -> Self {
        let place = Place { cluster: cluster.to_owned(), ..Place::default() };
        Self { edition, scratch: Vec::new(), place, places: HashSet::default() }
    }

    /// What a pushed resource asks of the store.
    pub fn update(&mut self, verdict: &Verdict<'_>) -> Result<Update, String> {
        let (api_version, kind, namespace) = (verdict.api_version(), verdict.kind(), verdict.namespace());
        let Some(name) = verdict.name().filter(|name| !name.is_empty()) else {
            return Err("the resource has no metadata.name, id or claim-id to be known by".to_owned());
        };
        let [api_version, kind, namespace] =
            [&api_version, &kind, &namespace].map(|it| it.as_deref().unwrap_or(""));
        let parts = [("name", &*name), ("apiVersion", api_version), ("kind", kind), ("namespace", namespace)];
        if let Some((part, _)) = parts.iter().find(|(_, text)| text.len() > MAX_IDENTITY) {
            return Err(format!("the resource's {part} is longer than the limit of {MAX_IDENTITY} bytes"));
        }
        let place = self.place(split(api_version).0, kind, namespace);
        Ok(match verdict.is_deleted() {
            true => Update::Remove(place, name.into_owned()),
            false => Update::Put(place, self.record(&name, verdict)),
        })
    }

    pub fn place(&mut self, group: &str, kind: &str, namespace: &str) -> Arc<Place> {
        group.clone_into(&mut self.place.group);
        kind.clone_into(&mut self.place.kind);
        namespace.clone_into(&mut self.place.namespace);
        if let Some(known) = self.places.get(&self.place) {
            return known.clone();
        }
        if self.places.len() == MAX_CACHED_PLACES {
            self.places.clear();
        }
        let place = Arc::new(self.place.clone());
        self.places.insert(place.clone());
        place
    }

    fn record(&mut self, name: &str, verdict: &Verdict<'_>) -> Record {
        let (message, since, api_version) = (verdict.message(), verdict.since(), verdict.api_version());
        let texts = Texts {
            name,
            message: message.as_deref(),
            version: api_version.as_deref().map(|api_version| split(api_version).1),
            since: since.as_deref(),
            conditions: verdict.conditions(),
        };
        let mut record = Record::new(&texts, self.edition.decision(verdict), &mut self.scratch);
        if self.edition.options.now.is_none() {
            record.kept =
                verdict.next_change().map(|due| Arc::new(Kept { json: verdict.resource().into(), due }));
        }
        record
    }

    fn unreadable(&mut self, name: &str, error: &statelight::Error) -> Record {
        let decision = Decision {
            state: State { light: Light::Unknown, name: Light::Unknown.as_str().into() },
            rules: None,
            rule: None,
            generation: self.edition.generation,
        };
        let message = format!("cannot be judged: {}", error.message());
        let texts = Texts { name, message: Some(&message), ..Texts::default() };
        Record::new(&texts, Arc::new(decision), &mut self.scratch)
    }
}

/// The group and the version.
fn split(api_version: &str) -> (&str, &str) {
    api_version.split_once('/').unwrap_or(("", api_version))
}

/// Judges resources whose names are known already, and that have no sender to take an error.
pub struct Judge {
    pub evaluator: Evaluator,
    pub recorder: Recorder,
}

impl Judge {
    pub fn new(edition: Arc<Edition>, cluster: &str) -> Self {
        Self { evaluator: edition.evaluator(), recorder: Recorder::new(edition, cluster) }
    }

    pub fn switch_to(&mut self, edition: Arc<Edition>) {
        if edition.generation != self.recorder.edition.generation {
            self.evaluator = edition.evaluator();
            self.recorder.edition = edition;
        }
    }

    /// What cannot be read is Unknown, and comes as the error: its last verdict must not stand.
    pub fn judge(&mut self, name: &str, json: &[u8]) -> Result<Record, Record> {
        match self.evaluator.evaluate(json) {
            Ok(verdict) => Ok(self.recorder.record(name, &verdict)),
            Err(error) => Err(self.recorder.unreadable(name, &error)),
        }
    }
}
