"""Healthy manifests for the tests to break, and a way to lint them."""

from pathlib import Path
from textwrap import indent

from tests.support.running import scheddoctor

CONFIG = """\
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
  - schedulerName: batch
leaderElection:
  resourceName: batch
"""
DEPLOYMENT = """\
apiVersion: apps/v1
kind: Deployment
metadata: {name: batch, namespace: scheduling}
spec:
  selector: {matchLabels: {app: batch}}
  template:
    metadata: {labels: {app: batch}}
    spec:
      serviceAccountName: batch
      containers:
        - name: scheduler
          image: registry.k8s.io/kube-scheduler:v1.30.2
          command: [kube-scheduler]
          args:
            - --config=/etc/batch/config.yaml
            - --v=2
          volumeMounts: [{name: config, mountPath: /etc/batch}]
      volumes: [{name: config, configMap: {name: batch}}]
"""
STATIC_POD = """\
apiVersion: v1
kind: Pod
metadata:
  name: kube-scheduler
  namespace: kube-system
  labels: {component: kube-scheduler, tier: control-plane}
spec:
  hostNetwork: true
  containers:
    - name: kube-scheduler
      image: registry.k8s.io/kube-scheduler:v1.30.2
      command:
        - kube-scheduler
        - --config=/etc/scheduler/config.yaml
      volumeMounts:
        - {name: kubeconfig, mountPath: /etc/kubernetes/scheduler.conf}
        - {name: config, mountPath: /etc/scheduler/config.yaml}
  volumes:
    - {name: kubeconfig, hostPath: {path: /etc/kubernetes/scheduler.conf}}
    - {name: config, hostPath: {path: /etc/kubernetes/scheduler.yaml}}
"""
NODE_CONFIG = """\
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
clientConnection:
  kubeconfig: /etc/kubernetes/scheduler.conf
"""


def configmap(config=CONFIG):
    head = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: batch, namespace: scheduling}\n"
    return f"{head}data:\n  config.yaml: |\n{indent(config, '    ')}"


def manifests(config=CONFIG, deployment=DEPLOYMENT):
    """Returns a ConfigMap with the config, and a Deployment that mounts it."""
    return f"{configmap(config)}---\n{deployment}"


def lint(*arguments):
    return scheddoctor("lint", "-o", "json", *arguments)


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return path


def found(run):
    """Returns each finding's id, with the text of the line that it points at."""
    return sorted((finding["id"], _line_text(**finding["location"])) for finding in run.report["findings"])


def _line_text(file, line):
    return Path(file).read_text().split("\n")[line - 1].strip()
