//! What a tracker should do, written plainly: one map, and a pass over all of it for each question.

use std::collections::{BTreeMap, BTreeSet};

use statelight::live::Rejection;

use crate::world::{Body, FEEDS, Judged, Key, PUSHED, SELECTIVE, WATCHED};

#[derive(Clone, Debug)]
pub enum Step {
    Push(Key, Body),
    Withdraw(Key),
    BeginSnapshot,
    EndSnapshot,
    FailSnapshot,
    Plan(BTreeSet<usize>),
    Unreachable,
    BeginWatch,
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
    deadline: Option<u64>,
    /// Until when it waits for a resumed feed to catch up.
    put_off: u64,
    pub is_outdated: bool,
    /// The feed that last sent it, and in which step.
    sender: Option<usize>,
    sent: usize,
}

#[derive(Default)]
struct FeedModel {
    /// The step in which the list under way began.
    list: Option<usize>,
    was_listed: bool,
    is_lost: bool,
    resumed: Option<u64>,
    /// The latest step in which one of its resources found no room.
    gap: Option<usize>,
    has_sent: bool,
    /// What it has sent, and in which step, while it overlapped another feed.
    copies: BTreeMap<Key, (Body, usize)>,
}

impl FeedModel {
    fn restart(&mut self) {
        (self.list, self.was_listed, self.is_lost) = (None, false, false);
    }
}

#[derive(Default)]
pub struct Model {
    pub held: BTreeMap<Key, Held>,
    pub now: u64,
    pub capacity: usize,
    rules: usize,
    step: usize,
    feeds: BTreeMap<usize, FeedModel>,
    has_plan: bool,
    is_unreachable: bool,
    /// The step in which it began, and whether all has found room.
    snapshot: Option<(usize, bool)>,
    snapshot_has_bad_record: bool,
    has_failed_snapshot: bool,
    /// Outside a snapshot: whether a record was bad, and the resources that found no room.
    has_gap: bool,
    left_out: BTreeSet<Key>,
    is_first_snapshot: bool,
    /// The resources of the watched cluster that the latest step has judged or deleted.
    pub judged: BTreeSet<Key>,
}

impl Model {
    pub fn new(capacity: usize) -> Self {
        Self { capacity, now: 100, ..Self::default() }
    }

