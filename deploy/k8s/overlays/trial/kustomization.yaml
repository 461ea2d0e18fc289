# Shortline with one MySQL, one Redis and one Kafka beside it. For trying it out: nothing here is replicated.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - ../../base
  - mysql.yaml
  - redis.yaml
  - kafka.yaml
  - network-policy.yaml
configMapGenerator:
  - name: shortline
    behavior: merge
    literals:
      - SHORTLINE_BASE_URL=http://localhost:8080
patches:
  - path: addresses.yaml
  - path: restricted.yaml
    target:
      kind: StatefulSet
