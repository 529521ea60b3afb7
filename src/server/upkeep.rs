//! The work on what is stored: taking it in at the start, judging it again, and keeping its files small.

use std::time::{Duration, Instant, SystemTime};

use super::archive::entry;
use super::service::Service;
use crate::live::VerdictChange;
use crate::live::store::{EntryId, Update};

/// How often the times at which clusters were seen are written, and poor blocks looked for.
const TIDY_PAUSE: Duration = Duration::from_secs(2);

pub fn restore(service: &Service) -> anyhow::Result<()> {
    judge_stored(service, None, |updates| service.tracker.restore(updates))
}

/// One task does it all, since the reading of entries must not overlap with their moving.
pub struct Upkeep {
    tidied_at: Instant,
    was_failing: bool,
}

impl Upkeep {
    pub fn new() -> Self {
        Self { tidied_at: Instant::now(), was_failing: false }
    }

    /// If what is stored cannot be read, verdicts would fall behind unseen. So the server fails.
    pub fn turn(&mut self, service: &Service) {
        if let Err(error) = renew(service).and_then(|()| self.tidy(service)) {
            service.log(format_args!("error: cannot read the stored resources: {error:#}"));
            service.has_failed.send_replace(true);
        }
    }

    fn tidy(&mut self, service: &Service) -> anyhow::Result<()> {
        if self.tidied_at.elapsed() < TIDY_PAUSE {
            return Ok(());
        }
        // Whoever mounts a router has named its watches by now.
        service.tracker.forget_unwatched();
        let saved = service.archive.save_with_times(&service.tracker);
        match (&saved, self.was_failing) {
            (Err(failure), false) => service.log(format_args!("error: pushes are refused: {failure}")),
            (Ok(()), true) => service.log("the data folder can be written again"),
            _ => {}
        }
        (self.tidied_at, self.was_failing) = (Instant::now(), saved.is_err());
        service.archive.repack()
    }
}

fn renew(service: &Service) -> anyhow::Result<()> {
    let wanted = service.tracker.take_wanted();
    if wanted.is_empty() {
        return Ok(());
    }
    judge_stored(service, Some(wanted), |updates| {
        let updates = updates.into_iter().map(|(update, _)| update);
        service.tracker.renew(updates, &mut |change: &VerdictChange| service.announce(change));
    })
}

/// Gives `take` the updates that the `wanted` entries, or all, now stand for.
fn judge_stored(
    service: &Service,
    wanted: Option<Vec<EntryId>>,
    take: impl Fn(Vec<(Update, EntryId)>) + Sync,
) -> anyhow::Result<()> {
    let Service { tracker, archive, limits, .. } = service;
    archive.read((tracker, wanted), (limits.threads(), || service.judge()), |judge, entries| {
        tracker.prepare(judge, SystemTime::now());
        let updates = entries.map(|(id, bytes)| Ok((entry::judge(bytes, judge)?, id)));
        updates.collect::<anyhow::Result<_>>().map(&take)
    })
}
