apiVersion: s3.aws.upbound.io/v1beta2
kind: Bucket
metadata: {name: invoices, generation: 1}
spec:
  forProvider: {region: eu-north-1}
status:
  conditions:
  - {type: Ready, status: 'True', reason: Available}
  - {type: Synced, status: 'True', reason: ReconcileSuccess}
---
apiVersion: rds.aws.upbound.io/v1beta3
kind: Instance
metadata: {name: ledger, generation: 4}
spec:
  forProvider: {region: eu-north-1, allocatedStorage: 10}
status:
  conditions:
  - {type: Ready, status: 'True', reason: Available}
  - {type: Synced, status: 'False', reason: ReconcileError, message: storage cannot shrink}
---
apiVersion: platform.example.org/v1alpha1
kind: Database
metadata: {name: search, namespace: shop, generation: 1}
spec:
  compositionRef: {name: postgres}
status:
  conditions:
  - {type: Synced, status: 'True', reason: ReconcileSuccess}
  - {type: Ready, status: 'False', reason: Waiting, message: the composite resource is not ready}
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: VPC
metadata:
  name: legacy
  annotations: {crossplane.io/paused: 'true'}
spec:
  forProvider: {region: eu-north-1}
