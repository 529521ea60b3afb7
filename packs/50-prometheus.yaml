# Prometheus Operator: servers, Alertmanagers, monitors and rules

resourceStatus:
  name: prometheus/server
  match:
    group: monitoring.coreos.com
    kind: [Prometheus, PrometheusAgent, Alertmanager, ThanosRuler]
  states:
  - Terminating:
      .metadata.deletionTimestamp: exists()
      $message: being deleted
  - Suspended:
      .spec.paused: True
      $message: paused in its spec
  - Warning:
      Reconciled: False
      Reconciled.observedGeneration: not below(.metadata.generation)
      Available: [True, Degraded]
  - Offline:
      Reconciled: False
      Reconciled.observedGeneration: not below(.metadata.generation)
  - Progressing:
    - .status.observedGeneration: below(.metadata.generation)
      $message: "the controller has not yet seen generation {.metadata.generation}"
    - any(.status.conditions):
        .type: [Available, Reconciled]
        .observedGeneration: below($.metadata.generation)
      $message: "the controller has not yet seen generation {.metadata.generation}"
    - Available.reason: [SomePodsNotReady, StatefulSetNotFound]
      $message: "{.status.availableReplicas ?? 0} of {.status.replicas ?? 0} replicas available"
  - Warning:
      Available: Degraded
      $message: "Available is {Available}: {Available.message}"
  - Offline:
      Available: False
      $message: "Available is {Available}: {Available.message}"
  - Progressing:
      .status.updatedReplicas ?? 0: below(.status.replicas)
      $message: "{.status.updatedReplicas ?? 0} of {.status.replicas} replicas updated"
  - Online:
      Available: True
  - Progressing:
      $message: waiting for the controller to report
---
# These have a status only where the operator is set to report which servers took them.
resourceStatus:
  name: prometheus/configuration
  match:
    group: monitoring.coreos.com
    kind: [ServiceMonitor, PodMonitor, Probe, PrometheusRule, ScrapeConfig, AlertmanagerConfig]
  states:
  - Terminating:
      .metadata.deletionTimestamp: exists()
      $message: being deleted
  - Offline:
      any(.status.bindings[*].conditions):
        .type: Accepted
        .status: False
        .observedGeneration: not below($.metadata.generation)
        $message: "{.message ?? 'a server refuses it'}"
  - Progressing:
      any(.status.bindings[*].conditions):
        .observedGeneration: below($.metadata.generation)
      $message: "the controller has not yet seen generation {.metadata.generation}"
  default: Online
