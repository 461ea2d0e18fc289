apiVersion: apps/v1
kind: Deployment
metadata:
  name: shortline
  labels: &labels
    app.kubernetes.io/name: shortline
    app.kubernetes.io/component: web
spec:
  selector:
    matchLabels: *labels
  strategy:
    rollingUpdate:
      maxUnavailable: 0
      maxSurge: 1
  template:
    metadata:
      labels: *labels
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "8081"
        prometheus.io/path: /q/metrics
    spec:
      automountServiceAccountToken: false
      # A service link would set SHORTLINE_PORT to "tcp://...".
      enableServiceLinks: false
      # Covers the shutdown delay, the last requests, and emptying the journal.
      terminationGracePeriodSeconds: 90
      securityContext:
        runAsNonRoot: true
        runAsUser: 1001
        fsGroup: 1001
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: *labels
      containers:
        - name: shortline
          image: shortline:0.1.0
          envFrom:
            - configMapRef:
                name: shortline
            - secretRef:
                name: shortline
          ports:
            - name: http
              containerPort: 8080
            - name: management
              containerPort: 8081
          # No probe asks MySQL, Redis or Kafka: redirects go on without any one of them.
          startupProbe:
            httpGet:
              path: /q/health/started
              port: management
            periodSeconds: 1
            failureThreshold: 600
          readinessProbe:
            httpGet:
              path: /q/health/ready
              port: management
            periodSeconds: 5
            timeoutSeconds: 3
          livenessProbe:
            httpGet:
              path: /q/health/live
              port: management
            timeoutSeconds: 5
            failureThreshold: 6
          # No CPU limit: throttling would show in every redirect's latency.
          resources:
            requests:
              cpu: 500m
              memory: 384Mi
              # Left out, it would equal the limit, and a small node would have room for only one pod.
              ephemeral-storage: 2Gi
            limits:
              memory: 512Mi
              ephemeral-storage: 12Gi
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          volumeMounts:
            - name: journal
              mountPath: /var/lib/shortline/journal
            - name: temporary
              mountPath: /tmp
      volumes:
        # It outlives a crash of the container, and a pod that is told to stop empties it first.
        - name: journal
          emptyDir:
            sizeLimit: 1536Mi
        # Imports wait here. It must be larger than SHORTLINE_IMPORT_SPACE.
        - name: temporary
          emptyDir:
            sizeLimit: 10Gi
