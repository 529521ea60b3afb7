# Strimzi: Kafka clusters, topics, users, connectors and rebalances

resourceStatus:
  name: strimzi/lifecycle
  match:
    group: [core.strimzi.io, kafka.strimzi.io]
    kind: "*"
  states:
  - Terminating:
      .metadata.deletionTimestamp: exists()
      $message: being deleted
  - Suspended:
    - .metadata.annotations['strimzi.io/pause-reconciliation']: True
      $message: reconciliation is paused
    - ReconciliationPaused: True
      $message: reconciliation is paused
    - .spec.state: [paused, stopped]
      $message: "the connector is {.spec.state}"
    - .spec.pause: True
      $message: the connector is paused
  - Progressing:
    - .status.observedGeneration: below(.metadata.generation)
      $message: "the controller has not yet seen generation {.metadata.generation}"
    - Ready.observedGeneration: below(.metadata.generation)
      $message: "the controller has not yet seen generation {.metadata.generation}"
    - all(.status.conditions):
        .observedGeneration: below($.metadata.generation)
      $message: "the controller has not yet seen generation {.metadata.generation}"
  default: next
---
resourceStatus:
  name: strimzi/pod-set
  match:
    group: core.strimzi.io
    kind: StrimziPodSet
  states:
  - Online:
      .status.pods: exists()
      .status.readyPods ?? 0: atLeast(.status.pods)
      .status.currentPods ?? 0: atLeast(.status.pods)
  - Progressing:
      $message: "{.status.readyPods ?? 0} of {.status.pods ?? 0} pods ready, {.status.currentPods ?? 0} current"
---
# Warning conditions are advice, such as on deprecated fields, and are not read.
resourceStatus:
  name: strimzi/resource
  match:
    group: kafka.strimzi.io
    kind: "*"
  states:
  - Progressing:
      NotReady: True
      NotReady.reason: Creating
  - Offline:
    - NotReady: True
      $message: "{NotReady.reason}: {NotReady.message}"
    - Ready: False
    - .status.connectorStatus.connector.state: FAILED
      $message: the connector has failed
  - Warning:
    - .status.connectorStatus.tasks[*].state: FAILED
      $message: a task of the connector has failed
    - any(.status.connectors):
      - .connector.state: FAILED
        $message: "connector {.name} has failed"
      - .tasks[*].state: FAILED
        $message: "a task of connector {.name} has failed"
  - Suspended:
      any(.status.conditions):
        .type: [ProposalReady, Stopped]
        .status: True
        $message: "the rebalance is at {.type}"
  - Online:
    - Ready: True
    - .kind: KafkaNodePool
      .status.observedGeneration: exists()
      .status.replicas ?? 0: equals(.spec.replicas)
  - Progressing:
      $message: waiting for the controller to report
