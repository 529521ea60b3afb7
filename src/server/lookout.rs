//! Notes for history when the server cannot see, so that such time never counts as up.

use std::collections::BTreeSet;
use std::time::Duration;

use super::archive::history::Blind;
use super::service::Service;
use crate::live::store::Moment;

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
            self.blind.clone_from(&blind);
            archive.with_history(|history, _| history.outages.update(blind, since));
        }
    }
}
