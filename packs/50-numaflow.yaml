# Numaflow and Numaplane: pipelines, vertices, buffer services and their rollouts

resourceStatus:
  name: numaflow/lifecycle
  match:
    group: [numaflow.numaproj.io, numaplane.numaproj.io]
    kind: "*"
  states:
  - Terminating:
      .metadata.deletionTimestamp: exists()
      $message: being deleted
  - Suspended:
      .spec.lifecycle.desiredPhase: Paused
      $message: paused in its spec
  - Progressing:
    - .status.observedGeneration: below(.metadata.generation)
      $message: "the controller has not yet seen generation {.metadata.generation}"
    - any(.status.conditions):
        .type: [ChildResourceDeployed, ChildResourcesHealthy]
        .observedGeneration: below($.metadata.generation)
      $message: "the controller has not yet seen generation {.metadata.generation}"
    - all(.status.conditions):
        .observedGeneration: below($.metadata.generation)
      $message: "the controller has not yet seen generation {.metadata.generation}"
  default: next
---
resourceStatus:
  name: numaflow/resource
  match:
    group: numaflow.numaproj.io
    kind: "*"
  states:
  - Offline:
      .status.phase: Failed
      $message: "{.status.message ?? 'the phase is Failed'}"
  - Warning:
      .metadata.labels['numaplane.numaproj.io/progressive-result-state']: failed
      $message: its progressive upgrade failed
  - Suspended:
      .status.phase: [Paused, Pausing]
      $message: "the phase is {.status.phase}"
  - Warning:
      any(.status.conditions):
        .status: False
      .status.phase: Running
  - Online:
      .status.phase: Running
      none(.status.conditions):
        .status: Unknown
  - Progressing:
      $message: waiting for the controller to report
---
resourceStatus:
  name: numaflow/rollout
  match:
    group: numaplane.numaproj.io
    kind: "*"
  states:
  - Offline:
    - .status.phase: Failed
      $message: "{.status.message ?? 'the phase is Failed'}"
    - ChildResourcesHealthy: False
      ChildResourcesHealthy.reason: not Progressing
  - Warning:
      ProgressiveUpgradeSucceeded: False
      ProgressiveUpgradeSucceeded.observedGeneration: not below(.metadata.generation)
  - Progressing:
      .status.upgradeInProgress: differs('')
      $message: an upgrade is in progress
  - Suspended:
      any(.status.conditions):
        .type: [PipelinePausingOrPaused, MonoVertexPausingOrPaused]
        .status: True
  - Online:
      .status.phase: Deployed
      ChildResourcesHealthy: True
  - Progressing:
      $message: its resources are not healthy yet
