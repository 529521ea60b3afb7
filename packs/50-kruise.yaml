# OpenKruise: workloads, jobs, rollouts and game servers

resourceStatus:
  name: kruise/lifecycle
  match:
    group: [apps.kruise.io, game.kruise.io, rollouts.kruise.io]
    kind: "*"
  states:
  - Terminating:
      .metadata.deletionTimestamp: exists()
      $message: being deleted
  - Suspended:
    - .spec.paused: True
      $message: paused in its spec
    - .spec.updateStrategy.paused: True
      $message: paused in its spec
    - .spec.updateStrategy.rollingUpdate.paused: True
      $message: paused in its spec
    - .spec.strategy.paused: True
      $message: paused in its spec
  - Progressing:
    - .status.observedGeneration: below(.metadata.generation)
      $message: "the controller has not yet seen generation {.metadata.generation}"
    - all(.status.conditions):
        .observedGeneration: below($.metadata.generation)
      $message: "the controller has not yet seen generation {.metadata.generation}"
  default: next
---
resourceStatus:
  name: kruise/replicas
  match:
    group: [apps.kruise.io, game.kruise.io]
    kind: [CloneSet, StatefulSet, GameServerSet]
  states:
  - Progressing:
      .status.observedGeneration: not exists()
      $message: waiting for the controller to report
  - Online:
      .status.updatedAvailableReplicas ?? .status.updatedReadyReplicas ?? 0: atLeast(.spec.replicas ?? 1)
      .status.replicas ?? 0: atMost(.status.updatedAvailableReplicas ?? .status.updatedReadyReplicas ?? 0)
  - Offline:
      any(.status.conditions):
        .type: [FailedScale, FailedUpdate, FailedCreatePod, FailedUpdatePod]
        .status: True
  - Suspended:
      .status.updatedReplicas ?? 0: atLeast(.status.expectedUpdatedReplicas ?? ((.spec.replicas ?? 1) - (.spec.updateStrategy.partition ?? .spec.updateStrategy.rollingUpdate.partition)))
      .spec.updateStrategy.partition ?? .spec.updateStrategy.rollingUpdate.partition ?? 0: not [0, equals('0%')]
      $message: the update is held at its partition
  - Progressing:
      $message: "{.status.updatedAvailableReplicas ?? .status.updatedReadyReplicas ?? 0} of {.spec.replicas ?? 1} replicas updated and available"
---
resourceStatus:
  name: kruise/daemon-set
  match:
    group: apps.kruise.io
    kind: DaemonSet
  states:
  - Progressing:
      .status.observedGeneration: not exists()
      $message: waiting for the controller to report
  - Online:
      .status.updatedNumberScheduled ?? 0: atLeast(.status.desiredNumberScheduled ?? 0)
      .status.numberAvailable ?? 0: atLeast(.status.desiredNumberScheduled ?? 0)
  - Suspended:
      .spec.updateStrategy.rollingUpdate.partition: above(0)
      .status.updatedNumberScheduled ?? 0: atLeast(.status.desiredNumberScheduled - .spec.updateStrategy.rollingUpdate.partition)
      $message: the update is held at its partition
  - Progressing:
      $message: "{.status.updatedNumberScheduled ?? 0} of {.status.desiredNumberScheduled} pods updated, {.status.numberAvailable ?? 0} available"
---
resourceStatus:
  name: kruise/broadcast-job
  match:
    group: apps.kruise.io
    kind: BroadcastJob
  states:
  - Offline:
    - .status.phase: failed
      $message: "{.status.failed ?? 0} of {.status.desired ?? 0} pods failed"
    - .status.phase: completed
      .status.failed: above(0)
      $message: "{.status.failed} of {.status.desired ?? 0} pods failed"
  - Suspended:
      .status.phase: paused
      $message: the job is paused
  - Online:
      .status.phase: completed
  - Progressing:
      $message: "{.status.succeeded ?? 0} of {.status.desired ?? 0} pods succeeded"
---
resourceStatus:
  name: kruise/cron-job
  match:
    group: apps.kruise.io
    kind: AdvancedCronJob
  states:
  - Progressing:
      .status.active: exists()
      $message: a run has not finished
  - Online:
      .status: exists()
  - Progressing:
      $message: waiting for the controller to report
---
resourceStatus:
  name: kruise/rollout
  match:
    group: rollouts.kruise.io
    kind: Rollout
  states:
  - Suspended:
      .status.phase: [Disabled, Disabling]
      $message: the rollout is disabled
  - Offline:
      Succeeded: False
      .status.phase: not Progressing
      $message: "{.status.message ?? 'the rollout was cancelled'}"
  - Online:
      .status.phase: Healthy
  - Suspended:
      .status.canaryStatus.currentStepState ?? .status.blueGreenStatus.currentStepState: StepPaused
      $message: "{.status.message ?? 'paused at a step'}"
  - Progressing:
      $message: "{.status.message ?? 'the rollout is in progress'}"
---
resourceStatus:
  name: kruise/game-server
  match:
    group: game.kruise.io
    kind: GameServer
  states:
  - Warning:
      .status.currentState: Ready
      any(.status.conditions):
        .status: False
  - Online:
      .status.currentState: Ready
  - Offline:
      .status.currentState: [Crash, NotReady]
      $message: "the server is {.status.currentState}"
  - Terminating:
      .status.currentState: [Deleting, PreDelete]
      $message: being deleted
  - Progressing:
      .status.currentState: [Creating, Updating, PreUpdate]
      $message: "the server is {.status.currentState}"
  - Unknown:
      $message: the server reports no state
