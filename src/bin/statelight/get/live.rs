//! `get --watch`: a row for each resource, and another whenever its verdict changes.

use std::collections::{BTreeSet, HashMap};
use std::time::Duration;

use anyhow::bail;
use statelight::{Error, Verdict};
use tokio::time::{Instant, timeout};

use super::gaps::Gaps;
use super::listing::Arrangement;
use super::{NO_KIND, rows};
use crate::cluster::{self, Health, Id, Mirror, Observer};
use crate::exit::Status;
use crate::output::{Output, Page, Printer};
use crate::report;

/// How long a row waits for others to be aligned with.
const BATCH: Duration = Duration::from_millis(100);

/// The same for the rows of the first lists, which set the widths.
const FIRST_BATCH: Duration = Duration::from_secs(2);

/// How long lists are tried again while not one has succeeded.
const FIRST_SUCCESS: Duration = Duration::from_secs(10);

struct Changes<'a> {
    output: Output,
    arrangement: &'a Arrangement,
    page: Page,
    /// The last verdict on each resource, as JSON, and whether `--state` lets it through.
    known: HashMap<Id, (Vec<u8>, bool)>,
}

impl Observer for Changes<'_> {
    fn judged(&mut self, id: &Id, verdict: Result<Verdict<'_>, Error>) {
        let mut json = Vec::new();
        verdict.iter().for_each(|verdict| verdict.write_json(&mut json));
        let is_wanted =
            verdict.as_ref().map_or(true, |verdict| self.arrangement.shows(verdict.state(), verdict.light()));
        let is_deleted = verdict.as_ref().is_ok_and(Verdict::is_deleted);
        let earlier = match is_deleted {
            true => self.known.remove(id),
            false => self.known.insert(id.clone(), (json.clone(), is_wanted)),
        };
        // The change by which a resource leaves the wanted states is shown too, or its last row would mislead.
        let is_news = match earlier {
            Some((earlier, was_wanted)) => earlier != json && (is_wanted || was_wanted),
            None => is_wanted && !is_deleted,
        };
        if is_news {
            rows::push(&mut self.page, self.output, id, verdict, None);
        }
    }
}

/// Ends only with an error, such as a closed pipe.
pub async fn follow(
    mut mirror: Mirror,
    output: Output,
    arrangement: &Arrangement,
    is_named: bool,
) -> anyhow::Result<Status> {
    let mut printer = Printer::with_headings(output, rows::HEADINGS);
    let mut changes = Changes { output, arrangement, page: Page::new(output), known: HashMap::new() };
    let (mut stale, mut has_listed, began) = (BTreeSet::new(), false, Instant::now());
    let first_lists = async {
        while mirror.is_listing() {
            mirror.advance(BATCH, &mut changes).await;
        }
    };
    if timeout(FIRST_BATCH, first_lists).await.is_ok() {
        let current = mirror.health().filter(|(_, health)| matches!(health, Health::Current));
        let is_required = |id: &Id| mirror.plan().is_some_and(|plan| plan.requires(id));
        let named = current.flat_map(|(source, _)| Id::named_by(source));
        let absent = named.filter(|id| is_required(id) && !changes.known.contains_key(id));
        absent.for_each(|id| report::warning(format_args!("{id}: not found yet")));
    }
    loop {
        printer.print(&mut changes.page)?;
        printer.flush()?;
        for (source, health) in mirror.health().filter(|_| is_named) {
            if let Health::Failing(failure) = health
                && failure.is_refusal()
            {
                bail!("{source}: {failure}");
            }
        }
        stale = report_staleness(&mirror, &stale);
        has_listed |= mirror.health().any(|(_, health)| matches!(health, Health::Current | Health::Lost(_)));
        if !has_listed && !mirror.is_listing() && (is_all_refused(&mirror) || began.elapsed() > FIRST_SUCCESS)
        {
            bail!(NO_KIND);
        }
        mirror.advance(BATCH, &mut changes).await;
    }
}

fn is_all_refused(mirror: &Mirror) -> bool {
    mirror.health().all(|(_, health)| matches!(health, Health::Failing(failure) if failure.is_refusal()))
}

/// Tells what has become stale or current since `before`, and gives all that is stale now.
fn report_staleness(mirror: &Mirror, before: &BTreeSet<String>) -> BTreeSet<String> {
    let apis =
        mirror.plan().into_iter().flat_map(|plan| &plan.unavailable).map(|(api, why)| (api.clone(), why));
    let sources = mirror.health().filter_map(|(source, health)| match health {
        Health::Failing(failure) | Health::Lost(failure) => Some((source.to_string(), failure)),
        Health::Listing | Health::Current => None,
    });
    let discovery = mirror.unreachable().map(|failure| ("discovery".to_owned(), failure));
    let (mut stale, mut gaps) = (BTreeSet::new(), Gaps::default());
    for (name, failure) in apis.chain(sources).chain(discovery) {
        if !before.contains(&name) {
            gaps.add(&name, failure);
        }
        stale.insert(name);
    }
    gaps.report();
    let recovered: Vec<_> = before.difference(&stale).cloned().collect();
    if !recovered.is_empty() {
        cluster::note(format_args!("no longer stale: {}", recovered.join(", ")));
    }
    stale
}
