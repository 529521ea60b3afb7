//! Reads the cluster until the wait is decided.
//!
//! Watches tell when to look. Only a fresh read of everything opens the gate, since a watch can lag or die unnoticed.

use std::cell::RefCell;
use std::time::Duration;

use anyhow::{anyhow, bail, ensure};
use futures_util::future::join_all;
use statelight::Evaluator;
use tokio::time::{Instant, sleep, timeout};

use super::decide::{Board, Goal, Review, View};
use super::progress::Progress;
use super::results::Ending;
use super::{Args, consumers};
use crate::cluster::{Cluster, Discovery, Health, Id, Mirror, Plan, Selection, Watch};
use crate::manifests::Manifest;
use crate::report;

/// How long changes gather before the whole is looked over.
const BATCH: Duration = Duration::from_millis(50);

/// The pause after a fresh read has contradicted the watches.
const RECHECK: Duration = Duration::from_secs(1);

/// No watch tells when the consumer of a claim goes away, so that is asked this often while it matters.
const CONSUMER_POLL: Duration = Duration::from_secs(2);

pub struct Gate<'a> {
    pub args: &'a Args,
    pub goal: &'a Goal,
    pub progress: &'a Progress,
    pub evaluator: Evaluator,
    /// How things last stood.
    pub review: &'a mut Review,
}

