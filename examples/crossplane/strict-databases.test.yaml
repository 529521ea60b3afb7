rules: strict-databases.yaml
builtin: true
tests:
- name: a database that cannot sync is down
  resource: &database
    apiVersion: rds.aws.upbound.io/v1beta3
    kind: Instance
    status:
      conditions:
      - {type: Ready, status: 'True'}
      - {type: Synced, status: 'False', reason: ReconcileError, message: storage cannot shrink}
  expect: {state: Offline, message: storage cannot shrink}
- name: a bucket that cannot sync only warns
  resource: {<<: *database, apiVersion: s3.aws.upbound.io/v1beta2, kind: Bucket}
  expect: {state: Warning, rules: crossplane/resource}
