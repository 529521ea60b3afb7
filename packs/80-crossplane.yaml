# Crossplane: managed resources, composites, claims and packages

resourceStatus:
  name: crossplane/lifecycle
  match:
    group: ["*.crossplane.io", "*.upbound.io"]
    kind: "*"
  states:
  # Pausing holds up deletion too, so it comes first.
  - Suspended:
    - .metadata.annotations['crossplane.io/paused']: True
      $message: paused by the crossplane.io/paused annotation
    - Synced.reason: ReconcilePaused
      $message: reconciliation is paused
  - Terminating:
      .metadata.deletionTimestamp: exists()
      $message: being deleted
  default: next
---
# Revisions reported Healthy before they reported RevisionHealthy and RuntimeHealthy.
resourceStatus:
  name: crossplane/package
  match:
    group: pkg.crossplane.io
    kind: [Provider, Configuration, Function, "*Revision"]
  states:
  - Offline:
      any(.status.conditions):
        .type: [Healthy, RevisionHealthy, RuntimeHealthy, Verified]
        .status: False
        .reason: not [AwaitingActivation, AwaitingSignatureVerification]
        .observedGeneration: not below($.metadata.generation)
        $message: "{.message ?? .reason ?? 'the package is not healthy'}"
  - Suspended:
      .spec.desiredState: Inactive
      $message: this revision is inactive
  - Progressing:
    - .status.observedGeneration: below(.metadata.generation)
      $message: "the controller has not yet seen generation {.metadata.generation}"
    - any(.status.conditions):
        .type: [Installed, Healthy, RevisionHealthy, RuntimeHealthy]
        .observedGeneration: below($.metadata.generation)
      $message: "the controller has not yet seen generation {.metadata.generation}"
  - Warning:
      Installed: False
      Healthy: True
      $message: "{Installed.reason}: {Installed.message}"
  # While unpacking, the package manager writes a message only to wait or to report an error.
  - Offline:
      Installed: False
      Installed.message: contains('cannot')
  - Online:
    - Installed: True
      Healthy: True
    - .kind: contains('Revision')
      Healthy: True
    - RevisionHealthy: True
      RuntimeHealthy: not [False, Unknown]
  - Progressing:
      $message: the package is being installed
---
resourceStatus:
  name: crossplane/definition
  match:
    group: apiextensions.crossplane.io
    kind: [CompositeResourceDefinition, ManagedResourceDefinition]
  states:
  - Progressing:
    - .status.observedGeneration: below(.metadata.generation)
      $message: "the controller has not yet seen generation {.metadata.generation}"
    - any(.status.conditions):
        .type: [Established, Offered]
        .observedGeneration: below($.metadata.generation)
      $message: "the controller has not yet seen generation {.metadata.generation}"
  - Terminating:
      Established.reason: TerminatingCompositeResource
      $message: its custom resource definition is being deleted
  - Suspended:
      .spec.state: Inactive
      $message: the definition is not activated
  - Progressing:
      .spec.claimNames: exists()
      Offered: not True
      $message: the claim is not offered yet
  - Online:
      Established: True
  - Progressing:
      $message: not established yet
---
# These have no Ready condition by design. If one does report trouble, the next rule set reads it.
resourceStatus:
  name: crossplane/configuration
  match:
    group: ["*.crossplane.io", "*.upbound.io"]
    kind: [ProviderConfig, ClusterProviderConfig, "*ProviderConfigUsage", Composition, CompositionRevision,
      EnvironmentConfig, StoreConfig, ControllerConfig, DeploymentRuntimeConfig, ImageConfig, Lock,
      ManagedResourceActivationPolicy]
    when:
      Ready: not [False, Unknown]
      Synced: not False
  states:
  - Progressing:
    - .status.observedGeneration: below(.metadata.generation)
      $message: "the controller has not yet seen generation {.metadata.generation}"
    - any(.status.conditions):
        .type: [Ready, Synced, Healthy, Resolved, ValidPipeline]
        .observedGeneration: below($.metadata.generation)
      $message: "the controller has not yet seen generation {.metadata.generation}"
  - Offline:
      any(.status.conditions):
        .type: [Healthy, Resolved, ValidPipeline]
        .status: False
  default: Online
---
resourceStatus:
  name: crossplane/operation
  match:
    group: ops.crossplane.io
    kind: Operation
  states:
  - Progressing:
    - .status.observedGeneration: below(.metadata.generation)
      $message: "the controller has not yet seen generation {.metadata.generation}"
    - Succeeded.observedGeneration: below(.metadata.generation)
      $message: "the controller has not yet seen generation {.metadata.generation}"
  - Online:
      Succeeded: True
  - Offline:
      Succeeded: False
  - Progressing:
      $message: the operation has not finished
