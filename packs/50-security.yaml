# Identity, secrets and policy operators: Keycloak, Sealed Secrets, 1Password, Kyverno and IAM Manager

resourceStatus:
  name: security/lifecycle
  match:
    group: [k8s.keycloak.org, bitnami.com, onepassword.com, kyverno.io, iammanager.keikoproj.io]
    kind: "*"
  states:
  - Terminating:
      .metadata.deletionTimestamp: exists()
      $message: being deleted
  - Offline:
    - HasErrors: True
      HasErrors.observedGeneration: not below(.metadata.generation)
      Ready: not True
    # A failure recorded for the current spec outranks an older status.
    - Ready: False
      Ready.reason: [contains('Fail'), contains('Err'), contains('Invalid')]
      Ready.observedGeneration: atLeast(.metadata.generation)
      .status.observedGeneration: below(.metadata.generation)
  - Progressing:
    - .status.observedGeneration: below(.metadata.generation)
      $message: "the controller has not yet seen generation {.metadata.generation}"
    - any(.status.conditions):
        .type: [Ready, Synced, Done]
        .observedGeneration: below($.metadata.generation)
      $message: "the controller has not yet seen generation {.metadata.generation}"
    - all(.status.conditions):
        .observedGeneration: below($.metadata.generation)
      $message: "the controller has not yet seen generation {.metadata.generation}"
  default: next
---
resourceStatus:
  name: security/keycloak
  match:
    group: k8s.keycloak.org
    kind: "*"
  states:
  - Warning:
      HasErrors: True
  - Progressing:
      RollingUpdate: True
  - Online:
      any(.status.conditions):
        .type: [Ready, Done]
        .status: True
  - Progressing:
      $message: not ready yet
---
resourceStatus:
  name: security/sealed-secret
  match:
    group: bitnami.com
    kind: SealedSecret
  states:
  - Online:
      Synced: True
  - Offline:
      Synced: False
  - Progressing:
      $message: waiting for the controller to report
---
resourceStatus:
  name: security/1password
  match:
    group: onepassword.com
    kind: OnePasswordItem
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
resourceStatus:
  name: security/kyverno
  match:
    group: kyverno.io
    kind: [Policy, ClusterPolicy]
  states:
  - Online:
    - Ready: True
    - .status.ready: True
      Ready: not exists()
  # Kyverno gives the reason Failed until its webhooks are configured.
  - Progressing:
      $message: the policy is not enforced yet
---
resourceStatus:
  name: security/iam-manager
  match:
    group: iammanager.keikoproj.io
    kind: Iamrole
  states:
  - Online:
      .status.state: Ready
  - Offline:
      .status.state: [Error, PolicyNotAllowed, RolesMaxLimitReached, RoleNameNotAvailable]
      $message: "{.status.errorDescription ?? .status.state}"
  - Progressing:
      $message: waiting for the controller to report
