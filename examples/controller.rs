//! A `kube` controller that keeps the label `example.org/light` on each Deployment of the current namespace.
//!
//! ```sh
//! cargo run --example controller
//! kubectl get deployments -L example.org/light
//! ```

use std::sync::{Arc, Mutex};
use std::time::{Duration, SystemTime};

use futures_util::StreamExt;
use k8s_openapi::api::apps::v1::Deployment;
use kube::api::{Patch, PatchParams};
use kube::runtime::controller::{Action, Controller};
use kube::runtime::watcher;
use kube::{Api, Client, ResourceExt};
use statelight::{Evaluator, Light, Rules};

const LABEL: &str = "example.org/light";

struct Context {
    deployments: Api<Deployment>,
    /// A verdict takes microseconds, so all tasks can share one evaluator.
    evaluator: Mutex<Evaluator>,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> kube::Result<()> {
    let deployments = Api::default_namespaced(Client::try_default().await?);
    let context =
        Context { deployments: deployments.clone(), evaluator: Rules::builtin().evaluator().into() };
    Controller::new(deployments, watcher::Config::default())
        .run(reconcile, |_, _, _| Action::requeue(Duration::from_secs(5)), Arc::new(context))
        .for_each(async |result| _ = result.inspect_err(|error| eprintln!("{error}")))
        .await;
    Ok(())
}

async fn reconcile(deployment: Arc<Deployment>, context: Arc<Context>) -> kube::Result<Action> {
    let json = serde_json::to_vec(&*deployment).map_err(kube::Error::SerdeError)?;
    // The verdict borrows the evaluator, so take what is needed before the next `await`.
    let (light, next_change) = match context.evaluator.lock().unwrap().evaluate(&json) {
        Ok(verdict) => (verdict.light(), verdict.next_change()),
        Err(error) => {
            eprintln!("{}: {error}", deployment.name_any());
            (Light::Unknown, None)
        }
    };

    if deployment.labels().get(LABEL).is_none_or(|label| label != light.as_str()) {
        let patch = Patch::Merge(serde_json::json!({"metadata": {"labels": {LABEL: light.as_str()}}}));
        context.deployments.patch(&deployment.name_any(), &PatchParams::default(), &patch).await?;
    }

    // A rule that reads the clock can change its mind with no event from the server.
    Ok(next_change.map_or_else(Action::await_change, |time| {
        Action::requeue(time.duration_since(SystemTime::now()).unwrap_or_default())
    }))
}
