# Cluster API: clusters, machines, control planes and their infrastructure

resourceStatus:
  name: cluster-api/lifecycle
  match:
    group: [cluster.x-k8s.io, "*.cluster.x-k8s.io"]
    kind: "*"
  states:
  - Terminating:
      .metadata.deletionTimestamp: exists()
      $message: being deleted
  - Suspended:
    - .spec.paused: True
      $message: paused in its spec
    - .metadata.annotations['cluster.x-k8s.io/paused']: exists()
      $message: paused by the cluster.x-k8s.io/paused annotation
    - Paused: True
      $message: its cluster is paused
  # A failure recorded for the current spec outranks an older status.
  - Offline:
      Ready: False
      Ready.reason: [contains('Fail'), contains('Err'), contains('Invalid')]
      Ready.observedGeneration: atLeast(.metadata.generation)
      .status.observedGeneration: below(.metadata.generation)
  - Progressing:
    - .status.observedGeneration: below(.metadata.generation)
      $message: "the controller has not yet seen generation {.metadata.generation}"
    - any(.status.conditions):
        .type: [Ready, Available, ResourcesApplied, RemediationAllowed]
        .observedGeneration: below($.metadata.generation)
      $message: "the controller has not yet seen generation {.metadata.generation}"
    - all(.status.conditions):
        .observedGeneration: below($.metadata.generation)
      $message: "the controller has not yet seen generation {.metadata.generation}"
  default: next
---
resourceStatus:
  name: cluster-api/no-status
  match:
    group: [cluster.x-k8s.io, "*.cluster.x-k8s.io"]
    kind: ["*Template", "*Identity", ClusterResourceSetBinding, MachineDrainRule]
  states:
  - Online: {}
---
resourceStatus:
  name: cluster-api/health-check
  match:
    group: cluster.x-k8s.io
    kind: MachineHealthCheck
  states:
  - Warning:
    - .status.currentHealthy ?? 0: below(.status.expectedMachines)
      $message: "{.status.currentHealthy ?? 0} of {.status.expectedMachines} machines healthy"
    - RemediationAllowed: False
  - Online:
      .status.expectedMachines ?? .status.observedGeneration: exists()
  - Progressing:
      $message: waiting for the controller to report
---
# v1beta1 grades a False condition by severity. v1beta2 has none, and sums a resource up in Available or Ready.
resourceStatus:
  name: cluster-api/resource
  match:
    group: [cluster.x-k8s.io, "*.cluster.x-k8s.io"]
    kind: "*"
  states:
  - Offline:
    - .status.failureMessage: differs('')
      $message: "{.status.failureMessage}"
    - .status.failureReason: differs('')
      $message: "{.status.failureReason}"
    - Ready: False
      Ready.severity: Error
      $message: "Ready is {Ready}: {Ready.message}"
    - .status.phase: Failed
      $message: the phase is Failed
    - ResourcesApplied: False
  - Terminating:
      .status.phase: [Deleting, Deleted]
      $message: being deleted
  - Progressing:
    - .status.phase: [Pending, Provisioning, Scaling, ScalingUp, ScalingDown, Updating]
      $message: "the phase is {.status.phase}"
    - .kind: Machine
      .status.phase: Provisioned
      $message: waiting for its node to join
    - any(.status.conditions):
        .type: [RollingOut, ScalingUp, ScalingDown, Remediating, EKSControlPlaneCreating, EKSControlPlaneUpdating]
        .status: True
        $message: "{.type}"
  - Warning:
    - Ready: False
      Ready.severity: Warning
      Ready.reason: &unplanned not [ScalingUp, ScalingDown, RollingUpdateInProgress, WaitingForAvailableMachines]
      $message: "Ready is {Ready}: {Ready.message}"
    # Ready leaves some conditions out of its sum, such as a Machine's NodeHealthy.
    - any(.status.conditions):
      - .status: False
        .severity: [Warning, Error]
        .reason: *unplanned
        $message: "{.type} is False: {.message ?? .reason ?? 'no reason given'}"
      - .type: NodeHealthy
        .status: Unknown
        $message: "{.message ?? 'its node has stopped reporting'}"
      Ready: not [False, Unknown]
    - TopologyReconciled: False
      TopologyReconciled.reason: contains('Failed')
  - Progressing:
    - Ready: [False, Unknown]
      Ready.message: not differs('')
      $message: "Ready is {Ready} {Ready.reason}"
    - Ready: [False, Unknown]
    - Available: [False, Unknown]
      $message: "Available is {Available}: {Available.message}"
    - any(.status.conditions):
        .type: [contains('Ready'), contains('Healthy'), contains('Available'), contains('Initialized')]
        .status: [False, Unknown]
        $message: "{.type} is {.status}"
      Ready: not True
      Available: not True
    - .status.ready: False
      $message: not ready yet
    - .kind: [MachineDeployment, MachineSet, MachinePool, KubeadmControlPlane]
      .status.readyReplicas ?? 0: below(.spec.replicas)
      $message: "{.status.readyReplicas ?? 0} of {.spec.replicas} machines ready"
    - .status.upToDateReplicas ?? .status.updatedReplicas: below(.spec.replicas)
      $message: "{.status.upToDateReplicas ?? .status.updatedReplicas} of {.spec.replicas} machines updated"
  - Unknown:
      .status.phase: Unknown
      $message: the phase is Unknown
  - Online:
    - any(.status.conditions):
        .type: [Ready, Available, ResourcesApplied, VariablesReconciled, VariablesReady]
        .status: True
    - .status.phase: [Provisioned, Running]
    - .status.ready: True
    - .kind: MachineSet
      .status.observedGeneration: exists()
  - Progressing:
      $message: waiting for the controller to report
