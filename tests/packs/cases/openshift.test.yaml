rules: ../../../packs/50-openshift.yaml
now: '2026-01-15T10:05:00Z'
tests:

# lifecycle
- name: DeploymentConfig with deletionTimestamp
  resource:
    apiVersion: apps.openshift.io/v1
    kind: DeploymentConfig
    metadata: {deletionTimestamp: '2026-01-15T10:04:00Z'}
  expect: Terminating
- name: DeploymentConfig with paused true
  resource: {apiVersion: apps.openshift.io/v1, kind: DeploymentConfig, spec: {paused: true}}
  expect: Suspended
- name: DeploymentConfig with generation 2, observedGeneration 1
  resource:
    apiVersion: apps.openshift.io/v1
    kind: DeploymentConfig
    metadata: {generation: 2}
    status: {observedGeneration: 1}
  expect: Progressing
- name: DeploymentConfig with generation 2, Available True at 1
  resource:
    apiVersion: apps.openshift.io/v1
    kind: DeploymentConfig
    metadata: {generation: 2}
    status: {conditions: [{type: Available, status: 'True', observedGeneration: 1}]}
  expect: Progressing
- name: DeploymentConfig with generation 2, Configured True at 1
  resource:
    apiVersion: apps.openshift.io/v1
    kind: DeploymentConfig
    metadata: {generation: 2}
    status: {conditions: [{type: Configured, status: 'True', observedGeneration: 1}]}
  expect: Progressing

# deployment-config
- name: DeploymentConfig with Progressing False (ProgressDeadlineExceeded)
  resource:
    apiVersion: apps.openshift.io/v1
    kind: DeploymentConfig
    status:
      conditions:
      - {type: Progressing, status: 'False', reason: ProgressDeadlineExceeded, message: what the controller said}
  expect: {state: Offline, message: what the controller said}
- name: DeploymentConfig with Available False, Progressing Unknown, unavailableReplicas 2
  resource:
    apiVersion: apps.openshift.io/v1
    kind: DeploymentConfig
    status:
      conditions:
      - {type: Available, status: 'False', message: what the controller said}
      - {type: Progressing, status: Unknown}
      unavailableReplicas: 2
  expect: {state: Offline, message: what the controller said}
- name: DeploymentConfig with Available True, Progressing True (ReplicationControllerUpdated)
  resource:
    apiVersion: apps.openshift.io/v1
    kind: DeploymentConfig
    status:
      conditions:
      - {type: Available, status: 'True'}
      - {type: Progressing, status: 'True', reason: ReplicationControllerUpdated}
  expect: Progressing
- name: DeploymentConfig with Progressing True (NewReplicationControllerAvailable)
  resource:
    apiVersion: apps.openshift.io/v1
    kind: DeploymentConfig
    status: {conditions: [{type: Progressing, status: 'True', reason: NewReplicationControllerAvailable}]}
  expect: Progressing
- name: DeploymentConfig with replicas 0, Available False, Progressing True (NewReplicationControllerAvailable)
  resource:
    apiVersion: apps.openshift.io/v1
    kind: DeploymentConfig
    spec: {replicas: 0}
    status:
      conditions:
      - {type: Available, status: 'False'}
      - {type: Progressing, status: 'True', reason: NewReplicationControllerAvailable}
  expect: Online
- name: a DeploymentConfig that still serves after a failed rollout
  resource:
    apiVersion: apps.openshift.io/v1
    kind: DeploymentConfig
    spec: {replicas: 3}
    status:
      availableReplicas: 2
      unavailableReplicas: 1
      conditions:
      - {type: Progressing, status: 'False', message: what the controller said}
  expect: Warning
- name: a DeploymentConfig that still serves below its minimum
  resource:
    apiVersion: apps.openshift.io/v1
    kind: DeploymentConfig
    spec: {replicas: 3}
    status:
      availableReplicas: 2
      unavailableReplicas: 1
      conditions:
      - {type: Available, status: 'False', message: what the controller said}
  expect: Warning

# route
- name: Route with ingress
  resource:
    apiVersion: route.openshift.io/v1
    kind: Route
    status: {ingress: [{conditions: [{type: Admitted, status: 'False', reason: HostAlreadyClaimed}]}]}
  expect: Offline
- name: Route with ingress is Online
  resource:
    apiVersion: route.openshift.io/v1
    kind: Route
    status: {ingress: [{conditions: [{type: Admitted, status: 'True'}]}]}
  expect: Online
- name: Route with no status
  resource: {apiVersion: route.openshift.io/v1, kind: Route}
  expect: Progressing

# operator
- name: IngressController with Available True, Degraded True
  resource:
    apiVersion: operator.openshift.io/v1
    kind: IngressController
    status:
      conditions:
      - {type: Available, status: 'True', message: what the controller said}
      - {type: Degraded, status: 'True', message: what the controller said}
  expect: Warning
