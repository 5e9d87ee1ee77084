"""Refuses an object that the API server would refuse for its types, which the model takes on trust."""

from typing import Any

from scheddoctor.parsing.documents import Document, Steps
from scheddoctor.parsing.errors import PLACEHOLDER, unrendered

# A type, a list of one shape, or the shapes of some keys. `*` is any key, and `!` marks a required one.
_NAMED = {"name!": str}
_STRINGS = {"*": str}
_METADATA = {"name": str, "namespace": str, "labels": dict, "annotations": dict, "ownerReferences": [dict]}
_CONFIGMAP_SOURCE = {"name!": str, "items": [{"key!": str, "path!": str}]}
_PROBE = {"httpGet": dict}
_CONTAINER = _NAMED | {
    "image": str,
    "command": [str],
    "args": [str],
    "workingDir": str,
    "env": [_NAMED | {"value": str}],
    "ports": [dict],
    "volumeMounts": [_NAMED | {"mountPath!": str, "subPath": str}],
    **dict.fromkeys(("livenessProbe", "readinessProbe", "startupProbe"), _PROBE),
}
_VOLUME = _NAMED | {
    "configMap": _CONFIGMAP_SOURCE,
    "hostPath": {"path!": str},
    "secret": dict,
    "projected": {"sources": [{"configMap": _CONFIGMAP_SOURCE}]},
}
_POD = {
    "metadata": _METADATA,
    "spec": {
        "serviceAccountName": str,
        "containers": [_CONTAINER],
        "initContainers": [_CONTAINER],
        "volumes": [_VOLUME],
    },
}
_WORKLOAD = {
    "metadata": _METADATA,
    "spec": {"replicas": int, "selector": {"matchLabels": dict}, "template": _POD},
}
SHAPES: dict[str, Any] = {
    "Pod": _POD,
    "ConfigMap": {"metadata": _METADATA, "data": _STRINGS},
    "Service": {"metadata": _METADATA, "spec": {"ports": [dict], "selector": dict}},
    **dict.fromkeys(("Deployment", "StatefulSet", "DaemonSet"), _WORKLOAD),
}
_WORDS = {str: "a string", int: "a number", dict: "a mapping", list: "a list"}

KINDS_READ = frozenset(SHAPES)


def require_shape(document: Document) -> None:
    _require(document, document.data, SHAPES[document.data["kind"]], ())


def _require(document: Document, value: Any, shape: Any, path: Steps) -> None:
    wanted: Any = shape if isinstance(shape, type) else type(shape)
    if not isinstance(value, wanted):
        key = next(step for step in reversed(path) if isinstance(step, str))
        what = key if path[-1] == key else f"each item of {key}"
        hint = "Quote it, or put | before a file's text." if wanted is str else ""
        raise document.error(path, f"{what} must be {_WORDS[wanted]}", hint)
    if isinstance(value, str) and path[0] != "data" and PLACEHOLDER.search(value):
        raise unrendered(document.at(*path))
    if isinstance(shape, list):
        for index, item in enumerate(value):
            _require(document, item, shape[0], (*path, index))
    elif isinstance(shape, dict):
        _require_keys(document, value, shape, path)


def _require_keys(document: Document, value: dict[str, Any], shape: dict[str, Any], path: Steps) -> None:
    for key in shape:
        if key.endswith("!") and key[:-1] not in value:
            raise document.error(path, f"{key[:-1]} is required here")
    for key, item in value.items():
        if inner := shape.get(key) or shape.get(f"{key}!") or shape.get("*"):
            _require(document, item, inner, (*path, key))
