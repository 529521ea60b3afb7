//! What the rules say of one resource.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::fmt;
use std::sync::LazyLock;
use std::time::SystemTime;

use super::decoder::Decoder;
use super::json::JsonWriter;
use super::{Condition, Evaluator, JsonObject};
use crate::extract::{Cell, IdentityCells, RowId};
use crate::program::{GroupId, ProgramOutcome};
use crate::syntax::{Light, StandardState};
use crate::vm::{Machine, Phrase, Phrases, Statement, VerdictDetails};

/// What the rules say of one resource. It borrows the evaluator and the resource's bytes.
///
/// The state and light cost nothing more. All else is worked out when it is asked for.
///
/// ```
/// let rules = statelight::Rules::compile("resourceStatus: {name: db, states: {Offline: {Ready: False}}}")?;
/// let mut evaluator = rules.evaluator();
/// let verdict = evaluator.evaluate(
///     r#"{"kind": "Database", "metadata": {"name": "orders"},
///         "status": {"conditions": [{"type": "Ready", "status": "False", "message": "disk full"}]}}"#,
/// )?;
/// let line = format!("{} is {}: {}", verdict.name().unwrap(), verdict.state(), verdict.message().unwrap());
/// assert_eq!(line, "orders is Offline: disk full");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Verdict<'a> {
    evaluator: &'a Evaluator,
    json: &'a [u8],
    outcome: &'a ProgramOutcome,
    /// With the conditions as text. One cell for both makes an unread verdict cheap to drop.
    details: OnceCell<(VerdictDetails<'a>, OnceCell<Vec<Condition<'a>>>)>,
    identity: OnceCell<IdentityCells>,
    decoder: OnceCell<Decoder<'a>>,
    line: u64,
}

static DELETED: LazyLock<ProgramOutcome> = LazyLock::new(|| ProgramOutcome {
    state: StandardState::DELETED.name.into(),
    light: StandardState::DELETED.light,
    rules: None,
    group: None,
    report: Default::default(),
    diversions: Vec::new(),
    written: Default::default(),
});

impl<'a> Verdict<'a> {
    /// `json` must be what the evaluator last judged, without an error.
    ///
    /// A verdict is large, and moving a new one stalls the processor. So it is made once, where it stays.
    #[inline(always)]
    pub(crate) fn new(evaluator: &'a Evaluator, json: &'a [u8], line: u64, is_deleted: bool) -> Self {
        let outcome = if is_deleted { &DELETED } else { &evaluator.program().outcomes[evaluator.outcome] };
        Self {
            evaluator,
            json,
            outcome,
            details: OnceCell::new(),
            identity: OnceCell::new(),
            decoder: OnceCell::new(),
            line,
        }
    }

    /// The verdict on the same resource once it is gone.
    pub(crate) fn deleted(self) -> Self {
        Self::new(self.evaluator, self.json, self.line, true)
    }

    /// Whether a name or namespace that the verdict lacks is really absent, and not malformed.
    pub(crate) fn has_sound_identity(&self) -> bool {
        !self.identity().is_in_doubt
    }

    /// Whether a reader gave this for a `DELETED` watch event. The state is then `Deleted`, and the light Offline.
    ///
    /// ```
    /// # let mut evaluator = statelight::Rules::builtin().evaluator();
    /// let mut reader = evaluator.read(&br#"{"type": "DELETED", "object": {"id": "a"}}"#[..]);
    /// assert!(reader.next().unwrap()?.is_deleted());
    /// # Ok::<(), statelight::Error>(())
    /// ```
    pub fn is_deleted(&self) -> bool {
        std::ptr::eq(self.outcome, &*DELETED)
    }

