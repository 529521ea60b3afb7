//! What the handlers share.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use axum::extract::State;
use tokio::sync::{Semaphore, watch};

use super::access::Access;
use super::badge::Badges;
use super::causes::CauseCache;
use super::permits::Permits;
use crate::server::background::Background;
use crate::server::notify::Notifier;
use crate::server::service::Service;

const HEARTBEAT_KIBIBYTES: usize = 64 << 10;

pub struct Site {
    pub service: Arc<Service>,
    pub access: Arc<Access>,
    pub notifier: Arc<Notifier>,
    pub(super) badges: Badges,
    /// Here, so that it lasts as long as a router does.
    pub background: Background,
    /// Apart, so that slow uploads and open streams never keep a query or a heartbeat waiting.
    pub(super) writes: Permits,
    pub(super) reads: Permits,
    pub(super) streams: Permits,
    pub(super) heartbeats: Permits,
    /// One permit for each KiB of the bodies that are held whole.
    pub(super) buffers: Arc<Semaphore>,
    pub(super) heartbeat_buffers: Arc<Semaphore>,
    pub(super) causes: CauseCache,
    pub(super) was_ready: AtomicBool,
    pub is_draining: watch::Sender<bool>,
}

pub type Shared = State<Arc<Site>>;

impl Site {
    pub fn new(service: Arc<Service>, access: Arc<Access>, badges: Badges, notifier: Arc<Notifier>) -> Self {
        let limits = &service.limits;
        Self {
            writes: Permits::new(limits.max_requests, "POST requests (--max-requests)"),
            reads: Permits::new(limits.max_requests, "GET requests (--max-requests)"),
            streams: Permits::new(limits.max_streams, "event streams (--max-streams)"),
            buffers: Arc::new(Semaphore::new(2 * limits.max_body.div_ceil(1024))),
            heartbeats: Permits::new(limits.max_requests, "heartbeats (--max-requests)"),
            heartbeat_buffers: Arc::new(Semaphore::new(HEARTBEAT_KIBIBYTES)),
            causes: CauseCache::default(),
            was_ready: AtomicBool::new(false),
            is_draining: watch::Sender::new(false),
            background: Background::default(),
            service,
            access,
            notifier,
            badges,
        }
    }

    /// Returns once the server is shutting down, or has failed.
    pub(super) async fn draining(&self) {
        let (mut is_draining, mut has_failed) =
            (self.is_draining.subscribe(), self.service.has_failed.subscribe());
        // The senders are ours, so neither wait can fail.
        tokio::select! {
            _ = is_draining.wait_for(|&is_draining| is_draining) => {}
            _ = has_failed.wait_for(|&has_failed| has_failed) => {}
        }
    }
}
