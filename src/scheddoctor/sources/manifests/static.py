"""What the kubelet makes of a Pod in its manifests folder."""

from collections.abc import Iterator
from typing import Any

from scheddoctor.kube.objects import Obj, dig
from scheddoctor.parsing.documents import Document, Steps
from scheddoctor.sources.manifests.synthetic import MIRROR

_REFERENCES = {
    **dict.fromkeys(("configMap", "configMapRef", "configMapKeyRef"), "ConfigMap"),
    **dict.fromkeys(("secret", "secretRef", "secretKeyRef"), "Secret"),
    **dict.fromkeys(("serviceAccountName", "serviceAccount"), "ServiceAccount"),
}


def is_control_plane_pod(obj: Obj) -> bool:
    """kubeadm's manifest is a static pod's, wherever a copy of it lies."""
    labels = dig(obj, "metadata", "labels", default={})
    is_kubeadms = (labels.get("component"), labels.get("tier")) == ("kube-scheduler", "control-plane")
    return is_kubeadms and dig(obj, "metadata", "name") == "kube-scheduler"


def as_static(obj: Obj) -> Obj:
    annotations = dig(obj, "metadata", "annotations", default={}) | {MIRROR: ""}
    return obj | {"metadata": obj["metadata"] | {"annotations": annotations}}


def describe(document: Document, obj: Obj, *, in_folder: bool) -> Obj:
    """What the API never shows of a static pod: its file, and the API objects that it names."""
    references = [
        {"kind": kind, "name": name, "path": list(path), "at": document.at(*path)}
        for kind, name, path in _references(document.data.get("spec"), ("spec",))
    ]
    return {
        "namespace": obj["metadata"]["namespace"],
        "name": obj["metadata"]["name"],
        "file": document.file,
        "at": document.at("metadata", "name"),
        "inFolder": in_folder,
        "references": references,
    }


def _references(value: Any, path: Steps) -> Iterator[tuple[str, str, Steps]]:
    if isinstance(value, list):
        for index, item in enumerate(value):
            yield from _references(item, (*path, index))
    elif isinstance(value, dict):
        for key, item in value.items():
            name = item if isinstance(item, str) else dig(item, "name") or dig(item, "secretName")
            if key in _REFERENCES and name:
                yield _REFERENCES[key], str(name), (*path, key)
            elif key != "nodeSelector":
                yield from _references(item, (*path, key))
