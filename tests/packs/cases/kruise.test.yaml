rules: ../../../packs/50-kruise.yaml
now: '2026-01-15T10:05:00Z'
tests:

# lifecycle
- name: CloneSet with deletionTimestamp
  resource: {apiVersion: apps.kruise.io/v1, kind: CloneSet, metadata: {deletionTimestamp: '2026-01-15T10:04:00Z'}}
  expect: Terminating
- name: CloneSet with paused true
  resource: {apiVersion: apps.kruise.io/v1, kind: CloneSet, spec: {updateStrategy: {paused: true}}}
  expect: Suspended
- name: CloneSet with generation 2, observedGeneration 1
  resource:
    apiVersion: apps.kruise.io/v1
    kind: CloneSet
    metadata: {generation: 2}
    status: {observedGeneration: 1}
  expect: Progressing
- name: CloneSet with generation 2, Configured True at 1
  resource:
    apiVersion: apps.kruise.io/v1
    kind: CloneSet
    metadata: {generation: 2}
    status: {conditions: [{type: Configured, status: 'True', observedGeneration: 1}]}
  expect: Progressing
- name: spec.paused is true beside a switch that is false
  resource:
    apiVersion: apps.kruise.io/v1alpha1
    kind: CloneSet
    spec: {paused: true, updateStrategy: {paused: false}}
  expect: Suspended
- name: spec.updateStrategy.paused is true beside a switch that is false
  resource:
    apiVersion: apps.kruise.io/v1alpha1
    kind: CloneSet
    spec: {paused: false, updateStrategy: {paused: true}}
  expect: Suspended
- name: spec.updateStrategy.rollingUpdate.paused is true beside a switch that is false
  resource:
    apiVersion: apps.kruise.io/v1alpha1
    kind: CloneSet
    spec: {paused: false, updateStrategy: {paused: false, rollingUpdate: {paused: true}}}
  expect: Suspended
- name: spec.strategy.paused is true beside a switch that is false
  resource:
    apiVersion: apps.kruise.io/v1alpha1
    kind: CloneSet
    spec:
      paused: false
      updateStrategy: {paused: false, rollingUpdate: {paused: false}}
      strategy: {paused: true}
  expect: Suspended

# replicas
- name: CloneSet with no status
  resource: {apiVersion: apps.kruise.io/v1, kind: CloneSet}
  expect: Progressing
- name: CloneSet with replicas 2, observedGeneration 1, replicas 2, updatedAvailableReplicas 2
  resource:
    apiVersion: apps.kruise.io/v1
    kind: CloneSet
    spec: {replicas: 2}
    status: {observedGeneration: 1, replicas: 2, updatedAvailableReplicas: 2}
  expect: Online
- name: CloneSet with replicas 0, observedGeneration 1
  resource: {apiVersion: apps.kruise.io/v1, kind: CloneSet, spec: {replicas: 0}, status: {observedGeneration: 1}}
  expect: Online
- name: CloneSet with observedGeneration 1, FailedScale True
  resource:
    apiVersion: apps.kruise.io/v1
    kind: CloneSet
    status:
      observedGeneration: 1
      conditions: [{type: FailedScale, status: 'True', message: what the controller said}]
  expect: Offline
- name: CloneSet with replicas 4, partition 3, observedGeneration 1, replicas 4, updatedReplicas 1
  resource:
    apiVersion: apps.kruise.io/v1
    kind: CloneSet
    spec: {replicas: 4, updateStrategy: {partition: 3}}
    status: {observedGeneration: 1, replicas: 4, updatedReplicas: 1}
  expect: Suspended
- name: CloneSet with replicas 2, observedGeneration 1, replicas 2
  resource:
    apiVersion: apps.kruise.io/v1
    kind: CloneSet
    spec: {replicas: 2}
    status: {observedGeneration: 1, replicas: 2}
  expect: Progressing

# daemon-set
- name: DaemonSet with no status
  resource: {apiVersion: apps.kruise.io/v1, kind: DaemonSet}
  expect: Progressing
- name: DaemonSet with observedGeneration 1, desiredNumberScheduled 2, updatedNumberScheduled 2, numberAvailable 2
  resource:
    apiVersion: apps.kruise.io/v1
    kind: DaemonSet
    status: {observedGeneration: 1, desiredNumberScheduled: 2, updatedNumberScheduled: 2, numberAvailable: 2}
  expect: Online
