//! Loads the rule files again when they change.
//!
//! It compares their contents, since notifications and times miss a ConfigMap's swap of links, an
//! editor's rename and network file systems.

use std::fs::File;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Read;
use std::path::Path;
use std::thread;
use std::time::Duration;

use walkdir::WalkDir;

use super::log;
use super::service::Service;
use crate::options::RuleOptions;

pub const POLL: Duration = Duration::from_millis(500);
/// Past the limit on a rule file, so that nothing further in can matter.
const MAX_READ: u64 = 17 << 20;

/// `loaded` is the fingerprint from just before the rules in use were read.
pub fn follow(service: &Service, options: &RuleOptions, mut loaded: u64, after_reload: impl Fn()) -> ! {
    let mut previous = loaded;
    loop {
        thread::sleep(POLL);
        let current = fingerprint(options);
        // Half a file can be valid, and call everything Online. So the files must hold still first.
        if std::mem::replace(&mut previous, current) != current || current == loaded {
            continue;
        }
        let result = options.load();
        if fingerprint(options) != current {
            continue;
        }
        loaded = current;
        service.counters.count_reload(result.is_ok());
        *service.rules_error.write() = result.as_ref().err().map(ToString::to_string);
        match result {
            Ok(rules) => {
                let edition = service.edition().successor(rules);
                *service.edition.write() = edition;
                log("reloaded the rules");
                after_reload();
            }
            Err(error) => log(format_args!("error: keeping the old rules: {error}")),
        }
    }
}

pub fn fingerprint(options: &RuleOptions) -> u64 {
    let mut hasher = DefaultHasher::new();
    for root in &options.rules {
        let entries = WalkDir::new(root).follow_links(true).sort_by_file_name().into_iter();
        for entry in
            entries.filter_entry(|it| it.depth() == 0 || may_hold_rules(it.path(), it.file_type().is_dir()))
        {
            match entry {
                Ok(entry) if entry.file_type().is_file() => {
                    (entry.path(), contents(entry.path())).hash(&mut hasher)
                }
                // An editor's lock is a dead link, and no change to the rules.
                Err(error)
                    if error.depth() == 0
                        || error.path().is_none_or(|it| may_hold_rules(it, it.is_dir())) =>
                {
                    error.path().hash(&mut hasher)
                }
                _ => {}
            }
        }
    }
    hasher.finish()
}

fn may_hold_rules(path: &Path, is_folder: bool) -> bool {
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    let is_hidden = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    !is_hidden && (is_folder || matches!(extension.to_str(), Some("yaml" | "yml" | "json")))
}

fn contents(path: &Path) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path).ok()?.take(MAX_READ).read_to_end(&mut bytes).ok()?;
    Some(bytes)
}
