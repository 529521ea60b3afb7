# External Secrets: secrets, stores and their generators

resourceStatus:
  name: external-secrets/lifecycle
  match:
    group: [generators.external-secrets.io, external-secrets.io, kubernetes-client.io]
    kind: "*"
  states:
  - Terminating:
      .metadata.deletionTimestamp: exists()
      $message: being deleted
  - Progressing:
    - .status.observedGeneration: below(.metadata.generation)
      $message: "the controller has not yet seen generation {.metadata.generation}"
    - Ready.observedGeneration: below(.metadata.generation)
      $message: "the controller has not yet seen generation {.metadata.generation}"
  default: next
---
resourceStatus:
  name: external-secrets/generator
  match:
    group: generators.external-secrets.io
    kind: "*"
  states:
  - Online: {}
---
# Older controllers append a condition for each change and never turn the earlier ones False.
resourceStatus:
  name: external-secrets/cluster-secret
  match:
    group: external-secrets.io
    kind: [ClusterExternalSecret, ClusterPushSecret]
  states:
  - Warning:
      .status.failedNamespaces: exists()
      .status.provisionedNamespaces: exists()
      $message: "failed in {count(.status.failedNamespaces)} namespaces"
  - Offline:
      .status.failedNamespaces: exists()
      $message: "failed in {count(.status.failedNamespaces)} namespaces"
  - Online:
      Ready: True
  - Offline:
      any(.status.conditions):
      - .type: Ready
        .status: False
      - .type: [NotReady, PartiallyReady]
        .status: True
  - Progressing:
      $message: waiting for the controller to report
---
resourceStatus:
  name: external-secrets/secret
  match:
    group: external-secrets.io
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
# The project's predecessor, which reports one line of text.
resourceStatus:
  name: external-secrets/legacy
  match:
    group: kubernetes-client.io
    kind: ExternalSecret
  states:
  - Online:
      .status.status: SUCCESS
  - Offline:
      .status.status: differs('')
      $message: "{.status.status}"
  - Progressing:
      $message: waiting for the controller to report
