//! The stays that have ended, and the times when the server could not see.
//!
//! A stay is written when it ends, and its end is its key. So rows are only ever added at one end of the table and
//! trimmed at the other. All that ended after the *horizon* is there.

mod availability;
mod outages;
mod pages;
mod scopes;
mod spans;

use std::time::Duration;

use rusqlite::{Connection, OptionalExtension, params};

pub use self::availability::Availability;
pub use self::outages::Blind;
use self::outages::Outages;
use self::scopes::Scopes;
use super::database::Writing;
use crate::Light;
use crate::live::store::{Moment, Stay, microseconds};
use crate::live::{State, Tracker};

/// The indexes have all that availability and the commonest filters read. A light is its index; a deletion has the next.
pub const HISTORY_TABLES: &str = "
    CREATE TABLE scopes (id INTEGER PRIMARY KEY, cluster TEXT NOT NULL, api_group TEXT NOT NULL, kind TEXT NOT NULL,
        namespace TEXT NOT NULL, labels TEXT NOT NULL) STRICT;
    CREATE TABLE stays (ended INTEGER PRIMARY KEY, began INTEGER NOT NULL, scope INTEGER NOT NULL, light INTEGER NOT NULL,
        name_crc INTEGER NOT NULL, name TEXT NOT NULL, version TEXT, state TEXT, previous_light INTEGER, previous_state TEXT,
        message TEXT) STRICT;
    CREATE INDEX stays_by_time ON stays (began, light);
    CREATE INDEX stays_by_scope ON stays (scope, began, light, name_crc);
    CREATE TABLE outages (id INTEGER PRIMARY KEY, began INTEGER NOT NULL, ended INTEGER, is_stale INTEGER NOT NULL,
        cluster TEXT, api_group TEXT, kind TEXT) STRICT;
    CREATE TABLE history (one INTEGER PRIMARY KEY, horizon INTEGER NOT NULL, alive INTEGER NOT NULL, size INTEGER NOT NULL) STRICT;
";
const GONE: u8 = Light::ALL.len() as u8;

/// What a row takes in the file beside its texts, with its two index entries and their pages' slack.
const ROW_SIZE: u64 = 130;
const TEXT_SIZE: &str =
    "octet_length(name) + ifnull(octet_length(version), 0) + ifnull(octet_length(state), 0)
    + ifnull(octet_length(previous_state), 0) + ifnull(octet_length(message), 0)";
/// How many rows are trimmed in one write.
const TRIM_STEP: u32 = 5000;
/// While nothing can be written, more stays than this are dropped.
const MAX_UNWRITTEN: usize = 500_000;

#[derive(Clone, Copy)]
pub struct Retention {
    pub age: Duration,
    pub size: u64,
}

#[derive(Clone, Copy)]
pub struct Horizon {
    trimmed_to: Moment,
    age: Duration,
}

impl Horizon {
    pub fn at(self, now: Moment) -> Moment {
        self.trimmed_to.max(now.saturating_sub(microseconds(self.age)))
    }
}

/// The one row of the table `history`.
#[derive(Clone, Copy, Default, PartialEq)]
struct Facts {
    horizon: Moment,
    /// The last moment at which the server is known to have run.
    alive: Moment,
    /// Of the stays, in bytes, by estimate.
    size: u64,
}

pub struct History {
    retention: Retention,
    scopes: Scopes,
    pub outages: Outages,
    /// Each with whether its resource went at its end.
    pub unwritten: Vec<(Stay, bool)>,
    /// As they should be, as the write under way leaves them, and as they are in the database.
    facts: Facts,
    writing: Facts,
    written: Facts,
    /// The stays that ended by this moment go with the next write.
    trim: Option<Moment>,
}

impl History {
    /// Also sets the chronicle's clock past all that is stored.
    pub fn open(connection: &Connection, retention: Retention, tracker: &Tracker) -> anyhow::Result<Self> {
        let query =
            "SELECT horizon, max(alive, ifnull((SELECT max(ended) FROM stays), 0)), size FROM history";
        let stored = connection.query_row(query, [], |row| {
            Ok(Facts { horizon: moment(row.get(0)?), alive: moment(row.get(1)?), size: moment(row.get(2)?) })
        });
        let (stored, now) = (stored.optional()?, tracker.now());
        let facts = stored.unwrap_or(Facts { horizon: now, alive: now, size: 0 });
        tracker.store().write().chronicle.iter_mut().for_each(|chronicle| chronicle.latest = facts.alive);
        let (scopes, outages) = (Scopes::open(connection)?, Outages::open(connection)?);
        let (unwritten, written) = (Vec::new(), stored.unwrap_or_default());
        Ok(Self { retention, scopes, outages, unwritten, facts, writing: facts, written, trim: None })
    }

    /// Notes that the server was down from the last sign of life, which may be the `latest` change, until `now`.
    pub fn resume(&mut self, latest: Moment, now: Moment) {
        if self.written != Facts::default() {
            self.outages.resume(self.facts.alive.max(latest)..now);
        }
        self.facts.alive = now;
    }

    pub fn note_alive(&mut self, now: Moment) {
        self.facts.alive = now;
    }

