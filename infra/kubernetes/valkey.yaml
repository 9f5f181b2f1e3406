# It has no volume: the queue is rebuilt from the store.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: valkey
spec:
  selector:
    matchLabels: { app: valkey }
  template:
    metadata:
      labels: { app: valkey }
    spec:
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 999
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: valkey
          image: valkey/valkey:9.1
          command: [valkey-server, --save, "", --requirepass, $(QUEUE_PASSWORD)]
          env:
            - name: QUEUE_PASSWORD
              valueFrom:
                secretKeyRef: { name: foldfarm, key: QUEUE_PASSWORD }
          readinessProbe:
            tcpSocket: { port: 6379 }
          resources:
            requests: { cpu: 500m, memory: 512Mi }
            limits: { memory: 1Gi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
---
apiVersion: v1
kind: Service
metadata:
  name: valkey
spec:
  selector: { app: valkey }
  ports:
    - { name: redis, port: 6379 }
