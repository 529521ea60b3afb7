//! Notes for history when the server cannot see, so that such time never counts as up.

use std::collections::BTreeSet;
use std::time::Duration;

use super::archive::history::Blind;
use super::service::Service;
use crate::live::ledger::Ledger;
use crate::live::store::{Moment, Unseen, moment_of};

pub const LOOK_PAUSE: Duration = Duration::from_millis(250);
/// With this long between two looks, the process was stopped or the machine asleep.
const STALL: Moment = 10_000_000;

#[derive(Default)]
pub struct Lookout {
    looked_at: Option<Moment>,
    blind: BTreeSet<Blind>,
}

impl Lookout {
    pub fn look(&mut self, Service { tracker, archive, .. }: &Service) {
        let doubts = tracker.doubts();
        let blind = BTreeSet::from_iter(doubts.unseen().map(|(cluster, part)| Blind {
            cluster: Some(cluster.to_owned()),
            part: part.clone(),
            is_stale: doubts.is_stale_in(cluster, part),
        }));
        let now = tracker.now();
        let since = self.looked_at.replace(now).unwrap_or(now)..now;
        if now.saturating_sub(since.start) > STALL {
            archive.with_history(|history, _| history.outages.add(Blind::everything(), since.clone()));
        }
        if blind != self.blind {
            // A pusher is known to be dead only some heartbeats after its last.
            for new in blind.difference(&self.blind).filter(|it| it.is_stale && it.part == Unseen::default())
            {
                let last_beat =
                    |ledger: &Ledger| ledger.lasting.last_seen.filter(|_| ledger.lasting.has_pusher);
                if let Some(time) =
                    new.cluster.as_ref().and_then(|cluster| tracker.ledger(cluster, last_beat)?)
                {
                    archive.with_history(|history, _| history.outages.add(new.clone(), moment_of(time)..now));
                }
            }
            self.blind.clone_from(&blind);
            archive.with_history(|history, _| history.outages.update(blind, since));
        }
    }
}
