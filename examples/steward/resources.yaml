apiVersion: v1
kind: ConfigMap
metadata:
  name: orders-db
  namespace: shop
  labels: {type: service-plan-claim}
data: {claim-id: c-101, service-id: postgres, plan-id: small, action: create, status: bound}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: mail-queue
  namespace: shop
  labels: {type: service-plan-claim}
data: {claim-id: c-102, service-id: queue, plan-id: large, action: provision, status: failed, status-description: the plan is sold out}
---
claim-id: c-103
action: delete
status: unbinding
---
apiVersion: steward.deis.io/v1
kind: ServiceCatalogEntry
metadata: {name: postgres-small, namespace: steward}
service_info: {id: postgres, name: PostgreSQL}
service_plan: {id: small, name: Small}
