//! From verdicts to the records that the store holds.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::SystemTime;

use foldhash::fast::RandomState;
use indexmap::IndexSet;
use parking_lot::{Mutex, RwLock};

use super::store::{
    Decision, Generation, Kept, Labels, Place, PlaceKey, Recency, Record, State, Texts, Ties, Update,
};
use crate::syntax::ast::split_api_version;
use crate::{Error, Evaluator, Light, Rules, Verdict};

/// The limit on each part of a resource's identity. Kubernetes stays well below it.
pub const MAX_IDENTITY: usize = 1024;
const MAX_CACHED_PLACES: usize = 4096;

/// Those made so far, by deciding group.
type Decisions = HashMap<Option<usize>, Vec<Arc<Decision>>, RandomState>;

fn find(decisions: &Decisions, verdict: &Verdict<'_>) -> Option<Arc<Decision>> {
    let is_same = |known: &&Arc<Decision>| {
        // A group's guard, grace and deadline give other states, and each rule set has its own default.
        *known.state.name == *verdict.state()
            && known.state.light == verdict.light()
            && (verdict.group().is_some() || known.rules.as_deref() == verdict.rules())
    };
    decisions.get(&verdict.group())?.iter().find(is_same).cloned()
}

/// One loading of the rules.
pub struct LoadedRules {
    pub generation: Generation,
    pub rules: Rules,
    /// The same, with relations.
    relating: Rules,
    /// Has the options that every evaluator of these rules gets.
    template: Mutex<Evaluator>,
    is_time_fixed: bool,
    pub label_keys: Arc<[String]>,
    decisions: RwLock<Decisions>,
}

impl LoadedRules {
    pub fn new(evaluator: Evaluator, generation: Generation) -> Arc<Self> {
        Self::with_labels(evaluator, generation, Arc::default())
    }

    pub fn with_labels(evaluator: Evaluator, generation: Generation, label_keys: Arc<[String]>) -> Arc<Self> {
        Arc::new(Self {
            label_keys,
            generation,
            rules: evaluator.rules().clone(),
            relating: evaluator.rules().with_relations(),
            is_time_fixed: evaluator.is_time_fixed(),
            template: Mutex::new(evaluator),
            decisions: RwLock::default(),
        })
    }

    pub fn successor(&self, rules: &Rules) -> Arc<Self> {
        Self::with_labels(
            self.template.lock().with_rules(rules),
            self.generation.next(),
            self.label_keys.clone(),
        )
    }

    /// Its verdicts tell no relations.
    pub fn evaluator(&self) -> Evaluator {
        self.template.lock().clone()
    }

    fn decision(&self, verdict: &Verdict<'_>) -> Arc<Decision> {
        if let Some(known) = find(&self.decisions.read(), verdict) {
            return known;
        }
        let state = State { light: verdict.light(), name: verdict.state().into() };
        let group = verdict.group().map(|group| (self.rules.clone(), group));
        let decision =
            Arc::new(Decision::new(state, verdict.rules().map(String::from), group, self.generation));
        self.decisions.write().entry(verdict.group()).or_default().push(decision.clone());
        decision
    }
}

/// Makes records of the verdicts of one loading of the rules. It holds scratch space, so there is one for each thread.
pub struct Recorder {
    rules: Arc<LoadedRules>,
    /// Whether to leave out the details of what is Online.
    pub is_brief: bool,
    /// Whether the resources are stored, so that a record needs no copy of its bytes.
    pub is_stored: bool,
    scratch: Vec<u8>,
    ties_scratch: String,
    places: IndexSet<Arc<Place>, RandomState>,
    /// A copy of some of those in `rules`, whose lock the threads would pass back and forth.
    decisions: Decisions,
}

impl Recorder {
    /// What a pushed resource asks of the store.
    pub fn update(&mut self, cluster: &str, verdict: &Verdict<'_>) -> Result<Update, String> {
        let name = verdict.name().filter(|name| !name.is_empty());
        // What cannot be read counts as absent, which here would file the resource under another identity.
        if !verdict.has_sound_identity() {
            return Err("the resource's name or namespace cannot be read; the strict check shows the fault"
                .to_owned());
        }
        let name = name.ok_or("the resource has no metadata.name, id or claim-id to be known by")?;
        let (api_version, kind, namespace) = (verdict.api_version(), verdict.kind(), verdict.namespace());
        let (group, version) = api_version.as_deref().map(split_api_version).unzip();
        let [api_version, kind, namespace] =
            [&api_version, &kind, &namespace].map(|it| it.as_deref().unwrap_or(""));
        let parts = [("name", &*name), ("apiVersion", api_version), ("kind", kind), ("namespace", namespace)];
        if let Some((part, _)) = parts.iter().find(|(_, text)| text.len() > MAX_IDENTITY) {
            return Err(format!("the resource's {part} is longer than the limit of {MAX_IDENTITY} bytes"));
        }
        let place = self.place(PlaceKey { namespace, kind, group: group.unwrap_or_default(), cluster });
        let recency = Recency::of(verdict);
        if verdict.is_deleted() {
            return Ok(Update::Remove(place, name.into_owned(), recency));
        }
        let mut record = self.record(&name, version, verdict);
        record.recency = recency;
        Ok(Update::Put(place, record))
    }