    pub fn take(&mut self, step: &Step) -> Result<(), Rejection> {
        self.step += 1;
        self.judged.clear();
        let (number, now) = (self.step, self.now);
        match step.clone() {
            Step::Push(key, _) | Step::Withdraw(key) if key.cluster == WATCHED => {
                return Err(Rejection::Watched);
            }
            Step::Push(_, Body::Malformed) => {
                self.snapshot_has_bad_record = true;
                self.has_gap |= self.snapshot.is_none();
                return Err(Rejection::BadRecord("the record is cut short".into()));
            }
            Step::Push(key, body) => {
                let result = self.put(key.clone(), body, None, number);
                match (&result, &mut self.snapshot) {
                    (Ok(()), _) => _ = self.left_out.remove(&key),
                    (Err(_), Some((_, is_whole))) => *is_whole = false,
                    (Err(_), None) => _ = self.left_out.insert(key),
                }
                return result;
            }
            Step::Withdraw(key) => {
                self.left_out.remove(&key);
                self.remove(|held, _| *held == key);
            }
            Step::BeginSnapshot if self.snapshot.is_some() => return Err(Rejection::SnapshotUnderWay),
            Step::BeginSnapshot => {
                self.is_first_snapshot = self.held.keys().all(|key| key.cluster != PUSHED);
                (self.snapshot, self.snapshot_has_bad_record) = (Some((number, true)), false)
            }
            Step::EndSnapshot if !self.snapshot_has_bad_record => {
                if let Some((began, is_whole)) = self.snapshot.take() {
                    self.remove(|key, held| key.cluster == PUSHED && held.sent < began);
                    self.has_failed_snapshot = !is_whole;
                    (self.has_gap, self.left_out) = Default::default();
                }
            }
            Step::EndSnapshot | Step::FailSnapshot => {
                self.has_failed_snapshot |= self.snapshot.take().is_some()
            }
            Step::BeginWatch => {
                (self.has_plan, self.is_unreachable) = (false, false);
                self.feeds.values_mut().for_each(FeedModel::restart);
            }
            Step::Plan(feeds) => self.plan(&feeds),
            Step::Unreachable => self.is_unreachable = true,
            Step::BeginList(feed) => self.with(feed, |feed| feed.list = Some(number)),
            Step::Apply(feed, ..) | Step::Delete(feed, _) if !self.feeds.contains_key(&feed) => {}
            Step::Apply(feed, key, body) => {
                let copy = self.rival(feed).map(|_| (key.clone(), (body, number)));
                self.with(feed, |feed| {
                    feed.has_sent = true;
                    feed.copies.extend(copy);
                });
                let result = self.put(key, body, Some(feed), number);
                return result.inspect_err(|_| self.with(feed, |feed| feed.gap = Some(number)));
            }
            Step::Delete(feed, key) => {
                self.with(feed, |feed| _ = feed.copies.remove(&key));
                if feed != SELECTIVE || !self.hand_over(&key, feed) {
                    self.remove(|held, _| *held == key);
                    self.judged.insert(key);
                }
            }
            Step::EndList(feed) => self.end_list(feed),
            Step::Lose(feed) => self.with(feed, |feed| feed.is_lost = true),
            Step::Resume(feed) => self.with(feed, |feed| {
                if feed.is_lost && feed.was_listed && feed.list.is_none() {
                    (feed.is_lost, feed.resumed) = (false, Some(now));
                }
            }),
            Step::Pass(seconds, is_told) => {
                self.now += seconds;
                if is_told {
                    self.judge_again();
                }
            }
            Step::Reload(rules) => {
                self.rules = rules;
                self.held.values_mut().for_each(|held| (held.is_outdated, held.put_off) = (true, 0));
            }
        }
        Ok(())
    }

    pub fn is_stale(&self, key: &Key) -> bool {
        key.cluster == WATCHED && !self.has_plan
            || self.feeds_of(key).any(|feed| self.is_unreachable || feed.is_lost || !feed.was_listed)
    }

    /// Whether the cluster may have resources of this kind that are not held.
    pub fn is_incomplete(&self, cluster: &str, kind: &str) -> bool {
        let is_in_doubt = |(&index, feed): (&usize, &FeedModel)| {
            FEEDS[index].1 == kind && (feed.is_lost || !feed.was_listed || feed.gap.is_some())
        };
        let is_outdated =
            |(key, held): (&Key, &Held)| held.is_outdated && key.cluster == cluster && key.kind == kind;
        match cluster {
            _ if self.held.iter().any(is_outdated) => true,
            PUSHED => {
                let is_filling = self.snapshot.is_some() && self.is_first_snapshot;
                self.has_failed_snapshot
                    || self.has_gap
                    || is_filling
                    || self.left_out.iter().any(|key| key.kind == kind)
            }
            _ => self.is_unreachable || !self.has_plan || self.feeds.iter().any(is_in_doubt),
        }
    }

    fn feeds_of(&self, key: &Key) -> impl Iterator<Item = &FeedModel> {
        self.feeds.iter().filter(|(index, _)| key.is_in(**index)).map(|(_, feed)| feed)
    }

    /// The other feed of the same kind and namespaces, if it is in the plan.
    fn rival(&self, feed: usize) -> Option<usize> {
        self.feeds.keys().copied().find(|&other| {
            other != feed && (FEEDS[other].1, FEEDS[other].2) == (FEEDS[feed].1, FEEDS[feed].2)
        })
    }

    fn with(&mut self, feed: usize, change: impl FnOnce(&mut FeedModel)) {
        self.feeds.get_mut(&feed).map(change);
    }

    fn put(&mut self, key: Key, body: Body, sender: Option<usize>, sent: usize) -> Result<(), Rejection> {
        self.judged.extend(sender.map(|_| key.clone()));
        if !self.held.contains_key(&key) && self.held.len() >= self.capacity {
            return Err(Rejection::Full);
        }
        let (judged, deadline) = (body.judge(self.rules, self.now), body.deadline(self.rules, self.now));
        self.held.insert(key, Held { body, judged, deadline, put_off: 0, is_outdated: false, sender, sent });
        Ok(())
    }