- name: IngressController with Available False, Degraded True
  resource:
    apiVersion: operator.openshift.io/v1
    kind: IngressController
    status:
      conditions:
      - {type: Available, status: 'False', message: what the controller said}
      - {type: Degraded, status: 'True', message: what the controller said}
  expect: Offline
- name: IngressController with Available True, Progressing True
  resource:
    apiVersion: operator.openshift.io/v1
    kind: IngressController
    status:
      conditions:
      - {type: Available, status: 'True'}
      - {type: Progressing, status: 'True', message: what the controller said}
  expect: {state: Progressing, message: what the controller said}
- name: IngressController with Available True, DeploymentReplicasAllAvailable False
  resource:
    apiVersion: operator.openshift.io/v1
    kind: IngressController
    status:
      conditions:
      - {type: Available, status: 'True'}
      - {type: DeploymentReplicasAllAvailable, status: 'False', message: what the controller said}
  expect: {state: Progressing, message: what the controller said}
- name: IngressController with Available False
  resource:
    apiVersion: operator.openshift.io/v1
    kind: IngressController
    status: {conditions: [{type: Available, status: 'False', message: what the controller said}]}
  expect: {state: Offline, message: what the controller said}
- name: IngressController with Available True, Progressing False, Degraded False
  resource:
    apiVersion: operator.openshift.io/v1
    kind: IngressController
    status:
      conditions:
      - {type: Available, status: 'True'}
      - {type: Progressing, status: 'False'}
      - {type: Degraded, status: 'False'}
  expect: Online
- name: IngressController with no status
  resource: {apiVersion: operator.openshift.io/v1, kind: IngressController}
  expect: Progressing

# subscription
- name: Subscription with ResolutionFailed True
  resource:
    apiVersion: operators.coreos.com/v1
    kind: Subscription
    status: {conditions: [{type: ResolutionFailed, status: 'True'}]}
  expect: Offline
- name: Subscription with CatalogSourcesUnhealthy True, state AtLatestKnown
  resource:
    apiVersion: operators.coreos.com/v1
    kind: Subscription
    status:
      conditions: [{type: CatalogSourcesUnhealthy, status: 'True', message: what the controller said}]
      state: AtLatestKnown
  expect: {state: Warning, message: what the controller said}
- name: Subscription with state AtLatestKnown, InstallPlanMissing True
  resource:
    apiVersion: operators.coreos.com/v1
    kind: Subscription
    status: {state: AtLatestKnown, conditions: [{type: InstallPlanMissing, status: 'True'}]}
  expect: Online
- name: Subscription with state UpgradePending, installedCSV db.v1, InstallPlanPending True (RequiresApproval)
  resource:
    apiVersion: operators.coreos.com/v1
    kind: Subscription
    status:
      state: UpgradePending
      installedCSV: db.v1
      conditions: [{type: InstallPlanPending, status: 'True', reason: RequiresApproval}]
  expect: Online
- name: Subscription with state UpgradePending, InstallPlanMissing True
  resource:
    apiVersion: operators.coreos.com/v1
    kind: Subscription
    status: {state: UpgradePending, conditions: [{type: InstallPlanMissing, status: 'True'}]}
  expect: Offline
- name: Subscription with state UpgradePending, InstallPlanPending True (Installing)
  resource:
    apiVersion: operators.coreos.com/v1
    kind: Subscription
    status: {state: UpgradePending, conditions: [{type: InstallPlanPending, status: 'True', reason: Installing}]}
  expect: Progressing

# installation
- name: ClusterServiceVersion with phase Succeeded
  resource: {apiVersion: operators.coreos.com/v1, kind: ClusterServiceVersion, status: {phase: Succeeded}}
  expect: Online
- name: ClusterServiceVersion with phase Failed
  resource: {apiVersion: operators.coreos.com/v1, kind: ClusterServiceVersion, status: {phase: Failed}}
  expect: Offline
- name: InstallPlan with phase RequiresApproval
  resource: {apiVersion: operators.coreos.com/v1, kind: InstallPlan, status: {phase: RequiresApproval}}
  expect: Suspended
- name: ClusterServiceVersion with phase Installing
  resource: {apiVersion: operators.coreos.com/v1, kind: ClusterServiceVersion, status: {phase: Installing}}
  expect: Progressing

# catalog-source
- name: CatalogSource with lastObservedState READY
  resource:
    apiVersion: operators.coreos.com/v1
    kind: CatalogSource
    status: {connectionState: {lastObservedState: READY}}
  expect: Online
- name: CatalogSource with lastObservedState TRANSIENT_FAILURE
  resource:
    apiVersion: operators.coreos.com/v1
    kind: CatalogSource
    status: {connectionState: {lastObservedState: TRANSIENT_FAILURE}}
  expect: Offline
- name: CatalogSource with no status
  resource: {apiVersion: operators.coreos.com/v1, kind: CatalogSource}
  expect: Progressing
