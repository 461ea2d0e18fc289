apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: shortline
spec:
  tls:
    - hosts: [s.example.com]
      secretName: shortline-tls
  rules:
    - host: s.example.com
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service:
                name: shortline
                port:
                  name: http
