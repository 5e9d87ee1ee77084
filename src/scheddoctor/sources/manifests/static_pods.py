"""Treats a Pod manifest as the kubelet treats a file in its static pod folder."""

from collections.abc import Iterator
from typing import Any

from scheddoctor.kube.fields import labels_of, name_of
from scheddoctor.kube.key_path import KeyPath
from scheddoctor.kube.objects import Obj, dig
from scheddoctor.parsing.documents import Document
from scheddoctor.sources.manifests.synthetic import MIRROR

_KIND_REFERENCED_BY_KEY = {
    **dict.fromkeys(("configMap", "configMapRef", "configMapKeyRef"), "ConfigMap"),
    **dict.fromkeys(("secret", "secretRef", "secretKeyRef"), "Secret"),
    **dict.fromkeys(("serviceAccountName", "serviceAccount"), "ServiceAccount"),
}


def is_static_pod(obj: Obj, *, in_static_folder: bool) -> bool:
    """Whether a manifest is for a static pod. A copy of kubeadm's is one, whichever folder it is in."""
    return obj["kind"] == "Pod" and (in_static_folder or _is_kubeadm_scheduler(obj))


def _is_kubeadm_scheduler(pod: Obj) -> bool:
    labels = labels_of(pod)
    return (
        name_of(pod) == "kube-scheduler"
        and labels.get("component") == "kube-scheduler"
        and labels.get("tier") == "control-plane"
    )


def as_mirror_pod(pod: Obj) -> Obj:
    """Returns the pod with the annotation by which the API shows that it is a static pod."""
    annotations = dig(pod, "metadata", "annotations", default={}) | {MIRROR: ""}
    return pod | {"metadata": pod["metadata"] | {"annotations": annotations}}


def describe(document: Document, pod: Obj, *, in_static_folder: bool) -> Obj:
    """Returns the pod's entry in the answer to `StaticManifests`.

    The entry has what the API never shows of a static pod: its file, and the API objects that it refers to.
    """
    references = [
        {"kind": kind, "name": name, "path": list(path), "at": document.at(*path)}
        for kind, name, path in _object_references(document.data.get("spec"), ("spec",))
    ]
    return {
        "namespace": pod["metadata"]["namespace"],
        "name": pod["metadata"]["name"],
        "file": document.file,
        "at": document.at("metadata", "name"),
        "inFolder": in_static_folder,
        "references": references,
    }


def _object_references(value: Any, path: KeyPath) -> Iterator[tuple[str, str, KeyPath]]:
    """Yields the kind, name and path of each ConfigMap, Secret and ServiceAccount that a value refers to."""
    if isinstance(value, list):
        for index, item in enumerate(value):
            yield from _object_references(item, (*path, index))
    elif isinstance(value, dict):
        for key, item in value.items():
            name = item if isinstance(item, str) else dig(item, "name") or dig(item, "secretName")
            if key in _KIND_REFERENCED_BY_KEY and name:
                yield _KIND_REFERENCED_BY_KEY[key], str(name), (*path, key)
            elif key != "nodeSelector":  # Its keys are labels, and a label may be called `secret`.
                yield from _object_references(item, (*path, key))
