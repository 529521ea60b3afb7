# A Crossplane ui-schema.yaml. Statelight reads `resourceStatus`, and ignores the other keys.
uiSpecVersion: 0.3
uiSpec:
- title: Database
  items:
  - name: storageGB
    controlType: singleInput
    type: integer
    path: .spec.storageGB
    title: Storage in GB

resourceStatus:
  paths:
    JSONPath: .status.conditions
  states:
    Online:
    - Ready: True
      Synced: True
    Warning:
    - Ready: True
      Synced: not True
    Offline:
    - Ready: False
