# Karpenter: node pools, node claims and node classes

resourceStatus:
  name: karpenter
  match:
    group: [karpenter.sh, karpenter.k8s.aws, karpenter.azure.com]
    kind: "*"
  states:
  - Terminating:
    - .metadata.deletionTimestamp: exists()
      $message: being deleted
    - any(.status.conditions):
        .type: [Disrupting, DisruptionReason, InstanceTerminating]
        .status: True
        $message: "the node is being removed ({.reason ?? .type})"
  # A failure recorded for the current spec outranks an older status.
  - Offline:
      Ready: False
      Ready.reason: [contains('Fail'), contains('Err'), contains('Invalid')]
      Ready.observedGeneration: atLeast(.metadata.generation)
      .status.observedGeneration: below(.metadata.generation)
  - Progressing:
    - .status.observedGeneration: below(.metadata.generation)
      $message: "the controller has not yet seen generation {.metadata.generation}"
    - Ready.observedGeneration: below(.metadata.generation)
      $message: "the controller has not yet seen generation {.metadata.generation}"
  - Offline:
    - any(.status.conditions):
        .type: [Launched, Registered, Initialized]
        .status: False
    - Launched: Unknown
      Launched.reason: [contains('Fail'), contains('Err'), contains('Invalid')]
  - Warning:
      any(.status.conditions):
        .type: [NodeRegistrationHealthy, ConsistentStateFound]
        .status: False
      Ready: True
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
