rules: ../../../packs/50-keda.yaml
now: '2026-01-15T10:05:00Z'
tests:

# scaler
- name: ScaledObject with deletionTimestamp
  resource: {apiVersion: keda.sh/v1, kind: ScaledObject, metadata: {deletionTimestamp: '2026-01-15T10:04:00Z'}}
  expect: Terminating
- name: ScaledObject with Ready True, Paused True
  resource:
    apiVersion: keda.sh/v1
    kind: ScaledObject
    status: {conditions: [{type: Ready, status: 'True'}, {type: Paused, status: 'True'}]}
  expect: Suspended
- name: ScaledObject with autoscaling.keda.sh/paused true, Ready True
  resource:
    apiVersion: keda.sh/v1
    kind: ScaledObject
    metadata: {annotations: {autoscaling.keda.sh/paused: 'true'}}
    status: {conditions: [{type: Ready, status: 'True'}]}
  expect: Suspended
- name: ScaledObject with autoscaling.keda.sh/paused-replicas 0, Ready True
  resource:
    apiVersion: keda.sh/v1
    kind: ScaledObject
    metadata: {annotations: {autoscaling.keda.sh/paused-replicas: '0'}}
    status: {conditions: [{type: Ready, status: 'True'}]}
  expect: Suspended
- name: ScaledObject with generation 2, observedGeneration 1
  resource: {apiVersion: keda.sh/v1, kind: ScaledObject, metadata: {generation: 2}, status: {observedGeneration: 1}}
  expect: Progressing
- name: ScaledObject with generation 2, Ready True at 1
  resource:
    apiVersion: keda.sh/v1
    kind: ScaledObject
    metadata: {generation: 2}
    status: {conditions: [{type: Ready, status: 'True', observedGeneration: 1}]}
  expect: Progressing
- name: ScaledObject with Ready False (ScaledObjectCheckFailed)
  resource:
    apiVersion: keda.sh/v1
    kind: ScaledObject
    status:
      conditions: [{type: Ready, status: 'False', reason: ScaledObjectCheckFailed, message: what the controller said}]
  expect: {state: Offline, message: what the controller said}
- name: ScaledObject with Ready True, Fallback True
  resource:
    apiVersion: keda.sh/v1
    kind: ScaledObject
    status:
      conditions: [{type: Ready, status: 'True'}, {type: Fallback, status: 'True', message: what the controller said}]
  expect: {state: Warning, message: what the controller said}
- name: ScaledJob with Ready Unknown (PartialTriggerError)
  resource:
    apiVersion: keda.sh/v1
    kind: ScaledJob
    status:
      conditions: [{type: Ready, status: Unknown, reason: PartialTriggerError, message: what the controller said}]
  expect: {state: Warning, message: what the controller said}
- name: ScaledObject with Ready True, Active False (ScalerNotActive)
  resource:
    apiVersion: keda.sh/v1
    kind: ScaledObject
    status: {conditions: [{type: Ready, status: 'True'}, {type: Active, status: 'False', reason: ScalerNotActive}]}
  expect: Online
- name: ScaledObject with no status
  resource: {apiVersion: keda.sh/v1, kind: ScaledObject}
  expect: Progressing

# authentication
- name: TriggerAuthentication with deletionTimestamp
  resource:
    apiVersion: keda.sh/v1
    kind: TriggerAuthentication
    metadata: {deletionTimestamp: '2026-01-15T10:04:00Z'}
  expect: Terminating
- name: TriggerAuthentication with no status
  resource: {apiVersion: keda.sh/v1, kind: TriggerAuthentication}
  expect: Online