---
resourceStatus:
  name: crossplane/operation-trigger
  match:
    group: ops.crossplane.io
    kind: [CronOperation, WatchOperation]
  states:
  - Progressing:
    - .status.observedGeneration: below(.metadata.generation)
      $message: "the controller has not yet seen generation {.metadata.generation}"
    - any(.status.conditions):
        .type: [Synced, Scheduling, Watching]
        .observedGeneration: below($.metadata.generation)
      $message: "the controller has not yet seen generation {.metadata.generation}"
  - Offline:
      any(.status.conditions):
        .type: [Synced, Scheduling, Watching]
        .status: False
  - Online:
      any(.status.conditions):
        .type: [Scheduling, Watching]
        .status: True
  - Progressing:
      $message: waiting for the controller to report
---
# Composites and claims live in their authors' groups, so they are known by the fields that Crossplane gives them.
# Early resources keep their conditions under conditionedStatus, and spell their reasons as sentences.
resourceStatus:
  name: crossplane/resource
  match:
    when:
    - .apiVersion: [contains('.crossplane.io/'), contains('.upbound.io/')]
    - Synced.reason: [ReconcileSuccess, ReconcileError, ReconcilePaused]
    - .metadata.annotations['crossplane.io/paused'] ?? .status.conditionedStatus: exists()
    - .spec.resourceRef ?? .spec.resourceRefs: exists()
      Synced: exists()
    - .spec.forProvider ?? .spec.crossplane ?? .spec.compositionRef ?? .spec.compositeDeletePolicy: exists()
  paths:
    customConditions:
      Ready: {JSONPath: .status.conditionedStatus.conditions}
      Synced: {JSONPath: .status.conditionedStatus.conditions}
  states:
  - Suspended:
    - .metadata.annotations['crossplane.io/paused']: True
      $message: paused by the crossplane.io/paused annotation
    - Synced.reason: ReconcilePaused
      $message: reconciliation is paused
  - Terminating:
      .metadata.deletionTimestamp: exists()
      $message: being deleted
  - Progressing:
    - Synced.observedGeneration: below(.metadata.generation)
      $message: "the controller has not yet seen generation {.metadata.generation}"
    - .status.observedGeneration: below(.metadata.generation)
      Synced: not False
      $message: "the controller has not yet seen generation {.metadata.generation}"
    - .status.observedGeneration: below(.metadata.generation)
      Synced.observedGeneration: not exists()
      $message: "the controller has not yet seen generation {.metadata.generation}"
  - Warning:
      Synced: False
      Ready: True
      $message: "not synced: {Synced.message}"
  - Offline:
      Synced: False
      $message: "not synced: {Synced.message}"
  - Progressing:
      Ready.observedGeneration: below(.metadata.generation)
      $message: "readiness has not yet been checked for generation {.metadata.generation}"
  - Warning:
    - LastAsyncOperation: False
      Ready: True
    - Responsive: False
      Ready: True
  - Offline:
      LastAsyncOperation: False
  - Progressing:
      AsyncOperation.reason: Ongoing
      $message: a change is being applied
  - Unknown:
      .kind: not matches('.')
      ? .apiVersion ?? .metadata.name ?? .metadata.generateName ?? .metadata.namespace ?? .metadata.uid
        ?? .metadata.resourceVersion ?? .metadata.creationTimestamp ?? .metadata.labels ?? .metadata.annotations
      : exists()
      $message: "`kind` is missing, so the rules for its kind cannot be applied"
  - Online:
      Ready: True
  - Terminating:
      Ready.reason: [Deleting, Resource is being deleted]
      $message: the external resource is being deleted
  - Progressing:
    - Ready.reason: [Creating, Waiting, contains('being created'), contains('waiting')]
      Ready.message: differs('')
      $message: "{Ready.message}"
    - Ready.reason: [Creating, Waiting, contains('being created'), contains('waiting')]
      $message: "not ready yet: {Ready.reason}"
    # This provider calls a distribution unavailable while CloudFront deploys a change.
    - Ready.reason: Unavailable
      .apiVersion: contains('cloudfront.aws.crossplane.io/')
      $message: CloudFront is deploying it
  - Offline:
    - Ready: False
      Ready.message: not differs('')
      $message: the external resource is not available
    - Ready: False
  - Progressing:
      $message: waiting for the controller to report
