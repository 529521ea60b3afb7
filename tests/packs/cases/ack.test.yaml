rules: ../../../packs/50-ack.yaml
now: '2026-01-15T10:05:00Z'
tests:
- name: Queue with deletionTimestamp
  resource: {apiVersion: sqs.services.k8s.aws/v1, kind: Queue, metadata: {deletionTimestamp: '2026-01-15T10:04:00Z'}}
  expect: Terminating
- name: Queue with generation 2, observedGeneration 1
  resource:
    apiVersion: sqs.services.k8s.aws/v1
    kind: Queue
    metadata: {generation: 2}
    status: {observedGeneration: 1}
  expect: Progressing
- name: Queue with generation 2, Ready True at 1
  resource:
    apiVersion: sqs.services.k8s.aws/v1
    kind: Queue
    metadata: {generation: 2}
    status: {conditions: [{type: Ready, status: 'True', observedGeneration: 1}]}
  expect: Progressing
- name: Queue with ACK.Terminal True, ACK.ResourceSynced False
  resource:
    apiVersion: sqs.services.k8s.aws/v1
    kind: Queue
    status:
      conditions:
      - {type: ACK.Terminal, status: 'True', message: what the controller said}
      - {type: ACK.ResourceSynced, status: 'False'}
  expect: {state: Offline, message: what the controller said}
- name: Queue with ACK.Recoverable True, ACK.ResourceSynced True
  resource:
    apiVersion: sqs.services.k8s.aws/v1
    kind: Queue
    status:
      conditions:
      - {type: ACK.Recoverable, status: 'True', message: what the controller said}
      - {type: ACK.ResourceSynced, status: 'True'}
  expect: {state: Warning, message: what the controller said}
- name: Queue with ACK.Recoverable True, ACK.ResourceSynced Unknown
  resource:
    apiVersion: sqs.services.k8s.aws/v1
    kind: Queue
    status:
      conditions:
      - {type: ACK.Recoverable, status: 'True', message: what the controller said}
      - {type: ACK.ResourceSynced, status: Unknown}
  expect: {state: Offline, message: what the controller said}
- name: Queue with ACK.ResourceSynced False
  resource:
    apiVersion: sqs.services.k8s.aws/v1
    kind: Queue
    status: {conditions: [{type: ACK.ResourceSynced, status: 'False'}]}
  expect: Progressing
- name: Queue with ACK.ResourceSynced True
  resource:
    apiVersion: sqs.services.k8s.aws/v1
    kind: Queue
    status: {conditions: [{type: ACK.ResourceSynced, status: 'True'}]}
  expect: Online
- name: Queue with no status
  resource: {apiVersion: sqs.services.k8s.aws/v1, kind: Queue}
  expect: Progressing
