//! The work that goes on beside requests.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::task::{JoinSet, spawn_blocking};
use tokio::time::sleep;

use super::service::Service;

/// How often files are read again.
pub const FILE_POLL: Duration = Duration::from_millis(500);

/// How often to look for what is due. A sleep until the next such moment would miss a clock that is set.
pub const CLOCK_TICK: Duration = Duration::from_millis(200);

/// The tasks stop when this is dropped.
#[derive(Default)]
pub struct Background(Mutex<JoinSet<()>>);

/// However a task ends, by a panic or with its runtime, the service has failed.
struct FailOnDrop(Arc<Service>);

impl Drop for FailOnDrop {
    fn drop(&mut self) {
        self.0.has_failed.send_replace(true);
    }
}

impl Background {
    pub fn start(&self, service: &Arc<Service>, work: impl Future<Output = ()> + Send + 'static) {
        let guard = FailOnDrop(service.clone());
        self.0.lock().spawn(async move {
            let _guard = guard;
            work.await;
        });
    }

    /// Does `work` after each `pause`, on a thread that may block.
    pub fn repeat(
        &self,
        service: &Arc<Service>,
        pause: Duration,
        mut work: impl FnMut(&Service) + Send + 'static,
    ) {
        let mut own = service.clone();
        self.start(service, async move {
            loop {
                sleep(pause).await;
                let turn = spawn_blocking(move || {
                    work(&own);
                    (work, own)
                });
                let Ok(returned) = turn.await else { return };
                (work, own) = returned;
            }
        });
    }
}
