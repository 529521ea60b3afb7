# Feeds the cluster that it runs in to a server elsewhere. Set the image, the URL and the name, apply rights.yaml and
# this, and then give it the token that the server has for that name:
#   kubectl -n statelight create secret generic statelight-push-token --from-literal=token=TOKEN
apiVersion: apps/v1
kind: Deployment
metadata: {name: statelight-pusher, namespace: statelight}
spec:
  # A new Pod takes over from the old one.
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: statelight-pusher}
  template:
    metadata:
      labels: {app.kubernetes.io/name: statelight-pusher}
    spec:
      serviceAccountName: statelight
      securityContext:
        runAsNonRoot: true
        seccompProfile: {type: RuntimeDefault}
      containers:
      - name: pusher
        image: registry.example.org/statelight:0.1.0
        args:
        - push
        - --to=https://status.example.org
        - --cluster-name=east
        - --token-file=/etc/statelight/token/token
        # It holds each resource, compressed.
        resources:
          requests: {cpu: 50m, memory: 128Mi}
          limits: {memory: 1Gi}
        securityContext:
          allowPrivilegeEscalation: false
          readOnlyRootFilesystem: true
          capabilities: {drop: [ALL]}
        volumeMounts:
        - {name: token, mountPath: /etc/statelight/token, readOnly: true}
      volumes:
      - {name: token, secret: {secretName: statelight-push-token}}
