# Shortline on MySQL, Redis and Kafka that run elsewhere. docs/kubernetes.md says what to change, and which Secret to make.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - web
  - service.yaml
  - ingress.yaml
  - autoscaler.yaml
  - disruption-budget.yaml
  - network-policy.yaml
configMapGenerator:
  - name: shortline
    literals:
      - SHORTLINE_BASE_URL=https://s.example.com
      - SHORTLINE_KAFKA_SERVERS=kafka:9092
      # The network that the ingress controller's pods are in
      - SHORTLINE_TRUSTED_PROXIES=10.0.0.0/8
      # Time for the ingress controller to notice that a pod is leaving
      - SHORTLINE_SHUTDOWN_DELAY=5s
      - SHORTLINE_JSON_LOGS=true
