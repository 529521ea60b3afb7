//! What a tracker trades with whoever stores its pushed resources.

use std::mem;

use super::Tracker;
use crate::live::ledger::Lasting;
use crate::live::store::{Edits, EntryId, Marked, Moment, Stay, Update};

impl Tracker {
    /// About how many bytes wait to be stored.
    pub(crate) fn unstored_size(&self) -> usize {
        let store = self.store.read();
        store.journal.edits.bytes.len() + store.chronicle.as_ref().map_or(0, |it| size_of_val(&it.ended[..]))
    }

    /// Fills the empty `edits`, adds the stays that have ended, and gives the ledgers that have changed, all as of one
    /// moment.
    pub(crate) fn take_changes(
        &self,
        edits: &mut Edits,
        stays: &mut Vec<(Stay, bool)>,
        with_times: bool,
    ) -> Vec<(String, Option<Lasting>)> {
        let (mut store, mut clusters) = (self.store.write(), self.clusters.write());
        store.journal.take_edits(edits);
        stays.extend(store.chronicle.iter_mut().flat_map(|chronicle| mem::take(&mut chronicle.ended)));
        clusters.ledgers.take_changes(with_times)
    }

    /// The entries to give to [`renew`](Self::renew).
    pub(crate) fn take_wanted(&self) -> Vec<EntryId> {
        mem::take(&mut self.store.write().journal.wanted)
    }

    pub(crate) fn restore_ledger(&self, cluster: String, lasting: Lasting) {
        self.clusters.write().ledgers.restore(cluster, lasting);
    }

    /// By the chronicle's clock, which never goes back.
    pub(crate) fn now(&self) -> Moment {
        self.store.read().chronicle.as_ref().map_or(0, |chronicle| chronicle.now())
    }

    pub(crate) fn restore_marks(&self, marks: Vec<Marked>) {
        let mut store = self.store.write();
        marks.into_iter().for_each(|mark| store.restore_mark(mark));
        store.forget_activity();
    }

    pub(crate) fn restore(&self, updates: impl IntoIterator<Item = (Update, EntryId)>) {
        let mut store = self.store.write();
        updates.into_iter().for_each(|(update, entry)| store.restore(update, entry));
        store.forget_activity();
    }

    /// Takes in new verdicts on stored bytes, for the resources that still have those bytes.
    pub(crate) fn renew(&self, updates: impl IntoIterator<Item = Update>) {
        let store = &mut *self.store.write();
        for update in updates {
            if let Update::Put(place, mut record) = update
                && let Some(held) = store.get(&place, record.name())
                && held.entry.is_some()
                && held.digest == record.digest
            {
                (record.stamp, record.recency, record.entry) = (held.stamp, held.recency, held.entry);
                store.put(&place, record, |_, _| ());
            }
        }
    }
}
