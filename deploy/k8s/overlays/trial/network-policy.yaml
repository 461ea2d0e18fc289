apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: shortline-services
spec:
  podSelector:
    matchExpressions:
      - { key: app.kubernetes.io/name, operator: In, values: [mysql, redis, kafka] }
  policyTypes: [Ingress]
  ingress:
    - from:
        - podSelector:
            matchLabels:
              app.kubernetes.io/name: shortline
