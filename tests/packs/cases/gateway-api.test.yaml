rules: ../../../packs/50-gateway-api.yaml
now: '2026-01-15T10:05:00Z'
tests:

# lifecycle
- name: Gateway with deletionTimestamp
  resource:
    apiVersion: gateway.networking.k8s.io/v1
    kind: Gateway
    metadata: {deletionTimestamp: '2026-01-15T10:04:00Z'}
  expect: Terminating
- name: Gateway with generation 2, observedGeneration 1
  resource:
    apiVersion: gateway.networking.k8s.io/v1
    kind: Gateway
    metadata: {generation: 2}
    status: {observedGeneration: 1}
  expect: Progressing

# no-status
- name: ReferenceGrant with no status
  resource: {apiVersion: gateway.networking.k8s.io/v1, kind: ReferenceGrant}
  expect: Online

# route
- name: a route that one of two parents refuses
  resource:
    apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    status:
      parents:
      - {conditions: [{type: Accepted, status: 'True'}]}
      - {conditions: [{type: Accepted, status: 'False', reason: NotAllowedByListeners}]}
  expect: Warning
- name: a route that its only parent refuses
  resource:
    apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    status: {parents: [{conditions: [{type: Accepted, status: 'False', reason: NoMatchingParent}]}]}
  expect: Offline
- name: a route with a missing backend
  resource:
    apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    status:
      parents:
      - conditions: [{type: Accepted, status: 'True'}, {type: ResolvedRefs, status: 'False', reason: BackendNotFound}]
  expect: Warning
- name: a route that is not programmed yet
  resource:
    apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    status: {parents: [{conditions: [{type: Accepted, status: 'True'}, {type: Programmed, status: 'False'}]}]}
  expect: Progressing
- name: a route with a leftover entry for an earlier parent
  resource:
    apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: {generation: 2}
    status:
      parents:
      - {conditions: [{type: Accepted, status: 'False', observedGeneration: 1}]}
      - conditions:
        - {type: Accepted, status: 'True', observedGeneration: 2}
        - {type: ResolvedRefs, status: 'True', observedGeneration: 2}
  expect: Online
- name: HTTPRoute with no status
  resource: {apiVersion: gateway.networking.k8s.io/v1, kind: HTTPRoute}
  expect: Progressing
- name: a route accepted for an earlier generation
  resource:
    apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: {generation: 2}
    status: {parents: [{conditions: [{type: Accepted, status: 'True', observedGeneration: 1}]}]}
  expect: Progressing
- name: a route whose references were checked for an earlier generation
  resource:
    apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: {generation: 2}
    status:
      parents:
      - conditions:
        - {type: Accepted, status: 'True', observedGeneration: 2}
        - {type: ResolvedRefs, status: 'True', observedGeneration: 1}
  expect: Progressing

# gateway
- name: Gateway with Accepted False (InvalidParameters)
  resource:
    apiVersion: gateway.networking.k8s.io/v1
    kind: Gateway
    status:
      conditions: [{type: Accepted, status: 'False', reason: InvalidParameters, message: what the controller said}]
  expect: Offline
- name: Gateway with Programmed False (Invalid), Accepted True
  resource:
    apiVersion: gateway.networking.k8s.io/v1
    kind: Gateway
    status:
      conditions:
      - {type: Programmed, status: 'False', reason: Invalid, message: what the controller said}
      - {type: Accepted, status: 'True', message: what the controller said}
  expect: Offline
- name: Gateway with generation 2, Accepted True at 2, Programmed True at 1
  resource:
    apiVersion: gateway.networking.k8s.io/v1
    kind: Gateway
    metadata: {generation: 2}
    status:
      conditions:
      - {type: Accepted, status: 'True', observedGeneration: 2}
      - {type: Programmed, status: 'True', observedGeneration: 1}
  expect: Progressing
- name: Gateway with Accepted True, Programmed True, listeners
  resource:
    apiVersion: gateway.networking.k8s.io/v1
    kind: Gateway
    status:
      conditions:
      - {type: Accepted, status: 'True', message: what the controller said}
      - {type: Programmed, status: 'True', message: what the controller said}
      listeners:
      - name: https
        conditions: [{type: ResolvedRefs, status: 'False', reason: InvalidCertificateRef, message: no such secret}]
  expect: {state: Warning, messageContains: no such secret}
