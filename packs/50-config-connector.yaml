# Config Connector: Google Cloud resources and the operator

resourceStatus:
  name: config-connector/lifecycle
  match:
    group: "*.cnrm.cloud.google.com"
    kind: "*"
  states:
  - Terminating:
      .metadata.deletionTimestamp: exists()
      $message: being deleted
  - Suspended:
      .spec.actuationMode: Paused
      $message: actuation is paused
  - Progressing:
    - .status.observedGeneration: below(.metadata.generation)
      $message: "the controller has not yet seen generation {.metadata.generation}"
    - Ready.observedGeneration: below(.metadata.generation)
      $message: "the controller has not yet seen generation {.metadata.generation}"
  default: next
---
resourceStatus:
  name: config-connector/operator
  match:
    group: core.cnrm.cloud.google.com
    kind: [ConfigConnector, ConfigConnectorContext]
  states:
  - Online:
      .status.healthy: True
  - Offline:
      .status.healthy: False
      $message: "{.status.errors ?? 'the operator is not healthy'}"
  - Progressing:
      $message: waiting for the controller to report
---
resourceStatus:
  name: config-connector/resource
  match:
    group: "*.cnrm.cloud.google.com"
    kind: "*"
  states:
  - Online:
      Ready: True
  - Progressing:
      Ready.reason: [Creating, Updating, DependencyNotReady]
  - Terminating:
      Ready.reason: [Deleting, Deleted]
  - Offline:
      Ready: False
  - Progressing:
      $message: waiting for the controller to report
