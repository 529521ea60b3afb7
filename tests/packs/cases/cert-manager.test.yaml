rules: ../../../packs/50-cert-manager.yaml
now: '2026-01-15T10:05:00Z'
tests:

# lifecycle
- name: Certificate with deletionTimestamp
  resource: {apiVersion: cert-manager.io/v1, kind: Certificate, metadata: {deletionTimestamp: '2026-01-15T10:04:00Z'}}
  expect: Terminating
- name: Certificate with generation 2, observedGeneration 1
  resource:
    apiVersion: cert-manager.io/v1
    kind: Certificate
    metadata: {generation: 2}
    status: {observedGeneration: 1}
  expect: Progressing
- name: Certificate with generation 2, Ready True at 1
  resource:
    apiVersion: cert-manager.io/v1
    kind: Certificate
    metadata: {generation: 2}
    status: {conditions: [{type: Ready, status: 'True', observedGeneration: 1}]}
  expect: Progressing

# certificate
- name: Certificate with Ready True, notAfter 2026-01-14T00:00:00Z
  resource:
    apiVersion: cert-manager.io/v1
    kind: Certificate
    status: {conditions: [{type: Ready, status: 'True'}], notAfter: '2026-01-14T00:00:00Z'}
  expect: Offline
- name: Certificate with Ready True, Issuing False (Failed)
  resource:
    apiVersion: cert-manager.io/v1
    kind: Certificate
    status:
      conditions:
      - {type: Ready, status: 'True'}
      - {type: Issuing, status: 'False', reason: Failed, message: what the controller said}
  expect: {state: Warning, message: what the controller said}
- name: Certificate with Ready False (DoesNotExist), Issuing False (Failed)
  resource:
    apiVersion: cert-manager.io/v1
    kind: Certificate
    status:
      conditions:
      - {type: Ready, status: 'False', reason: DoesNotExist}
      - {type: Issuing, status: 'False', reason: Failed, message: what the controller said}
  expect: {state: Offline, message: what the controller said}
- name: Certificate with Ready False (DoesNotExist), Issuing True
  resource:
    apiVersion: cert-manager.io/v1
    kind: Certificate
    status:
      conditions:
      - {type: Ready, status: 'False', reason: DoesNotExist}
      - {type: Issuing, status: 'True', message: what the controller said}
  expect: {state: Progressing, message: what the controller said}
- name: Certificate with generation 1, Ready True at 1, notAfter 2026-04-01T00:00:00Z
  resource:
    apiVersion: cert-manager.io/v1
    kind: Certificate
    metadata: {generation: 1}
    status: {conditions: [{type: Ready, status: 'True', observedGeneration: 1}], notAfter: '2026-04-01T00:00:00Z'}
  expect: Online
- name: Certificate with Ready False (DoesNotExist)
  resource:
    apiVersion: cert-manager.io/v1
    kind: Certificate
    status: {conditions: [{type: Ready, status: 'False', reason: DoesNotExist, message: what the controller said}]}
  expect: {state: Progressing, message: what the controller said}
- name: Certificate with Ready False (Expired)
  resource:
    apiVersion: cert-manager.io/v1
    kind: Certificate
    status: {conditions: [{type: Ready, status: 'False', reason: Expired, message: what the controller said}]}
  expect: {state: Offline, message: what the controller said}
- name: Certificate with no status
  resource: {apiVersion: cert-manager.io/v1, kind: Certificate}
  expect: Progressing

# request
- name: CertificateRequest with Ready False (Failed)
  resource:
    apiVersion: cert-manager.io/v1
    kind: CertificateRequest
    status: {conditions: [{type: Ready, status: 'False', reason: Failed, message: what the controller said}]}
  expect: Offline
- name: CertificateRequest with Approved True, Ready True (Issued)
  resource:
    apiVersion: cert-manager.io/v1
    kind: CertificateRequest
    status: {conditions: [{type: Approved, status: 'True'}, {type: Ready, status: 'True', reason: Issued}]}
  expect: Online
- name: CertificateRequest with Ready False (Pending)
  resource:
    apiVersion: cert-manager.io/v1
    kind: CertificateRequest
    status: {conditions: [{type: Ready, status: 'False', reason: Pending}]}
  expect: Progressing
- name: CertificateRequest with no status
  resource: {apiVersion: cert-manager.io/v1, kind: CertificateRequest}
  expect: Progressing

# acme
- name: Order with state valid
  resource: {apiVersion: acme.cert-manager.io/v1, kind: Order, status: {state: valid}}
  expect: Online
- name: Order with state invalid
  resource: {apiVersion: acme.cert-manager.io/v1, kind: Order, status: {state: invalid}}
  expect: Offline
- name: Challenge with state pending
  resource: {apiVersion: acme.cert-manager.io/v1, kind: Challenge, status: {state: pending}}
  expect: Progressing

# bundle
- name: Bundle with Synced True
  resource:
    apiVersion: trust.cert-manager.io/v1
    kind: Bundle
    status: {conditions: [{type: Synced, status: 'True'}]}
  expect: Online
- name: Bundle with Synced False (SourceNotFound)
  resource:
    apiVersion: trust.cert-manager.io/v1
    kind: Bundle
    status: {conditions: [{type: Synced, status: 'False', reason: SourceNotFound, message: what the controller said}]}
  expect: {state: Offline, message: what the controller said}
- name: Bundle with no status
  resource: {apiVersion: trust.cert-manager.io/v1, kind: Bundle}
  expect: Progressing

# issuer
- name: Issuer with Ready True
  resource: {apiVersion: cert-manager.io/v1, kind: Issuer, status: {conditions: [{type: Ready, status: 'True'}]}}
  expect: Online
- name: Issuer with Ready False (Rejected)
  resource:
    apiVersion: cert-manager.io/v1
    kind: Issuer
    status: {conditions: [{type: Ready, status: 'False', reason: Rejected}]}
  expect: Offline
- name: Issuer with Ready False (Rejected) is Offline
  resource:
    apiVersion: cert-manager.io/v1
    kind: Issuer
    status: {conditions: [{type: Ready, status: 'False', reason: Rejected, message: what the controller said}]}
  expect: {state: Offline, message: what the controller said}
- name: Issuer with Ready Unknown
  resource:
    apiVersion: cert-manager.io/v1
    kind: Issuer
    status: {conditions: [{type: Ready, status: Unknown, message: starting}]}
  expect: {state: Progressing, messageContains: starting}
- name: Issuer with no status
  resource: {apiVersion: cert-manager.io/v1, kind: Issuer}
  expect: Progressing
