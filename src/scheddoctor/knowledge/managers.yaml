# The tools that keep an object as their own source declares it, and the label or annotation that each
# puts on it. A tool that drives another comes first, because the lasting change goes there.
#
# key      the label or annotation
# value    a pattern for its value; group 1 replaces {} in `name`
# name     what to call the tool
# advice   where the lasting change goes
# weak     true if the key counts only when no other does
- key: argocd.argoproj.io/tracking-id  # Argo CD's util/argo/resource_tracking.go: APP:GROUP/KIND:NAMESPACE/NAME
  value: '([^:]+):.*'
  name: the Argo CD application {}
  advice: &argo Commit the same change to its source, or the next sync will undo this one.
- key: argocd.argoproj.io/instance  # The tracking label that Argo CD's Helm chart sets.
  name: the Argo CD application {}
  advice: *argo
- key: helm.toolkit.fluxcd.io/name  # Flux's helm-controller, internal/postrender/origin_labels.go
  name: the Flux HelmRelease {}
  advice: Commit the same change to its values or chart, or Flux will undo this one.
- key: kustomize.toolkit.fluxcd.io/name  # fluxcd/pkg, ssa/manager.go
  name: the Flux Kustomization {}
  advice: Commit the same change to its source, or Flux will undo this one.
- key: meta.helm.sh/release-name  # Measured with Helm 4.2, in tests/live/test_helm.py.
  name: the Helm release {}
  advice: >-
    Make the same change in its values or chart, or the next upgrade will undo this one.
    With Helm 4, add --force-conflicts to that `helm upgrade`.
- key: olm.owner  # Operator Lifecycle Manager, pkg/lib/ownerutil/util.go
  name: the OLM ClusterServiceVersion {}
  advice: Make the same change in its Subscription, or OLM will undo this one.
- key: addonmanager.kubernetes.io/mode  # Kubernetes, cluster/addons/addon-manager
  value: (Reconcile)
  name: the cluster's addon manager
  advice: It undoes edits within minutes, so ask the cluster's provider for a lasting change.
- key: app.kubernetes.io/managed-by
  name: '{}'
  advice: Make the same change there, or it may undo this one.
  weak: true