impl Gate<'_> {
    pub async fn wait(&mut self, manifests: &[Manifest]) -> anyhow::Result<Ending> {
        let limit = if self.args.timeout.is_zero() { Duration::MAX } else { self.args.timeout };
        let waited = jiff::SignedDuration::try_from(self.args.timeout)?;
        let timed_out = Ending::Failed(format!("timed out after {waited:#}, waiting for {}", self.goal));
        timeout(limit, self.decide(manifests)).await.unwrap_or(Ok(timed_out))
    }

    async fn decide(&mut self, manifests: &[Manifest]) -> anyhow::Result<Ending> {
        let cluster = Cluster::connect(&self.args.cluster).await?;
        let discovery = cluster.discover().await?;
        let selection = self.select(&cluster, &discovery, manifests)?;
        let mut board = Board::new(self.goal, self.evaluator.clone());
        let (plan, place) = (selection.plan(&discovery), selection.place());
        let stale = plan.sources.iter().map(|source| &**source).collect();
        *self.review = board.review(&View { stale, is_listing: true, ..View::current(&plan, &place) });
        if self.args.timeout.is_zero() {
            self.look(&cluster, &selection, &mut board).await?;
            return Ok(self.ending().unwrap_or_else(|| Ending::Failed(format!("not all are {}", self.goal))));
        }
        self.follow(&cluster, &selection, &mut board).await
    }

    fn select(
        &self,
        cluster: &Cluster,
        discovery: &Discovery,
        manifests: &[Manifest],
    ) -> anyhow::Result<Selection> {
        let mut selection = if self.goal.wants_deletion() {
            // A mistyped second type must not be taken for a name, which would be gone already.
            Selection::of_types(&self.args.targets, cluster, &self.args.scope)?
        } else {
            Selection::of_words(&self.args.targets, discovery, cluster, &self.args.scope)?
        };
        if let [first, second, ..] = &*self.args.targets
            && !selection.has_names()
        {
            report::warning(format_args!(
                "`{second}` is taken for a type; for a name, write {first}/{second}"
            ));
        }
        manifests.iter().try_for_each(|manifest| manifest.add_to(&mut selection))?;
        for missing in selection.plan(discovery).missing.iter().filter(|missing| !missing.is_from_manifest())
        {
            // A mistyped type has no resources, which must not pass for their deletion.
            ensure!(!self.goal.wants_deletion(), "{missing}");
            ensure!(
                missing.names_its_group(),
                "{missing}; to wait for one that is not installed yet, write TYPE.GROUP"
            );
        }
        Ok(selection)
    }

    async fn follow(
        &mut self,
        cluster: &Cluster,
        selection: &Selection,
        board: &mut Board<'_>,
    ) -> anyhow::Result<Ending> {
        let mut mirror =
            Mirror::new(Watch::start(cluster.clone(), selection.clone()), self.evaluator.clone());
        let (place, mut next_poll) = (selection.place(), Instant::now());
        loop {
            let patience = if self.review.claims.is_empty() { Duration::MAX } else { CONSUMER_POLL };
            let _ = timeout(patience, mirror.advance(BATCH, board)).await;
            let troubles = troubles(&mirror)?;
            let Some(plan) = mirror.plan() else {
                self.review.obstacles = troubles;
                continue;
            };
            let view = view(&mirror, plan, &place, troubles);
            *self.review = board.review(&view);
            let has_new_claim = self.review.claims.iter().any(|(id, _)| !board.demands.contains_key(id));
            let is_due =
                self.review.hangs_on_claims() && !self.review.passes() && Instant::now() >= next_poll;
            if self.review.failure.is_none() && (has_new_claim || is_due) {
                board.demands = consumers::find(cluster, &self.review.claims).await;
                next_poll = Instant::now() + CONSUMER_POLL;
                *self.review = board.review(&view);
            }
            self.progress.update(board.take_news(), self.review, view.is_listing);
            if let Some(failure) = &self.review.failure {
                return Ok(Ending::Failed(failure.clone()));
            }
            if !self.review.passes() {
                continue;
            }
            self.review.obstacles = vec!["the cluster has not answered the last check".to_owned()];
            if let Err(error) = self.look(cluster, selection, board).await {
                self.review.obstacles = vec![error.to_string()];
            }
            if let Some(ending) = self.ending() {
                return Ok(ending);
            }
            sleep(RECHECK).await;
            mirror.relist();
        }
    }

    /// Reads everything afresh, and reviews that.
    async fn look(
        &mut self,
        cluster: &Cluster,
        selection: &Selection,
        board: &mut Board<'_>,
    ) -> anyhow::Result<()> {
        let (plan, place) = (selection.plan(&cluster.discover().await?), selection.place());
        let (evaluator, judge) = (&RefCell::new(&mut self.evaluator), &*board);
        let lists = join_all(plan.sources.iter().map(|source| async move {
            let list = cluster.list(source, Vec::new, |entries, object| {
                let id = Id::of(&source.kind, &object);
                let entry = judge.entry(&id, evaluator.borrow_mut().evaluate(&object.json));
                entries.push((id, entry));
            });
            list.await.map_err(|failure| anyhow!("{source}: {failure}"))
        }));
        let lists = lists.await.into_iter().collect::<Result<Vec<_>, _>>()?;
        let mut fresh = board.afresh(lists.into_iter().flatten());
        let view = View::current(&plan, &place);
        let mut review = fresh.review(&view);
        if review.failure.is_none() && !review.claims.is_empty() {
            fresh.demands = consumers::find(cluster, &review.claims).await;
            board.demands.clone_from(&fresh.demands);
            review = fresh.review(&view);
        }
        *self.review = review;
        Ok(())
    }

    /// To be asked only of the review of a fresh read.
    fn ending(&self) -> Option<Ending> {
        let passed =
            self.review.passes().then(|| Ending::Passed(self.goal.success(self.review.count_present())));
        self.review.failure.clone().map(Ending::Failed).or(passed)
    }
}

fn view<'a>(mirror: &'a Mirror, plan: &'a Plan, place: &'a str, troubles: Vec<String>) -> View<'a> {
    let is_current =
        |health: &Health<'_>| matches!(health, Health::Current) && mirror.unreachable().is_none();
    let stale = mirror.health().filter(|(_, health)| !is_current(health)).map(|(source, _)| source).collect();
    View { plan, place, stale, is_listing: mirror.is_listing(), troubles }
}

/// Why the mirror may be out of date. A refusal from the start is an error, but later ones come and go
/// as an API server restarts.
fn troubles(mirror: &Mirror) -> anyhow::Result<Vec<String>> {
    let mut troubles = Vec::new();
    for (source, health) in mirror.health() {
        match health {
            Health::Failing(failure) if failure.is_refusal() => bail!("{source}: {failure}"),
            Health::Failing(failure) | Health::Lost(failure) => troubles.push(format!("{source}: {failure}")),
            Health::Listing | Health::Current => {}
        }
    }
    Ok(mirror.unreachable().map_or(troubles, |failure| vec![failure.to_string()]))
}
