# OpenShift: deployment configs, routes, cluster operators and the Operator Lifecycle Manager

resourceStatus:
  name: openshift/lifecycle
  match:
    group: [apps.openshift.io, route.openshift.io, operator.openshift.io, config.openshift.io, ocs.openshift.io,
      operators.coreos.com]
    kind: "*"
  states:
  - Terminating:
      .metadata.deletionTimestamp: exists()
      $message: being deleted
  - Suspended:
      .spec.paused: True
      $message: paused in its spec
  - Progressing:
    - .status.observedGeneration: below(.metadata.generation)
      $message: "the controller has not yet seen generation {.metadata.generation}"
    - Available.observedGeneration: below(.metadata.generation)
      $message: "the controller has not yet seen generation {.metadata.generation}"
    - all(.status.conditions):
        .observedGeneration: below($.metadata.generation)
      $message: "the controller has not yet seen generation {.metadata.generation}"
  default: next
---
resourceStatus:
  name: openshift/deployment-config
  match:
    group: apps.openshift.io
    kind: DeploymentConfig
  states:
  - Warning:
    - Progressing: False
      .status.availableReplicas: above(0)
    - Available: False
      .status.unavailableReplicas: above(0)
      Progressing: not True
      .status.availableReplicas: above(0)
  - Offline:
    - Progressing: False
    - Available: False
      .status.unavailableReplicas: above(0)
      Progressing: not True
  - Progressing:
    - Progressing.reason: not NewReplicationControllerAvailable
      $message: the rollout has not finished
    - .status.availableReplicas ?? 0: below(.spec.replicas ?? 1)
      $message: "{.status.availableReplicas ?? 0} of {.spec.replicas ?? 1} replicas available"
  default: Online
---
resourceStatus:
  name: openshift/route
  match:
    group: route.openshift.io
    kind: Route
  states:
  - Offline:
      any(.status.ingress[*].conditions):
        .type: Admitted
        .status: False
        $message: "{.message ?? .reason ?? 'a router refuses the route'}"
  - Online:
      all(.status.ingress):
        any(.conditions):
          .type: Admitted
          .status: True
          .observedGeneration: not below($.metadata.generation)
  - Progressing:
      $message: the route has not been admitted yet
---
resourceStatus:
  name: openshift/operator
  match:
    group: [operator.openshift.io, config.openshift.io, ocs.openshift.io]
    kind: [IngressController, ClusterOperator, ClusterVersion, StorageCluster, DNS]
    when:
    - .status.conditions: exists()
    - .kind: not DNS
  states:
  - Warning:
      any(.status.conditions): &degraded
        .type: [Degraded, Failing]
        .status: True
      Available: True
  - Offline:
      any(.status.conditions): *degraded
  - Progressing:
    - Progressing: True
    - DeploymentReplicasAllAvailable: False
  - Offline:
      Available: False
  - Online:
      Available: True
  - Progressing:
      $message: waiting for the controller to report
---
resourceStatus:
  name: openshift/subscription
  match:
    group: operators.coreos.com
    kind: Subscription
  states:
  - Offline:
      any(.status.conditions):
        .type: [InstallPlanFailed, ResolutionFailed, BundleUnpackFailed]
        .status: True
        $message: "{.message ?? .reason ?? .type}"
  - Warning:
      CatalogSourcesUnhealthy: True
  # An installed plan may be pruned, and an upgrade that awaits approval leaves the installed version running.
  - Online:
    - .status.state: AtLatestKnown
      InstallPlanPending: not True
    - InstallPlanPending.reason: RequiresApproval
      .status.installedCSV: exists()
  - Offline:
      InstallPlanMissing: True
      $message: "InstallPlanMissing is {InstallPlanMissing}: {InstallPlanMissing.message}"
  - Progressing:
      $message: the operator is not installed at the wanted version yet
---
resourceStatus:
  name: openshift/installation
  match:
    group: operators.coreos.com
    kind: [ClusterServiceVersion, InstallPlan]
  states:
  - Online:
      .status.phase: [Succeeded, Complete]
  - Offline:
      .status.phase: Failed
      $message: "{.status.message ?? 'the installation failed'}"
  - Suspended:
      .status.phase: RequiresApproval
      $message: waiting for approval
  - Progressing:
      $message: "{.status.message ?? 'the installation has not finished'}"
---
resourceStatus:
  name: openshift/catalog-source
  match:
    group: operators.coreos.com
    kind: CatalogSource
  states:
  - Online:
      .status.connectionState.lastObservedState: READY
  - Offline:
      .status.connectionState.lastObservedState: [TRANSIENT_FAILURE, SHUTDOWN]
      $message: the catalog cannot be reached
  - Progressing:
      $message: connecting to the catalog
