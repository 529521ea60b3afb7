//! What a tracker should do, written plainly: one map, and a pass over all of it for each question.

use std::collections::{BTreeMap, BTreeSet};

use statelight::live::Rejection;

use crate::world::{Body, FEEDS, Judged, Key, PUSHED, WATCHED};

#[derive(Clone, Debug)]
pub enum Step {
    Push(Key, Body),
    Withdraw(Key),
    BeginSnapshot,
    EndSnapshot,
    FailSnapshot,
    Plan(BTreeSet<usize>),
    Unreachable,
    BeginList(usize),
    Apply(usize, Key, Body),
    Delete(usize, Key),
    EndList(usize),
    Lose(usize),
    Resume(usize),
    /// Time passes, and the tracker is told or not.
    Pass(u64, bool),
    Reload(usize),
}

pub struct Held {
    body: Body,
    pub judged: Judged,
    pub deadline: Option<u64>,
    pub is_outdated: bool,
    /// The feed that last sent it, and in which step.
    sender: Option<usize>,
    sent: usize,
    had_other_sender: bool,
}

#[derive(Default)]
struct FeedModel {
    /// The step in which the list under way began.
    list: Option<usize>,
    was_listed: bool,
    is_lost: bool,
    /// The latest step in which it may have come to have a resource that is not held.
    gap: Option<usize>,
}

#[derive(Default)]
pub struct Model {
    pub held: BTreeMap<Key, Held>,
    pub now: u64,
    pub capacity: usize,
    rules: usize,
    step: usize,
    /// `None` until the first plan.
    feeds: Option<BTreeMap<usize, FeedModel>>,
    is_unreachable: bool,
    /// The step in which it began, and whether all has found room.
    snapshot: Option<(usize, bool)>,
    has_failed_snapshot: bool,
}

impl Model {
    pub fn new(capacity: usize) -> Self {
        Self { capacity, now: 100, ..Self::default() }
    }

    pub fn take(&mut self, step: &Step) -> Result<(), Rejection> {
        self.step += 1;
        let number = self.step;
        match step.clone() {
            Step::Push(key, _) | Step::Withdraw(key) if key.cluster == WATCHED => {
                return Err(Rejection::Watched);
            }
            Step::Push(_, Body::Malformed) => {
                return Err(Rejection::BadRecord("the record is cut short".into()));
            }
            Step::Push(key, body) => {
                return self
                    .put(key, body, None)
                    .inspect_err(|_| self.snapshot = self.snapshot.map(|(at, _)| (at, false)));
            }
            Step::Withdraw(key) => self.remove(|held, _| *held == key),
            Step::BeginSnapshot if self.snapshot.is_some() => return Err(Rejection::SnapshotUnderWay),
            Step::BeginSnapshot => self.snapshot = Some((number, true)),
            Step::EndSnapshot => {
                if let Some((began, is_whole)) = self.snapshot.take() {
                    self.remove(|key, held| key.cluster == PUSHED && held.sent < began);
                    self.has_failed_snapshot = !is_whole;
                }
            }
            Step::FailSnapshot => self.has_failed_snapshot |= self.snapshot.take().is_some(),
            Step::Plan(feeds) => self.plan(&feeds),
            Step::Unreachable => self.is_unreachable = true,
            Step::BeginList(feed) => self.with(feed, |feed| feed.list = Some(number)),
            Step::Apply(feed, key, body) if self.feed(feed).is_some() => {
                return self
                    .put(key, body, Some(feed))
                    .inspect_err(|_| self.with(feed, |feed| feed.gap = Some(number)));
            }
            Step::Delete(feed, key) if self.feed(feed).is_some() => self.remove(|held, _| *held == key),
            Step::Apply(..) | Step::Delete(..) => {}
            Step::EndList(feed) => {
                if let Some(began) = self.feed(feed).and_then(|feed| feed.list) {
                    self.remove(|_, held| held.sender == Some(feed) && held.sent < began);
                    self.with(feed, |feed| {
                        *feed = FeedModel {
                            was_listed: true,
                            gap: feed.gap.filter(|&gap| gap > began),
                            ..Default::default()
                        }
                    });
                }
            }
            Step::Lose(feed) => self.with(feed, |feed| feed.is_lost = true),
            Step::Resume(feed) => {
                self.with(feed, |feed| feed.is_lost &= !feed.was_listed || feed.list.is_some())
            }
            Step::Pass(seconds, is_told) => {
                self.now += seconds;
                if is_told {
                    self.judge_again();
                }
            }
            Step::Reload(rules) => {
                self.rules = rules;
                self.held.values_mut().for_each(|held| held.is_outdated = true);
            }
        }
        Ok(())
    }

