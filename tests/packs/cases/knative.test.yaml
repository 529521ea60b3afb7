rules: ../../../packs/50-knative.yaml
now: '2026-01-15T10:05:00Z'
tests:

# lifecycle
- name: Service with deletionTimestamp
  resource: {apiVersion: serving.knative.dev/v1, kind: Service, metadata: {deletionTimestamp: '2026-01-15T10:04:00Z'}}
  expect: Terminating
- name: Service with generation 2, observedGeneration 1
  resource:
    apiVersion: serving.knative.dev/v1
    kind: Service
    metadata: {generation: 2}
    status: {observedGeneration: 1}
  expect: Progressing
- name: Service with generation 2, Ready True at 1
  resource:
    apiVersion: serving.knative.dev/v1
    kind: Service
    metadata: {generation: 2}
    status: {conditions: [{type: Ready, status: 'True', observedGeneration: 1}]}
  expect: Progressing

# operator
- name: KnativeServing with Ready True
  resource:
    apiVersion: operator.knative.dev/v1
    kind: KnativeServing
    status: {conditions: [{type: Ready, status: 'True'}]}
  expect: Online
- name: KnativeServing with Ready False (Error)
  resource:
    apiVersion: operator.knative.dev/v1
    kind: KnativeServing
    status: {conditions: [{type: Ready, status: 'False', reason: Error, message: what the controller said}]}
  expect: Offline
- name: KnativeServing with Ready False (NotReady)
  resource:
    apiVersion: operator.knative.dev/v1
    kind: KnativeServing
    status: {conditions: [{type: Ready, status: 'False', reason: NotReady}]}
  expect: Progressing

# inference
- name: InferenceService with Stopped True, Ready False (Stopped)
  resource:
    apiVersion: serving.kserve.io/v1
    kind: InferenceService
    status: {conditions: [{type: Stopped, status: 'True'}, {type: Ready, status: 'False', reason: Stopped}]}
  expect: Suspended
- name: InferenceService with Ready True, transitionStatus BlockedByFailedLoad
  resource:
    apiVersion: serving.kserve.io/v1
    kind: InferenceService
    status: {conditions: [{type: Ready, status: 'True'}], modelStatus: {transitionStatus: BlockedByFailedLoad}}
  expect: Warning
- name: InferenceService with Ready False, transitionStatus InvalidSpec
  resource:
    apiVersion: serving.kserve.io/v1
    kind: InferenceService
    status: {conditions: [{type: Ready, status: 'False'}], modelStatus: {transitionStatus: InvalidSpec}}
  expect: Offline
- name: InferenceService with Ready False, transitionStatus InProgress
  resource:
    apiVersion: serving.kserve.io/v1
    kind: InferenceService
    status: {conditions: [{type: Ready, status: 'False'}], modelStatus: {transitionStatus: InProgress}}
  expect: Progressing

# no-status
- name: ServingRuntime with no status
  resource: {apiVersion: serving.kserve.io/v1, kind: ServingRuntime}
  expect: Online

# resource
- name: Service with Ready True
  resource: {apiVersion: serving.knative.dev/v1, kind: Service, status: {conditions: [{type: Ready, status: 'True'}]}}
  expect: Online
- name: Service with Ready False (Rejected)
  resource:
    apiVersion: serving.knative.dev/v1
    kind: Service
    status: {conditions: [{type: Ready, status: 'False', reason: Rejected}]}
  expect: Offline
- name: Service with Ready False (Rejected) is Offline
  resource:
    apiVersion: serving.knative.dev/v1
    kind: Service
    status: {conditions: [{type: Ready, status: 'False', reason: Rejected, message: what the controller said}]}
  expect: {state: Offline, message: what the controller said}
- name: Service with Ready Unknown
  resource:
    apiVersion: serving.knative.dev/v1
    kind: Service
    status: {conditions: [{type: Ready, status: Unknown, message: starting}]}
  expect: {state: Progressing, messageContains: starting}
- name: Service with no status
  resource: {apiVersion: serving.knative.dev/v1, kind: Service}
  expect: Progressing
