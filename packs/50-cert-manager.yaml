# cert-manager: certificates, issuers, requests, ACME orders and trust bundles

resourceStatus:
  name: cert-manager/lifecycle
  match:
    group: [cert-manager.io, certmanager.k8s.io, acme.cert-manager.io, trust.cert-manager.io]
    kind: "*"
  states:
  - Terminating:
      .metadata.deletionTimestamp: exists()
      $message: being deleted
  - Progressing:
    - .status.observedGeneration: below(.metadata.generation)
      $message: "the controller has not yet seen generation {.metadata.generation}"
    - any(.status.conditions):
        .type: [Ready, Synced]
        .observedGeneration: below($.metadata.generation)
      $message: "the controller has not yet seen generation {.metadata.generation}"
  default: next
---
resourceStatus:
  name: cert-manager/certificate
  match:
    group: [cert-manager.io, certmanager.k8s.io]
    kind: Certificate
  states:
  - Offline:
      Ready: True
      .status.notAfter: olderThan(0s)
      $message: "the certificate expired at {.status.notAfter}"
  - Warning:
      Issuing: False
      Issuing.reason: Failed
      Ready: True
  - Offline:
      Issuing: False
      Issuing.reason: Failed
  - Progressing:
      Issuing: True
  - Online:
      Ready: True
  - Progressing:
      Ready.reason: [DoesNotExist, InProgress, Pending, RequestChanged]
  - Offline:
      Ready: False
  - Progressing:
      $message: waiting for the controller to report
---
resourceStatus:
  name: cert-manager/request
  match:
    group: [cert-manager.io, certmanager.k8s.io]
    kind: CertificateRequest
  states:
  - Offline:
      any(.status.conditions):
      - .type: [Denied, InvalidRequest]
        .status: True
      - .type: Ready
        .reason: [Failed, Denied]
  - Online:
      Ready: True
  - Progressing:
      Ready: False
      $message: "not issued yet: {Ready.message}"
  - Progressing:
      $message: waiting for the controller to report
---
resourceStatus:
  name: cert-manager/acme
  match:
    group: [acme.cert-manager.io, certmanager.k8s.io]
    kind: [Order, Challenge]
  states:
  - Online:
      .status.state: valid
  - Offline:
      .status.state: [invalid, expired, errored]
      $message: "{.status.reason ?? .status.state}"
  - Progressing:
      $message: "{.status.reason ?? 'waiting for the ACME server'}"
---
resourceStatus:
  name: cert-manager/bundle
  match:
    group: trust.cert-manager.io
    kind: Bundle
  states:
  - Online:
      Synced: True
  - Offline:
      Synced: False
  - Progressing:
      $message: waiting for the controller to report
---
resourceStatus:
  name: cert-manager/issuer
  match:
    group: [cert-manager.io, certmanager.k8s.io]
    kind: [Issuer, ClusterIssuer]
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
