//! Troubles of a whole cluster, on a server that no other test uses.

use crate::run::eventually;
use crate::server::ApiServer;
use crate::space::{Space, install};

/// Its Service does not exist.
const DEAD_API: &str = "
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata: {name: v1.dead.test}
spec:
  group: dead.test
  version: v1
  groupPriorityMinimum: 100
  versionPriority: 100
  insecureSkipTLSVerify: true
  service: {namespace: default, name: absent}";

#[test]
#[ignore = "needs an API server"]
fn an_api_server_restarts_and_an_aggregated_api_goes_down() {
    let api = ApiServer::start();
    install(&api, "Widget");
    let space = Space::on(&api, "outage");
    space.widgets(&["a", "b"], "True");
    let get = space.run("get widgets --watch").says("Widget b Online");
    let wait = space.run("wait widget a c").says("not found");
    let deleted = space.run("wait widget/a --for Deleted").says("Online");

    api.pause();
    let get = get.says("cannot reach the cluster");
    let wait = wait.says("cannot reach the cluster");
    assert_eq!(space.run("get").exits(2).says("Connection refused").stderr().lines().count(), 1);
    api.resume();
    space.kubectl("delete widget/b");
    space.widgets(&["c"], "True");
    wait.exits(0);
    let get = get.says("Widget b Deleted").says("Widget c Online").says("no longer stale");
    assert!(!get.rows().iter().any(|row| row.contains("Widget a Deleted")), "{}", get.stdout());
    deleted.goes_on();

    api.apply(DEAD_API);
    api.kubectl(&["wait", "--for=condition=Available=False", "apiservice/v1.dead.test"]);
    assert!(eventually(|| space.run("get").exits(0).stderr().contains("dead.test/v1")));
    space.run("get").exits(0).says("Widget a Online").says("unavailable");
    space.run("wait widgets").exits(0);
    space.run("wait toys --timeout 0").exits(1).says("dead.test/v1 is unavailable");
}
