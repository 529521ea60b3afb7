# Steward: service plan claims and service catalog entries

# A claim is a ConfigMap whose fields are strings under `data`. Unset fields may be missing or empty.
resourceStatus:
  name: steward/claim
  match:
    group: ""
    kind: ConfigMap
    when:
      .metadata.labels.type: service-plan-claim
  states:
  - Terminating:
      .metadata.deletionTimestamp: exists()
      $message: being deleted
  - Offline:
    - .data.status: failed
      $message: "{.data.status-description ?? .data.status}"
    - .data.action: not [provision, bind, create, unbind, deprovision, delete]
      $message: "{.data.status-description ?? 'the action is missing or invalid'}"
    - .data.action: [deprovision, delete]
      .data.status: deprovisioned
      $message: "{.data.status-description ?? .data.status}"
  - Online:
    - .data.action: provision
      .data.status: provisioned
      $message: "{.data.status-description}"
    - .data.action: [bind, create]
      .data.status: bound
      $message: "{.data.status-description}"
  - Suspended:
      .data.action: unbind
      .data.status: unbound
      $message: "{.data.status-description ?? .data.status}"
  - Progressing:
    - .data.action: [provision, bind, create]
      .data.status: not differs('')
      $message: "{.data.status-description ?? 'waiting for Steward'}"
    - .data.action: [provision, create]
      .data.status: [provisioning, provisioning-async]
      $message: "{.data.status-description ?? .data.status}"
    - .data.action: [bind, create]
      .data.status: [provisioned, binding]
      $message: "{.data.status-description ?? .data.status}"
  - Terminating:
    - .data.action: [unbind, delete]
      .data.status: [bound, unbinding]
      $message: "{.data.status-description ?? .data.status}"
    - .data.action: [deprovision, delete]
      .data.status: [provisioned, unbound, deprovisioning, deprovisioning-async]
      $message: "{.data.status-description ?? .data.status}"
  - Unknown:
      $message: "{.data.status-description ?? 'the status does not belong to the action'}"
---
# The same fields as a bare object, with no apiVersion or kind.
resourceStatus:
  name: steward/bare-claim
  match:
    when:
      .claim-id: exists()
  states:
  - Offline:
    - .status: failed
      $message: "{.status-description ?? .status}"
    - .action: not [provision, bind, create, unbind, deprovision, delete]
      $message: "{.status-description ?? 'the action is missing or invalid'}"
    - .action: [deprovision, delete]
      .status: deprovisioned
      $message: "{.status-description ?? .status}"
  - Online:
    - .action: provision
      .status: provisioned
      $message: "{.status-description}"
    - .action: [bind, create]
      .status: bound
      $message: "{.status-description}"
  - Suspended:
      .action: unbind
      .status: unbound
      $message: "{.status-description ?? .status}"
  - Progressing:
    - .action: [provision, bind, create]
      .status: not differs('')
      $message: "{.status-description ?? 'waiting for Steward'}"
    - .action: [provision, create]
      .status: [provisioning, provisioning-async]
      $message: "{.status-description ?? .status}"
    - .action: [bind, create]
      .status: [provisioned, binding]
      $message: "{.status-description ?? .status}"
  - Terminating:
    - .action: [unbind, delete]
      .status: [bound, unbinding]
      $message: "{.status-description ?? .status}"
    - .action: [deprovision, delete]
      .status: [provisioned, unbound, deprovisioning, deprovisioning-async]
      $message: "{.status-description ?? .status}"
  - Unknown:
      $message: "{.status-description ?? 'the status does not belong to the action'}"
---
resourceStatus:
  name: steward/catalog-entry
  match:
    group: steward.deis.io
    kind: ServiceCatalogEntry
  states:
  - Terminating:
      .metadata.deletionTimestamp: exists()
      $message: being deleted
  - Online:
      .service_info.id: differs('')
      .service_info.name: differs('')
      .service_plan.id: differs('')
      .service_plan.name: differs('')
  - Offline:
      $message: service_info and service_plan each need an id and a name
