# The roles against a Kafka and an OpenSearch that exist already. Edit jobsift.yaml and the image, then for each of
# admin, process, index, serve and notify:
#   kubectl create secret generic jobsift-ROLE --from-env-file=ROLE.env
# and "kubectl apply -k .".
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [roles.yaml]
images:
  - {name: jobsift, newName: registry.example.org/jobsift, newTag: 0.1.0}
configMapGenerator:
  - {name: jobsift, files: [jobsift.yaml]}
patches:
  - path: every-role.yaml
    target: {labelSelector: app.kubernetes.io/name=jobsift, kind: Deployment}
