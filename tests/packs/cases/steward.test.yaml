rules: ../../../packs/10-steward.yaml
now: '2026-01-15T10:05:00Z'
tests:

# claim
- name: a bound claim that is being deleted
  resource:
    apiVersion: v1
    kind: ConfigMap
    metadata: {labels: {type: service-plan-claim}, deletionTimestamp: '2026-01-15T10:04:00Z'}
    data: {action: bind, status: bound}
  expect: Terminating
- name: a claim with action 'bind' and status 'failed'
  resource:
    apiVersion: v1
    kind: ConfigMap
    metadata: {labels: {type: service-plan-claim}}
    data: {action: bind, status: failed, status-description: the broker refused}
  expect: {state: Offline, messageContains: the broker refused}
- name: a claim with action '' and status 'bound'
  resource:
    apiVersion: v1
    kind: ConfigMap
    metadata: {labels: {type: service-plan-claim}}
    data: {action: '', status: bound}
  expect: Offline
- name: a claim with action 'restart' and status 'bound'
  resource:
    apiVersion: v1
    kind: ConfigMap
    metadata: {labels: {type: service-plan-claim}}
    data: {action: restart, status: bound}
  expect: Offline
- name: a claim with action unset and status unset
  resource: {apiVersion: v1, kind: ConfigMap, metadata: {labels: {type: service-plan-claim}}, data: {}}
  expect: Offline
- name: a claim with action 'delete' and status 'deprovisioned'
  resource:
    apiVersion: v1
    kind: ConfigMap
    metadata: {labels: {type: service-plan-claim}}
    data: {action: delete, status: deprovisioned}
  expect: Offline
- name: a claim with action 'provision' and status 'provisioned'
  resource:
    apiVersion: v1
    kind: ConfigMap
    metadata: {labels: {type: service-plan-claim}}
    data: {action: provision, status: provisioned}
  expect: Online
- name: a claim with action 'create' and status 'bound'
  resource:
    apiVersion: v1
    kind: ConfigMap
    metadata: {labels: {type: service-plan-claim}}
    data: {action: create, status: bound, status-description: credentials are ready}
  expect: {state: Online, messageContains: credentials are ready}
- name: a claim with action 'unbind' and status 'unbound'
  resource:
    apiVersion: v1
    kind: ConfigMap
    metadata: {labels: {type: service-plan-claim}}
    data: {action: unbind, status: unbound}
  expect: Suspended
- name: a claim with action 'create' and status unset
  resource: {apiVersion: v1, kind: ConfigMap, metadata: {labels: {type: service-plan-claim}}, data: {action: create}}
  expect: Progressing
- name: a claim with action 'bind' and status ''
  resource:
    apiVersion: v1
    kind: ConfigMap
    metadata: {labels: {type: service-plan-claim}}
    data: {action: bind, status: ''}
  expect: Progressing
- name: a claim with action 'provision' and status 'provisioning-async'
  resource:
    apiVersion: v1
    kind: ConfigMap
    metadata: {labels: {type: service-plan-claim}}
    data: {action: provision, status: provisioning-async}
  expect: Progressing
- name: a claim with action 'create' and status 'provisioned'
  resource:
    apiVersion: v1
    kind: ConfigMap
    metadata: {labels: {type: service-plan-claim}}
    data: {action: create, status: provisioned}
  expect: Progressing
- name: a claim with action 'unbind' and status 'bound'
  resource:
    apiVersion: v1
    kind: ConfigMap
    metadata: {labels: {type: service-plan-claim}}
    data: {action: unbind, status: bound}
  expect: Terminating
- name: a claim with action 'delete' and status 'unbound'
  resource:
    apiVersion: v1
    kind: ConfigMap
    metadata: {labels: {type: service-plan-claim}}
    data: {action: delete, status: unbound}
  expect: Terminating
- name: a claim with action 'provision' and status 'bound'
  resource:
    apiVersion: v1
    kind: ConfigMap
    metadata: {labels: {type: service-plan-claim}}
    data: {action: provision, status: bound}
  expect: Unknown
- name: a claim with action 'delete' and status unset
  resource: {apiVersion: v1, kind: ConfigMap, metadata: {labels: {type: service-plan-claim}}, data: {action: delete}}
  expect: Unknown

# bare-claim
- name: a bare claim with action 'bind' and status 'failed'
  resource: {claim-id: c1, action: bind, status-description: the broker refused, status: failed}
  expect: {state: Offline, messageContains: the broker refused}
- name: a bare claim with action '' and status 'bound'
  resource: {claim-id: c1, action: '', status: bound}
  expect: Offline
- name: a bare claim with action 'restart' and status 'bound'
  resource: {claim-id: c1, action: restart, status: bound}
  expect: Offline
- name: a bare claim with action unset and status unset
  resource: {claim-id: c1}
  expect: Offline
- name: a bare claim with action 'delete' and status 'deprovisioned'
  resource: {claim-id: c1, action: delete, status: deprovisioned}
  expect: Offline
- name: a bare claim with action 'provision' and status 'provisioned'
  resource: {claim-id: c1, action: provision, status: provisioned}
  expect: Online
- name: a bare claim with action 'create' and status 'bound'
  resource: {claim-id: c1, action: create, status-description: credentials are ready, status: bound}
  expect: {state: Online, messageContains: credentials are ready}
- name: a bare claim with action 'unbind' and status 'unbound'
  resource: {claim-id: c1, action: unbind, status: unbound}
  expect: Suspended
- name: a bare claim with action 'create' and status unset
  resource: {claim-id: c1, action: create}
  expect: Progressing
- name: a bare claim with action 'bind' and status ''
  resource: {claim-id: c1, action: bind, status: ''}
  expect: Progressing
- name: a bare claim with action 'provision' and status 'provisioning-async'
  resource: {claim-id: c1, action: provision, status: provisioning-async}
  expect: Progressing
- name: a bare claim with action 'create' and status 'provisioned'
  resource: {claim-id: c1, action: create, status: provisioned}
  expect: Progressing
- name: a bare claim with action 'unbind' and status 'bound'
  resource: {claim-id: c1, action: unbind, status: bound}
  expect: Terminating
- name: a bare claim with action 'delete' and status 'unbound'
  resource: {claim-id: c1, action: delete, status: unbound}
  expect: Terminating
- name: a bare claim with action 'provision' and status 'bound'
  resource: {claim-id: c1, action: provision, status: bound}
  expect: Unknown
- name: a bare claim with action 'delete' and status unset
  resource: {claim-id: c1, action: delete}
  expect: Unknown

# catalog-entry
- name: ServiceCatalogEntry with deletionTimestamp
  resource:
    apiVersion: steward.deis.io/v1
    kind: ServiceCatalogEntry
    metadata: {deletionTimestamp: '2026-01-15T10:04:00Z'}
  expect: Terminating
- name: ServiceCatalogEntry with service_info, service_plan
  resource:
    apiVersion: steward.deis.io/v1
    kind: ServiceCatalogEntry
    service_info: {id: s1, name: queue}
    service_plan: {id: p1, name: small}
  expect: Online
- name: ServiceCatalogEntry with service_info
  resource: {apiVersion: steward.deis.io/v1, kind: ServiceCatalogEntry, service_info: {id: s1, name: queue}}
  expect: Offline
- name: a plan with an empty id
  resource:
    apiVersion: steward.deis.io/v1
    kind: ServiceCatalogEntry
    service_info: {id: s1, name: queue}
    service_plan: {id: '', name: small}
  expect: Offline
