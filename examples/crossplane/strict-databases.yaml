# A database that cannot take changes counts as down. All else goes on to the built-in packs.
resourceStatus:
  match:
    group: rds.aws.upbound.io
    when: {.metadata.deletionTimestamp: not exists()}
  states:
    Offline:
    - Synced.reason: ReconcileError
  default: next
