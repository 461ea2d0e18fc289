# The management port is left out, so that nothing can route the public to it.
apiVersion: v1
kind: Service
metadata:
  name: shortline
spec:
  selector:
    app.kubernetes.io/name: shortline
    app.kubernetes.io/component: web
  ports:
    - name: http
      port: 80
      targetPort: http
