//! What the rules say of one resource.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::fmt;
use std::sync::LazyLock;
use std::time::SystemTime;

use super::Evaluator;
use super::json::JsonObject;
use crate::extract::Cell;
use crate::program::{Outcome, Report, Slot};
use crate::syntax::Light;
use crate::vm::{Condition, Details, Machine, scalar_text};

/// What the rules say of one resource. It borrows the evaluator and the resource's bytes.
///
/// The state and light are at hand. All else is worked out when it is asked for.
///
/// ```
/// let rules = statelight::Rules::compile("resourceStatus: {name: db, states: {Offline: {Ready: False}}}")?;
/// let mut evaluator = rules.evaluator();
/// let verdict = evaluator.evaluate(
///     r#"{"apiVersion": "example.org/v1", "kind": "Database", "metadata": {"name": "orders", "namespace": "shop"},
///         "status": {"conditions": [{"type": "Ready", "status": "False", "message": "disk full",
///                                    "lastTransitionTime": "2026-05-01T12:00:00Z"}]}}"#,
/// )?;
/// assert_eq!((verdict.state(), verdict.light()), ("Offline", statelight::Light::Offline));
/// assert_eq!((verdict.rules(), verdict.group()), (Some("db"), Some(0)));
/// assert_eq!(verdict.message().as_deref(), Some("disk full"));
/// assert_eq!(verdict.since().as_deref(), Some("2026-05-01T12:00:00Z"));
/// assert_eq!(verdict.api_version().as_deref(), Some("example.org/v1"));
/// assert_eq!(verdict.kind().as_deref(), Some("Database"));
/// assert_eq!(verdict.namespace().as_deref(), Some("shop"));
/// assert_eq!(verdict.name().as_deref(), Some("orders"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Verdict<'a> {
    evaluator: &'a Evaluator,
    json: &'a [u8],
    outcome: &'a Outcome,
    details: OnceCell<Details<'a>>,
    identity: OnceCell<[Cell; 2]>,
}

static DELETED: LazyLock<Outcome> = LazyLock::new(|| Outcome {
    state: "Deleted".into(),
    light: Light::Offline,
    rules: None,
    group: None,
    report: Report::default(),
});

impl<'a> Verdict<'a> {
    #[inline]
    pub(super) fn new(evaluator: &'a Evaluator, json: &'a [u8]) -> Self {
        let outcome = &evaluator.program().outcomes[evaluator.outcome];
        Self { evaluator, json, outcome, details: OnceCell::new(), identity: OnceCell::new() }
    }

    /// The verdict on the same resource once it is gone: the state `Deleted`, with the light Offline.
    /// A reader gives this for a `DELETED` watch event.
    #[must_use]
    pub fn deleted(self) -> Self {
        Self { outcome: &DELETED, details: OnceCell::new(), ..self }
    }

    /// Whether this came from [`deleted`](Self::deleted), and not from a rule with a state of that name.
    pub fn is_deleted(&self) -> bool {
        std::ptr::eq(self.outcome, &*DELETED)
    }

    /// One of the four lights' names, or a custom state such as `Progressing`.
    #[inline]
    pub fn state(&self) -> &'a str {
        &self.outcome.state
    }

    /// The state's light.
    #[inline]
    pub fn light(&self) -> Light {
        self.outcome.light
    }

    /// The name of the rule set that decided, if one did.
    pub fn rules(&self) -> Option<&'a str> {
        self.outcome.rules.as_deref()
    }

    /// The deciding group's index in [`Rules::groups`](crate::Rules::groups), unless a default decided.
    #[inline]
    pub fn group(&self) -> Option<usize> {
        self.outcome.group
    }

    /// The deciding group's `$message`, or else the first message of its conditions.
    pub fn message(&self) -> Option<Cow<'a, str>> {
        self.details().message().cloned()
    }

    /// The latest `lastTransitionTime` of the conditions, as the resource spells it.
    pub fn since(&self) -> Option<Cow<'a, str>> {
        self.details().since().cloned()
    }

    /// The conditions that the deciding group looked at, in written order.
    pub fn conditions(&self) -> &[Condition<'a>] {
        &self.details().conditions
    }

    /// The first moment at which the same resource could get another verdict, if the rules read the clock.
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
    pub fn api_version(&self) -> Option<Cow<'a, str>> {
        self.root_text(self.evaluator.program().plan.header.api_version)
    }

    /// The resource's `kind`.
    pub fn kind(&self) -> Option<Cow<'a, str>> {
        self.root_text(self.evaluator.program().plan.header.kind)
    }

    /// The resource's `metadata.namespace`.
    pub fn namespace(&self) -> Option<Cow<'a, str>> {
        scalar_text(&self.evaluator.facts(), self.identity()[0])
    }

    /// The resource's `metadata.name`, or else its `id`, or else its `claim-id`.
    pub fn name(&self) -> Option<Cow<'a, str>> {
        scalar_text(&self.evaluator.facts(), self.identity()[1])
    }

    /// The JSON that was judged.
    pub fn resource(&self) -> &'a [u8] {
        self.json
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
        let details = self.details();
        let mut object = JsonObject::open(out);
        object.text("apiVersion", self.api_version().as_deref());
        object.text("kind", self.kind().as_deref());
        object.text("namespace", self.namespace().as_deref());
        object.text("name", self.name().as_deref());
        object.text("state", Some(self.state()));
        object.text("light", Some(self.light().as_str()));
        object.text("rules", self.rules());
        object.text("message", details.message().map(AsRef::as_ref));
        object.text("since", details.since().map(AsRef::as_ref));
        object.objects("conditions", &details.conditions, |object, condition| {
            object.text("type", condition.type_name());
            object.text("status", condition.status());
            object.text("reason", condition.reason());
            object.text("message", condition.message());
            object.text("lastTransitionTime", condition.last_transition_time());
        });
        object.close();
    }

    fn details(&self) -> &Details<'a> {
        self.details.get_or_init(|| {
            let mut scratch = self.evaluator.scratch.borrow_mut();
            Machine::new(self.evaluator.program(), self.evaluator.facts(), &mut scratch)
                .details(&self.outcome.report)
        })
    }

    /// The namespace and the name.
    fn identity(&self) -> [Cell; 2] {
        *self.identity.get_or_init(|| self.evaluator.backend.run(self.evaluator.identity()))
    }

    fn root_text(&self, slot: Slot) -> Option<Cow<'a, str>> {
        let facts = self.evaluator.facts();
        scalar_text(&facts, facts.cell(0, slot))
    }
}

impl fmt::Debug for Verdict<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut json = Vec::new();
        self.write_json(&mut json);
        write!(f, "Verdict {}", String::from_utf8_lossy(&json))
    }
}