- name: DaemonSet with partition 2, observedGeneration 1, desiredNumberScheduled 3, updatedNumberScheduled 1
  resource:
    apiVersion: apps.kruise.io/v1
    kind: DaemonSet
    spec: {updateStrategy: {rollingUpdate: {partition: 2}}}
    status: {observedGeneration: 1, desiredNumberScheduled: 3, updatedNumberScheduled: 1}
  expect: Suspended
- name: DaemonSet with observedGeneration 1, desiredNumberScheduled 2, updatedNumberScheduled 2
  resource:
    apiVersion: apps.kruise.io/v1
    kind: DaemonSet
    status: {observedGeneration: 1, desiredNumberScheduled: 2, updatedNumberScheduled: 2}
  expect: Progressing

# broadcast-job
- name: BroadcastJob with phase failed, failed 1, desired 1
  resource: {apiVersion: apps.kruise.io/v1, kind: BroadcastJob, status: {phase: failed, failed: 1, desired: 1}}
  expect: Offline
- name: BroadcastJob with phase completed, failed 1, desired 2
  resource: {apiVersion: apps.kruise.io/v1, kind: BroadcastJob, status: {phase: completed, failed: 1, desired: 2}}
  expect: Offline
- name: BroadcastJob with phase paused
  resource: {apiVersion: apps.kruise.io/v1, kind: BroadcastJob, status: {phase: paused}}
  expect: Suspended
- name: BroadcastJob with phase completed
  resource: {apiVersion: apps.kruise.io/v1, kind: BroadcastJob, status: {phase: completed}}
  expect: Online
- name: BroadcastJob with phase running
  resource: {apiVersion: apps.kruise.io/v1, kind: BroadcastJob, status: {phase: running}}
  expect: Progressing

# cron-job
- name: AdvancedCronJob with active
  resource: {apiVersion: apps.kruise.io/v1, kind: AdvancedCronJob, status: {active: [{name: run-1}]}}
  expect: Progressing
- name: AdvancedCronJob with type Job
  resource: {apiVersion: apps.kruise.io/v1, kind: AdvancedCronJob, status: {type: Job}}
  expect: Online
- name: AdvancedCronJob with no status
  resource: {apiVersion: apps.kruise.io/v1, kind: AdvancedCronJob}
  expect: Progressing

# rollout
- name: Rollout with phase Disabled
  resource: {apiVersion: rollouts.kruise.io/v1, kind: Rollout, status: {phase: Disabled}}
  expect: Suspended
- name: Rollout with phase Healthy, Succeeded False
  resource:
    apiVersion: rollouts.kruise.io/v1
    kind: Rollout
    status: {phase: Healthy, conditions: [{type: Succeeded, status: 'False'}]}
  expect: Offline
- name: Rollout with phase Healthy
  resource: {apiVersion: rollouts.kruise.io/v1, kind: Rollout, status: {phase: Healthy}}
  expect: Online
- name: Rollout with phase Progressing, currentStepState StepPaused
  resource:
    apiVersion: rollouts.kruise.io/v1
    kind: Rollout
    status: {phase: Progressing, canaryStatus: {currentStepState: StepPaused}}
  expect: Suspended
- name: Rollout with phase Initial
  resource: {apiVersion: rollouts.kruise.io/v1, kind: Rollout, status: {phase: Initial}}
  expect: Progressing

# game-server
- name: GameServer with currentState Ready, NodeNormal False
  resource:
    apiVersion: game.kruise.io/v1
    kind: GameServer
    status:
      currentState: Ready
      conditions: [{type: NodeNormal, status: 'False', message: what the controller said}]
  expect: Warning
- name: GameServer with currentState Ready
  resource: {apiVersion: game.kruise.io/v1, kind: GameServer, status: {currentState: Ready}}
  expect: Online
- name: GameServer with currentState Crash
  resource: {apiVersion: game.kruise.io/v1, kind: GameServer, status: {currentState: Crash}}
  expect: Offline
- name: GameServer with currentState Deleting
  resource: {apiVersion: game.kruise.io/v1, kind: GameServer, status: {currentState: Deleting}}
  expect: Terminating
- name: GameServer with currentState Updating
  resource: {apiVersion: game.kruise.io/v1, kind: GameServer, status: {currentState: Updating}}
  expect: Progressing
- name: GameServer with currentState Unknown
  resource: {apiVersion: game.kruise.io/v1, kind: GameServer, status: {currentState: Unknown}}
  expect: Unknown
