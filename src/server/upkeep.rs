//! The work on what is stored: taking it in at the start, judging it again, and keeping its files small.

use std::time::{Duration, Instant, SystemTime};

use anyhow::Context;

use super::archive::{Wanted, entry};
use super::service::Service;
use crate::live::store::{EntryId, MarkReader, Sort, Update};

/// How often what nobody waits on is written, and waste looked for.
const TIDY_PAUSE: Duration = Duration::from_secs(2);
/// The longest that trimming goes on before resources are judged again.
const TRIM_TURN: Duration = Duration::from_secs(1);

/// The marks come first, so that a resource whose state is still the same has no change.
pub fn restore(service: &Service) -> anyhow::Result<()> {
    let Service { tracker, archive, limits, .. } = service;
    archive.read(
        (tracker, Wanted::All(Sort::Marks)),
        (limits.threads(), MarkReader::default),
        |reader, entries| {
            let marks = entries.map(|(id, bytes)| reader.read(id, bytes)).collect::<Option<_>>();
            marks.map(|marks| tracker.restore_marks(marks)).context("a mark is damaged")
        },
    )?;
    let latest = tracker.store().read().chronicle.as_ref().map_or(0, |chronicle| chronicle.latest);
    judge_stored(service, Wanted::All(Sort::Resources), |updates| tracker.restore(updates))?;
    tracker.settle();
    let now = tracker.now();
    archive.with_history(|history, _| history.resume(latest, now));
    Ok(())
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
            service.log(format_args!("error: cannot read what is stored: {error:#}"));
            service.has_failed.send_replace(true);
        }
    }

    fn tidy(&mut self, service: &Service) -> anyhow::Result<()> {
        if self.tidied_at.elapsed() < TIDY_PAUSE {
            return Ok(());
        }
        let Service { tracker, archive, .. } = service;
        // Whoever mounts a router has named its watches by now.
        tracker.forget_unwatched();
        // With no query to do it, history would not learn what is superseded.
        tracker.settle();
        archive.with_history(|history, connection| history.prune_scopes(connection))?;
        let saved = save_all(service);
        match (&saved, self.was_failing) {
            (Err(failure), false) => service.log(format_args!("error: pushes are refused: {failure}")),
            (Ok(()), true) => service.log("the data folder can be written again"),
            _ => {}
        }
        (self.tidied_at, self.was_failing) = (Instant::now(), saved.is_err());
        Sort::ALL.into_iter().try_for_each(|sort| archive.repack(sort))?;
        let (began, now) = (Instant::now(), tracker.now());
        while archive.with_history(|history, connection| history.plan_trim(connection, now))?
            && archive.save(tracker).is_ok()
        {
            if began.elapsed() > TRIM_TURN {
                // There is more, so the next turn need not wait.
                self.tidied_at -= TIDY_PAUSE;
                break;
            }
        }
        Ok(())
    }
}

/// With the times at which the clusters were seen, and the server itself.
pub fn save_all(service: &Service) -> Result<(), String> {
    let (Service { tracker, archive, lookout, .. }, now) = (service, service.tracker.now());
    // Time that is saved as lived must have its outages saved with it.
    lookout.lock().look(service);
    archive.with_history(|history, _| history.note_alive(now));
    archive.save_with_times(tracker)
}

fn renew(service: &Service) -> anyhow::Result<()> {
    let wanted = service.tracker.take_wanted();
    if wanted.is_empty() {
        return Ok(());
    }
    judge_stored(service, Wanted::These(wanted), |updates| {
        service.tracker.renew(updates.into_iter().map(|(update, _)| update))
    })
}

/// Gives `take` the updates that the `wanted` entries now stand for.
fn judge_stored(
    service: &Service,
    wanted: Wanted,
    take: impl Fn(Vec<(Update, EntryId)>) + Sync,
) -> anyhow::Result<()> {
    let Service { tracker, archive, limits, .. } = service;
    archive.read((tracker, wanted), (limits.threads(), || service.judges.lend(tracker)), |judge, entries| {
        tracker.prepare(judge, SystemTime::now());
        let updates = entries.map(|(id, bytes)| {
            judge.note_size(Some(bytes.len()));
            Ok((entry::judge(bytes, judge)?, id))
        });
        take(updates.collect::<anyhow::Result<_>>()?);
        service.archive.keep_up_if_well(&service.tracker);
        Ok(())
    })
}
