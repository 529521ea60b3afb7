# KEDA: scaled objects, scaled jobs and trigger authentication

resourceStatus:
  name: keda/scaler
  match:
    group: keda.sh
    kind: [ScaledObject, ScaledJob]
  states:
  - Terminating:
      .metadata.deletionTimestamp: exists()
      $message: being deleted
  - Suspended:
    - Paused: True
      $message: "Paused is {Paused}: {Paused.message}"
    - .metadata.annotations['autoscaling.keda.sh/paused']: True
      $message: autoscaling is paused
    - .metadata.annotations['autoscaling.keda.sh/paused-replicas']: exists()
      $message: autoscaling is paused
  - Progressing:
    - .status.observedGeneration: below(.metadata.generation)
      $message: "the controller has not yet seen generation {.metadata.generation}"
    - Ready.observedGeneration: below(.metadata.generation)
      $message: "the controller has not yet seen generation {.metadata.generation}"
  - Offline:
      Ready: False
  - Warning:
    - Fallback: True
    - Ready.reason: PartialTriggerError
  # Active False only says that there is no work to scale for.
  - Online:
      Ready: True
  - Progressing:
      $message: waiting for the controller to report
---
resourceStatus:
  name: keda/authentication
  match:
    group: keda.sh
    kind: "*TriggerAuthentication"
  states:
  - Terminating:
      .metadata.deletionTimestamp: exists()
      $message: being deleted
  default: Online
