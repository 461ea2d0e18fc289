apiVersion: v1
kind: Service
metadata:
  name: redis
spec:
  selector:
    app.kubernetes.io/name: redis
  ports:
    - port: 6379
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: redis
spec:
  serviceName: redis
  selector:
    matchLabels: &labels
      app.kubernetes.io/name: redis
  template:
    metadata:
      labels: *labels
    spec:
      securityContext: { runAsUser: 999, fsGroup: 999 }
      containers:
        - name: server
          image: redis:8
          args: [--requirepass, $(REDIS_PASSWORD), --save, "", --maxmemory, 256mb, --maxmemory-policy, allkeys-lru]
          env:
            - name: REDIS_PASSWORD
              valueFrom:
                secretKeyRef: { name: shortline, key: REDIS_PASSWORD }
          readinessProbe:
            tcpSocket: { port: 6379 }
          resources:
            requests: { cpu: 100m, memory: 384Mi }
            limits: { memory: 384Mi }
