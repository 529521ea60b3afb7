//! The rules under test, and which of their groups the cases reached.

use std::collections::{BTreeMap, HashSet, btree_map::Entry};
use std::path::PathBuf;

use statelight::{Diagnostic, Evaluator, Rules};

use super::file::TestFile;
use super::results::{Results, Subject};
use crate::options::{RuleOptions, load_rules};

/// One set of rules, shared by all test files that name it, so that their coverage adds up.
pub struct Suite {
    pub rules: Rules,
    pub evaluator: Evaluator,
    pub reached: HashSet<usize>,
    /// How many of the groups are the user's own. Those of the built-in packs come after them.
    own_groups: usize,
}

pub struct Suites {
    options: RuleOptions,
    /// By canonical paths, and whether the built-in packs stand behind them.
    loaded: BTreeMap<(Vec<PathBuf>, bool), Suite>,
}

impl Suites {
    pub fn new(options: RuleOptions) -> Self {
        Self { options, loaded: BTreeMap::new() }
    }

    pub fn of(&mut self, file: &TestFile) -> Result<&mut Suite, Diagnostic> {
        let paths = if self.options.rules.is_empty() { &file.rules } else { &self.options.rules };
        let builtin = self.options.builtin || file.builtin;
        // A path that does not resolve fails to load, with a better error than this would give.
        let canonical = paths.iter().map(|path| path.canonicalize().unwrap_or_else(|_| path.clone()));
        Ok(match self.loaded.entry((canonical.collect(), builtin)) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => entry.insert(Suite::load(paths, builtin)?),
        })
    }

    /// Reports the groups that decided no case, and says how many those are.
    pub fn report_coverage(&self, results: &mut Results, must_reach: bool) -> usize {
        let (mut total, mut unreached) = (0, 0);
        for suite in self.loaded.values() {
            total += suite.own_groups;
            for (index, group) in suite.rules.groups()[..suite.own_groups].iter().enumerate() {
                if !suite.reached.contains(&index) {
                    let name = &format!("{} in {}", group.state(), group.rules());
                    results.unreached(
                        Subject { file: group.file(), line: Some(group.line()), name },
                        must_reach,
                    );
                    unreached += 1;
                }
            }
        }
        if total > 0 {
            results.say(&format!("{} of {total} groups reached", total - unreached));
        }
        unreached
    }
}

impl Suite {
    fn load(paths: &[PathBuf], builtin: bool) -> Result<Self, Diagnostic> {
        let (rules, own_groups) = if paths.is_empty() {
            (Rules::builtin(), 0)
        } else {
            let own = load_rules(paths)?;
            let count = own.groups().len();
            (if builtin { own.then(&Rules::builtin()) } else { own }, count)
        };
        Ok(Self { evaluator: rules.evaluator(), rules, reached: HashSet::new(), own_groups })
    }
}
