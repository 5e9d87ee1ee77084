"""Builds a scheduler around what is no workload: a config file alone, or a server's arguments."""

import re
from collections.abc import Sequence

from scheddoctor.knowledge import releases
from scheddoctor.kube.objects import Obj, dig
from scheddoctor.parsing.documents import Document
from scheddoctor.parsing.text import Location
from scheddoctor.sources.manifests.unit import Entry, Unit

MIRROR = "kubernetes.io/config.mirror"
_DEFAULT = "kube-scheduler"
_PATH = "/etc/kubernetes/scheduler-config"


def is_config(document: Document) -> bool:
    """Kyverno and audit logging have a kind Policy too, each in a group of its own."""
    kind, version = dig(document.data, "kind"), str(dig(document.data, "apiVersion", default=""))
    if kind == "KubeSchedulerConfiguration" or version.startswith("kubescheduler.config.k8s.io/"):
        return True
    return kind == "Policy" and version in ("v1", "")


def around_config(document: Document, target: int | None) -> Unit:
    is_policy = dig(document.data, "kind") == "Policy"
    minor = target or _newest_that_reads(document, is_policy=is_policy)
    flag = "policy-config-file" if is_policy else "config"
    name = _name(document.data)
    obj = {
        "kind": "Deployment",
        "metadata": {"namespace": "kube-system", "name": name},
        "spec": {
            "template": {"spec": _pod_spec(minor, [f"--{flag}={_PATH}"]) | {"serviceAccountName": name}}
        },
    }
    entry = Entry(obj, document.at("kind"))
    return Unit({entry.ref: entry}, "config", minor, {_PATH: document})


def around_arguments(arguments: Sequence[tuple[str, Location]], server: str, target: int | None) -> Unit:
    """The server gives its scheduler a kubeconfig, and all of the node's files."""
    minor = target or releases.NEWEST
    kubeconfig = f"/var/lib/rancher/{server}/server/cred/scheduler.kubeconfig"
    own = [f"--kubeconfig={kubeconfig}"]
    flags = [*own, *(f"--{text.lstrip('-')}" for text, _ in arguments)]
    words = {index: where for index, (_, where) in enumerate(arguments, 1 + len(own))}
    entry = Entry(_static_pod(minor, flags), arguments[0][1], words=words)
    return Unit({entry.ref: entry}, "server", minor, generated=(kubeconfig,))


def assumed_default(minor: int) -> Entry:
    """Every cluster has a default scheduler, whose lock and name a second one must leave alone."""
    obj = _static_pod(minor, ["--kubeconfig=/etc/kubernetes/scheduler.conf"])
    return Entry(obj)


def _static_pod(minor: int, flags: list[str]) -> Obj:
    metadata = {"namespace": "kube-system", "name": _DEFAULT, "annotations": {MIRROR: ""}}
    return {"kind": "Pod", "metadata": metadata, "spec": _pod_spec(minor, flags)}


def _pod_spec(minor: int, flags: list[str]) -> Obj:
    container = {
        "name": _DEFAULT,
        "image": f"kube-scheduler:v1.{minor}.0",
        "command": [_DEFAULT, *flags],
        "volumeMounts": [{"name": "node", "mountPath": "/"}],
    }
    return {"containers": [container], "volumes": [{"name": "node", "hostPath": {"path": "/"}}]}


def _name(config: Obj) -> str:
    """One that does not serve the default name is for a second scheduler."""
    profiles = dig(config, "profiles")
    names = [dig(each, "schedulerName") for each in (profiles if isinstance(profiles, list) else [config])]
    is_second = names and "default-scheduler" not in names and re.fullmatch(r"[\w.-]+", str(names[0] or ""))
    return str(names[0]) if is_second else _DEFAULT


def _newest_that_reads(document: Document, *, is_policy: bool) -> int:
    version = str(dig(document.data, "apiVersion")).rpartition("/")[2]
    span = releases.flags()["policy-config-file"] if is_policy else releases.config_versions().get(version)
    return min(span.removed_in - 1, releases.NEWEST) if span and span.removed_in else releases.NEWEST
