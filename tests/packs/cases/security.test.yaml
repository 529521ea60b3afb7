rules: ../../../packs/50-security.yaml
now: '2026-01-15T10:05:00Z'
tests:

# lifecycle
- name: Keycloak with deletionTimestamp
  resource: {apiVersion: k8s.keycloak.org/v1, kind: Keycloak, metadata: {deletionTimestamp: '2026-01-15T10:04:00Z'}}
  expect: Terminating
- name: Keycloak with HasErrors True, Ready False
  resource:
    apiVersion: k8s.keycloak.org/v1
    kind: Keycloak
    status:
      conditions:
      - {type: HasErrors, status: 'True', message: what the controller said}
      - {type: Ready, status: 'False'}
  expect: {state: Offline, message: what the controller said}
- name: Keycloak with generation 2, observedGeneration 1, Ready False (UpdateFailed) at 2
  resource:
    apiVersion: k8s.keycloak.org/v1
    kind: Keycloak
    metadata: {generation: 2}
    status:
      observedGeneration: 1
      conditions:
      - {type: Ready, status: 'False', reason: UpdateFailed, observedGeneration: 2, message: what the controller said}
  expect: {state: Offline, message: what the controller said}
- name: Keycloak with generation 2, observedGeneration 1
  resource:
    apiVersion: k8s.keycloak.org/v1
    kind: Keycloak
    metadata: {generation: 2}
    status: {observedGeneration: 1}
  expect: Progressing
- name: Keycloak with generation 2, Ready True at 1
  resource:
    apiVersion: k8s.keycloak.org/v1
    kind: Keycloak
    metadata: {generation: 2}
    status: {conditions: [{type: Ready, status: 'True', observedGeneration: 1}]}
  expect: Progressing
- name: Keycloak with generation 2, Configured True at 1
  resource:
    apiVersion: k8s.keycloak.org/v1
    kind: Keycloak
    metadata: {generation: 2}
    status: {conditions: [{type: Configured, status: 'True', observedGeneration: 1}]}
  expect: Progressing

# keycloak
- name: Keycloak with HasErrors True, Ready True
  resource:
    apiVersion: k8s.keycloak.org/v1
    kind: Keycloak
    status:
      conditions:
      - {type: HasErrors, status: 'True', message: what the controller said}
      - {type: Ready, status: 'True'}
  expect: {state: Warning, message: what the controller said}
- name: Keycloak with RollingUpdate True, Ready True
  resource:
    apiVersion: k8s.keycloak.org/v1
    kind: Keycloak
    status:
      conditions:
      - {type: RollingUpdate, status: 'True', message: what the controller said}
      - {type: Ready, status: 'True'}
  expect: {state: Progressing, message: what the controller said}
- name: Keycloak with Ready True, HasErrors False
  resource:
    apiVersion: k8s.keycloak.org/v1
    kind: Keycloak
    status: {conditions: [{type: Ready, status: 'True'}, {type: HasErrors, status: 'False'}]}
  expect: Online
- name: KeycloakRealmImport with Done True
  resource:
    apiVersion: k8s.keycloak.org/v1
    kind: KeycloakRealmImport
    status: {conditions: [{type: Done, status: 'True'}]}
  expect: Online
- name: Keycloak with Ready False
  resource: {apiVersion: k8s.keycloak.org/v1, kind: Keycloak, status: {conditions: [{type: Ready, status: 'False'}]}}
  expect: Progressing

# sealed-secret
- name: SealedSecret with Synced True
  resource: {apiVersion: bitnami.com/v1, kind: SealedSecret, status: {conditions: [{type: Synced, status: 'True'}]}}
  expect: Online
- name: SealedSecret with Synced False
  resource:
    apiVersion: bitnami.com/v1
    kind: SealedSecret
    status: {conditions: [{type: Synced, status: 'False', message: what the controller said}]}
  expect: {state: Offline, message: what the controller said}
- name: SealedSecret with no status
  resource: {apiVersion: bitnami.com/v1, kind: SealedSecret}
  expect: Progressing

# 1password
- name: OnePasswordItem with Ready True
  resource:
    apiVersion: onepassword.com/v1
    kind: OnePasswordItem
    status: {conditions: [{type: Ready, status: 'True'}]}
  expect: Online
- name: OnePasswordItem with Ready False (Rejected)
  resource:
    apiVersion: onepassword.com/v1
    kind: OnePasswordItem
    status: {conditions: [{type: Ready, status: 'False', reason: Rejected}]}
  expect: Offline
- name: OnePasswordItem with Ready False (Rejected) is Offline
  resource:
    apiVersion: onepassword.com/v1
    kind: OnePasswordItem
    status: {conditions: [{type: Ready, status: 'False', reason: Rejected, message: what the controller said}]}
  expect: {state: Offline, message: what the controller said}
- name: OnePasswordItem with Ready Unknown
  resource:
    apiVersion: onepassword.com/v1
    kind: OnePasswordItem
    status: {conditions: [{type: Ready, status: Unknown, message: starting}]}
  expect: {state: Progressing, messageContains: starting}
- name: OnePasswordItem with no status
  resource: {apiVersion: onepassword.com/v1, kind: OnePasswordItem}
  expect: Progressing

# kyverno
- name: Policy with Ready True (Succeeded)
  resource:
    apiVersion: kyverno.io/v1
    kind: Policy
    status: {conditions: [{type: Ready, status: 'True', reason: Succeeded}]}
  expect: Online
- name: Policy with ready true
  resource: {apiVersion: kyverno.io/v1, kind: Policy, status: {ready: true}}
  expect: Online
- name: Policy with Ready False (Failed)
  resource:
    apiVersion: kyverno.io/v1
    kind: Policy
    status: {conditions: [{type: Ready, status: 'False', reason: Failed}]}
  expect: Progressing

# iam-manager
- name: Iamrole with state Ready
  resource: {apiVersion: iammanager.keikoproj.io/v1, kind: Iamrole, status: {state: Ready}}
  expect: Online
- name: Iamrole with state PolicyNotAllowed
  resource: {apiVersion: iammanager.keikoproj.io/v1, kind: Iamrole, status: {state: PolicyNotAllowed}}
  expect: Offline
- name: Iamrole with no status
  resource: {apiVersion: iammanager.keikoproj.io/v1, kind: Iamrole}
  expect: Progressing
