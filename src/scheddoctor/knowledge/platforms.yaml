# The namespaces in which platforms run their default scheduler.
homeNamespaces: [kube-system, openshift-kube-scheduler]

# A pattern for the scheduler names that a control plane serves without any pod in the API.
hiddenNames: 'default-scheduler|fargate-scheduler|gke\.io/.*|aks-system'

# Kubeconfigs whose user is system:kube-scheduler. The first is kubeadm's.
schedulerKubeconfigs: [/etc/kubernetes/scheduler.conf, /var/lib/kube-scheduler/kubeconfig]

# Platforms whose scheduler is a static pod. The first match wins.
#
# pattern   a regex for one fact about the pod: `namespace=…`, `node=…`, `image=…`, `mount=…` or `label=key=value`
# manifest  the file to edit; absent if the platform would overwrite an edit at once
# source    where the platform takes the pod's settings from
staticPods:
  - name: OpenShift
    pattern: '^namespace=openshift-kube-scheduler$'
    source: '`oc edit scheduler cluster`, which offers only profiles; other changes need a secondary scheduler'
  - name: Talos
    pattern: '^mount=/system/'
    source: '`talosctl edit machineconfig`, under cluster.scheduler (flags in extraArgs, the config in config)'
  - name: RKE2
    pattern: '^image=.*hardened-kubernetes'
    source: 'kube-scheduler-arg in /etc/rancher/rke2/config.yaml, then `systemctl restart rke2-server`'
  - name: kops
    pattern: '^label=k8s-app=kube-scheduler$'
    manifest: /etc/kubernetes/manifests/kube-scheduler.manifest
    source: '`kops edit cluster`, under spec.kubeScheduler'
  - name: minikube
    pattern: '^node=minikube(-m\d+)?$'
    manifest: /etc/kubernetes/manifests/kube-scheduler.yaml
    source: '`minikube start --extra-config=scheduler.FLAG=VALUE` (reach the node with `minikube ssh`)'
  - name: kubeadm
    pattern: '^label=component=kube-scheduler$'
    manifest: /etc/kubernetes/manifests/kube-scheduler.yaml

# Platforms whose scheduler has no pod. `pattern` is a regex for the API server's version, or a node's label.
# `where` tells the user where the scheduler runs and how to read its log.
hiddenSchedulers:
  - pattern: '\+k3s'
    where: >-
      k3s runs it inside the server process. On a server node, read `journalctl -u k3s`, and check
      kube-scheduler-arg in /etc/rancher/k3s/config.yaml and in the unit file
  - pattern: '\+k0s'
    where: >-
      k0s runs it on the controllers. There, read `journalctl -u k0scontroller`, and check
      spec.scheduler.extraArgs in /etc/k0s/k0s.yaml
  - pattern: 'microk8s\.io/cluster'
    where: >-
      MicroK8s runs it inside kubelite. Read `journalctl -u snap.microk8s.daemon-kubelite`, and check
      /var/snap/microk8s/current/args/kube-scheduler
  - pattern: '-eks-'
    where: >-
      EKS runs it, and it cannot be edited or restarted. Turn on the control plane's scheduler log, read it
      in CloudWatch, and ask AWS support
  - pattern: '-gke\.'
    where: >-
      GKE runs it, and it cannot be edited or restarted. Turn on the control plane's SCHEDULER logs, read
      them in Cloud Logging, and ask Google's support
  - pattern: 'kubernetes\.azure\.com/cluster'
    where: >-
      AKS runs it, and it cannot be edited or restarted. Turn on the kube-scheduler category in the
      cluster's diagnostic settings, read it in Azure Monitor, and ask Azure support