    pub fn is_stale(&self, key: &Key) -> bool {
        let mut feeds = self.feeds.iter().flatten();
        feeds.any(|(&index, feed)| {
            key.is_in(index) && (self.is_unreachable || feed.is_lost || !feed.was_listed)
        })
    }

    /// Whether the cluster may have resources of this kind that are not held.
    pub fn is_incomplete(&self, cluster: &str, kind: &str) -> bool {
        let is_in_doubt = |(&index, feed): (&usize, &FeedModel)| {
            FEEDS[index].1 == kind && (feed.is_lost || !feed.was_listed || feed.gap.is_some())
        };
        match cluster {
            PUSHED => self.has_failed_snapshot,
            _ => self.is_unreachable || self.feeds.as_ref().is_none_or(|feeds| feeds.iter().any(is_in_doubt)),
        }
    }

    fn feed(&self, feed: usize) -> Option<&FeedModel> {
        self.feeds.as_ref()?.get(&feed)
    }

    fn with(&mut self, feed: usize, change: impl FnOnce(&mut FeedModel)) {
        self.feeds.as_mut().and_then(|feeds| feeds.get_mut(&feed)).map(change);
    }

    fn put(&mut self, key: Key, body: Body, sender: Option<usize>) -> Result<(), Rejection> {
        let old = self.held.get(&key);
        if old.is_none() && self.held.len() >= self.capacity {
            return Err(Rejection::Full);
        }
        let had_other_sender = old.is_some_and(|old| old.had_other_sender || old.sender != sender);
        let (judged, deadline) = (body.judge(self.rules, self.now), body.deadline(self.rules, self.now));
        let sent = self.step;
        self.held
            .insert(key, Held { body, judged, deadline, is_outdated: false, sender, sent, had_other_sender });
        Ok(())
    }

    fn remove(&mut self, is_gone: impl Fn(&Key, &Held) -> bool) {
        for (key, _) in self.held.iter().filter(|(key, held)| is_gone(key, held) && held.had_other_sender) {
            let reaching = self.feeds.iter_mut().flatten().filter(|(index, _)| key.is_in(**index));
            reaching.for_each(|(_, feed)| feed.gap = Some(self.step));
        }
        self.held.retain(|key, held| !is_gone(key, held));
    }

    fn plan(&mut self, wanted: &BTreeSet<usize>) {
        let mut old = self.feeds.take().unwrap_or_default();
        for (from, to) in [(2, 3), (3, 2)] {
            if old.contains_key(&from)
                && !old.contains_key(&to)
                && wanted.contains(&to)
                && !wanted.contains(&from)
            {
                self.held
                    .values_mut()
                    .filter(|held| held.sender == Some(from))
                    .for_each(|held| held.sender = Some(to));
            }
        }
        self.feeds = Some(wanted.iter().map(|&feed| (feed, old.remove(&feed).unwrap_or_default())).collect());
        self.is_unreachable = false;
        self.remove(|_, held| held.sender.is_some_and(|feed| !wanted.contains(&feed)));
    }

    /// Only a resource that waits on the clock still has its bytes.
    fn judge_again(&mut self) {
        for key in Vec::from_iter(self.held.keys().filter(|key| !self.is_stale(key)).cloned()) {
            let held = self.held.get_mut(&key).unwrap();
            if held.deadline.is_some() {
                held.judged = held.body.judge(self.rules, self.now);
                (held.deadline, held.is_outdated) = (held.body.deadline(self.rules, self.now), false);
            }
        }
    }
}
