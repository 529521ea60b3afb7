//! A bound on how many of one sort of thing are under way.

use std::sync::Arc;

use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::refusal::Refusal;

/// Refuses what is past its size, and queues nothing.
pub struct Permits {
    permits: Arc<Semaphore>,
    pub refusal: Refusal,
}

impl Permits {
    pub fn new(size: usize, what: &str) -> Self {
        let message = format!("the server is at its limit of {size} {what}");
        let refusal = Refusal::new(StatusCode::SERVICE_UNAVAILABLE, message);
        Self { permits: Arc::new(Semaphore::new(size)), refusal }
    }

    pub fn enter(&self) -> Result<OwnedSemaphorePermit, Refusal> {
        let permit = self.permits.clone().try_acquire_owned();
        permit.map_err(|_| self.refusal.clone())
    }

    /// Runs `work` off the network threads. It keeps its permit even if its client leaves.
    pub async fn run<T: IntoResponse>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<Response, Refusal> {
        self.run_with(self.enter()?, work).await
    }

    pub async fn run_with<T: IntoResponse>(
        &self,
        permit: OwnedSemaphorePermit,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<Response, Refusal> {
        let task = tokio::task::spawn_blocking(move || {
            let _permit = permit;
            work().into_response()
        });
        task.await.map_err(Refusal::of_panic)
    }
}