    /// For a resource of a dump, which need not have a name.
    pub fn record_of(&mut self, verdict: &Verdict<'_>) -> (Arc<Place>, Record) {
        let identity = [verdict.api_version(), verdict.kind(), verdict.namespace(), verdict.name()];
        let [api_version, kind, namespace, name] = identity.each_ref().map(|it| it.as_deref().unwrap_or(""));
        let (group, version) = split_api_version(api_version);
        let place = self.place(PlaceKey { namespace, kind, group, cluster: "" });
        (place, self.record(name, Some(version), verdict))
    }

    pub fn place(&mut self, key: PlaceKey<'_>) -> Arc<Place> {
        if let Some(known) = self.places.get(&key) {
            return known.clone();
        }
        if self.places.len() == MAX_CACHED_PLACES {
            self.places.clear();
        }
        let place = Arc::new(key.to_place());
        self.places.insert(place.clone());
        place
    }

    /// For a resource whose name is known already, and that has no sender to take an error. What cannot be read is
    /// Unknown, since its last verdict must not stand.
    pub fn record_named(&mut self, name: &str, verdict: Result<&Verdict<'_>, &Error>) -> Record {
        match verdict {
            Ok(verdict) => {
                let api_version = verdict.api_version();
                self.record(name, api_version.as_deref().map(|text| split_api_version(text).1), verdict)
            }
            Err(error) => self.unknown(name, None, error.message()),
        }
    }

    fn record(&mut self, name: &str, version: Option<&str>, verdict: &Verdict<'_>) -> Record {
        let (message, since, conditions) = match self.is_brief && verdict.light() == Light::Online {
            true => Default::default(),
            false => (verdict.message(), verdict.since(), verdict.conditions()),
        };
        let texts = Texts { name, message: message.as_deref(), version, since: since.as_deref(), conditions };
        let mut record = Record::new(&texts, self.decision(verdict), &mut self.scratch);
        record.ties = Ties::of(verdict, &mut self.ties_scratch);
        (record.labels, record.own_labels) = Labels::of(verdict, &self.rules.label_keys);
        if !self.rules.is_time_fixed {
            let json = || (!self.is_stored).then(|| verdict.resource().into());
            record.kept = verdict.next_change().map(|due| Arc::new(Kept { json: json(), due }));
        }
        record
    }

    fn decision(&mut self, verdict: &Verdict<'_>) -> Arc<Decision> {
        find(&self.decisions, verdict).unwrap_or_else(|| {
            let decision = self.rules.decision(verdict);
            self.decisions.entry(verdict.group()).or_default().push(decision.clone());
            decision
        })
    }

    pub fn unknown(&mut self, name: &str, version: Option<&str>, cause: &str) -> Record {
        let state = State { light: Light::Unknown, name: Light::Unknown.as_str().into() };
        let decision = Decision::new(state, None, None, self.rules.generation);
        let message = format!("cannot be judged: {cause}");
        let texts = Texts { name, message: Some(&message), version, ..Texts::default() };
        Record::new(&texts, Arc::new(decision), &mut self.scratch)
    }
}

/// One thread's evaluator and recorder, on the same rules.
pub struct Judge {
    pub evaluator: Evaluator,
    pub recorder: Recorder,
}

impl Judge {
    pub fn new(rules: Arc<LoadedRules>) -> Self {
        let (scratch, ties_scratch, places, decisions) = Default::default();
        let evaluator = rules.template.lock().with_rules(&rules.relating);
        Self {
            evaluator,
            recorder: Recorder {
                rules,
                is_brief: false,
                is_stored: false,
                scratch,
                ties_scratch,
                places,
                decisions,
            },
        }
    }

    /// Judges by these rules, and at this time, from here on.
    pub fn prepare(&mut self, rules: &Arc<LoadedRules>, now: SystemTime) {
        if rules.generation != self.recorder.rules.generation {
            let is_stored = self.recorder.is_stored;
            *self = Self::new(rules.clone());
            self.recorder.is_stored = is_stored;
        }
        if !rules.is_time_fixed {
            self.evaluator.set_now(Some(now));
        }
    }
}
