apiVersion: apps/v1
kind: Deployment
metadata:
  name: shortline-web
spec:
  template:
    spec:
      containers:
        - name: shortline
          env:
            - name: SHORTLINE_MYSQL_URL
              value: mysql://shortline:$(MYSQL_PASSWORD)@mysql:3306/shortline
            - name: SHORTLINE_REDIS_URL
              value: redis://:$(REDIS_PASSWORD)@redis:6379
