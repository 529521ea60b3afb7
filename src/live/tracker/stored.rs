//! What a tracker trades with whoever stores its pushed resources.

use std::mem;

use super::{Tracker, put};
use crate::live::Observer;
use crate::live::ledger::Lasting;
use crate::live::store::{Edits, EntryId, Update};

impl Tracker {
    /// How many bytes wait to be stored.
    pub(crate) fn unstored_size(&self) -> usize {
        self.store.read().journal.edits.bytes.len()
    }

    /// Fills the empty `edits`, and gives the ledgers that have changed, both as of one moment.
    pub(crate) fn take_changes(&self, edits: &mut Edits, with_times: bool) -> Vec<(String, Option<Lasting>)> {
        let (mut store, mut clusters) = (self.store.write(), self.clusters.write());
        store.journal.take_edits(edits);
        clusters.ledgers.take_changes(with_times)
    }

    /// The entries to give to [`renew`](Self::renew).
    pub(crate) fn take_wanted(&self) -> Vec<EntryId> {
        mem::take(&mut self.store.write().journal.wanted)
    }

    pub(crate) fn restore_ledger(&self, cluster: String, lasting: Lasting) {
        self.clusters.write().ledgers.restore(cluster, lasting);
    }

    pub(crate) fn restore(&self, updates: impl IntoIterator<Item = (Update, EntryId)>) {
        let mut store = self.store.write();
        updates.into_iter().for_each(|(update, entry)| store.restore(update, entry));
        store.forget_activity();
    }

    /// Takes in new verdicts on stored bytes, for the resources that still have those bytes.
    pub(crate) fn renew(&self, updates: impl IntoIterator<Item = Update>, observer: &mut impl Observer) {
        let store = &mut *self.store.write();
        for update in updates {
            if let Update::Put(place, mut record) = update
                && let Some(held) = store.get(&place, record.name())
                && held.entry.is_some()
                && held.digest == record.digest
            {
                (record.stamp, record.recency, record.entry) = (held.stamp, held.recency, held.entry);
                put(store, &place, record, None, observer);
            }
        }
    }
}
