rules: ../../../packs/50-prometheus.yaml
now: '2026-01-15T10:05:00Z'
tests:

# server
- name: Prometheus with deletionTimestamp
  resource:
    apiVersion: monitoring.coreos.com/v1
    kind: Prometheus
    metadata: {deletionTimestamp: '2026-01-15T10:04:00Z'}
  expect: Terminating
- name: Prometheus with paused true, Available True
  resource:
    apiVersion: monitoring.coreos.com/v1
    kind: Prometheus
    spec: {paused: true}
    status: {conditions: [{type: Available, status: 'True'}]}
  expect: Suspended
- name: Prometheus with Available True, Reconciled False (ReconciliationFailed)
  resource:
    apiVersion: monitoring.coreos.com/v1
    kind: Prometheus
    status:
      conditions:
      - {type: Available, status: 'True'}
      - {type: Reconciled, status: 'False', reason: ReconciliationFailed, message: what the controller said}
  expect: {state: Warning, message: what the controller said}
- name: Prometheus with Available False, Reconciled False (ReconciliationFailed)
  resource:
    apiVersion: monitoring.coreos.com/v1
    kind: Prometheus
    status:
      conditions:
      - {type: Available, status: 'False'}
      - {type: Reconciled, status: 'False', reason: ReconciliationFailed, message: what the controller said}
  expect: {state: Offline, message: what the controller said}
- name: Prometheus with generation 2, observedGeneration 1
  resource:
    apiVersion: monitoring.coreos.com/v1
    kind: Prometheus
    metadata: {generation: 2}
    status: {observedGeneration: 1}
  expect: Progressing
- name: Prometheus with generation 2, Available True at 1
  resource:
    apiVersion: monitoring.coreos.com/v1
    kind: Prometheus
    metadata: {generation: 2}
    status: {conditions: [{type: Available, status: 'True', observedGeneration: 1}]}
  expect: Progressing
- name: Prometheus with Available Degraded (SomePodsNotReady)
  resource:
    apiVersion: monitoring.coreos.com/v1
    kind: Prometheus
    status: {conditions: [{type: Available, status: Degraded, reason: SomePodsNotReady}]}
  expect: Progressing
- name: Prometheus with Available Degraded
  resource:
    apiVersion: monitoring.coreos.com/v1
    kind: Prometheus
    status: {conditions: [{type: Available, status: Degraded}]}
  expect: Warning
- name: Prometheus with Available False (NoPodReady)
  resource:
    apiVersion: monitoring.coreos.com/v1
    kind: Prometheus
    status: {conditions: [{type: Available, status: 'False', reason: NoPodReady}]}
  expect: Offline
- name: Prometheus with Available True, replicas 2
  resource:
    apiVersion: monitoring.coreos.com/v1
    kind: Prometheus
    status: {conditions: [{type: Available, status: 'True'}], replicas: 2}
  expect: Progressing
- name: Prometheus with generation 1, Available True at 1, Reconciled True at 1
  resource:
    apiVersion: monitoring.coreos.com/v1
    kind: Prometheus
    metadata: {generation: 1}
    status:
      conditions:
      - {type: Available, status: 'True', observedGeneration: 1}
      - {type: Reconciled, status: 'True', observedGeneration: 1}
  expect: Online
- name: Prometheus with no status
  resource: {apiVersion: monitoring.coreos.com/v1, kind: Prometheus}
  expect: Progressing

# configuration
- name: ServiceMonitor with deletionTimestamp
  resource:
    apiVersion: monitoring.coreos.com/v1
    kind: ServiceMonitor
    metadata: {deletionTimestamp: '2026-01-15T10:04:00Z'}
  expect: Terminating
- name: ServiceMonitor with bindings
  resource:
    apiVersion: monitoring.coreos.com/v1
    kind: ServiceMonitor
    status: {bindings: [{conditions: [{type: Accepted, status: 'False'}]}]}
  expect: Offline
- name: ServiceMonitor with generation 2, bindings
  resource:
    apiVersion: monitoring.coreos.com/v1
    kind: ServiceMonitor
    metadata: {generation: 2}
    status: {bindings: [{conditions: [{type: Accepted, status: 'True', observedGeneration: 1}]}]}
  expect: Progressing
- name: ServiceMonitor with no status
  resource: {apiVersion: monitoring.coreos.com/v1, kind: ServiceMonitor}
  expect: Online
