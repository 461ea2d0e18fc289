apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: shortline
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/name: shortline
  policyTypes: [Ingress, Egress]
  ingress:
    # Only the ingress controller's namespace, since Shortline believes its forwarding headers
    - from:
        - namespaceSelector:
            matchLabels:
              shortline/ingress: "true"
      ports:
        - port: http
    - from:
        - namespaceSelector:
            matchLabels:
              shortline/monitoring: "true"
      ports:
        - port: management
  egress:
    # DNS, MySQL, Redis, Sentinel and Kafka
    - ports:
        - { port: 53, protocol: UDP }
        - { port: 53 }
        - { port: 3306 }
        - { port: 6379 }
        - { port: 26379 }
        - { port: 9092, endPort: 9094 }
    # Previews, link checks and webhooks, to public addresses only
    - to:
        - ipBlock:
            cidr: 0.0.0.0/0
            except: [10.0.0.0/8, 100.64.0.0/10, 169.254.0.0/16, 172.16.0.0/12, 192.168.0.0/16]
        - ipBlock:
            cidr: 2000::/3
      ports:
        - port: 80
        - port: 443
