# Statelight, watching the cluster that it runs in. Set the image, apply this, and then give it a token:
#   kubectl -n statelight create secret generic statelight-token --from-literal=token="$(openssl rand -hex 32)"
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
  - example.org  # for the rules below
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
---
# Your own rules, ahead of the built-in packs. An edit needs no restart.
apiVersion: v1
kind: ConfigMap
metadata: {name: statelight-rules, namespace: statelight}
data:
  widgets.yaml: |
    resourceStatus:
      match: {group: example.org, kind: Widget}
      states:
        Online: {Ready: True}
        Offline: {Ready: False}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: statelight, namespace: statelight}
spec:
  # Replicas share nothing, so with more than one each would hold only a part of what is pushed.
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: statelight}
  template:
    metadata:
      labels: {app.kubernetes.io/name: statelight}
    spec:
      serviceAccountName: statelight
      securityContext:
        runAsNonRoot: true
        seccompProfile: {type: RuntimeDefault}
      containers:
      - name: statelight
        image: registry.example.org/statelight:0.1.0
        args:
        - serve
        - --listen=0.0.0.0:8080
        - --token-file=/etc/statelight/token/token
        - --rules=/etc/statelight/rules
        - --builtin
        - --watch
        # Fits the memory limit below, at up to 2 KB a verdict.
        - --max-resources=500000
        ports: [{name: http, containerPort: 8080}]
        livenessProbe:
          httpGet: {path: /healthz, port: http}
          timeoutSeconds: 5
        readinessProbe:
          httpGet: {path: /readyz, port: http}
          periodSeconds: 5
        resources:
          requests: {cpu: 100m, memory: 256Mi}
          limits: {memory: 2Gi}
        securityContext:
          allowPrivilegeEscalation: false
          readOnlyRootFilesystem: true
          capabilities: {drop: [ALL]}
        # Whole folders: a `subPath` mount is never updated.
        volumeMounts:
        - {name: rules, mountPath: /etc/statelight/rules, readOnly: true}
        - {name: token, mountPath: /etc/statelight/token, readOnly: true}
      volumes:
      - {name: rules, configMap: {name: statelight-rules}}
      - {name: token, secret: {secretName: statelight-token}}
---
apiVersion: v1
kind: Service
metadata: {name: statelight, namespace: statelight}
spec:
  selector: {app.kubernetes.io/name: statelight}
  ports: [{name: http, port: 8080, targetPort: http}]
