rules: ../../../packs/50-cluster-api.yaml
now: '2026-01-15T10:05:00Z'
tests:

# lifecycle
- name: Cluster with deletionTimestamp
  resource: {apiVersion: cluster.x-k8s.io/v1, kind: Cluster, metadata: {deletionTimestamp: '2026-01-15T10:04:00Z'}}
  expect: Terminating
- name: Cluster with paused true, phase Provisioned
  resource: {apiVersion: cluster.x-k8s.io/v1, kind: Cluster, spec: {paused: true}, status: {phase: Provisioned}}
  expect: Suspended
- name: Cluster with cluster.x-k8s.io/paused
  resource: {apiVersion: cluster.x-k8s.io/v1, kind: Cluster, metadata: {annotations: {cluster.x-k8s.io/paused: ''}}}
  expect: Suspended
- name: Machine with Paused True, Ready True
  resource:
    apiVersion: cluster.x-k8s.io/v1
    kind: Machine
    status: {conditions: [{type: Paused, status: 'True'}, {type: Ready, status: 'True'}]}
  expect: Suspended
- name: Cluster with generation 2, observedGeneration 1, Ready False (UpdateFailed) at 2
  resource:
    apiVersion: cluster.x-k8s.io/v1
    kind: Cluster
    metadata: {generation: 2}
    status:
      observedGeneration: 1
      conditions:
      - {type: Ready, status: 'False', reason: UpdateFailed, observedGeneration: 2, message: what the controller said}
  expect: {state: Offline, message: what the controller said}
- name: Cluster with generation 2, observedGeneration 1
  resource:
    apiVersion: cluster.x-k8s.io/v1
    kind: Cluster
    metadata: {generation: 2}
    status: {observedGeneration: 1}
  expect: Progressing
- name: Cluster with generation 2, Ready True at 1
  resource:
    apiVersion: cluster.x-k8s.io/v1
    kind: Cluster
    metadata: {generation: 2}
    status: {conditions: [{type: Ready, status: 'True', observedGeneration: 1}]}
  expect: Progressing
- name: Cluster with generation 2, Configured True at 1
  resource:
    apiVersion: cluster.x-k8s.io/v1
    kind: Cluster
    metadata: {generation: 2}
    status: {conditions: [{type: Configured, status: 'True', observedGeneration: 1}]}
  expect: Progressing

# no-status
- name: DockerMachineTemplate with no status
  resource: {apiVersion: infrastructure.cluster.x-k8s.io/v1, kind: DockerMachineTemplate}
  expect: Online

# health-check
- name: MachineHealthCheck with expectedMachines 3
  resource: {apiVersion: cluster.x-k8s.io/v1, kind: MachineHealthCheck, status: {expectedMachines: 3}}
  expect: Warning
- name: MachineHealthCheck with RemediationAllowed False (TooManyUnhealthy)
  resource:
    apiVersion: cluster.x-k8s.io/v1
    kind: MachineHealthCheck
    status:
      conditions:
      - {type: RemediationAllowed, status: 'False', reason: TooManyUnhealthy, message: what the controller said}
  expect: {state: Warning, message: what the controller said}
- name: MachineHealthCheck with expectedMachines 3, currentHealthy 3
  resource:
    apiVersion: cluster.x-k8s.io/v1
    kind: MachineHealthCheck
    status: {expectedMachines: 3, currentHealthy: 3}
  expect: Online
- name: MachineHealthCheck with no status
  resource: {apiVersion: cluster.x-k8s.io/v1, kind: MachineHealthCheck}
  expect: Progressing

# resource
- name: Machine with failureMessage the instance is gone
  resource: {apiVersion: cluster.x-k8s.io/v1, kind: Machine, status: {failureMessage: the instance is gone}}
  expect: Offline
- name: Cluster with phase Provisioned, Ready False
  resource:
    apiVersion: cluster.x-k8s.io/v1
    kind: Cluster
    status: {phase: Provisioned, conditions: [{type: Ready, status: 'False', severity: Error}]}
  expect: Offline
- name: Cluster with phase Failed
  resource: {apiVersion: cluster.x-k8s.io/v1, kind: Cluster, status: {phase: Failed}}
  expect: Offline
- name: ClusterResourceSet with ResourcesApplied False (ApplyFailed)
  resource:
    apiVersion: addons.cluster.x-k8s.io/v1
    kind: ClusterResourceSet
    status:
      conditions: [{type: ResourcesApplied, status: 'False', reason: ApplyFailed, message: what the controller said}]
  expect: {state: Offline, message: what the controller said}
- name: Cluster with phase Deleting
  resource: {apiVersion: cluster.x-k8s.io/v1, kind: Cluster, status: {phase: Deleting}}
  expect: Terminating
- name: Cluster with phase Provisioning, Ready True
  resource:
    apiVersion: cluster.x-k8s.io/v1
    kind: Cluster
    status: {phase: Provisioning, conditions: [{type: Ready, status: 'True'}]}
  expect: Progressing
- name: Machine with phase Provisioned
  resource: {apiVersion: cluster.x-k8s.io/v1, kind: Machine, status: {phase: Provisioned}}
  expect: Progressing
- name: Cluster with Available True, RollingOut True
  resource:
    apiVersion: cluster.x-k8s.io/v1
    kind: Cluster
    status: {conditions: [{type: Available, status: 'True'}, {type: RollingOut, status: 'True'}]}
  expect: Progressing
