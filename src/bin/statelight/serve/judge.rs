//! From verdicts to the records that the store holds.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::SystemTime;

use foldhash::fast::RandomState;
use indexmap::IndexSet;
use parking_lot::RwLock;
use statelight::{Evaluator, Light, Rules, Verdict};

use super::store::{Decision, Kept, Place, PlaceKey, Record, RuleLocation, State, Texts, Update};
use crate::options::EvaluatorOptions;

/// The limit on each part of a resource's identity. Kubernetes stays well below it.
pub const MAX_IDENTITY: usize = 1024;
const MAX_CACHED_PLACES: usize = 4096;

/// Those made so far, by deciding group.
type Decisions = HashMap<Option<usize>, Vec<Arc<Decision>>, RandomState>;

fn find(decisions: &Decisions, verdict: &Verdict<'_>) -> Option<Arc<Decision>> {
    let is_same = |known: &&Arc<Decision>| {
        // A group has one outcome, but each rule set has its own default.
        verdict.group().is_some()
            || *known.state.name == *verdict.state()
                && known.state.light == verdict.light()
                && known.rules.as_deref() == verdict.rules()
    };
    decisions.get(&verdict.group())?.iter().find(is_same).cloned()
}

/// One loading of the rules.
pub struct Edition {
    pub generation: u64,
    pub loaded_at: SystemTime,
    pub rules: Rules,
    options: Arc<EvaluatorOptions>,
    decisions: RwLock<Decisions>,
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
        if let Some(known) = find(&self.decisions.read(), verdict) {
            return known;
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
    cluster: String,
    places: IndexSet<Arc<Place>, RandomState>,
    /// A copy of some of the edition's, whose lock the threads would pass back and forth.
    decisions: Decisions,
}

impl Recorder {
    pub fn new(edition: Arc<Edition>, cluster: &str) -> Self {
        let (places, decisions) = Default::default();
        Self { edition, scratch: Vec::new(), cluster: cluster.to_owned(), places, decisions }
    }

    /// What a pushed resource asks of the store.
    pub fn update(&mut self, verdict: &Verdict<'_>) -> Result<Update, String> {
        let (api_version, kind, namespace) = (verdict.api_version(), verdict.kind(), verdict.namespace());
        let name = verdict.name().filter(|name| !name.is_empty());
        // What cannot be read counts as absent, which here would file the resource under another identity.
        if !verdict.has_sound_identity() {
            return Err(
                "the resource's name or namespace cannot be read; --strict shows the fault".to_owned()
            );
        }
        let name = name.ok_or("the resource has no metadata.name, id or claim-id to be known by")?;
        let (group, version) = split(api_version.as_deref());
        let [api_version, kind, namespace] =
            [&api_version, &kind, &namespace].map(|it| it.as_deref().unwrap_or(""));
        let parts = [("name", &*name), ("apiVersion", api_version), ("kind", kind), ("namespace", namespace)];
        if let Some((part, _)) = parts.iter().find(|(_, text)| text.len() > MAX_IDENTITY) {
            return Err(format!("the resource's {part} is longer than the limit of {MAX_IDENTITY} bytes"));
        }
        let place = self.place(group, kind, namespace);
        Ok(match verdict.is_deleted() {
            true => Update::Remove(place, name.into_owned()),
            false => Update::Put(place, self.record(&name, version, verdict)),
        })
    }

    pub fn place(&mut self, group: &str, kind: &str, namespace: &str) -> Arc<Place> {
        let key = PlaceKey { namespace, kind, group, cluster: &self.cluster };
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

    fn record(&mut self, name: &str, version: Option<&str>, verdict: &Verdict<'_>) -> Record {
        let (message, since) = (verdict.message(), verdict.since());
        let texts = Texts {
            name,
            message: message.as_deref(),
            version,
            since: since.as_deref(),
            conditions: verdict.conditions(),
        };
        let mut record = Record::new(&texts, self.decision(verdict), &mut self.scratch);
        if self.edition.options.now.is_none() {
            record.kept = verdict
                .next_change()
                .map(|due| Arc::new(Kept { json: Some(verdict.resource().into()), due }));
        }
        record
    }

    fn decision(&mut self, verdict: &Verdict<'_>) -> Arc<Decision> {
        find(&self.decisions, verdict).unwrap_or_else(|| {
            let decision = self.edition.decision(verdict);
            self.decisions.entry(verdict.group()).or_default().push(decision.clone());
            decision
        })
    }

    fn unknown(&mut self, name: &str, version: Option<&str>, cause: &str) -> Record {
        let decision = Decision {
            state: State { light: Light::Unknown, name: Light::Unknown.as_str().into() },
            rules: None,
            rule: None,
            generation: self.edition.generation,
        };
        let message = format!("cannot be judged: {cause}");
        let texts = Texts { name, message: Some(&message), version, ..Texts::default() };
        Record::new(&texts, Arc::new(decision), &mut self.scratch)
    }
}

/// The group and the version.
pub fn split(api_version: Option<&str>) -> (&str, Option<&str>) {
    match api_version.and_then(|text| Some((text, memchr::memchr(b'/', text.as_bytes())?))) {
        Some((text, slash)) => (&text[..slash], Some(&text[slash + 1..])),
        None => ("", api_version),
    }
}

/// One thread's evaluator and recorder, on the same edition.
pub struct Judge {
    pub evaluator: Evaluator,
    pub recorder: Recorder,
}

impl Judge {
    pub fn new(edition: Arc<Edition>, cluster: &str) -> Self {
        Self { evaluator: edition.evaluator(), recorder: Recorder::new(edition, cluster) }
    }

    pub fn generation(&self) -> u64 {
        self.recorder.edition.generation
    }

    /// Gives whether that is another edition.
    pub fn switch_to(&mut self, edition: Arc<Edition>) -> bool {
        let is_other = edition.generation != self.generation();
        if is_other {
            self.evaluator = edition.evaluator();
            self.recorder.edition = edition;
            self.recorder.decisions.clear();
        }
        is_other
    }

    /// For a resource whose name is known already, and that has no sender to take an error.
    /// What cannot be read is Unknown, and comes as the error: its last verdict must not stand.
    pub fn judge(&mut self, name: &str, json: &[u8]) -> Result<Record, Record> {
        match self.evaluator.evaluate(json) {
            Ok(verdict) => {
                Ok(self.recorder.record(name, split(verdict.api_version().as_deref()).1, &verdict))
            }
            Err(error) => Err(self.recorder.unknown(name, None, error.message())),
        }
    }

    /// For a record whose time has come.
    pub fn judge_again(&mut self, old: &Record) -> Record {
        let cause = "its verdict may have changed with time, and its bytes were not kept (--max-kept)";
        match old.kept_json() {
            Some(json) => self.judge(old.name(), json).unwrap_or_else(|unknown| unknown),
            None => self.recorder.unknown(old.name(), old.version(), cause),
        }
    }
}
