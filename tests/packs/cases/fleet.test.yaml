rules: ../../../packs/50-fleet.yaml
now: '2026-01-15T10:05:00Z'
tests:

# lifecycle
- name: Shoot with deletionTimestamp
  resource: {apiVersion: core.gardener.cloud/v1, kind: Shoot, metadata: {deletionTimestamp: '2026-01-15T10:04:00Z'}}
  expect: Terminating
- name: Shoot with enabled true
  resource: {apiVersion: core.gardener.cloud/v1, kind: Shoot, spec: {hibernation: {enabled: true}}}
  expect: Suspended
- name: ServiceInstance with generation 2, Failed True at 2, Ready False at 1
  resource:
    apiVersion: services.cloud.sap.com/v1
    kind: ServiceInstance
    metadata: {generation: 2}
    status:
      conditions:
      - {type: Failed, status: 'True', observedGeneration: 2, message: what the controller said}
      - {type: Ready, status: 'False', observedGeneration: 1}
  expect: {state: Offline, message: what the controller said}
- name: Shoot with generation 2, observedGeneration 1
  resource:
    apiVersion: core.gardener.cloud/v1
    kind: Shoot
    metadata: {generation: 2}
    status: {observedGeneration: 1}
  expect: Progressing
- name: Shoot with generation 2, Succeeded True at 1
  resource:
    apiVersion: core.gardener.cloud/v1
    kind: Shoot
    metadata: {generation: 2}
    status: {conditions: [{type: Succeeded, status: 'True', observedGeneration: 1}]}
  expect: Progressing
- name: Shoot with generation 2, Configured True at 1
  resource:
    apiVersion: core.gardener.cloud/v1
    kind: Shoot
    metadata: {generation: 2}
    status: {conditions: [{type: Configured, status: 'True', observedGeneration: 1}]}
  expect: Progressing
- name: spec.hibernation.enabled is true beside a switch that is false
  resource:
    apiVersion: core.gardener.cloud/v1
    kind: Shoot
    spec: {hibernation: {enabled: true}, disabled: false}
  expect: Suspended
- name: spec.disabled is true beside a switch that is false
  resource:
    apiVersion: core.gardener.cloud/v1
    kind: Shoot
    spec: {hibernation: {enabled: false}, disabled: true}
  expect: Suspended

# karmada
- name: ResourceBinding with FullyApplied True, aggregatedStatus
  resource:
    apiVersion: work.karmada.io/v1
    kind: ResourceBinding
    status:
      conditions: [{type: FullyApplied, status: 'True'}]
      aggregatedStatus: [{clusterName: east, applied: true, health: Unhealthy}]
  expect: Offline
- name: ResourceBinding with generation 2, schedulerObservedGeneration 1, FullyApplied True
  resource:
    apiVersion: work.karmada.io/v1
    kind: ResourceBinding
    metadata: {generation: 2}
    status: {schedulerObservedGeneration: 1, conditions: [{type: FullyApplied, status: 'True'}]}
  expect: Progressing
- name: ResourceBinding with FullyApplied True, aggregatedStatus is Online
  resource:
    apiVersion: work.karmada.io/v1
    kind: ResourceBinding
    status:
      conditions: [{type: FullyApplied, status: 'True'}]
      aggregatedStatus: [{clusterName: east, applied: true, health: Healthy}]
  expect: Online
- name: ResourceBinding with Scheduled True
  resource:
    apiVersion: work.karmada.io/v1
    kind: ResourceBinding
    status: {conditions: [{type: Scheduled, status: 'True'}]}
  expect: Progressing

# policy
- name: ConfigurationPolicy with generation 2, lastEvaluatedGeneration 1, compliant Compliant
  resource:
    apiVersion: policy.open-cluster-management.io/v1
    kind: ConfigurationPolicy
    metadata: {generation: 2}
    status: {lastEvaluatedGeneration: 1, compliant: Compliant}
  expect: Progressing
- name: ConfigurationPolicy with compliant Compliant
  resource:
    apiVersion: policy.open-cluster-management.io/v1
    kind: ConfigurationPolicy
    status: {compliant: Compliant}
  expect: Online
- name: ConfigurationPolicy with compliant NonCompliant
  resource:
    apiVersion: policy.open-cluster-management.io/v1
    kind: ConfigurationPolicy
    status: {compliant: NonCompliant}
  expect: Offline
- name: Policy with placement
  resource: {apiVersion: policy.open-cluster-management.io/v1, kind: Policy, status: {placement: [{placement: east}]}}
  expect: Online
- name: ConfigurationPolicy with compliant Pending
  resource:
    apiVersion: policy.open-cluster-management.io/v1
    kind: ConfigurationPolicy
    status: {compliant: Pending}
  expect: Progressing

# gardener
- name: Shoot with state Failed
  resource: {apiVersion: core.gardener.cloud/v1, kind: Shoot, status: {lastOperation: {state: Failed}}}
  expect: Offline
- name: Shoot with shoot.gardener.cloud/status unhealthy
  resource:
    apiVersion: core.gardener.cloud/v1
    kind: Shoot
    metadata: {labels: {shoot.gardener.cloud/status: unhealthy}}
  expect: Offline
- name: Shoot with shoot.gardener.cloud/status unknown
  resource:
    apiVersion: core.gardener.cloud/v1
    kind: Shoot
    metadata: {labels: {shoot.gardener.cloud/status: unknown}}
  expect: Unknown
- name: Shoot with shoot.gardener.cloud/status healthy, state Succeeded
  resource:
    apiVersion: core.gardener.cloud/v1
    kind: Shoot
    metadata: {labels: {shoot.gardener.cloud/status: healthy}}
    status: {lastOperation: {state: Succeeded}}
  expect: Online
- name: Shoot with shoot.gardener.cloud/status healthy, state Processing
  resource:
    apiVersion: core.gardener.cloud/v1
    kind: Shoot
    metadata: {labels: {shoot.gardener.cloud/status: healthy}}
    status: {lastOperation: {state: Processing}}
  expect: Progressing

# sap-btp
- name: ServiceInstance with Failed True, ready True
  resource:
    apiVersion: services.cloud.sap.com/v1
    kind: ServiceInstance
    status: {conditions: [{type: Failed, status: 'True', message: what the controller said}], ready: 'True'}
  expect: {state: Warning, message: what the controller said}
- name: ServiceInstance with Failed True, ready False
  resource:
    apiVersion: services.cloud.sap.com/v1
    kind: ServiceInstance
    status: {conditions: [{type: Failed, status: 'True', message: what the controller said}], ready: 'False'}
  expect: {state: Offline, message: what the controller said}
- name: ServiceInstance with Succeeded False (CreateFailed)
  resource:
    apiVersion: services.cloud.sap.com/v1
    kind: ServiceInstance
    status:
      conditions: [{type: Succeeded, status: 'False', reason: CreateFailed, message: what the controller said}]
  expect: {state: Offline, message: what the controller said}
- name: ServiceInstance with Succeeded True, Ready True
  resource:
    apiVersion: services.cloud.sap.com/v1
    kind: ServiceInstance
    status: {conditions: [{type: Succeeded, status: 'True'}, {type: Ready, status: 'True'}]}
  expect: Online
- name: ServiceInstance with Succeeded False (CreateInProgress)
  resource:
    apiVersion: services.cloud.sap.com/v1
    kind: ServiceInstance
    status: {conditions: [{type: Succeeded, status: 'False', reason: CreateInProgress}]}
  expect: Progressing
