# Needs KEDA, an S3 bucket, and the secret that docs/cluster.md describes.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: foldfarm
resources:
  - valkey.yaml
  - scheduler.yaml
  - worker.yaml
  - autoscaling.yaml
images:
  - name: foldfarm
    newName: registry.example.com/foldfarm
    newTag: 0.1.0
configMapGenerator:
  - name: foldfarm
    literals:
      - FOLDFARM_STORE=s3://my-bucket/foldfarm
      - AWS_REGION=us-east-1
