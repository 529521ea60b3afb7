# Any other kind, by the conventions that most controllers share
# Trouble is looked for first, and Online needs the resource to say so itself.

resourceStatus:
  name: generic
  states:
  - Terminating:
      .metadata.deletionTimestamp: exists()
      $message: being deleted
  - Suspended:
    - .spec.suspend: True
      $message: paused in its spec
    - .spec.suspended: True
      $message: paused in its spec
    - .spec.paused: True
      $message: paused in its spec
    - Paused: True
      $message: "Paused is {Paused}: {Paused.message}"
    - Suspended: True
      $message: "Suspended is {Suspended}: {Suspended.message}"
  # A failure recorded for the current spec outranks an older status.
  - Offline:
    - Stalled: True
      Stalled.observedGeneration: atLeast(.metadata.generation)
      $message: "Stalled is {Stalled}: {Stalled.message}"
    - Ready: False
      Ready.observedGeneration: atLeast(.metadata.generation)
      Ready.reason: &failure matches('[Ff]ail|Err|[Ee]rror|[Ii]nvalid|Denied|Forbidden|Exceeded|BackOff|Timeout|TimedOut|Aborted')
      $message: "Ready is {Ready}: {Ready.message}"
  - Warning:
    - Synced: False
      Synced.observedGeneration: atLeast(.metadata.generation)
      Ready: True
      $message: "Synced is {Synced}: {Synced.message}"
    - Degraded: True
      Degraded.observedGeneration: atLeast(.metadata.generation)
      any(.status.conditions): &serving
        .type: [Ready, Available]
        .status: True
      Ready: not False
      $message: "degraded: {Degraded.message}"
  - Offline:
      any(.status.conditions):
        .type: [Failed, Degraded]
        .status: True
        .observedGeneration: atLeast($.metadata.generation)
        $message: "{.message ?? .reason ?? .type}"
      .status.observedGeneration: below(.metadata.generation)
  - Progressing:
    - .status.observedGeneration: below(.metadata.generation)
      $message: "the controller has not yet seen generation {.metadata.generation}"
    - Ready.observedGeneration: below(.metadata.generation)
      $message: "the controller has not yet seen generation {.metadata.generation}"
    - Available.observedGeneration: below(.metadata.generation)
      $message: "the controller has not yet seen generation {.metadata.generation}"
    - any(.status.conditions):
        .type: [Healthy, Synced, Reconciled, Programmed, Succeeded, Complete, Completed]
        .observedGeneration: below($.metadata.generation)
      $message: "the controller has not yet seen generation {.metadata.generation}"
    - any(.status.conditions):
        .observedGeneration: below($.metadata.generation)
      none(.status.conditions):
        .observedGeneration: atLeast($.metadata.generation)
      $message: "the controller has not yet seen generation {.metadata.generation}"
  - Offline:
      Stalled: True
      $message: "Stalled is {Stalled}: {Stalled.message}"
  - Warning:
    - Degraded: True
      any(.status.conditions): *serving
      Ready: not False
      $message: "degraded: {Degraded.message}"
    - any(.status.conditions): &trouble
      - .type: [Failed, Failure, Error, Errored, ReconcileError, Invalid, InvalidSpec]
        .status: True
        $message: "{.message ?? .reason ?? .type}"
      - .type: [Synced, Reconciled, Healthy]
        .status: False
        $message: "{.message ?? .reason ?? 'a condition is False'}"
      Ready: True
  - Offline:
    - Degraded: True
      $message: "Degraded is {Degraded}: {Degraded.message}"
    - Failed: True
      $message: "Failed is {Failed}: {Failed.message}"
    - Ready: False
      Ready.reason: *failure
      Ready.message: not differs('')
      $message: "Ready is {Ready} {Ready.reason}"
    - Ready: False
      Ready.reason: *failure
    - Ready: False
      Ready.severity: Error
      $message: "Ready is {Ready}: {Ready.message}"
    - Synced: False
      Synced.reason: *failure
      $message: "Synced is {Synced}: {Synced.message}"
  - Warning:
      Progressing: False
      Progressing.reason: *failure
      Available: True
      $message: "Progressing is {Progressing}: {Progressing.message}"
  - Offline:
    - Progressing: False
      Progressing.reason: *failure
      $message: "Progressing is {Progressing}: {Progressing.message}"
    - .status.phase ?? .status.state: [Failed, Failure, Error, Errored, Invalid, Lost, Unhealthy, failed, error,
        FAILED, ERROR]
      $message: "{.status.message ?? .status.reason ?? .status.phase ?? .status.state}"
  - Terminating:
    - .status.phase: &deleting [Terminating, Deleting, deleting, DELETING]
      $message: being deleted
    - .status.state: *deleting
      $message: being deleted
  - Suspended:
    - .status.phase: &paused [Paused, Suspended, Stopped, Hibernated, paused, suspended, stopped, PAUSED, SUSPENDED]
      $message: "{.status.message ?? .status.phase}"
    - .status.state: *paused
      $message: "{.status.message ?? .status.state}"
  - Progressing:
    - Reconciling: True
      $message: "Reconciling is {Reconciling}: {Reconciling.message}"
    # A Deployment keeps Progressing True once it is done, and many controllers copy it.
    - Progressing: True
      Progressing.reason: not [contains('Available'), contains('Complete'), contains('Succe')]
      $message: "Progressing is {Progressing}: {Progressing.message}"
    - Ready: False
      Ready.reason: &underway matches('[Pp]ending|[Ww]ait|[Pp]rogress|NotReady|(Creat|Updat|Upgrad|Provision|Reconcil|Initializ|Install|Deploy|Start|Restart|Scal|Process|Sync|Configur|Issu|Roll|Runn|Prepar|Restor|Migrat|Build|Schedul)ing')
      Ready.message: not differs('')
      $message: "Ready is {Ready} {Ready.reason}"
    - Ready: False
      Ready.reason: *underway
    - Ready: False
      Ready.severity: Info
      $message: "Ready is {Ready}: {Ready.message}"
    - Ready: Unknown
      Ready.message: not differs('')
      $message: "Ready is {Ready} {Ready.reason}"
    - Ready: Unknown
    - Available: False
      Available.reason: *underway
      $message: "Available is {Available}: {Available.message}"
    - .status.phase: &changing [Pending, Creating, Provisioning, Initializing, Installing, Deploying, Starting,
        Updating, Upgrading, Progressing, InProgress, Reconciling, Processing, Scaling, Waiting, pending, creating,
        initializing, updating, PENDING, CREATING, PROVISIONING, UPDATING]
      $message: "{.status.message ?? .status.phase}"
    - .status.state: *changing
      $message: "{.status.message ?? .status.state}"
  - Offline:
    - Ready: False
      Ready.message: not differs('')
      $message: "Ready is {Ready} {Ready.reason}"
    - Ready: False
    - Available: False
      $message: "Available is {Available}: {Available.message}"
  - Warning:
    - any(.status.conditions): *trouble
      Available: True
    - .status.phase ?? .status.state: [Degraded, Warning, degraded, DEGRADED]
      $message: "{.status.message ?? .status.phase ?? .status.state}"
  - Offline:
    - any(.status.conditions): *trouble
    - Succeeded: False
      $message: "Succeeded is {Succeeded}: {Succeeded.message}"
    # Trouble under a name of the controller's own is Offline if nothing says that the resource serves, else Warning.
    - .status.phase ?? .status.state: &bad matches('(?i-u)fail(ed|ure|ing|$)|error|invalid|backoff|unhealthy|degraded|^lost$')
      (.status.phase ?? .status.state): &meant not matches('(No|Not|Without)(Fail|Err|Degraded|Invalid)|(?i-u:(^|[ _-])(no|not|without)[ _-]?(fail|err|degraded)|fail(ed|ing)[ _-]?over$)')
      <<: &not-serving
        none(.status.conditions):
          .type: [Ready, Available, Healthy, Succeeded, Complete, Completed, Programmed]
          .status: True
        .status.ready: not True
        .status.readyReplicas ?? .status.availableReplicas: not above(0)
      $message: "{.status.message ?? .status.phase ?? .status.state}"
    - any(.status.conditions): &own-trouble
      - .type: matches('(Degraded|Failed|Failures?|Errors?)$')
        (.type): *meant
        .status: True
        .observedGeneration: not below($.metadata.generation)
        $message: "{.type}: {.message ?? .reason ?? 'True'}"
      # False is good news for a type that names trouble, whatever the reason. The types that sum a resource up were
      # read by name above, where the last of a repeated one counts.
      - .type: not [Ready, Available, Progressing, matches('Degraded|Fail(ed|ure|ing)|Error|Invalid|Stalled|Unhealthy')]
        .status: False
        .reason: *bad
        (.reason): *meant
        .observedGeneration: not below($.metadata.generation)
        $message: "{.type} is False: {.message ?? .reason}"
      .status.phase ?? .status.state: not exists()
      <<: *not-serving
  - Warning:
    - any(.status.conditions): *own-trouble
    - .status.phase: *bad
      (.status.phase): *meant
      $message: "{.status.message ?? .status.phase}"
    - .status.state: *bad
      (.status.state): *meant
      $message: "{.status.message ?? .status.state}"
    - .status.health: *bad
      (.status.health): *meant
      $message: "{.status.message ?? .status.health}"
    - .status.health.status: *bad
      (.status.health.status): *meant
      $message: "{.status.health.message ?? .status.health.status}"
  - Progressing:
    - Available: Unknown
      $message: "Available is {Available}: {Available.message}"
    - any(.status.conditions):
        .type: [Healthy, Succeeded, Complete, Completed, Programmed]
        .status: [False, Unknown]
        $message: "{.type} is {.status}"
      Ready: not True
      Available: not True
    - .status.readyReplicas: [below(.spec.replicas), below(.status.replicas)]
      $message: "{.status.readyReplicas} of {.spec.replicas ?? .status.replicas} replicas ready"
    - .status.availableReplicas: [below(.spec.replicas), below(.status.replicas)]
      $message: "{.status.availableReplicas} of {.spec.replicas ?? .status.replicas} replicas available"
    - .status.unavailableReplicas: above(0)
      $message: "{.status.unavailableReplicas} replicas unavailable"
    - .status.updatedReplicas: below(.spec.replicas)
      $message: "{.status.updatedReplicas} of {.spec.replicas} replicas updated"
    - .status.ready: False
      $message: not ready
  # The API server leaves `kind` off the items of a list, and a Node with disk pressure is Ready too.
  - Unknown:
      .kind: not matches('.')
      ? .apiVersion ?? .metadata.name ?? .metadata.generateName ?? .metadata.namespace ?? .metadata.uid
        ?? .metadata.resourceVersion ?? .metadata.creationTimestamp ?? .metadata.labels ?? .metadata.annotations
      : exists()
      $message: "`kind` is missing, so the rules for its kind cannot be applied"
  - Online:
      Ready: True
  # With no Ready to sum them up, one part that is not well is enough for doubt.
  - Unknown:
      any(.status.conditions):
        .type: [contains('Ready'), contains('Healthy'), contains('Complete'), Accepted, ResolvedRefs, Installed]
        .status: False
        $message: "{.type} is False, and there is no Ready condition"
  - Online:
      any(.status.conditions):
        .type: [Available, Healthy, Succeeded, Complete, Completed, Programmed]
        .status: True
  # A zero counter may be left out, so a bare phase is not believed while replicas are wanted and none is ready.
  - Progressing:
    - .spec.replicas ?? .status.replicas: above(0)
      .status.replicas: exists()
      .status.readyReplicas ?? .status.availableReplicas: not exists()
      $message: no replica is reported ready
    - .status.phase ?? .status.state: [Running, running, RUNNING, Active]
      .kind: matches('(Job|Run|Task|Workflow|Build|Backup|Restore|Migration|Experiment)$')
      $message: it has not finished
  - Online:
    - .status.phase ?? .status.state: [Ready, Running, Active, Available, Healthy, Bound, Succeeded, Successful,
        Complete, Completed, Provisioned, Deployed, ready, running, active, available, healthy, READY, RUNNING,
        ACTIVE, AVAILABLE]
    - .status.ready: True
    - .status.phase ?? .status.state: not exists()
      .spec.replicas: above(0)
      .status.readyReplicas ?? .status.availableReplicas: equals(.spec.replicas)
  - Unknown:
      .status: not exists()
      $message: the resource has no status
  - Unknown:
      $message: no rule set knows this kind, and its status follows no common convention
