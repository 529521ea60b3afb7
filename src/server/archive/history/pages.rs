//! Pages of changes: those that still hold come from the tracker, and the others from the database.

use rusqlite::{Connection, Row, params};

use super::scopes::{Scope, ScopeId};
use super::{GONE, History, moment, name_crc};
use crate::Light;
use crate::live::store::{HistoryQuery, Moment, Stay, TextFilter};
use crate::live::{State, Tracker};
use crate::server::archive::Archive;

/// With more scopes than this, it is quicker to go through all the stays by time.
const MAX_SCOPES: usize = 2000;
/// How many rows are read in one hold of the lock.
const STEP: usize = 4096;

/// A walk through the stays of one scope, or of all, in the order of the query.
struct Walk<'a> {
    scope: Option<ScopeId>,
    /// The last change that it has passed.
    passed: Option<Moment>,
    taken: usize,
    text_filter: &'a TextFilter,
}

impl Archive {
    /// It leaves out what began before the horizon, which it gives too.
    pub fn changes(
        &self,
        tracker: &Tracker,
        mut query: HistoryQuery<'_>,
    ) -> anyhow::Result<(Vec<Stay>, Moment)> {
        tracker.settle();
        let horizon = self.horizon(tracker.now());
        query.period.start = query.period.start.max(horizon);
        // In this order, a stay that ends meanwhile is found twice, and not missed.
        let mut found = tracker.store().ongoing(&mut query);
        self.save(tracker).map_err(anyhow::Error::msg)?;
        let (filter, text_filter) = (query.filter, query.filter.text_filter());
        let mut scopes = self.with_history(|history, _| {
            Vec::from_iter(history.scopes.matching(filter).map(|(id, _)| Some(id)))
        });
        if filter.name.is_none() && (scopes.len() > MAX_SCOPES || filter.takes_every_place()) {
            scopes = vec![None];
        }
        for scope in scopes {
            let (mut walk, before) =
                (Walk { scope, passed: None, taken: 0, text_filter: &text_filter }, found.len());
            while self
                .with_history(|history, connection| walk.step(history, connection, &query, &mut found))?
            {
            }
            if found.len() > before {
                query.narrow(&mut found);
            }
        }
        Ok((found, horizon))
    }
}

impl Walk<'_> {
    /// Gives whether to go on.
    fn step(
        &mut self,
        history: &History,
        connection: &Connection,
        query: &HistoryQuery<'_>,
        found: &mut Vec<Stay>,
    ) -> anyhow::Result<bool> {
        let (filter, mut period) = (query.filter, query.period.clone());
        match self.passed {
            Some(passed) if query.is_replay => period.start = passed + 1,
            Some(passed) => period.end = passed,
            None => {}
        }
        let name = filter.name.as_deref();
        let mut statement = connection.prepare_cached(&format!(
            "SELECT * FROM stays {} AND began >= ? AND began < ? AND ? >> light & 1 AND {} ORDER BY began {}",
            if self.scope.is_some() {
                "INDEXED BY stays_by_scope WHERE scope = ?"
            } else {
                "INDEXED BY stays_by_time WHERE ? IS NULL"
            },
            if name.is_some() { "name_crc = ?" } else { "? IS NULL" },
            if query.is_replay { "ASC" } else { "DESC" },
        ))?;
        let [start, end] = [period.start, period.end].map(|moment| moment.min(i64::MAX as Moment) as i64);
        let mut rows =
            statement.query(params![self.scope, start, end, light_bits(query), name.map(name_crc)])?;
        for _ in 0..STEP {
            let Some(row) = rows.next()?.filter(|_| self.taken < query.limit) else { return Ok(false) };
            self.passed = Some(moment(row.get(1)?));
            let is_taken = |(place, labels): &&Scope| {
                filter.takes_place(place, &Default::default()) && filter.takes_labels(labels)
            };
            let Some(scope) = history.scopes.get(row.get(2)?).filter(is_taken) else { continue };
            let stay = read(row, scope)?;
            if query.takes_states(stay.state.as_ref(), stay.previous.as_ref())
                && self.text_filter.of_texts_at(&stay.place)(
                    stay.name.as_bytes(),
                    stay.message.as_deref().map(str::as_bytes),
                )
            {
                self.taken += 1;
                found.push(stay);
            }
        }
        Ok(true)
    }
}

/// A bit for each light that a wanted change may have, and one for deletions.
fn light_bits(HistoryQuery { filter, is_replay, .. }: &HistoryQuery<'_>) -> u8 {
    let named = || filter.states.iter().map(|name| Light::from_name(name)).collect::<Option<Vec<_>>>();
    let lights = if filter.lights.is_empty() { named().unwrap_or_default() } else { filter.lights.clone() };
    match *is_replay || lights.is_empty() {
        true => u8::MAX,
        false => lights.iter().fold(1 << GONE, |bits, &light| bits | 1 << light as u8),
    }
}

fn read(row: &Row<'_>, (place, labels): &Scope) -> anyhow::Result<Stay> {
    let state = |light: usize, name: usize| {
        let light = row.get::<_, Option<u8>>(light)?.and_then(|index| Light::ALL.get(usize::from(index)));
        anyhow::Ok(light.zip(row.get::<_, Option<_>>(name)?).map(|(&light, name)| State { light, name }))
    };
    Ok(Stay {
        place: place.clone(),
        labels: labels.clone(),
        ended: Some(moment(row.get(0)?)),
        began: moment(row.get(1)?),
        name: row.get(5)?,
        version: row.get(6)?,
        state: state(3, 7)?,
        previous: state(8, 9)?,
        message: row.get(10)?,
    })
}
