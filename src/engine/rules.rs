//! Loaded rule sets, shared by all threads.

use std::collections::{BTreeSet, HashMap};
use std::fmt;
use std::path::Path;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use super::Evaluator;
use crate::compile::{Link, compile};
use crate::program::Program;
use crate::syntax::ast::{Fallback, RuleSet, StateRule};
use crate::syntax::{self, Diagnostic, Parsed, Span};

/// How many chains are kept. A cluster has a few hundred kinds, and most share a chain.
pub(super) const MAX_CHAINS: usize = 1024;

/// Rule sets, ready to judge resources. Cheap to clone, and safe to share between threads.
///
/// ```
/// use statelight::{Light, Rules};
///
/// let rules = Rules::compile("resourceStatus: {states: {Online: {.status.phase: Running}}}")?;
/// let mut evaluator = rules.evaluator();
/// assert_eq!(evaluator.evaluate(r#"{"status": {"phase": "Running"}}"#)?.light(), Light::Online);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Rules(Arc<Shared>);

struct Shared {
    rule_sets: Vec<Arc<RuleSet>>,
    /// The number of each rule set's first group.
    first_groups: Vec<usize>,
    warnings: Vec<Diagnostic>,
    /// By the numbers of their rule sets.
    chains: Mutex<HashMap<Vec<usize>, Arc<Program>>>,
}

impl Rules {
    /// Compiles the text of one rule file. Its name, in errors and for unnamed rule sets, is `rules`.
    ///
    /// ```
    /// let error = statelight::Rules::compile("resourceStatus: {state: {}}").unwrap_err();
    /// assert_eq!((error.file(), error.line()), ("rules", Some(1)));
    /// ```
    pub fn compile(yaml: &str) -> Result<Rules, Diagnostic> {
        Self::from_sources([("rules", yaml)])
    }

    /// Compiles rule files, and folders of them. Earlier rule sets take precedence.
    ///
    /// ```
    /// let rules = statelight::Rules::from_paths(["examples/example-2.yaml"])?;
    /// assert_eq!(rules.groups().len(), 5);
    /// # Ok::<(), statelight::Diagnostic>(())
    /// ```
    pub fn from_paths(paths: impl IntoIterator<Item = impl AsRef<Path>>) -> Result<Rules, Diagnostic> {
        let files: Result<Vec<_>, _> = paths.into_iter().map(|path| syntax::load(path.as_ref())).collect();
        files.map(Self::from_parsed)
    }

