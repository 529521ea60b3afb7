# Observability operators: Grafana, OpenTelemetry, VictoriaMetrics, Jaeger, Humio, Datadog and Coralogix

resourceStatus:
  name: observability/lifecycle
  match:
    group: [grafana.integreatly.org, grafana-org-operator.kubitus-project.gitlab.io, opentelemetry.io,
      operator.victoriametrics.com, jaegertracing.io, core.humio.com, datadoghq.com, coralogix.com]
    kind: "*"
  states:
  - Terminating:
      .metadata.deletionTimestamp: exists()
      $message: being deleted
  - Suspended:
    - .spec.paused: True
      $message: paused in its spec
    - .spec.suspend: True
      $message: paused in its spec
  # A failure recorded for the current spec outranks an older status.
  - Offline:
      Ready: False
      Ready.reason: [contains('Fail'), contains('Err'), contains('Invalid')]
      Ready.observedGeneration: atLeast(.metadata.generation)
      .status.observedGeneration: below(.metadata.generation)
  - Progressing:
    - .status.observedGeneration: below(.metadata.generation)
      $message: "the controller has not yet seen generation {.metadata.generation}"
    - any(.status.conditions):
        .type: [Ready, RemoteSynced]
        .observedGeneration: below($.metadata.generation)
      $message: "the controller has not yet seen generation {.metadata.generation}"
    - all(.status.conditions):
        .observedGeneration: below($.metadata.generation)
      $message: "the controller has not yet seen generation {.metadata.generation}"
  default: next
---
resourceStatus:
  name: observability/grafana
  match:
    group: grafana.integreatly.org
    kind: Grafana
  states:
  - Offline:
      .status.stageStatus: failed
      $message: "{.status.lastMessage ?? 'a stage failed'}"
  - Progressing:
      GrafanaReady.observedGeneration: below(.metadata.generation)
      $message: "the controller has not yet seen generation {.metadata.generation}"
  - Online:
      .status.stage: complete
      .status.stageStatus: success
  - Progressing:
      $message: "at stage {.status.stage ?? 'one'}"
---
# Each kind has a condition of its own, such as DashboardSynchronized. Older versions record only a hash.
resourceStatus:
  name: observability/grafana-content
  match:
    group: grafana.integreatly.org
    kind: "*"
  states:
  - Offline:
      any(.status.conditions):
      - .type: contains('Synchronized')
        .status: False
        .observedGeneration: not below($.metadata.generation)
      - .type: [InvalidSpec, NoMatchingInstance, NoMatchingFolder]
        .status: True
        .observedGeneration: not below($.metadata.generation)
  - Progressing:
      any(.status.conditions):
        .observedGeneration: below($.metadata.generation)
      $message: "the controller has not yet seen generation {.metadata.generation}"
  - Offline:
    - .status.NoMatchingInstances: True
      $message: no Grafana instance matches its selector
    - .status.lastMessage: differs('')
      $message: "{.status.lastMessage}"
  - Online:
    - any(.status.conditions):
        .type: contains('Synchronized')
        .status: True
    - .status.hash: differs('')
      .status.conditions: not exists()
  - Progressing:
      $message: waiting for the controller to report
---
resourceStatus:
  name: observability/grafana-org
  match:
    group: grafana-org-operator.kubitus-project.gitlab.io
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
---
resourceStatus:
  name: observability/opentelemetry
  match:
    group: opentelemetry.io
    kind: OpenTelemetryCollector
  states:
  - Online:
      .spec.mode: sidecar
  - Progressing:
      .status.scale.statusReplicas: 0/0
      .spec.mode: not daemonset
      .spec.replicas ?? 1: above(0)
      $message: no replica has been created yet
  # The counts are one text, "ready/total". They are equal when their units, tens and hundreds are.
  - Online:
      .status.scale.statusReplicas: matches('0/.*0$|1/.*1$|2/.*2$|3/.*3$|4/.*4$|5/.*5$|6/.*6$|7/.*7$|8/.*8$|9/.*9$')
      $.status.scale.statusReplicas: matches('^./.$|0./.*0.$|1./.*1.$|2./.*2.$|3./.*3.$|4./.*4.$|5./.*5.$|6./.*6.$|7./.*7.$|8./.*8.$|9./.*9.$')
      (.status.scale.statusReplicas): matches('^..?/..?$|^1../1..$|^2../2..$|^3../3..$|^4../4..$|^5../5..$|^6../6..$|^7../7..$|^8../8..$|^9../9..$')
  - Progressing:
      $message: "{.status.scale.statusReplicas ?? 'no'} replicas ready"
---
resourceStatus:
  name: observability/instrumentation
  match:
    group: opentelemetry.io
    kind: Instrumentation
  states:
  - Online: {}
---
resourceStatus:
  name: observability/victoria-metrics
  match:
    group: operator.victoriametrics.com
    kind: "*"
  states:
  - Online:
      .status.updateStatus ?? .status.clusterStatus ?? .status.status: operational
  - Offline:
      .status.updateStatus ?? .status.clusterStatus ?? .status.status: failed
      $message: "{.status.reason ?? .status.lastSyncError ?? 'the update failed'}"
  - Suspended:
      .status.updateStatus: paused
      $message: reconciliation is paused
  - Progressing:
      $message: the update has not finished
---
resourceStatus:
  name: observability/jaeger
  match:
    group: jaegertracing.io
    kind: Jaeger
  states:
  - Online:
      .status.phase: Running
  - Offline:
      .status.phase: Failed
      $message: the phase is Failed
  - Progressing:
      $message: waiting for the controller to report
---
resourceStatus:
  name: observability/humio
  match:
    group: core.humio.com
    kind: "*"
  states:
  - Online:
      .status.state: [Exists, Running, Ready]
  - Offline:
      .status.state: [ConfigError, NotFound]
      $message: "{.status.message ?? .status.state}"
  - Unknown:
      .status.state: Unknown
      $message: the operator cannot tell its state
  - Progressing:
      $message: "{.status.state ?? 'waiting for the controller to report'}"
---
# Active False only says that no autoscaler uses the metric.
resourceStatus:
  name: observability/datadog-metric
  match:
    group: datadoghq.com
    kind: DatadogMetric
  states:
  - Offline:
    - Error: True
      $message: "Error is {Error}: {Error.message}"
    - Valid: False
      $message: "Valid is {Valid}: {Valid.message}"
  - Online:
      Valid: True
  - Progressing:
      $message: waiting for the controller to report
---
resourceStatus:
  name: observability/coralogix
  match:
    group: coralogix.com
    kind: "*"
  states:
  - Online:
      RemoteSynced: True
  - Offline:
      RemoteSynced: False
  - Progressing:
      $message: waiting for the controller to report
