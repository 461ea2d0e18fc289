apiVersion: v1
kind: Service
metadata:
  name: mysql
spec:
  selector:
    app.kubernetes.io/name: mysql
  ports:
    - port: 3306
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: mysql
spec:
  serviceName: mysql
  selector:
    matchLabels: &labels
      app.kubernetes.io/name: mysql
  template:
    metadata:
      labels: *labels
    spec:
      securityContext: { runAsUser: 999, fsGroup: 999 }
      containers:
        - name: server
          image: mysql:8.4
          args: [--datadir=/var/lib/mysql/data, --skip-log-bin, --innodb-buffer-pool-size=512M]
          env:
            - { name: MYSQL_DATABASE, value: shortline }
            - { name: MYSQL_USER, value: shortline }
            - { name: MYSQL_RANDOM_ROOT_PASSWORD, value: "yes" }
            - name: MYSQL_PASSWORD
              valueFrom:
                secretKeyRef: { name: shortline, key: MYSQL_PASSWORD }
          readinessProbe:
            tcpSocket: { port: 3306 }
          resources:
            requests: { cpu: 250m, memory: 1280Mi }
            limits: { memory: 1280Mi }
          volumeMounts:
            - { name: data, mountPath: /var/lib/mysql }
  volumeClaimTemplates:
    - metadata:
        name: data
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: { storage: 10Gi }
