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
    spec:
      # Cells that have not ended after --drain are handed back to the queue.
      terminationGracePeriodSeconds: 120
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
          args: [worker, --workers, "4", --drain, 110s, --host, 0.0.0.0, --port, "7421"]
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