- name: Cluster with phase Running, Ready False (NodeConditionsFailed)
  resource:
    apiVersion: cluster.x-k8s.io/v1
    kind: Cluster
    status:
      phase: Running
      conditions: [{type: Ready, status: 'False', reason: NodeConditionsFailed, severity: Warning}]
  expect: Warning
- name: Cluster with Available True, TopologyReconciled False (ReconcileFailed)
  resource:
    apiVersion: cluster.x-k8s.io/v1
    kind: Cluster
    status:
      conditions:
      - {type: Available, status: 'True'}
      - {type: TopologyReconciled, status: 'False', reason: ReconcileFailed, message: what the controller said}
  expect: {state: Warning, message: what the controller said}
- name: Cluster with phase Provisioned, Ready False (WaitingForControlPlane)
  resource:
    apiVersion: cluster.x-k8s.io/v1
    kind: Cluster
    status:
      phase: Provisioned
      conditions: [{type: Ready, status: 'False', reason: WaitingForControlPlane, severity: Info}]
  expect: Progressing
- name: Cluster with phase Provisioned, Ready False (WaitingForControlPlane) is Progressing
  resource:
    apiVersion: cluster.x-k8s.io/v1
    kind: Cluster
    status:
      phase: Provisioned
      conditions:
      - type: Ready
        status: 'False'
        reason: WaitingForControlPlane
        severity: Info
        message: what the controller said
  expect: {state: Progressing, message: what the controller said}
- name: Cluster with phase Provisioned, Available False (NotAvailable)
  resource:
    apiVersion: cluster.x-k8s.io/v1
    kind: Cluster
    status: {phase: Provisioned, conditions: [{type: Available, status: 'False', reason: NotAvailable}]}
  expect: Progressing
- name: DockerCluster with ready false
  resource: {apiVersion: infrastructure.cluster.x-k8s.io/v1, kind: DockerCluster, status: {ready: false}}
  expect: Progressing
- name: MachineDeployment with replicas 2, phase Running
  resource: {apiVersion: cluster.x-k8s.io/v1, kind: MachineDeployment, spec: {replicas: 2}, status: {phase: Running}}
  expect: Progressing
- name: MachineDeployment with replicas 2, readyReplicas 2, updatedReplicas 1, phase Running
  resource:
    apiVersion: cluster.x-k8s.io/v1
    kind: MachineDeployment
    spec: {replicas: 2}
    status: {readyReplicas: 2, updatedReplicas: 1, phase: Running}
  expect: Progressing
- name: Cluster with phase Unknown
  resource: {apiVersion: cluster.x-k8s.io/v1, kind: Cluster, status: {phase: Unknown}}
  expect: Unknown
- name: Cluster with phase Provisioned, Ready True
  resource:
    apiVersion: cluster.x-k8s.io/v1
    kind: Cluster
    status: {phase: Provisioned, conditions: [{type: Ready, status: 'True'}]}
  expect: Online
- name: MachineDeployment with replicas 2, readyReplicas 2, phase Running
  resource:
    apiVersion: cluster.x-k8s.io/v1
    kind: MachineDeployment
    spec: {replicas: 2}
    status: {readyReplicas: 2, phase: Running}
  expect: Online
- name: DockerCluster with ready true
  resource: {apiVersion: infrastructure.cluster.x-k8s.io/v1, kind: DockerCluster, status: {ready: true}}
  expect: Online
- name: MachineSet with replicas 0, observedGeneration 1
  resource: {apiVersion: cluster.x-k8s.io/v1, kind: MachineSet, spec: {replicas: 0}, status: {observedGeneration: 1}}
  expect: Online
- name: Cluster with no status
  resource: {apiVersion: cluster.x-k8s.io/v1, kind: Cluster}
  expect: Progressing
- name: a failure with a reason and an empty message
  resource:
    apiVersion: cluster.x-k8s.io/v1beta1
    kind: Machine
    status: {phase: Running, failureMessage: '', failureReason: CreateError}
  expect: {state: Offline, messageContains: CreateError}
- name: a ready Machine whose node is unhealthy, with severity Warning
  resource:
    apiVersion: cluster.x-k8s.io/v1beta1
    kind: Machine
    status:
      phase: Running
      conditions:
      - {type: Ready, status: 'True'}
      - {type: NodeHealthy, status: 'False', reason: NodeConditionsFailed, severity: Warning}
  expect: {state: Warning, messageContains: NodeHealthy}
- name: a ready Machine whose node is unhealthy, with severity Error
  resource:
    apiVersion: cluster.x-k8s.io/v1beta1
    kind: Machine
    status:
      phase: Running
      conditions:
      - {type: Ready, status: 'True'}
      - {type: NodeHealthy, status: 'False', reason: NodeConditionsFailed, severity: Error}
  expect: {state: Warning, messageContains: NodeHealthy}
- name: a ready Machine whose node is silent
  resource:
    apiVersion: cluster.x-k8s.io/v1beta1
    kind: Machine
    status: {phase: Running, conditions: [{type: Ready, status: 'True'}, {type: NodeHealthy, status: Unknown}]}
  expect: Warning
- name: a provisioned Cluster with no control plane yet
  resource:
    apiVersion: cluster.x-k8s.io/v1beta1
    kind: Cluster
    status: {phase: Provisioned, conditions: [{type: ControlPlaneReady, status: 'False'}]}
  expect: {state: Progressing, messageContains: ControlPlaneReady}
