rules: ../../../packs/50-karpenter.yaml
now: '2026-01-15T10:05:00Z'
tests:
- name: NodeClaim with deletionTimestamp
  resource: {apiVersion: karpenter.sh/v1, kind: NodeClaim, metadata: {deletionTimestamp: '2026-01-15T10:04:00Z'}}
  expect: Terminating
- name: NodeClaim with Ready True, DisruptionReason True (Underutilized)
  resource:
    apiVersion: karpenter.sh/v1
    kind: NodeClaim
    status:
      conditions: [{type: Ready, status: 'True'}, {type: DisruptionReason, status: 'True', reason: Underutilized}]
  expect: Terminating
- name: NodeClaim with generation 2, observedGeneration 1, Ready False (UpdateFailed) at 2
  resource:
    apiVersion: karpenter.sh/v1
    kind: NodeClaim
    metadata: {generation: 2}
    status:
      observedGeneration: 1
      conditions:
      - {type: Ready, status: 'False', reason: UpdateFailed, observedGeneration: 2, message: what the controller said}
  expect: {state: Offline, message: what the controller said}
- name: NodeClaim with generation 2, observedGeneration 1
  resource: {apiVersion: karpenter.sh/v1, kind: NodeClaim, metadata: {generation: 2}, status: {observedGeneration: 1}}
  expect: Progressing
- name: NodeClaim with generation 2, Ready True at 1
  resource:
    apiVersion: karpenter.sh/v1
    kind: NodeClaim
    metadata: {generation: 2}
    status: {conditions: [{type: Ready, status: 'True', observedGeneration: 1}]}
  expect: Progressing
- name: NodeClaim with Launched False (InsufficientCapacity)
  resource:
    apiVersion: karpenter.sh/v1
    kind: NodeClaim
    status:
      conditions: [{type: Launched, status: 'False', reason: InsufficientCapacity, message: what the controller said}]
  expect: Offline
- name: NodeClaim with Launched Unknown (LaunchFailed), Ready Unknown
  resource:
    apiVersion: karpenter.sh/v1
    kind: NodeClaim
    status:
      conditions:
      - {type: Launched, status: Unknown, reason: LaunchFailed, message: what the controller said}
      - {type: Ready, status: Unknown}
  expect: {state: Offline, message: what the controller said}
- name: NodePool with Ready True, NodeRegistrationHealthy False
  resource:
    apiVersion: karpenter.sh/v1
    kind: NodePool
    status:
      conditions:
      - {type: Ready, status: 'True', message: what the controller said}
      - {type: NodeRegistrationHealthy, status: 'False', message: what the controller said}
  expect: Warning
- name: NodeClaim with Ready True
  resource: {apiVersion: karpenter.sh/v1, kind: NodeClaim, status: {conditions: [{type: Ready, status: 'True'}]}}
  expect: Online
- name: NodeClaim with Ready False (Rejected)
  resource:
    apiVersion: karpenter.sh/v1
    kind: NodeClaim
    status: {conditions: [{type: Ready, status: 'False', reason: Rejected}]}
  expect: Offline
- name: NodeClaim with Ready False (Rejected) is Offline
  resource:
    apiVersion: karpenter.sh/v1
    kind: NodeClaim
    status: {conditions: [{type: Ready, status: 'False', reason: Rejected, message: what the controller said}]}
  expect: {state: Offline, message: what the controller said}
- name: NodeClaim with Ready Unknown
  resource:
    apiVersion: karpenter.sh/v1
    kind: NodeClaim
    status: {conditions: [{type: Ready, status: Unknown, message: starting}]}
  expect: {state: Progressing, messageContains: starting}
- name: NodeClaim with no status
  resource: {apiVersion: karpenter.sh/v1, kind: NodeClaim}
  expect: Progressing
