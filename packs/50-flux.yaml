# Flux: sources, Kustomizations, Helm releases, image automation and notifications

resourceStatus:
  name: flux
  match:
    group: ["*.toolkit.fluxcd.io", fluxcd.controlplane.io]
    kind: "*"
  states:
  - Terminating:
      .metadata.deletionTimestamp: exists()
      $message: being deleted
  - Suspended:
    - .spec.suspend: True
      $message: reconciliation is suspended
    - .metadata.annotations['fluxcd.controlplane.io/reconcile']: disabled
      $message: reconciliation is disabled
  # No controller reconciles these, so they get no status.
  - Online:
    - .kind: HelmRepository
      .spec.type: oci
      Ready: not exists()
    - .kind: [Alert, Provider]
      Ready: not exists()
      .status.observedGeneration: not exists()
  # Flux leaves status.observedGeneration behind while it retries, so a failure is dated by its own condition.
  - Offline:
    - Stalled: True
      Stalled.observedGeneration: atLeast(.metadata.generation)
    - Ready: False
      Ready.observedGeneration: atLeast(.metadata.generation)
      Ready.reason: not [Progressing, DependencyNotReady]
  - Progressing:
    - .status.observedGeneration: below(.metadata.generation)
      $message: "the controller has not yet seen generation {.metadata.generation}"
    - Ready.observedGeneration: below(.metadata.generation)
      $message: "the controller has not yet seen generation {.metadata.generation}"
  - Offline:
    - Stalled: True
    - Ready: False
      Ready.reason: not [Progressing, DependencyNotReady]
    # An image policy waits for nothing but a scan, and says this when the repository is missing or has no tags.
    - Ready: False
      Reconciling.reason: ProgressingWithRetry
      .kind: ImagePolicy
  - Progressing:
    - Ready: [False, Unknown]
      $message: "{Ready.reason}: {Ready.message}"
    - Reconciling: True
  - Warning:
      any(.status.conditions):
      - .type: [TestSuccess, Healthy]
        .status: False
      - .type: [FetchFailed, Remediated]
        .status: True
      Ready: True
  - Online:
      Ready: True
  - Progressing:
      $message: waiting for the controller to report
