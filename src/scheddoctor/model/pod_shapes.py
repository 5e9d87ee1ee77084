"""Groups the pending pods that a scheduler cannot tell apart, so that each group is diagnosed once."""

import json
import re

from scheddoctor.kube.fields import labels_of
from scheddoctor.kube.objects import Obj, dig
from scheddoctor.model.pending import PendingPod, PodShape
from scheddoctor.model.workload import controller_of, owner_ref

# These labels differ between the pods of one StatefulSet or indexed Job.
_PER_POD_LABEL = re.compile(r"statefulset\.kubernetes\.io/pod-name|.*[/-](pod|completion)-index")
# These fields differ between the pods of one workload, so they are compared only in part or not at all.
_PER_POD_SPEC_FIELDS = ("containers", "initContainers", "volumes", "hostname")
_CONTAINER_FIELDS = ("resources", "ports", "restartPolicy")


def group_by_shape(pods: list[PendingPod]) -> list[PodShape]:
    groups: dict[str, list[PendingPod]] = {}
    for pod in pods:
        key = json.dumps([scheduling_inputs(pod.raw), pod.unanswered, pod.message])
        groups.setdefault(key, []).append(pod)
    return [PodShape(tuple(group)) for group in groups.values()]


def scheduling_inputs(pod: Obj) -> Obj:
    """Returns the pod's owner, and the parts of the pod that can affect where it is scheduled."""
    metadata, spec = pod["metadata"], pod["spec"]
    containers = [*spec.get("initContainers", []), *spec.get("containers", [])]
    return {
        "namespace": metadata["namespace"],
        "owner": str(owner_ref(pod)) if controller_of(pod) else "",
        "name": metadata["name"] if _has_own_claims(spec) else "",
        "labels": {key: value for key, value in labels_of(pod).items() if not _PER_POD_LABEL.fullmatch(key)},
        "annotations": metadata.get("annotations"),
        "spec": {field: value for field, value in spec.items() if field not in _PER_POD_SPEC_FIELDS},
        "containers": [[container.get(field) for field in _CONTAINER_FIELDS] for container in containers],
        "volumes": _claimed_volumes(spec),
        "nominatedNodeName": dig(pod, "status", "nominatedNodeName"),
    }


def _claimed_volumes(spec: Obj) -> list[Obj]:
    volumes = spec.get("volumes", [])
    return [volume for volume in volumes if "persistentVolumeClaim" in volume or "ephemeral" in volume]


def _has_own_claims(spec: Obj) -> bool:
    """Whether claims may be created for each pod, which then differs from others with the same spec."""
    return bool(spec.get("resourceClaims")) or any(
        "ephemeral" in volume for volume in spec.get("volumes", [])
    )
