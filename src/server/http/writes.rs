//! The routes that change a cluster's resources.

use std::sync::Arc;
use std::time::SystemTime;

use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::response::Response;
use axum::{Extension, Json};
use serde::Serialize;
use serde_json::json;

use super::body::{Upload, too_large};
use super::params::Params;
use super::refusal::Refusal;
use super::site::{Shared, Site};
use super::tokens::Rights;
use crate::live::{Replaced, Sender};
use crate::server::push::{self, Halt, Receipt};
use crate::server::service::Service;

#[derive(Serialize)]
struct PushAnswer {
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
    #[serde(flatten)]
    receipt: Receipt,
}

pub async fn push(
    State(site): Shared,
    Extension(rights): Extension<Rights>,
    mut params: Params,
    request: Request,
) -> Result<Response, Refusal> {
    let cluster = params.cluster()?.unwrap_or_default();
    rights.check_change(&cluster)?;
    let mut delivery =
        Delivery { service: site.service.clone(), cluster, sender: Sender::Lone, is_over: false };
    let prepare = || {
        let (replaces, session) = (params.flag("replace")?.unwrap_or(false), params.session()?);
        params.finish()?;
        match session {
            Some(_) if replaces => {
                return Err(Refusal::bad_request("a pusher's session takes no replace=true"));
            }
            Some(session) => delivery.sender = Sender::Pusher(session),
            None if replaces => delivery.begin_snapshot()?,
            None => {}
        }
        site.service
            .tracker
            .check_takes_pushes(&delivery.cluster)
            .map_err(|it| Refusal::of(&delivery.cluster, &it))?;
        Ok((Upload::new(request, &site.service.limits)?, site.writes.enter()?))
    };
    match prepare() {
        Ok((upload, permit)) => site.writes.run_with(permit, move || delivery.take(upload)).await,
        Err(refusal) => Err(delivery.refuse_aside(refusal).await),
    }
}

/// Answers a push on a connection that is not welcome.
pub async fn turn_away(site: &Site, mut params: Params, request: Request, refusal: Refusal) -> Refusal {
    let mut delivery = move || {
        let cluster = params.cluster()?.unwrap_or_default();
        site.access.check_origin(&request)?;
        site.access.rights(request.headers())?.check_change(&cluster)?;
        let sender = params.session()?.map_or(Sender::Lone, Sender::Pusher);
        Ok::<_, Refusal>(Delivery { service: site.service.clone(), cluster, sender, is_over: false })
    };
    match delivery() {
        Ok(delivery) => delivery.refuse_aside(refusal).await,
        Err(_) => refusal,
    }
}

pub async fn remove_all(
    State(site): Shared,
    Extension(rights): Extension<Rights>,
    mut params: Params,
) -> Result<Response, Refusal> {
    let cluster = params.needed_cluster()?;
    rights.check_change(&cluster)?;
    params.finish()?;
    let service = site.service.clone();
    let work = move || {
        let mut delivery = Delivery { service, cluster, sender: Sender::Lone, is_over: true };
        delivery.begin_snapshot()?;
        let removed = delivery.end_snapshot()?.removed;
        let Service { tracker, archive, .. } = &*delivery.service;
        tracker.forget_if_empty(&delivery.cluster);
        archive.save(tracker).map_err(Refusal::unwritable)?;
        Ok::<_, Refusal>(Json(json!({"removed": removed})))
    };
    site.writes.run(work).await
}

/// One request's resources on their way into a cluster. However it ends, the cluster is incomplete if any were lost.
struct Delivery {
    service: Arc<Service>,
    cluster: String,
    sender: Sender,
    is_over: bool,
}

impl Delivery {
    fn begin_snapshot(&mut self) -> Result<(), Refusal> {
        self.service.tracker.begin_snapshot(&self.cluster).map_err(|it| Refusal::of(&self.cluster, &it))?;
        (self.sender, self.is_over) = (Sender::Snapshot, false);
        Ok(())
    }

    fn end_snapshot(&mut self) -> Result<Replaced, Refusal> {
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
        self.fail(&refusal.message);
        self.service.archive.save_refusal(&self.service.tracker);
        refusal
    }

    /// Off the network threads, since it writes.
    async fn refuse_aside(self, refusal: Refusal) -> Refusal {
        tokio::task::spawn_blocking(move || self.refuse(refusal)).await.unwrap_or_else(Refusal::of_panic)
    }

    fn take(mut self, upload: Upload) -> Result<(StatusCode, Json<PushAnswer>), Refusal> {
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