    /// One of the four lights' names, or a custom state such as `Progressing`.
    ///
    /// ```
    /// let rules = statelight::Rules::compile("resourceStatus: {states: {Progressing: {.ready: 0}}}")?;
    /// let mut evaluator = rules.evaluator();
    /// let verdict = evaluator.evaluate(r#"{"ready": 0}"#)?;
    /// assert_eq!(verdict.state(), "Progressing");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn state(&self) -> &'a str {
        &self.outcome.state
    }

    /// The state's light.
    ///
    /// ```
    /// let rules = statelight::Rules::compile("resourceStatus: {states: {Progressing: {.ready: 0}}}")?;
    /// let mut evaluator = rules.evaluator();
    /// let verdict = evaluator.evaluate(r#"{"ready": 0}"#)?;
    /// assert_eq!(verdict.light(), statelight::Light::Warning);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn light(&self) -> Light {
        self.outcome.light
    }

    /// The name of the rule set that decided, if one did.
    ///
    /// ```
    /// let rules = statelight::Rules::compile("resourceStatus: {name: db, states: {Online: {}}}")?;
    /// let mut evaluator = rules.evaluator();
    /// let verdict = evaluator.evaluate(r#"{}"#)?;
    /// assert_eq!(verdict.rules(), Some("db"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn rules(&self) -> Option<&'a str> {
        self.outcome.rules.as_deref()
    }

    /// The deciding group's index in [`Rules::groups`](crate::Rules::groups), unless a default decided.
    ///
    /// ```
    /// let rules = statelight::Rules::compile("resourceStatus: {states: {Online: {.up: True}, Offline: {.up: False}}}")?;
    /// let group = rules.evaluator().evaluate(r#"{"up": false}"#)?.group().unwrap();
    /// assert_eq!(rules.groups()[group].state(), "Offline");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn group(&self) -> Option<usize> {
        self.outcome.group.map(|GroupId(number)| number)
    }

    /// The deciding group's `$message`, or else the first message of its conditions.
    ///
    /// ```
    /// let rules = statelight::Rules::compile("resourceStatus: {states: {Offline: {$message: no quota}}}")?;
    /// let mut evaluator = rules.evaluator();
    /// let verdict = evaluator.evaluate(r#"{}"#)?;
    /// assert_eq!(verdict.message().as_deref(), Some("no quota"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn message(&self) -> Option<Cow<'a, str>> {
        self.decode(self.details().message(), &self.details().phrases)
    }

    /// The latest `lastTransitionTime` of the conditions, as the resource spells it, or else the group's `$since`.
    ///
    /// ```
    /// let rules = statelight::Rules::compile("resourceStatus: {states: {Offline: {Ready: False}}}")?;
    /// let mut evaluator = rules.evaluator();
    /// let verdict = evaluator.evaluate(r#"{"status": {"conditions": [{"type": "Ready", "status": "False",
    ///     "lastTransitionTime": "2026-05-01T12:00:00Z"}]}}"#)?;
    /// assert_eq!(verdict.since().as_deref(), Some("2026-05-01T12:00:00Z"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn since(&self) -> Option<Cow<'a, str>> {
        self.decode(self.details().since(), &self.details().phrases)
    }

    /// The conditions that the deciding group looked at, in written order.
    ///
    /// ```
    /// let rules = statelight::Rules::compile("resourceStatus: {states: {Offline: {Ready: False}}}")?;
    /// let mut evaluator = rules.evaluator();
    /// let verdict = evaluator.evaluate(r#"{"status": {"conditions": [{"type": "Ready", "status": "False"}]}}"#)?;
    /// assert_eq!(verdict.conditions()[0].type_name(), Some("Ready"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn conditions(&self) -> &[Condition<'a>] {
        self.details_and_conditions().1.get_or_init(|| {
            let decoder = self.decoder();
            self.details()
                .conditions
                .iter()
                .map(|fields| Condition::new(fields, decoder, &self.details().phrases))
                .collect()
        })
    }

    /// The first moment at which the same resource could get another verdict, if the rules read the clock.
    ///
    /// ```
    /// use std::time::{Duration, UNIX_EPOCH};
    ///
    /// let rules = statelight::Rules::compile("resourceStatus: {states: {Offline: {.seen: olderThan(1m)}}}")?;
    /// let mut evaluator = rules.evaluator();
    /// let json = r#"{"seen": "1970-01-01T00:00:00Z"}"#;
    /// let due = evaluator.set_now(Some(UNIX_EPOCH)).evaluate(json)?.next_change();
    /// assert_eq!(due, Some(UNIX_EPOCH + Duration::new(60, 1)));
    /// assert_eq!(evaluator.set_now(due).evaluate(json)?.state(), "Offline");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn next_change(&self) -> Option<SystemTime> {
        if self.is_deleted() {
            return None;
        }
        // The details may read the clock where the state did not need to.
        if self.evaluator.program().reads_clock {
            self.details();
        }
        self.evaluator.scratch.borrow().next_change()
    }

    /// The resource's `apiVersion`.
    ///
    /// ```
    /// # let mut evaluator = statelight::Rules::builtin().evaluator();
    /// let verdict = evaluator.evaluate(r#"{"apiVersion": "apps/v1"}"#)?;
    /// assert_eq!(verdict.api_version().as_deref(), Some("apps/v1"));
    /// # Ok::<(), statelight::Error>(())
    /// ```
    pub fn api_version(&self) -> Option<Cow<'a, str>> {
        self.text(self.type_cells()[0])
    }

    /// The resource's `kind`.
    ///
    /// ```
    /// # let mut evaluator = statelight::Rules::builtin().evaluator();
    /// let verdict = evaluator.evaluate(r#"{"kind": "Pod"}"#)?;
    /// assert_eq!(verdict.kind().as_deref(), Some("Pod"));
    /// # Ok::<(), statelight::Error>(())
    /// ```
    pub fn kind(&self) -> Option<Cow<'a, str>> {
        self.text(self.type_cells()[1])
    }

    /// The resource's `metadata.namespace`.
    ///
    /// ```
    /// # let mut evaluator = statelight::Rules::builtin().evaluator();
    /// let verdict = evaluator.evaluate(r#"{"metadata": {"namespace": "shop"}}"#)?;
    /// assert_eq!(verdict.namespace().as_deref(), Some("shop"));
    /// # Ok::<(), statelight::Error>(())
    /// ```
    pub fn namespace(&self) -> Option<Cow<'a, str>> {
        self.text(self.identity().namespace)
    }

    /// The resource's `metadata.name`, or else its `id`, or else its `claim-id`.
    ///
    /// ```
    /// # let mut evaluator = statelight::Rules::builtin().evaluator();
    /// let verdict = evaluator.evaluate(r#"{"id": "dns-default"}"#)?;
    /// assert_eq!(verdict.name().as_deref(), Some("dns-default"));
    /// # Ok::<(), statelight::Error>(())
    /// ```
    pub fn name(&self) -> Option<Cow<'a, str>> {
        self.text(self.identity().name)
    }

    /// The JSON that was judged.
    ///
    /// ```
    /// # let mut evaluator = statelight::Rules::builtin().evaluator();
    /// let mut reader = evaluator.read(&br#"{"items": [{"id": 1}]}"#[..]);
    /// assert_eq!(reader.next().unwrap()?.resource(), br#"{"id": 1}"#);
    /// # Ok::<(), statelight::Error>(())
    /// ```
    pub fn resource(&self) -> &'a [u8] {
        self.json
    }

    /// The line of the input, from 1, on which the resource starts. In YAML, its document's.
    ///
    /// ```
    /// let mut evaluator = statelight::Rules::builtin().evaluator();
    /// let mut reader = evaluator.read(&b"[\n  {}\n]"[..]);
    /// assert_eq!(reader.next().unwrap()?.line(), 2);
    /// # Ok::<(), statelight::Error>(())
    /// ```
    pub fn line(&self) -> u64 {
        self.line
    }

    /// Appends the verdict as one JSON object, as `statelight eval -o json` prints it, with no line feed.
    ///
    /// ```
    /// let rules = statelight::Rules::compile("resourceStatus: {states: {Progressing: {$message: soon}}}")?;
    /// let mut line = Vec::new();
    /// rules.evaluator().evaluate(r#"{"id": 7}"#)?.write_json(&mut line);
    /// assert_eq!(line, br#"{"name":"7","state":"Progressing","light":"Warning","rules":"rules","message":"soon"}"#);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn write_json(&self, out: &mut Vec<u8>) {
        self.write_unclosed(out);
        out.push(b'}');
    }

    /// The object that [`write_json`](Self::write_json) writes, to keep or to add members to.
    ///
    /// ```
    /// # let mut evaluator = statelight::Rules::builtin().evaluator();
    /// let verdict = evaluator.evaluate(r#"{"apiVersion": "v1", "kind": "ConfigMap"}"#)?;
    /// let mut line = Vec::new();
    /// verdict.write_json(&mut line);
    /// assert_eq!(verdict.to_json().to_string().as_bytes(), line);
    /// # Ok::<(), statelight::Error>(())
    /// ```
    pub fn to_json(&self) -> JsonObject {
        let mut unclosed = Vec::new();
        self.write_unclosed(&mut unclosed);
        JsonObject { unclosed: String::from_utf8_lossy(&unclosed).into_owned() }
    }

    fn write_unclosed(&self, out: &mut Vec<u8>) {
        let (details, mut own) = (self.details(), Phrases::new(self.evaluator.facts()));
        let ([api_version, kind], IdentityCells { namespace, name, .. }) =
            (self.type_cells(), self.identity());
        let outcome = self.outcome.written.get_or_init(|| self.written_outcome());
        JsonWriter::append(
            out,
            #[inline(always)]
            |writer| {
                let start = writer.position();
                writer.member(br#","apiVersion":""#, own.of(api_version), &own);
                writer.member(br#","kind":""#, own.of(kind), &own);
                writer.member(br#","namespace":""#, own.of(namespace), &own);
                writer.member(br#","name":""#, own.of(name), &own);
                writer.members(outcome);
                let phrases = &details.phrases;
                writer.member(br#","message":""#, details.message(), phrases);
                writer.member(br#","since":""#, details.since(), phrases);
                writer.open_object_at(start);
                for (index, &[type_name, status, reason, message, time]) in
                    details.conditions.iter().enumerate()
                {
                    if index == 0 {
                        writer.put(br#","conditions":["#)
                    } else {
                        writer.put(b"},")
                    }
                    let start = writer.position();
                    writer.member(br#","type":""#, type_name, phrases);
                    writer.member(br#","status":""#, status, phrases);
                    writer.member(br#","reason":""#, reason, phrases);
                    writer.member(br#","message":""#, message, phrases);
                    writer.member(br#","lastTransitionTime":""#, time, phrases);
                    writer.open_object_at(start);
                }
                if !details.conditions.is_empty() {
                    writer.put(b"}]");
                }
            },
        );
    }

    #[cold]
    fn written_outcome(&self) -> Box<[u8]> {
        let (mut written, phrases) = (Vec::new(), Phrases::new(self.evaluator.facts()));
        JsonWriter::append(&mut written, |writer| {
            writer.member(br#","state":""#, Phrase::Fixed(self.state()), &phrases);
            writer.member(br#","light":""#, Phrase::Fixed(self.light().as_str()), &phrases);
            writer.member(br#","rules":""#, self.rules().map(Phrase::Fixed).unwrap_or_default(), &phrases);
        });
        written.into()
    }

    /// Tells what the resource's relations say, if the rules are `with_relations`.
    pub(crate) fn relations(&self, tell: impl FnMut(&Statement<'a>)) {
        let mut scratch = self.evaluator.scratch.borrow_mut();
        Machine::new(self.evaluator.program(), self.evaluator.facts(), &mut scratch)
            .relations(self.light() == Light::Online, tell);
    }

    /// What gave the verdict, with its rules and its time.
    #[cfg(feature = "cluster")]
    pub(crate) fn evaluator(&self) -> &'a Evaluator {
        self.evaluator
    }

    /// The resource's `uid`, `creationTimestamp`, `resourceVersion` and `generation`.
    pub(crate) fn recency(&self) -> [Option<Cow<'a, str>>; 4] {
        let Evaluator { slots, backend, scanned, .. } = self.evaluator;
        let cells = slots.recency(*backend, scanned, &self.evaluator.program().plan.header);
        cells.map(|cell| cell.is_present().then(|| self.text(cell)).flatten())
    }

    /// Puts the value of each label that has one of `keys` at the index of its key.
    pub(crate) fn labels(&self, keys: &[String], values: &mut [Option<Cow<'a, str>>]) {
        let Evaluator { slots, backend, scanned, .. } = self.evaluator;
        let header = &self.evaluator.program().plan.header;
        slots.labels(*backend, scanned, header, keys, &mut |index, cell| values[index] = self.text(cell));
    }

    /// Whether the rules for this type of resource can see the member at `path`, or anything inside it.
    #[cfg(feature = "serve")]
    pub(crate) fn may_read(&self, path: &[&str]) -> bool {
        self.evaluator.program().plan.may_read(path)
    }

    fn details(&self) -> &VerdictDetails<'a> {
        &self.details_and_conditions().0
    }

    fn details_and_conditions(&self) -> &(VerdictDetails<'a>, OnceCell<Vec<Condition<'a>>>) {
        self.details.get_or_init(|| {
            let mut scratch = self.evaluator.scratch.borrow_mut();
            let mut machine = Machine::new(self.evaluator.program(), self.evaluator.facts(), &mut scratch);
            (machine.details(&self.outcome.report), OnceCell::new())
        })
    }

    fn identity(&self) -> IdentityCells {
        *self.identity.get_or_init(|| self.evaluator.identity())
    }

    /// The `apiVersion` and the `kind`.
    fn type_cells(&self) -> [Cell; 2] {
        let header = &self.evaluator.program().plan.header;
        [header.api_version, header.kind].map(|slot| self.evaluator.facts().cell(RowId::RESOURCE, slot))
    }

    fn text(&self, cell: Cell) -> Option<Cow<'a, str>> {
        let mut phrases = Phrases::new(self.evaluator.facts());
        self.decode(phrases.of(cell), &phrases)
    }

    #[inline(always)]
    fn decode(&self, phrase: Phrase<'a>, phrases: &Phrases<'a>) -> Option<Cow<'a, str>> {
        if phrase.is_absent() { None } else { self.decoder().decode(phrase, phrases) }
    }

    fn decoder(&self) -> &Decoder<'a> {
        self.decoder.get_or_init(|| Decoder::new(&self.evaluator.scanned))
    }
}

impl fmt::Debug for Verdict<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Verdict {}", self.to_json())
    }
}
