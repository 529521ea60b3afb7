# Deployments, by their replica counts as well as their conditions.
# The API server leaves out counters that are zero, hence `?? 0`.
resourceStatus:
  name: deployments
  match:
    group: apps
    kind: Deployment
  states:
  - Terminating:
    - .metadata.deletionTimestamp: exists()
  - Progressing:
    - .status.observedGeneration ?? 0: below(.metadata.generation)
      $message: the controller has not seen the latest spec
  - Suspended:
    - .spec.replicas: 0
      $message: scaled to zero
  - Offline:
    - Progressing.reason: ProgressDeadlineExceeded
      .status.availableReplicas ?? 0: 0
  - Warning:
    - Progressing.reason: ProgressDeadlineExceeded
    - ReplicaFailure: True
  - Progressing:
    - .status.updatedReplicas ?? 0: below(.spec.replicas ?? 1)
      $message: "{.status.updatedReplicas ?? 0} of {.spec.replicas ?? 1} replicas updated"
    - .status.availableReplicas ?? 0: below(.spec.replicas ?? 1)
      $message: "{.status.availableReplicas ?? 0} of {.spec.replicas ?? 1} replicas available"
    - .status.replicas: above(.status.updatedReplicas)
      $message: old replicas are still running
  - Online:
    - Available: True
