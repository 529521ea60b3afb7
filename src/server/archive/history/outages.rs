//! The times when the server was down, or a part of a cluster was stale or incomplete.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use rusqlite::{Connection, params};

use super::moment;
use crate::live::store::{Moment, Unseen};
use crate::server::archive::database::Writing;

/// What could not be seen.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Blind {
    /// `None` is all.
    pub cluster: Option<String>,
    pub part: Unseen,
    /// Whether what was held of it could not be trusted either.
    pub is_stale: bool,
}

impl Blind {
    pub fn everything() -> Self {
        Self { cluster: None, part: Unseen::default(), is_stale: true }
    }
}

#[derive(Default)]
pub struct Outages {
    /// Each with its id and its start.
    open: BTreeMap<Blind, (i64, Moment)>,
    latest: i64,
    unwritten: BTreeMap<i64, (Blind, Moment, Option<Moment>)>,
}

impl Outages {
    pub fn open(connection: &Connection) -> anyhow::Result<Self> {
        let latest = connection.query_row("SELECT ifnull(max(id), 0) FROM outages", [], |row| row.get(0))?;
        let open = read(connection, "ended IS NULL", [])?
            .into_iter()
            .map(|(id, blind, span)| (blind, (id, span.start)));
        Ok(Self { open: open.collect(), latest, unwritten: BTreeMap::new() })
    }

    pub fn resume(&mut self, downtime: Range<Moment>) {
        self.update(BTreeSet::new(), downtime.start..downtime.start);
        self.add(Blind::everything(), downtime);
    }

    pub fn add(&mut self, blind: Blind, span: Range<Moment>) {
        self.latest += 1;
        self.unwritten.insert(self.latest, (blind, span.start, Some(span.end)));
    }

    /// Takes what cannot be seen now. All of the time `since` the last look counts, for what is new and what has ended.
    pub fn update(&mut self, current: BTreeSet<Blind>, since: Range<Moment>) {
        self.open.retain(|blind, &mut (id, began)| {
            current.contains(blind) || {
                self.unwritten.insert(id, (blind.clone(), began, Some(since.end.max(began))));
                false
            }
        });
        for blind in current {
            self.open.entry(blind).or_insert_with_key(|blind| {
                self.latest += 1;
                self.unwritten.insert(self.latest, (blind.clone(), since.start, None));
                (self.latest, since.start)
            });
        }
    }

    pub fn is_written(&self) -> bool {
        self.unwritten.is_empty()
    }

    pub fn write(&self, writing: &Writing<'_>) -> anyhow::Result<()> {
        self.unwritten.iter().try_for_each(|(id, (Blind { cluster, part, is_stale }, began, ended))| {
            let values = params![
                id,
                *began as i64,
                ended.map(|it| it as i64),
                is_stale,
                cluster,
                part.group,
                part.kind
            ];
            writing.run("INSERT OR REPLACE INTO outages VALUES (?, ?, ?, ?, ?, ?, ?)", values)
        })
    }

    pub fn conclude(&mut self) {
        self.unwritten.clear();
    }
}

/// Those that have been written, and overlap the period.
pub fn during(
    connection: &Connection,
    period: &Range<Moment>,
) -> anyhow::Result<Vec<(Blind, Range<Moment>)>> {
    let all = read(
        connection,
        "began < ? AND (ended IS NULL OR ended > ?)",
        [period.end as i64, period.start as i64],
    )?;
    Ok(all.into_iter().map(|(_, blind, span)| (blind, span)).collect())
}

fn read(
    connection: &Connection,
    test: &str,
    values: impl rusqlite::Params,
) -> anyhow::Result<Vec<(i64, Blind, Range<Moment>)>> {
    let mut query = connection.prepare_cached(&format!("SELECT * FROM outages WHERE {test}"))?;
    let rows = query.query_map(values, |row| {
        let blind = Blind {
            is_stale: row.get(3)?,
            cluster: row.get(4)?,
            part: Unseen { group: row.get(5)?, kind: row.get(6)? },
        };
        Ok((
            row.get(0)?,
            blind,
            moment(row.get(1)?)..row.get::<_, Option<i64>>(2)?.map_or(Moment::MAX, moment),
        ))
    })?;
    Ok(rows.collect::<Result<_, _>>()?)
}
