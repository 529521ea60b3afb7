//! A scope is a place with a set of labels: all that filters ask of a stay, but for its name and its state. They are
//! few beside the stays, so a filter is first turned into scopes, in memory.

use std::collections::BTreeMap;
use std::sync::Arc;

use foldhash::HashMap;
use rusqlite::{Connection, params};

use crate::live::store::{Doubts, Labels};
use crate::live::{Filter, Place};
use crate::server::archive::database::Writing;

/// How many scopes are looked at in one turn of pruning.
const PRUNE_STEP: usize = 200;

pub type ScopeId = i64;
pub type Scope = (Arc<Place>, Labels);

#[derive(Default)]
pub struct Scopes {
    ids: HashMap<Scope, ScopeId>,
    by_id: BTreeMap<ScopeId, Scope>,
    latest: ScopeId,
    /// Those that have come or gone since the last write.
    touched: Vec<ScopeId>,
    pruned_to: ScopeId,
}

impl Scopes {
    pub fn open(connection: &Connection) -> anyhow::Result<Self> {
        let (mut scopes, mut query) =
            (Self::default(), connection.prepare("SELECT * FROM scopes ORDER BY id")?);
        let mut rows = query.query([])?;
        while let Some(row) = rows.next()? {
            let place =
                Place { cluster: row.get(1)?, group: row.get(2)?, kind: row.get(3)?, namespace: row.get(4)? };
            scopes.add(row.get(0)?, (place.into(), Labels::from_text(row.get_ref(5)?.as_str()?)));
        }
        Ok(scopes)
    }

    fn add(&mut self, id: ScopeId, scope: Scope) {
        self.latest = id;
        self.ids.insert(scope.clone(), id);
        self.by_id.insert(id, scope);
    }

    pub fn id(&mut self, place: &Arc<Place>, labels: &Labels) -> ScopeId {
        let scope = (place.clone(), labels.clone());
        self.ids.get(&scope).copied().unwrap_or_else(|| {
            self.add(self.latest + 1, scope);
            self.touched.push(self.latest);
            self.latest
        })
    }

    pub fn get(&self, id: ScopeId) -> Option<&Scope> {
        self.by_id.get(&id)
    }

    /// Those that the filter takes, with the latest first.
    pub fn matching(&self, filter: &Filter) -> impl Iterator<Item = (ScopeId, &Arc<Place>)> {
        let no_doubts = Doubts::default();
        let all = self.by_id.iter().rev();
        let wanted = all.filter(move |(_, (place, labels))| {
            filter.takes_place(place, &no_doubts) && filter.takes_labels(labels)
        });
        wanted.map(|(id, (place, _))| (*id, place))
    }

    pub fn prune(&mut self, connection: &Connection) -> anyhow::Result<()> {
        let mut query =
            connection.prepare_cached("SELECT 1 FROM stays INDEXED BY stays_by_scope WHERE scope = ?")?;
        let step = Vec::from_iter(self.by_id.range(self.pruned_to + 1..).take(PRUNE_STEP).map(|(id, _)| *id));
        self.pruned_to = step.get(PRUNE_STEP - 1).copied().unwrap_or(0);
        for id in step {
            if !query.exists([id])? {
                self.by_id.remove(&id).map(|scope| self.ids.remove(&scope));
                self.touched.push(id);
            }
        }
        Ok(())
    }

    pub fn write(&self, writing: &Writing<'_>) -> anyhow::Result<()> {
        self.touched.iter().try_for_each(|id| match self.by_id.get(id) {
            Some((place, labels)) => writing.run(
                "INSERT OR REPLACE INTO scopes VALUES (?, ?, ?, ?, ?, ?)",
                params![id, place.cluster, place.group, place.kind, place.namespace, labels.as_text()],
            ),
            None => writing.run("DELETE FROM scopes WHERE id = ?", [id]),
        })
    }

    pub fn conclude(&mut self) {
        self.touched = Vec::new();
    }
}
