# Every copy of the Deployment has a suffix. If the autoscaler named it "shortline", kustomize would point it at
# whichever copy an overlay had renamed.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - ../deployment
nameSuffix: -web