- name: GatewayClass with Accepted True, SupportedVersion False
  resource:
    apiVersion: gateway.networking.k8s.io/v1
    kind: GatewayClass
    status:
      conditions:
      - {type: Accepted, status: 'True'}
      - {type: SupportedVersion, status: 'False', message: what the controller said}
  expect: {state: Warning, message: what the controller said}
- name: Gateway with Accepted True, Programmed False (AddressNotAssigned)
  resource:
    apiVersion: gateway.networking.k8s.io/v1
    kind: Gateway
    status:
      conditions:
      - {type: Accepted, status: 'True'}
      - {type: Programmed, status: 'False', reason: AddressNotAssigned, message: what the controller said}
  expect: {state: Progressing, message: what the controller said}
- name: Gateway with generation 2, Accepted True at 2, Programmed True at 2, listeners
  resource:
    apiVersion: gateway.networking.k8s.io/v1
    kind: Gateway
    metadata: {generation: 2}
    status:
      conditions:
      - {type: Accepted, status: 'True', observedGeneration: 2}
      - {type: Programmed, status: 'True', observedGeneration: 2}
      listeners: [{name: http, conditions: [{type: Programmed, status: 'True', observedGeneration: 1}]}]
  expect: Progressing
- name: Gateway with generation 1, Accepted True at 1, Programmed True at 1
  resource:
    apiVersion: gateway.networking.k8s.io/v1
    kind: Gateway
    metadata: {generation: 1}
    status:
      conditions:
      - {type: Accepted, status: 'True', observedGeneration: 1}
      - {type: Programmed, status: 'True', observedGeneration: 1}
  expect: Online
- name: Gateway with Ready True
  resource:
    apiVersion: gateway.networking.k8s.io/v1
    kind: Gateway
    status: {conditions: [{type: Ready, status: 'True'}]}
  expect: Online
- name: GatewayClass with Accepted True
  resource:
    apiVersion: gateway.networking.k8s.io/v1
    kind: GatewayClass
    status: {conditions: [{type: Accepted, status: 'True'}]}
  expect: Online
- name: Gateway with Accepted Unknown (Pending)
  resource:
    apiVersion: gateway.networking.k8s.io/v1
    kind: Gateway
    status: {conditions: [{type: Accepted, status: Unknown, reason: Pending}]}
  expect: Progressing

# policy
- name: BackendTLSPolicy with ancestors
  resource:
    apiVersion: gateway.networking.k8s.io/v1
    kind: BackendTLSPolicy
    status: {ancestors: [{conditions: [{type: Accepted, status: 'False', reason: Conflicted}]}]}
  expect: Offline
- name: BackendTLSPolicy with generation 2, ancestors
  resource:
    apiVersion: gateway.networking.k8s.io/v1
    kind: BackendTLSPolicy
    metadata: {generation: 2}
    status: {ancestors: [{conditions: [{type: Accepted, status: 'True', observedGeneration: 1}]}]}
  expect: Progressing
- name: BackendTLSPolicy with generation 2, ancestors is Online
  resource:
    apiVersion: gateway.networking.k8s.io/v1
    kind: BackendTLSPolicy
    metadata: {generation: 2}
    status: {ancestors: [{conditions: [{type: Accepted, status: 'True', observedGeneration: 2}]}]}
  expect: Online
- name: BackendTLSPolicy with no status
  resource: {apiVersion: gateway.networking.k8s.io/v1, kind: BackendTLSPolicy}
  expect: Progressing
- name: a patch that is accepted and cannot be programmed
  resource:
    apiVersion: gateway.envoyproxy.io/v1alpha1
    kind: EnvoyPatchPolicy
    status:
      ancestors:
      - {conditions: [{type: Accepted, status: 'True'}, {type: Programmed, status: 'False', reason: Invalid}]}
  expect: Offline
- name: a patch that is accepted and waits to be programmed
  resource:
    apiVersion: gateway.envoyproxy.io/v1alpha1
    kind: EnvoyPatchPolicy
    status:
      ancestors:
      - {conditions: [{type: Accepted, status: 'True'}, {type: Programmed, status: 'False', reason: Pending}]}
  expect: Progressing
