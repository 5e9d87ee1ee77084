"""Tells an object as an API server sends it from a damaged or edited one. The model trusts these types."""

import re
from typing import Any

from scheddoctor.kube.objects import Obj
from scheddoctor.sources.manifests.shapes import SHAPES

# In the notation of `loaders.shapes`. A pattern is a string that must match it.
_NAME = re.compile(r"[^\s/-][^/]*")  # It goes into commands, where it must not pass for a flag.
_STRINGS = {"*": str}
_OWNER = {"kind!": str, "name!": _NAME}
_ROLE = {"rules": [{"*": [str]}]}
_BINDING = {"roleRef": _STRINGS, "subjects": [{"kind!": str, "name!": str, "namespace": str}]}
_CONDITIONS = [{"type!": str, "status!": str, "reason": str, "message": str}]
_STATE = {"*": {"reason": str, "message": str, "exitCode": int}}
_STATUSES = [{"name!": str, "restartCount": int, "state": _STATE, "lastState": _STATE}]
_POD_SPEC = {
    "containers!": [{"name!": _NAME, "image!": str, "ports": [{"containerPort!": int}]}],
    "schedulingGates": [{"name!": str}],
    "schedulerName": str,
    "nodeName": str,
}
_WORKLOAD = {
    "spec!": {"selector": {"matchLabels": _STRINGS}, "template!": {"spec!": _POD_SPEC}},
    "status": {"conditions": _CONDITIONS, "desiredNumberScheduled": int},
}
_METADATA = {
    "name!": _NAME,
    "namespace": _NAME,
    "generation": int,
    "labels": _STRINGS,
    "annotations": _STRINGS,
    "ownerReferences": [_OWNER],
}
_AS_SERVED: dict[str, Any] = {
    "Pod": {"spec!": _POD_SPEC, "status": {"conditions": _CONDITIONS, "containerStatuses": _STATUSES}},
    "Node": {"status": {"conditions": _CONDITIONS, "nodeInfo": {"kubeletVersion": str}}},
    "Event": {"involvedObject!": _STRINGS, "message": str, "source": dict},
    "Lease": {"spec": {"leaseDurationSeconds": int}},
    **dict.fromkeys(("Role", "ClusterRole"), _ROLE),
    **dict.fromkeys(("RoleBinding", "ClusterRoleBinding"), _BINDING),
    "ConfigMap": {"metadata": {"managedFields": [{"fieldsV1": dict}]}},
    **dict.fromkeys(("Deployment", "StatefulSet", "DaemonSet", "ReplicaSet", "Job"), _WORKLOAD),
}


def is_sound(kind: str, obj: Obj) -> bool:
    shapes = ({"metadata!": _METADATA}, SHAPES.get(kind, dict), _AS_SERVED.get(kind, dict))
    return all(_fits(obj, shape) for shape in shapes)


def _fits(value: Any, shape: Any) -> bool:
    if isinstance(shape, re.Pattern):
        return isinstance(value, str) and bool(shape.fullmatch(value))
    if isinstance(shape, list):
        return isinstance(value, list) and all(_fits(item, shape[0]) for item in value)
    if not isinstance(shape, dict):
        return isinstance(value, shape)
    if not isinstance(value, dict) or any(
        key[-1] == "!" and value.get(key[:-1]) in (None, []) for key in shape
    ):
        return False
    return all(
        _fits(item, inner)
        for key, item in value.items()
        if item is not None and (inner := shape.get(key) or shape.get(f"{key}!") or shape.get("*"))
    )
