# Knative: Serving, Eventing and the operator, and KServe, which follows their conventions

resourceStatus:
  name: knative/lifecycle
  match:
    group: [serving.kserve.io, "*.knative.dev"]
    kind: "*"
  states:
  - Terminating:
      .metadata.deletionTimestamp: exists()
      $message: being deleted
  - Progressing:
    - .status.observedGeneration: below(.metadata.generation)
      $message: "the controller has not yet seen generation {.metadata.generation}"
    - Ready.observedGeneration: below(.metadata.generation)
      $message: "the controller has not yet seen generation {.metadata.generation}"
  default: next
---
# The operator keeps Ready False while its deployments start.
resourceStatus:
  name: knative/operator
  match:
    group: operator.knative.dev
    kind: "*"
  states:
  - Online:
      Ready: True
  - Offline:
      any(.status.conditions):
        .status: False
        .reason: Error
  - Progressing:
      $message: the installation is not ready yet
---
resourceStatus:
  name: knative/inference
  match:
    group: serving.kserve.io
    kind: InferenceService
  states:
  - Suspended:
      Stopped: True
      $message: the service is stopped
  - Warning:
      .status.modelStatus.transitionStatus: [BlockedByFailedLoad, InvalidSpec]
      Ready: True
      $message: "{.status.modelStatus.lastFailureInfo.message ?? 'the new model did not load'}"
  - Offline:
      .status.modelStatus.transitionStatus: [BlockedByFailedLoad, InvalidSpec]
      $message: "{.status.modelStatus.lastFailureInfo.message ?? 'the model did not load'}"
  - Progressing:
      .status.modelStatus.transitionStatus: InProgress
      $message: the model is loading
  default: next
---
resourceStatus:
  name: knative/no-status
  match:
    group: [serving.kserve.io, "*.internal.knative.dev"]
    kind: ["*ServingRuntime", ClusterStorageContainer, Image, ClusterDomainClaim]
  states:
  - Online: {}
---
# Ready is Unknown while work goes on, and False only after a failure.
resourceStatus:
  name: knative/resource
  match:
    group: ["*.knative.dev", serving.kserve.io]
    kind: "*"
  states:
  - Online:
      Ready: True
  - Offline:
    - Ready: False
      Ready.message: not differs('')
      $message: "Ready is {Ready} {Ready.reason}"
    - Ready: False
  - Progressing:
      Ready: Unknown
      $message: "not ready yet: {Ready.message}"
  - Progressing:
      $message: waiting for the controller to report