    fn remove(&mut self, is_gone: impl Fn(&Key, &Held) -> bool) {
        let gone = self.held.iter().filter(|(key, held)| key.cluster == WATCHED && is_gone(key, held));
        self.judged.extend(gone.map(|(key, _)| key.clone()));
        self.held.retain(|key, held| !is_gone(key, held));
    }

    /// Gives whether another feed has the resource.
    fn hand_over(&mut self, key: &Key, from: usize) -> bool {
        let heir = self.rival(from).and_then(|rival| Some((rival, *self.feeds[&rival].copies.get(key)?)));
        let Some((rival, (body, sent))) = heir else { return false };
        if self.held.get(key).is_some_and(|held| held.sender == Some(from)) {
            self.put(key.clone(), body, Some(rival), sent).unwrap();
        }
        true
    }

    fn end_list(&mut self, index: usize) {
        let Some(feed) = self.feeds.get_mut(&index) else { return };
        let Some(began) = feed.list.take() else { return };
        (feed.was_listed, feed.is_lost, feed.resumed) = (true, false, None);
        feed.gap = feed.gap.filter(|&gap| gap > began);
        let (unlisted, listed): (BTreeMap<_, _>, _) =
            std::mem::take(&mut feed.copies).into_iter().partition(|(_, (_, sent))| *sent < began);
        feed.copies = listed;
        unlisted.keys().filter(|_| index == SELECTIVE).for_each(|key| _ = self.hand_over(key, index));
        self.remove(|_, held| held.sender == Some(index) && held.sent < began);
    }

    fn plan(&mut self, wanted: &BTreeSet<usize>) {
        let mut old = std::mem::take(&mut self.feeds);
        let overlapped = old.contains_key(&2) && old.contains_key(&3);
        let now = std::mem::take(&mut self.is_unreachable).then_some(self.now);
        for (index, feed) in &mut old {
            feed.resumed = now.filter(|_| wanted.contains(index)).or(feed.resumed);
        }
        for (from, to) in [(2, 3), (3, 2)] {
            if !old.contains_key(&to)
                && wanted.contains(&to)
                && !wanted.contains(&from)
                && let Some(mut feed) = old.remove(&from)
            {
                feed.restart();
                old.insert(to, feed);
                self.held
                    .values_mut()
                    .filter(|it| it.sender == Some(from))
                    .for_each(|it| it.sender = Some(to));
            }
        }
        self.feeds = wanted.iter().map(|&feed| (feed, old.remove(&feed).unwrap_or_default())).collect();
        self.has_plan = true;
        for (&dropped, feed) in &old {
            feed.copies.keys().for_each(|key| _ = self.hand_over(key, dropped));
        }
        self.remove(|_, held| held.sender.is_some_and(|feed| !wanted.contains(&feed)));
        for index in [2, 3] {
            match self.rival(index) {
                None => self.with(index, |feed| feed.copies.clear()),
                Some(_) if !overlapped => self.with(index, |feed| {
                    if feed.has_sent {
                        feed.restart()
                    }
                }),
                Some(_) => {}
            }
        }
    }

    /// Only a resource that waits on the clock still has its bytes.
    fn judge_again(&mut self) {
        let now = self.now;
        let is_due = |held: &Held| {
            held.put_off <= now && held.deadline.is_some_and(|end| held.is_outdated || end < now)
        };
        for key in Vec::from_iter(
            self.held.keys().filter(|key| is_due(&self.held[key]) && !self.is_stale(key)).cloned(),
        ) {
            let caught_up = self.feeds_of(&key).filter_map(|feed| feed.resumed).map(|time| time + 2).max();
            let held = self.held.get_mut(&key).unwrap();
            match caught_up.filter(|&time| now < time) {
                Some(time) => held.put_off = time,
                None => {
                    let Held { body, sender, sent, .. } = *held;
                    self.put(key, body, sender, sent).unwrap();
                }
            }
        }
    }
}
