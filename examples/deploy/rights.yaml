# The namespace, and the account that the server or a pusher reads its cluster with.
apiVersion: v1
kind: Namespace
metadata:
  name: statelight
  labels:
    pod-security.kubernetes.io/enforce: restricted
    pod-security.kubernetes.io/warn: restricted
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: statelight, namespace: statelight}
---
# RBAC cannot say "all but Secrets", so the groups are named. Add those of your own operators.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: statelight}
rules:
- apiGroups: [""]
  verbs: [list, watch]
  resources:
  - componentstatuses
  - configmaps
  - endpoints
  - limitranges
  - namespaces
  - nodes
  - persistentvolumeclaims
  - persistentvolumes
  - pods
  - podtemplates
  - replicationcontrollers
  - resourcequotas
  - serviceaccounts
  - services
- verbs: [list, watch]
  resources: ["*"]
  apiGroups:
  - admissionregistration.k8s.io
  - apiextensions.k8s.io
  - apiregistration.k8s.io
  - apps
  - autoscaling
  - batch
  - certificates.k8s.io
  - coordination.k8s.io
  - discovery.k8s.io
  - example.org  # for the rules in kubernetes.yaml
  - flowcontrol.apiserver.k8s.io
  - networking.k8s.io
  - node.k8s.io
  - policy
  - rbac.authorization.k8s.io
  - resource.k8s.io
  - scheduling.k8s.io
  - storage.k8s.io
  - storagemigration.k8s.io
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: statelight}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: statelight}
subjects: [{kind: ServiceAccount, name: statelight, namespace: statelight}]
---
# The built-in `view` role only reads, leaves out Secrets, and grows by the kinds that operators add to it.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: statelight-view}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: view}
subjects: [{kind: ServiceAccount, name: statelight, namespace: statelight}]
