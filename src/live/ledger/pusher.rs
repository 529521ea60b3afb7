//! A `statelight push` that feeds a cluster.
//!
//! It works in *sessions*. Each begins with a snapshot, goes on with changes in their order, and ends with any gap:
//! a request that failed, or a restart of either side. A request of any other session is refused, so nothing late
//! can slip in, and a pusher's updates need no check of their versions.

use std::collections::BTreeSet;
use std::mem;
use std::time::{Duration, SystemTime};

use super::{Ledger, Ledgers};
use crate::live::store::Doubts;
use crate::live::{KindName, Rejection, WatchReport};

#[derive(Clone, PartialEq)]
pub struct Session {
    /// One run of the program.
    pub pusher: String,
    /// It rises with each session of that run.
    pub number: u64,
}

#[derive(Clone, Copy, PartialEq)]
pub enum SyncStep {
    /// The session and its snapshot begin, unless another pusher is at work.
    Begin,
    /// The same, in place of any other pusher. A run asks so only until it first gets in, so two never take turns.
    TakeOver,
    /// The snapshot is whole.
    End,
    /// The pusher is stopping.
    Leave,
}

impl SyncStep {
    pub const ALL: [Self; 4] = [Self::Begin, Self::TakeOver, Self::End, Self::Leave];

    pub fn name(self) -> &'static str {
        match self {
            Self::Begin => "begin",
            Self::TakeOver => "take-over",
            Self::End => "end",
            Self::Leave => "leave",
        }
    }
}

pub struct Beat {
    pub session: Session,
    pub step: Option<SyncStep>,
    /// How long it may be until the next.
    pub timeout: Duration,
    pub report: WatchReport,
}

pub struct Pusher {
    session: Session,
    pub(super) timeout: Duration,
    pub(super) last_beat: SystemTime,
    pub(super) is_silent: bool,
    has_left: bool,
    /// Without its `current` kinds, of which there are `kinds` with the others.
    pub report: WatchReport,
    pub kinds: usize,
    /// The kinds that it could not see at its snapshot, whose resources are from an earlier session.
    pub spared: BTreeSet<KindName>,
}

impl Pusher {
    pub(super) fn is_alive(&self) -> bool {
        !self.is_silent && !self.has_left
    }

    pub(super) fn why_stale(&self) -> Option<&str> {
        match (self.has_left, self.is_silent) {
            (true, _) => Some("its pusher has stopped"),
            (_, true) => Some("its pusher has fallen silent"),
            _ => self.report.error.as_deref(),
        }
    }

    /// Whether a snapshot would now settle one of the kinds that were spared.
    pub(super) fn can_catch_up(&self, readable: &BTreeSet<KindName>) -> bool {
        self.spared.iter().any(|name| !self.report.misses(name, readable))
    }

    pub(super) fn add_doubts(&self, cluster: &str, readable: &BTreeSet<KindName>, doubts: &mut Doubts) {
        let report = &self.report;
        if report.in_doubt {
            doubts.of(cluster).all_unseen();
        }
        for KindName { group, kind } in &self.spared {
            doubts.of(cluster).stale_kind(group, kind, None);
            doubts.of(cluster).unseen_kind(group, kind);
        }
        report.unavailable.iter().for_each(|group| doubts.of(cluster).unseen_group(group));
        let problems = report.problems.iter().map(|problem| &problem.name);
        for name in problems.chain(&report.listing) {
            doubts.of(cluster).stale_kind(&name.group, &name.kind, None);
            if report.misses(name, readable) {
                doubts.of(cluster).unseen_kind(&name.group, &name.kind);
            }
        }
    }
}

impl Ledger {
    /// Tells of an API group and a kind whether its pusher cannot see it, so that its snapshot says nothing of it.
    pub fn is_blind_to(&self) -> impl Fn(&str, &str) -> bool + use<> {
        let (report, readable) =
            (self.pusher.as_ref().map(|it| it.report.clone()), self.lasting.readable.clone());
        move |group, kind| {
            let name = || KindName { group: group.to_owned(), kind: kind.to_owned() };
            report.as_ref().is_some_and(|report| report.misses(&name(), &readable))
        }
    }

    /// A pusher that was silent may have fallen behind, so it has to begin again.
    pub fn is_in_session(&self, session: &Session) -> bool {
        self.pusher.as_ref().is_some_and(|pusher| pusher.session == *session && pusher.is_alive())
    }
}

impl Ledgers {
    /// Any request of the session shows that its pusher is alive.
    pub fn hear_pusher(
        &mut self,
        cluster: &str,
        session: &Session,
        now: SystemTime,
    ) -> Result<&mut Pusher, Rejection> {
        let ledger = self.by_cluster.get_mut(cluster).filter(|ledger| ledger.is_in_session(session));
        let pusher = ledger.and_then(|ledger| ledger.pusher.as_mut()).ok_or(Rejection::NoSession)?;
        pusher.last_beat = now;
        Ok(pusher)
    }

    /// It leaves the end of a snapshot to the caller.
    pub fn beat(&mut self, cluster: &str, mut beat: Beat, now: SystemTime) -> Result<(), Rejection> {
        if let Some(step @ (SyncStep::Begin | SyncStep::TakeOver)) = beat.step {
            self.begin_session(cluster, &beat, step, now)?;
        }
        let (current, pusher) =
            (mem::take(&mut beat.report.current), self.hear_pusher(cluster, &beat.session, now)?);
        let is_reached = beat.report.error.is_none();
        pusher.kinds = current.len() + beat.report.listing.len() + beat.report.problems.len();
        (pusher.report, pusher.has_left) = (beat.report, beat.step == Some(SyncStep::Leave));
        self.note_readable(cluster, current);
        if is_reached {
            self.hear(cluster, now);
        }
        Ok(())
    }

    fn begin_session(
        &mut self,
        cluster: &str,
        beat: &Beat,
        step: SyncStep,
        now: SystemTime,
    ) -> Result<(), Rejection> {
        match &self.open(cluster)?.pusher {
            Some(own) if own.session.pusher == beat.session.pusher => {
                (own.session.number < beat.session.number).then_some(()).ok_or(Rejection::NoSession)?;
            }
            Some(other) if other.is_alive() && step == SyncStep::Begin => return Err(Rejection::OtherPusher),
            _ => {}
        }
        self.begin_snapshot(cluster, true, false)?;
        let (is_silent, has_left, report, kinds, spared) = Default::default();
        let (session, timeout) = (beat.session.clone(), beat.timeout);
        self.edit(cluster).pusher =
            Some(Pusher { session, timeout, last_beat: now, is_silent, has_left, report, kinds, spared });
        Ok(())
    }
}