    pub fn horizon(&self) -> Horizon {
        Horizon { trimmed_to: self.facts.horizon, age: self.retention.age }
    }

    /// Has the next write drop some of what is too old or too much. Gives false if there is nothing to drop.
    pub fn plan_trim(&mut self, connection: &Connection, now: Moment) -> anyhow::Result<bool> {
        let mut oldest = connection
            .prepare_cached(&format!("SELECT ended, {TEXT_SIZE} FROM stays ORDER BY ended LIMIT ?"))?;
        let (mut rows, horizon, mut size) =
            (oldest.query([TRIM_STEP])?, self.horizon().at(now), self.facts.size);
        while let Some(row) = rows.next()?
            && let ended = moment(row.get(0)?)
            && (ended < horizon || size > self.retention.size)
        {
            size = size.saturating_sub(ROW_SIZE + moment(row.get(1)?));
            self.trim = Some(ended);
        }
        Ok(self.trim.is_some())
    }

    pub fn is_written(&self) -> bool {
        self.unwritten.is_empty()
            && self.trim.is_none()
            && self.facts == self.written
            && self.outages.is_written()
    }

    /// Nothing counts as written before `conclude`.
    pub fn write(&mut self, writing: &Writing<'_>) -> anyhow::Result<()> {
        self.writing = self.facts;
        if let Some(last) = self.trim {
            self.write_trim(writing, last)?;
        }
        let mut insert = writing
            .0
            .prepare_cached("INSERT OR IGNORE INTO stays VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)")?;
        for (stay, is_gone) in &self.unwritten {
            let (scope, crc) = (self.scopes.id(&stay.place, &stay.labels), name_crc(&stay.name));
            let ended = stay.ended.expect("only what has ended is written") as i64;
            let mut add = |(began, ended): (i64, i64),
                           [state, previous]: [Option<&State>; 2],
                           message: Option<&str>| {
                let [state_name, previous_name] = [state, previous].map(|it| it.map(|it| &*it.name));
                let texts = [Some(&*stay.name), stay.version.as_deref(), state_name, previous_name, message];
                self.writing.size +=
                    ROW_SIZE + texts.iter().flatten().map(|text| text.len() as u64).sum::<u64>();
                let [light, previous_light] = [state, previous].map(|it| it.map(|it| it.light as u8));
                let (light, [name, version, ..]) = (light.unwrap_or(GONE), texts);
                insert.execute(params![
                    ended,
                    began,
                    scope,
                    light,
                    crc,
                    name,
                    version,
                    state_name,
                    previous_light,
                    previous_name,
                    message
                ])
            };
            let message = stay.message.as_deref();
            add((stay.began as i64, ended), [stay.state.as_ref(), stay.previous.as_ref()], message)?;
            if *is_gone {
                add((ended, ended + 1), [None, stay.state.as_ref()], None)?;
            }
        }
        self.scopes.write(writing)?;
        self.outages.write(writing)?;
        if self.facts.alive != self.written.alive {
            // A longer retention in a later run must not bring back time whose outages are gone.
            self.writing.horizon = self.writing.horizon.max(self.horizon().at(self.facts.alive));
            writing.run("DELETE FROM outages WHERE ended <= ?", [self.writing.horizon as i64])?;
        }
        if self.writing != self.written {
            let Facts { horizon, alive, size } = self.writing;
            writing.run(
                "INSERT OR REPLACE INTO history VALUES (1, ?, ?, ?)",
                [horizon, alive, size].map(|it| it as i64),
            )?;
        }
        Ok(())
    }

    fn write_trim(&mut self, writing: &Writing<'_>, last: Moment) -> anyhow::Result<()> {
        let sum = format!("SELECT ifnull(sum({ROW_SIZE} + {TEXT_SIZE}), 0) FROM stays WHERE ended <= ?");
        let freed = moment(writing.0.prepare_cached(&sum)?.query_row([last as i64], |row| row.get(0))?);
        writing.run("DELETE FROM stays WHERE ended <= ?", [last as i64])?;
        (self.writing.horizon, self.writing.size) =
            (self.writing.horizon.max(last), self.writing.size.saturating_sub(freed));
        Ok(())
    }

    pub fn conclude(&mut self, is_written: bool) {
        self.trim = None;
        if is_written {
            (self.facts, self.written, self.unwritten) = (self.writing, self.writing, Vec::new());
            self.scopes.conclude();
            self.outages.conclude();
        } else if self.unwritten.len() > MAX_UNWRITTEN {
            let dropped = std::mem::take(&mut self.unwritten);
            self.facts.horizon = dropped.last().and_then(|(stay, _)| stay.ended).map_or(0, |ended| ended + 1);
        }
    }

    /// Forgets some of the scopes that no stay has. The next write removes them.
    pub fn prune_scopes(&mut self, connection: &Connection) -> anyhow::Result<()> {
        if self.unwritten.is_empty() { self.scopes.prune(connection) } else { Ok(()) }
    }
}

fn moment(stored: i64) -> Moment {
    stored.max(0) as Moment
}

/// It spares a search for one resource nearly all the rows of the others.
fn name_crc(name: &str) -> i16 {
    let mut crc = flate2::Crc::new();
    crc.update(name.as_bytes());
    crc.sum() as i16
}