    /// Compiles rule files given by name and text. A name is for errors, and its stem names unnamed rule sets.
    ///
    /// ```
    /// let rules = statelight::Rules::from_sources([("team/db.yaml", "resourceStatus: {states: {Online: {}}}")])?;
    /// assert_eq!(rules.evaluator().evaluate("{}")?.rules(), Some("db"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_sources(
        sources: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<str>)>,
    ) -> Result<Rules, Diagnostic> {
        let files = sources.into_iter().map(|(name, yaml)| syntax::parse(name.as_ref(), yaml.as_ref()));
        files.collect::<Result<Vec<_>, _>>().map(Self::from_parsed)
    }

    /// The name and text of each file that holds a rule set, in order: what another process needs to
    /// compile the same rules.
    ///
    /// ```
    /// use statelight::Rules;
    ///
    /// let rules = Rules::from_paths(["examples/example-2.yaml"])?.then(&Rules::builtin());
    /// let copy = Rules::from_sources(rules.sources())?;
    /// assert_eq!((copy.groups().len(), copy.groups()[0].file()), (rules.groups().len(), "examples/example-2.yaml"));
    /// # Ok::<(), statelight::Diagnostic>(())
    /// ```
    pub fn sources(&self) -> impl Iterator<Item = (&str, &str)> {
        let files = self.rule_sets().chunk_by(|a, b| Arc::ptr_eq(&a.span.source, &b.span.source));
        files.map(|sets| &sets[0].span.source).map(|source| (source.name.as_str(), source.text.as_str()))
    }

    /// The built-in packs: Kubernetes, the common operators, and a generic rule set for other kinds.
    ///
    /// ```
    /// let mut evaluator = statelight::Rules::builtin().evaluator();
    /// let claim = r#"{"apiVersion": "v1", "kind": "PersistentVolumeClaim", "status": {"phase": "Lost"}}"#;
    /// assert_eq!(evaluator.evaluate(claim)?.state(), "Offline");
    /// # Ok::<(), statelight::Error>(())
    /// ```
    pub fn builtin() -> Rules {
        static BUILTIN: LazyLock<Rules> = LazyLock::new(|| {
            Rules::from_parsed(crate::packs::PACKS.iter().map(|(name, yaml)| {
                syntax::parse(&format!("{name}.yaml"), yaml).expect("the tests compile every pack")
            }))
        });
        BUILTIN.clone()
    }

    /// These rules, with `fallback` behind them for the resources that they do not decide.
    ///
    /// ```
    /// use statelight::Rules;
    ///
    /// let own = Rules::compile("resourceStatus: {match: {kind: Widget}, states: {Offline: {}}}")?;
    /// let mut evaluator = own.then(&Rules::builtin()).evaluator();
    /// assert_eq!(evaluator.evaluate(r#"{"kind": "Widget"}"#)?.state(), "Offline");
    /// assert_eq!(evaluator.evaluate(r#"{"apiVersion": "v1", "kind": "ConfigMap"}"#)?.state(), "Online");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn then(&self, fallback: &Rules) -> Rules {
        Self::new(
            [self.rule_sets(), fallback.rule_sets()].concat(),
            [self.warnings(), fallback.warnings()].concat(),
        )
    }

    /// Scratch space for judging resources. Make one for each thread, and keep it.
    ///
    /// ```
    /// let rules = statelight::Rules::compile("resourceStatus: {states: {Online: {.up: True}}}")?;
    /// let mut evaluator = rules.evaluator();
    /// for (json, state) in [(r#"{"up": true}"#, "Online"), ("{}", "Unknown")] {
    ///     assert_eq!(evaluator.evaluate(json)?.state(), state);
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn evaluator(&self) -> Evaluator {
        Evaluator::new(self.clone())
    }

    /// The warnings from loading, such as for a group that can never decide.
    ///
    /// ```
    /// let rules = statelight::Rules::compile(
    ///     "resourceStatus: {states: {Online: {Ready: True}, Warning: {Ready: True, Synced: False}}}",
    /// )?;
    /// assert_eq!(rules.warnings().len(), 1);
    /// # Ok::<(), statelight::Diagnostic>(())
    /// ```
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.0.warnings
    }

    /// The states that the rule sets name, defaults included, in byte order and once each.
    ///
    /// ```
    /// let rules = statelight::Rules::compile("resourceStatus: {states: {Stuck: {Ready: False}}, default: Online}")?;
    /// assert_eq!(rules.states(), ["Online", "Stuck"]);
    /// # Ok::<(), statelight::Diagnostic>(())
    /// ```
    pub fn states(&self) -> Vec<&str> {
        let mut names = BTreeSet::new();
        for set in self.rule_sets() {
            names.extend(set.states.iter().map(|rule| &*rule.state.name));
            if let Fallback::State(state) = &set.fallback {
                names.insert(&state.name);
            }
        }
        names.into_iter().collect()
    }

    /// Every group of every state, in order. [`Verdict::group`](crate::Verdict::group) is an index into this.
    ///
    /// ```
    /// let rules = statelight::Rules::compile("resourceStatus: {states: {Online: [{.a: 1}, {.b: 1}], Offline: {}}}")?;
    /// let states: Vec<_> = rules.groups().iter().map(|group| group.state()).collect();
    /// assert_eq!(states, ["Online", "Online", "Offline"]);
    /// # Ok::<(), statelight::Diagnostic>(())
    /// ```
    pub fn groups(&self) -> Vec<Group<'_>> {
        let mut all = Vec::new();
        for set in self.rule_sets() {
            for StateRule { state, groups } in &set.states {
                all.extend(groups.iter().map(|group| Group {
                    rules: &set.name,
                    state: &state.name,
                    span: &group.span,
                }));
            }
        }
        all
    }

    pub(crate) fn from_rule_sets(rule_sets: Vec<RuleSet>) -> Rules {
        Self::new(rule_sets.into_iter().map(Arc::new).collect(), Vec::new())
    }

    pub(crate) fn rule_sets(&self) -> &[Arc<RuleSet>] {
        &self.0.rule_sets
    }

    /// Each rule set, compiled alone.
    pub(crate) fn programs(&self) -> impl Iterator<Item = Program> {
        (0..self.rule_sets().len()).map(|index| compile([self.link(index)]))
    }

    /// Whether a resource's group and kind choose among the rule sets.
    pub(super) fn match_on_type(&self) -> bool {
        self.rule_sets().iter().any(|set| set.matcher.groups.is_some() || set.matcher.kinds.is_some())
    }

    /// The program of the rule sets that can apply to one group and kind.
    pub(super) fn chain(&self, api_version: Option<&str>, kind: Option<&str>) -> Arc<Program> {
        let sets = self.rule_sets();
        let members: Vec<_> =
            (0..sets.len()).filter(|&index| sets[index].matcher.takes(api_version, kind)).collect();
        let mut chains = self.0.chains.lock().unwrap_or_else(PoisonError::into_inner);
        if chains.len() >= MAX_CHAINS && !chains.contains_key(&members) {
            chains.clear();
        }
        let build = |members: &Vec<usize>| Arc::new(compile(members.iter().map(|&index| self.link(index))));
        chains.entry(members).or_insert_with_key(build).clone()
    }

    fn link(&self, index: usize) -> Link<'_> {
        Link { rule_set: &self.0.rule_sets[index], first_group: self.0.first_groups[index] }
    }

    fn from_parsed(files: impl IntoIterator<Item = Parsed>) -> Rules {
        let (mut rule_sets, mut warnings) = (Vec::new(), Vec::new());
        for file in files {
            rule_sets.extend(file.rule_sets.into_iter().map(Arc::new));
            warnings.extend(file.warnings);
        }
        Self::new(rule_sets, warnings)
    }

    fn new(rule_sets: Vec<Arc<RuleSet>>, warnings: Vec<Diagnostic>) -> Rules {
        let sizes =
            rule_sets.iter().map(|set| set.states.iter().map(|rule| rule.groups.len()).sum::<usize>());
        let first_groups = sizes.scan(0, |next, size| Some(std::mem::replace(next, *next + size))).collect();
        Rules(Arc::new(Shared { rule_sets, first_groups, warnings, chains: Mutex::default() }))
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Rules ")?;
        f.debug_list().entries(self.rule_sets().iter().map(|set| &set.name)).finish()
    }
}

