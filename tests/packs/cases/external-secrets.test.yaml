rules: ../../../packs/50-external-secrets.yaml
now: '2026-01-15T10:05:00Z'
tests:

# lifecycle
- name: ExternalSecret with deletionTimestamp
  resource:
    apiVersion: external-secrets.io/v1
    kind: ExternalSecret
    metadata: {deletionTimestamp: '2026-01-15T10:04:00Z'}
  expect: Terminating
- name: ExternalSecret with generation 2, observedGeneration 1
  resource:
    apiVersion: external-secrets.io/v1
    kind: ExternalSecret
    metadata: {generation: 2}
    status: {observedGeneration: 1}
  expect: Progressing
- name: ExternalSecret with generation 2, Ready True at 1
  resource:
    apiVersion: external-secrets.io/v1
    kind: ExternalSecret
    metadata: {generation: 2}
    status: {conditions: [{type: Ready, status: 'True', observedGeneration: 1}]}
  expect: Progressing

# generator
- name: Password with no status
  resource: {apiVersion: generators.external-secrets.io/v1, kind: Password}
  expect: Online

# cluster-secret
- name: ClusterExternalSecret with PartiallyReady True, failedNamespaces, provisionedNamespaces
  resource:
    apiVersion: external-secrets.io/v1
    kind: ClusterExternalSecret
    status:
      conditions: [{type: PartiallyReady, status: 'True'}]
      failedNamespaces: [{namespace: a}]
      provisionedNamespaces: [b]
  expect: Warning
- name: ClusterExternalSecret with NotReady True, failedNamespaces
  resource:
    apiVersion: external-secrets.io/v1
    kind: ClusterExternalSecret
    status: {conditions: [{type: NotReady, status: 'True'}], failedNamespaces: [{namespace: a}]}
  expect: Offline
- name: ClusterExternalSecret with NotReady True, Ready True
  resource:
    apiVersion: external-secrets.io/v1
    kind: ClusterExternalSecret
    status: {conditions: [{type: NotReady, status: 'True'}, {type: Ready, status: 'True'}]}
  expect: Online
- name: ClusterExternalSecret with Ready False
  resource:
    apiVersion: external-secrets.io/v1
    kind: ClusterExternalSecret
    status: {conditions: [{type: Ready, status: 'False', message: what the controller said}]}
  expect: Offline
- name: ClusterExternalSecret with no status
  resource: {apiVersion: external-secrets.io/v1, kind: ClusterExternalSecret}
  expect: Progressing

# secret
- name: ExternalSecret with Ready True
  resource:
    apiVersion: external-secrets.io/v1
    kind: ExternalSecret
    status: {conditions: [{type: Ready, status: 'True'}]}
  expect: Online
- name: ExternalSecret with Ready False (Rejected)
  resource:
    apiVersion: external-secrets.io/v1
    kind: ExternalSecret
    status: {conditions: [{type: Ready, status: 'False', reason: Rejected}]}
  expect: Offline
- name: ExternalSecret with Ready False (Rejected) is Offline
  resource:
    apiVersion: external-secrets.io/v1
    kind: ExternalSecret
    status: {conditions: [{type: Ready, status: 'False', reason: Rejected, message: what the controller said}]}
  expect: {state: Offline, message: what the controller said}
- name: ExternalSecret with Ready Unknown
  resource:
    apiVersion: external-secrets.io/v1
    kind: ExternalSecret
    status: {conditions: [{type: Ready, status: Unknown, message: starting}]}
  expect: {state: Progressing, messageContains: starting}
- name: ExternalSecret with no status
  resource: {apiVersion: external-secrets.io/v1, kind: ExternalSecret}
  expect: Progressing

# legacy
- name: ExternalSecret with status SUCCESS
  resource: {apiVersion: kubernetes-client.io/v1, kind: ExternalSecret, status: {status: SUCCESS}}
  expect: Online
- name: ExternalSecret with status ERROR, access denied
  resource: {apiVersion: kubernetes-client.io/v1, kind: ExternalSecret, status: {status: 'ERROR, access denied'}}
  expect: Offline
- name: ExternalSecret with no status is Progressing
  resource: {apiVersion: kubernetes-client.io/v1, kind: ExternalSecret}
  expect: Progressing
