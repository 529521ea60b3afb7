//! `get --watch`: a row for each resource, and another whenever its verdict changes.

use std::collections::{BTreeSet, HashMap};
use std::time::Duration;

use anyhow::bail;
use statelight::{Error, Verdict};
use tokio::time::timeout;

use super::gaps::Gaps;
use super::rows;
use crate::cluster::{self, Health, Id, Mirror, Observer};
use crate::exit::Status;
use crate::output::{Output, Page, Printer};
use crate::report;

/// How long a row waits for others to be aligned with.
const BATCH: Duration = Duration::from_millis(100);

/// The same for the rows of the first lists, which set the widths.
const FIRST_BATCH: Duration = Duration::from_secs(2);

struct Changes {
    output: Output,
    page: Page,
    /// The last verdict on each resource, as JSON.
    shown: HashMap<Id, Vec<u8>>,
}

impl Observer for Changes {
    fn judged(&mut self, id: &Id, verdict: Result<Verdict<'_>, Error>) {
        let mut json = Vec::new();
        verdict.iter().for_each(|verdict| verdict.write_json(&mut json));
        let is_news = match verdict.as_ref().is_ok_and(Verdict::is_deleted) {
            true => self.shown.remove(id).is_some(),
            false => self.shown.insert(id.clone(), json.clone()) != Some(json),
        };
        if is_news {
            rows::push(&mut self.page, self.output, id, verdict, None);
        }
    }
}

/// Ends only with an error, such as a closed pipe.
pub async fn follow(mut mirror: Mirror, output: Output, is_named: bool) -> anyhow::Result<Status> {
    let mut printer = Printer::with_headings(output, rows::HEADINGS);
    let mut changes = Changes { output, page: Page::new(output), shown: HashMap::new() };
    let mut stale = BTreeSet::new();
    let first_lists = async {
        while mirror.is_listing() {
            mirror.advance(BATCH, &mut changes).await;
        }
    };
    if timeout(FIRST_BATCH, first_lists).await.is_ok() {
        let current = mirror.health().filter(|(_, health)| matches!(health, Health::Current));
        let absent =
            current.flat_map(|(source, _)| Id::named_by(source)).filter(|id| !changes.shown.contains_key(id));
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
        mirror.advance(BATCH, &mut changes).await;
    }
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