/// One group of tests that gives a state.
///
/// ```
/// let rules = statelight::Rules::compile("resourceStatus:\n  states:\n    Online:\n    - Ready: True")?;
/// let group = rules.groups()[0];
/// assert_eq!((group.rules(), group.state(), group.file(), group.line()), ("rules", "Online", "rules", 4));
/// # Ok::<(), statelight::Diagnostic>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Group<'a> {
    rules: &'a str,
    state: &'a str,
    span: &'a Span,
}

impl<'a> Group<'a> {
    /// The name of its rule set.
    ///
    /// ```
    /// let rules = statelight::Rules::from_sources([("db.yaml", "resourceStatus:\n  states:\n    Online: {.up: True}")])?;
    /// assert_eq!(rules.groups()[0].rules(), "db");
    /// # Ok::<(), statelight::Diagnostic>(())
    /// ```
    pub fn rules(&self) -> &'a str {
        self.rules
    }

    /// The state that it gives.
    ///
    /// ```
    /// let rules = statelight::Rules::from_sources([("db.yaml", "resourceStatus:\n  states:\n    Online: {.up: True}")])?;
    /// assert_eq!(rules.groups()[0].state(), "Online");
    /// # Ok::<(), statelight::Diagnostic>(())
    /// ```
    pub fn state(&self) -> &'a str {
        self.state
    }

    /// The name of its rule file.
    ///
    /// ```
    /// let rules = statelight::Rules::from_sources([("db.yaml", "resourceStatus:\n  states:\n    Online: {.up: True}")])?;
    /// assert_eq!(rules.groups()[0].file(), "db.yaml");
    /// # Ok::<(), statelight::Diagnostic>(())
    /// ```
    pub fn file(&self) -> &'a str {
        &self.span.source.name
    }

    /// The line on which it starts, from 1.
    ///
    /// ```
    /// let rules = statelight::Rules::from_sources([("db.yaml", "resourceStatus:\n  states:\n    Online: {.up: True}")])?;
    /// assert_eq!(rules.groups()[0].line(), 3);
    /// # Ok::<(), statelight::Diagnostic>(())
    /// ```
    pub fn line(&self) -> usize {
        self.span.line()
    }
}
