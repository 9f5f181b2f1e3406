# The scheduler and an aggregator. It stays ready while the queue is down, so that clients can learn why runs wait.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: scheduler
spec:
  selector:
    matchLabels: { app: scheduler }
  template:
    metadata:
      labels: { app: scheduler }
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        seccompProfile: { type: RuntimeDefault }
      volumes:
        - { name: tmp, emptyDir: {} }
      containers:
        - name: scheduler
          image: foldfarm
          args: [serve, --host, 0.0.0.0, --allow-host, "scheduler,scheduler.foldfarm.svc", --memory, 6GB]
          envFrom:
            - configMapRef: { name: foldfarm }
            - secretRef: { name: foldfarm }
          env:
            - { name: FOLDFARM_QUEUE, value: "redis://:$(QUEUE_PASSWORD)@valkey:6379" }
          ports:
            - { name: http, containerPort: 7421 }
          startupProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 2
            failureThreshold: 60
          livenessProbe:
            httpGet: { path: /healthz, port: http }
            timeoutSeconds: 10
          readinessProbe:
            httpGet: { path: /healthz, port: http }
            timeoutSeconds: 10
          resources:
            requests: { cpu: "2", memory: 8Gi }
            limits: { memory: 8Gi }
          volumeMounts:
            - { name: tmp, mountPath: /tmp }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
---
apiVersion: v1
kind: Service
metadata:
  name: scheduler
spec:
  selector: { app: scheduler }
  ports:
    - { name: http, port: 7421 }
