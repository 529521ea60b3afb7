//! One request's resources on their way into a cluster. However it ends, the cluster is incomplete if any were lost.

use std::sync::Arc;
use std::time::SystemTime;

use axum::Json;
use axum::http::StatusCode;
use serde::Serialize;

use super::body::{Upload, too_large};
use super::refusal::Refusal;
use crate::live::{Replaced, Sender};
use crate::server::push::{self, Halt, Receipt};
use crate::server::service::Service;

#[derive(Serialize)]
pub struct PushAnswer {
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
    #[serde(flatten)]
    receipt: Receipt,
}

pub struct Delivery {
    pub service: Arc<Service>,
    pub cluster: String,
    pub sender: Sender,
    is_over: bool,
}

impl Delivery {
    pub fn new(service: &Arc<Service>, cluster: String) -> Self {
        Self { service: service.clone(), cluster, sender: Sender::Lone, is_over: false }
    }

    /// For a request that has no resource to lose.
    pub fn of_nothing(service: &Arc<Service>, cluster: String) -> Self {
        Self { service: service.clone(), cluster, sender: Sender::Lone, is_over: true }
    }

    pub fn begin_snapshot(&mut self) -> Result<(), Refusal> {
        self.service.tracker.begin_snapshot(&self.cluster).map_err(|it| Refusal::of(&self.cluster, &it))?;
        (self.sender, self.is_over) = (Sender::Snapshot, false);
        Ok(())
    }

    pub fn end_snapshot(&mut self) -> Result<Replaced, Refusal> {
        let replaced =
            self.service.tracker.end_snapshot((&self.cluster, &self.sender), SystemTime::now(), &mut ());
        (self.sender, self.is_over) = (Sender::Lone, true);
        replaced.map_err(|rejection| Refusal::of(&self.cluster, &rejection))
    }

    /// Gives how many records of a snapshot are ignored as older after all.
    fn fail(&mut self, cause: &str) -> usize {
        self.is_over = true;
        if self.sender == Sender::Snapshot {
            self.sender = Sender::Lone;
            return self.service.tracker.fail_snapshot(&self.cluster);
        }
        self.service.tracker.note_gap(&self.cluster, &self.sender, cause);
        0
    }

    fn refuse(mut self, refusal: Refusal) -> Refusal {
        // A pusher tries again, and sends no heartbeat until it gets through.
        if matches!(self.sender, Sender::Pusher(_)) && refusal.status == StatusCode::SERVICE_UNAVAILABLE {
            self.is_over = true;
            return refusal;
        }
        self.fail(&refusal.message);
        self.service.archive.save_refusal(&self.service.tracker);
        refusal
    }

    /// Off the network threads, since it writes.
    pub async fn refuse_aside(self, refusal: Refusal) -> Refusal {
        tokio::task::spawn_blocking(move || self.refuse(refusal)).await.unwrap_or_else(Refusal::of_panic)
    }

    pub fn take(mut self, upload: Upload) -> Result<(StatusCode, Json<PushAnswer>), Refusal> {
        let (receipt, refusal) = self.store(upload).map_err(|refusal| self.refuse(refusal))?;
        let refusal = refusal.or_else(|| shortfall(&receipt));
        let status = refusal.as_ref().map_or(StatusCode::OK, |refusal| refusal.status);
        Ok((status, Json(PushAnswer { error: refusal.map(|refusal| refusal.message), receipt })))
    }

    /// What the receipt counts has been saved, even if it comes with a refusal.
    fn store(&mut self, mut upload: Upload) -> Result<(Receipt, Option<Refusal>), Refusal> {
        let service = self.service.clone();
        let save = || service.archive.save(&service.tracker).map_err(Refusal::unwritable);
        // While the disk is full, nothing more may pile up in memory.
        service.archive.failure().map_or(Ok(()), |_| save())?;
        let format = upload.format;
        let mut receipt = match push::push(&service, (&self.cluster, &self.sender), &mut upload, format) {
            Ok(receipt) => receipt,
            Err(Halt::Rejected(rejection)) => return Err(Refusal::of(&self.cluster, &rejection)),
            Err(Halt::Unwritable(cause)) => return Err(Refusal::unwritable(cause)),
        };
        let is_snapshot = self.sender == Sender::Snapshot;
        let refusal =
            upload.failure.or_else(|| receipt.is_too_large.then(|| too_large(service.limits.max_body)));
        let refusal = refusal.or_else(|| doubt(&receipt).filter(|_| is_snapshot));
        let older = match &refusal {
            Some(refusal) => self.fail(&refusal.message),
            None if is_snapshot => {
                let Replaced { removed, older, without_room } = self.end_snapshot()?;
                receipt.leave_out(without_room as u64);
                receipt.removed = Some(removed);
                older
            }
            None => 0,
        };
        receipt.older += older as u64;
        service.counters.older.inc_by(older as u64);
        self.is_over = true;
        save().map(|()| (receipt, refusal))
    }
}

impl Drop for Delivery {
    fn drop(&mut self) {
        if !self.is_over {
            self.fail("the request broke off");
        }
    }
}

fn shortfall(receipt: &Receipt) -> Option<Refusal> {
    if receipt.without_room > 0 {
        let message = format!("the server is full, and left out {} of the records", receipt.without_room);
        return Some(Refusal::new(StatusCode::INSUFFICIENT_STORAGE, message));
    }
    (receipt.accepted == 0 && receipt.rejected > 0).then(|| Refusal::bad_request("every record is bad"))
}

/// Why the body may lack resources that still exist, and so must remove none.
fn doubt(receipt: &Receipt) -> Option<Refusal> {
    let cause = match (receipt.accepted + receipt.without_room, receipt.rejected - receipt.without_room) {
        (0, 0) => "the body has no resource, as when kubectl fails; DELETE removes all",
        (_, 0) if receipt.paging.incomplete().next().is_some() => {
            "a list in the body goes on in another page"
        }
        (_, 0) => return None,
        _ => "some records are bad",
    };
    Some(Refusal::bad_request(format!("nothing was removed, since {cause}")))
}
