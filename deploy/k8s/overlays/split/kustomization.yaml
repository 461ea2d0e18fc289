# Web replicas that only redirect and serve the API, and consumers that scale apart from them.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - ../../base
  - consumers
configMapGenerator:
  - name: shortline
    behavior: merge
    literals:
      - SHORTLINE_CONSUMERS=0
