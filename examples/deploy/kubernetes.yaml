# Statelight, watching the cluster that it runs in. Set the image, apply rights.yaml and this, and then give it its tokens:
#   kubectl -n statelight create secret generic statelight-token \
#     --from-literal=token="$(openssl rand -hex 32)" --from-literal=read-token="$(openssl rand -hex 32)"
# For each other cluster, apply rights.yaml and pusher.yaml there, and add its token under its name to this Secret:
#   kubectl -n statelight create secret generic statelight-push-tokens --from-literal=east="$(openssl rand -hex 32)"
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
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: statelight, namespace: statelight}
spec:
  # SQLite needs a block device or a local disk, and not a network file system.
  accessModes: [ReadWriteOnce]
  resources: {requests: {storage: 5Gi}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: statelight, namespace: statelight}
spec:
  # One server has the volume. For a replica, deploy another, and give each pusher both with --to.
  replicas: 1
  strategy: {type: Recreate}
  selector:
    matchLabels: {app.kubernetes.io/name: statelight}
  template:
    metadata:
      labels: {app.kubernetes.io/name: statelight}
    spec:
      serviceAccountName: statelight
      securityContext:
        runAsNonRoot: true
        fsGroup: 65532
        seccompProfile: {type: RuntimeDefault}
      containers:
      - name: statelight
        image: registry.example.org/statelight:0.1.0
        args:
        - serve
        - --listen=0.0.0.0:8080
        - --token-file=/etc/statelight/token/token
        - --read-token-file=/etc/statelight/token/read-token
        - --push-token-folder=/etc/statelight/push-tokens
        - --data=/var/lib/statelight/data
        - --rules=/etc/statelight/rules
        - --builtin
        - --watch
        # Fits the memory limit below, at up to 2 KB a verdict.
        - --max-resources=500000
        ports: [{name: http, containerPort: 8080}]
        # It listens once it has judged what is stored.
        startupProbe:
          httpGet: {path: /healthz, port: http}
          periodSeconds: 2
          failureThreshold: 150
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
        - {name: push-tokens, mountPath: /etc/statelight/push-tokens, readOnly: true}
        - {name: data, mountPath: /var/lib/statelight}
      volumes:
      - {name: data, persistentVolumeClaim: {claimName: statelight}}
      - {name: push-tokens, secret: {secretName: statelight-push-tokens, optional: true}}
      - {name: rules, configMap: {name: statelight-rules}}
      - {name: token, secret: {secretName: statelight-token}}
---
apiVersion: v1
kind: Service
metadata: {name: statelight, namespace: statelight}
spec:
  selector: {app.kubernetes.io/name: statelight}
  ports: [{name: http, port: 8080, targetPort: http}]
