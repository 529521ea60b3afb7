# Gateway API: classes, gateways, routes, and the policies that attach to them

resourceStatus:
  name: gateway-api/lifecycle
  match:
    group: [gateway.networking.k8s.io, gateway.networking.x-k8s.io, gateway.envoyproxy.io, gateway.nginx.org,
      microgateway.airlock.com]
    kind: "*"
  states:
  - Terminating:
      .metadata.deletionTimestamp: exists()
      $message: being deleted
  - Progressing:
      .status.observedGeneration: below(.metadata.generation)
      $message: "the controller has not yet seen generation {.metadata.generation}"
  default: next
---
resourceStatus:
  name: gateway-api/no-status
  match:
    group: gateway.networking.k8s.io
    kind: ReferenceGrant
  states:
  - Online: {}
---
# Entries for parents of an earlier generation are left behind when a route moves, and are ignored.
resourceStatus:
  name: gateway-api/route
  match:
    group: gateway.networking.k8s.io
    kind: "*Route"
  states:
  - Warning:
      any(.status.parents[*].conditions): &refused
        .type: Accepted
        .status: False
        .reason: not Pending
        .observedGeneration: not below($.metadata.generation)
        $message: "{.message ?? .reason ?? 'a parent refuses the route'}"
      any(.status.parents):
        any(.conditions):
          .type: Accepted
          .status: True
          .observedGeneration: not below($.metadata.generation)
  - Offline:
      any(.status.parents[*].conditions): *refused
  - Warning:
      any(.status.parents[*].conditions):
      - .type: ResolvedRefs
        .status: False
        .observedGeneration: not below($.metadata.generation)
        $message: "{.message ?? .reason ?? 'a reference does not resolve'}"
      - .type: PartiallyInvalid
        .status: True
        .observedGeneration: not below($.metadata.generation)
  - Progressing:
      any(.status.parents[*].conditions):
        .type: [Accepted, Programmed, ResolvedRefs]
        .status: not True
        .observedGeneration: not below($.metadata.generation)
        $message: "{.message ?? .reason ?? 'waiting for a parent'}"
  - Online:
      any(.status.parents):
        any(.conditions):
          .type: Accepted
          .status: True
        none(.conditions):
          .observedGeneration: below($.metadata.generation)
  - Progressing:
      $message: no parent has accepted the current spec yet
---
resourceStatus:
  name: gateway-api/gateway
  match:
    group: [gateway.networking.k8s.io, gateway.networking.x-k8s.io]
    kind: [Gateway, GatewayClass, ListenerSet, XListenerSet]
  states:
  - Offline:
      any(.status.conditions):
      - .type: [Accepted, ResolvedRefs]
        .status: False
        .reason: not [Pending, NotReconciled]
        .observedGeneration: not below($.metadata.generation)
      - .type: Programmed
        .status: False
        .reason: [Invalid, NoResources, AddressNotUsable, ListenersNotValid]
        .observedGeneration: not below($.metadata.generation)
  - Progressing:
      any(.status.conditions):
        .type: [Accepted, Programmed, ResolvedRefs, Ready]
        .observedGeneration: below($.metadata.generation)
      $message: "the controller has not yet seen generation {.metadata.generation}"
  - Warning:
    - any(.status.listeners):
        any(.conditions):
        - .type: [Accepted, ResolvedRefs]
          .status: False
          .reason: not Pending
          .observedGeneration: not below($.metadata.generation)
        - .type: Conflicted
          .status: True
          .observedGeneration: not below($.metadata.generation)
        - .type: Programmed
          .reason: Invalid
          .observedGeneration: not below($.metadata.generation)
    - SupportedVersion: False
  - Progressing:
    - Programmed: [False, Unknown]
    - any(.status.listeners):
        any(.conditions):
        - .type: Programmed
          .status: not True
        - .observedGeneration: below($.metadata.generation)
        $message: "listener {.name} is not programmed yet"
  - Online:
    - Programmed: True
      Accepted: not [False, Unknown]
    - Ready: True
      Accepted: not [False, Unknown]
    - .kind: GatewayClass
      Accepted: True
  - Progressing:
      $message: waiting for the controller to report
---
resourceStatus:
  name: gateway-api/policy
  match:
    group: [gateway.networking.k8s.io, gateway.networking.x-k8s.io, gateway.envoyproxy.io, gateway.nginx.org,
      microgateway.airlock.com]
    kind: "*"
    when:
    - .status.ancestors: exists()
    - .kind: contains('Policy')
  states:
  - Offline:
      any(.status.ancestors[*].conditions):
        .type: [Accepted, ResolvedRefs, Programmed]
        .status: False
        .reason: not Pending
        .observedGeneration: not below($.metadata.generation)
        $message: "{.message ?? .reason ?? 'the policy is refused'}"
  - Progressing:
    - any(.status.ancestors[*].conditions):
        .observedGeneration: below($.metadata.generation)
      $message: "the controller has not yet seen generation {.metadata.generation}"
    - any(.status.ancestors[*].conditions):
        .type: [Accepted, ResolvedRefs, Programmed]
        .status: not True
        $message: "{.message ?? .reason ?? 'waiting for a gateway'}"
  - Online:
      all(.status.ancestors):
        any(.conditions):
          .type: Accepted
          .status: True
  - Progressing:
      $message: the policy has not been accepted yet
