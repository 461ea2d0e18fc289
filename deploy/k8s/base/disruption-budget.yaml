apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: shortline
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: shortline
      app.kubernetes.io/component: web
