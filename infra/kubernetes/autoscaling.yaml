apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  name: worker
spec:
  scaleTargetRef: { name: worker }
  # Not zero: a run's engines are chosen, at submission, from those of the workers that are connected.
  minReplicaCount: 1
  maxReplicaCount: 50
  triggers:
    - type: metrics-api
      metadata:
        url: http://scheduler.foldfarm.svc:7421/api/backlog
        valueLocation: jobs
        # Jobs for each pod, running ones included: its --workers.
        targetValue: "4"
        authMode: bearer
      authenticationRef: { name: scheduler }
---
apiVersion: keda.sh/v1alpha1
kind: TriggerAuthentication
metadata:
  name: scheduler
spec:
  secretTargetRef:
    - { parameter: token, name: foldfarm, key: FOLDFARM_TOKEN }
