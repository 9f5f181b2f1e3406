# KEDA owns the number of replicas.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: worker
spec:
  selector:
    matchLabels: { app: worker }
  template:
    metadata:
      labels: { app: worker }
      annotations:
        # The cluster autoscaler would give a pod only ten minutes when it empties a node to save money.
        cluster-autoscaler.kubernetes.io/safe-to-evict: "false"
    spec:
      # Scaling in may choose a busy pod. It takes no more jobs, and exits as soon as its cells have ended, so a
      # long limit costs nothing. This is a minute more than --drain, after which cells go back to the queue.
      terminationGracePeriodSeconds: 604860
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        seccompProfile: { type: RuntimeDefault }
      volumes:
        - { name: tmp, emptyDir: {} }
      containers:
        - name: worker
          image: foldfarm
          args: [worker, --workers, "4", --drain, 7d, --host, 0.0.0.0, --port, "7421"]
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
            httpGet: { path: /readyz, port: http }
            timeoutSeconds: 10
          resources:
            requests: { cpu: "4", memory: 16Gi }
            limits: { memory: 16Gi }
          volumeMounts:
            - { name: tmp, mountPath: /tmp }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
