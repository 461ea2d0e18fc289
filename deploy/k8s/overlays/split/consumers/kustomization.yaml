# Replicas times SHORTLINE_CONSUMERS should not exceed the topic's partitions (SHORTLINE_KAFKA_PARTITIONS).
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - ../../../base/deployment
nameSuffix: -consumers
labels:
  - pairs:
      app.kubernetes.io/component: consumer
    includeSelectors: true
patches:
  - patch: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: shortline
      spec:
        replicas: 2
        template:
          spec:
            containers:
              - name: shortline
                env:
                  - name: SHORTLINE_CONSUMERS
                    value: "1"
