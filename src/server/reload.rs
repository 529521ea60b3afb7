//! Loads the rule files again when they change.
//!
//! It compares their contents, since notifications and times miss a ConfigMap's swap of links, an
//! editor's rename and network file systems.

use std::fs::File;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::service::Service;
use crate::syntax::rule_files;
use crate::{Diagnostic, Rules};

/// Past the limit on a rule file, so that nothing further in can matter.
const MAX_READ: u64 = 17 << 20;

/// Rule files and folders, and how to load them, for [`Server::follow_rules`](super::Server::follow_rules).
///
/// ```
/// use statelight::{Rules, server::RuleFiles};
///
/// let load = || Ok(Rules::from_paths(["examples/example-2.yaml"])?.then(&Rules::builtin()));
/// let files = RuleFiles::new(vec!["examples/example-2.yaml".into()], load);
/// ```
pub struct RuleFiles {
    paths: Vec<PathBuf>,
    load: Box<dyn Fn() -> Result<Rules, Diagnostic> + Send>,
    /// The fingerprints from just before the rules were last loaded, and from the latest look.
    loaded: u64,
    latest: u64,
}

impl RuleFiles {
    /// It notes what the files hold now. Make it before the first load, so that no change can fall between the two.
    ///
    /// ```
    /// let files = statelight::server::RuleFiles::new(vec!["rules".into()], || statelight::Rules::from_paths(["rules"]));
    /// ```
    pub fn new(paths: Vec<PathBuf>, load: impl Fn() -> Result<Rules, Diagnostic> + Send + 'static) -> Self {
        let loaded = fingerprint(&paths);
        Self { paths, load: Box::new(load), loaded, latest: loaded }
    }

    /// The rules as they are now.
    ///
    /// ```
    /// let files = statelight::server::RuleFiles::new(vec!["absent".into()], || statelight::Rules::from_paths(["absent"]));
    /// assert!(files.load().is_err());
    /// ```
    pub fn load(&self) -> Result<Rules, Diagnostic> {
        (self.load)()
    }

    pub(super) fn poll(&mut self, service: &Service) {
        let current = fingerprint(&self.paths);
        // Half a file can be valid, and call everything Online. So the files must hold still first.
        if std::mem::replace(&mut self.latest, current) != current || current == self.loaded {
            return;
        }
        let result = self.load();
        if fingerprint(&self.paths) != current {
            return;
        }
        self.loaded = current;
        service.counters.count_reload(result.is_ok());
        *service.rules_error.write() = result.as_ref().err().map(ToString::to_string);
        match result {
            Ok(rules) => {
                *service.rules_loaded_at.write() = SystemTime::now();
                service.tracker.reload(&rules);
                service.log("reloaded the rules");
            }
            Err(error) => service.log(format_args!("error: keeping the old rules: {error}")),
        }
    }
}

fn fingerprint(paths: &[PathBuf]) -> u64 {
    let mut hasher = DefaultHasher::new();
    for path in paths {
        match rule_files(path) {
            Ok(files) => {
                // A pipe can be read only once, and opening one waits for a writer.
                let regular = files.iter().filter(|file| file.is_file());
                regular.for_each(|file| (file, contents(file)).hash(&mut hasher));
            }
            Err(error) => error.to_string().hash(&mut hasher),
        }
    }
    hasher.finish()
}

fn contents(path: &Path) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path).ok()?.take(MAX_READ).read_to_end(&mut bytes).ok()?;
    Some(bytes)
}
