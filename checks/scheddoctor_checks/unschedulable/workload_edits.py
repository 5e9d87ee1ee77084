"""Turns the model's changes to a pod into edits of the workload that owns it."""

from collections.abc import Iterator
from typing import Any

from scheddoctor.api import (
    Change,
    Cluster,
    Edit,
    FieldChange,
    KeyPath,
    Manual,
    Obj,
    Patch,
    PodShape,
    Unavailable,
    Workload,
    dig,
    dotted,
    owner_ref,
)


def edits_for(shape: PodShape, change: Change, cluster: Cluster) -> Iterator[Edit]:
    pod, workload = shape.example, cluster.workload_of(shape.example)
    if cron := _cron_job_of(workload, cluster):
        yield Manual(f"Afterwards, delete {workload.ref}: a Job that exists cannot be changed.")
    for setting in change.settings:
        if setting.ref.kind == "Node":  # They were listed, and the user may have no right to get one.
            node = next(
                each for each in cluster.visible("Node")[0] if each["metadata"]["name"] == setting.ref.name
            )
            yield Patch(node, setting.path, setting.value)
        elif workload.ref == pod.ref != owner_ref(pod.raw):  # Its owner's template is unknown to us.
            yield Manual(f"In what {owner_ref(pod.raw)} makes its pods from, {_in_words(setting, pod.raw)}.")
        else:
            yield _in_template(setting, shape, cron or workload)


def is_outdated(shape: PodShape, change: Change, cluster: Cluster) -> bool:
    """Whether its workload now says something else where the change would be made."""
    spec, template = shape.example.raw["spec"], cluster.workload_of(shape.example).pod_spec
    for path in (each.path[1:] for each in change.settings if each.ref == shape.example.ref):
        own = _own_path(path, spec, template)
        # Admission adds to lists, so only a single value tells.
        if own and isinstance(now := dig(template, *own), str | int) and now != dig(spec, *path):
            return True
    return False


def replacing(shape: PodShape, workload: Workload) -> Edit:
    """No change, but for the pods that its controller leaves on the old template."""
    return Patch(workload.raw, workload.spec_path, workload.pod_spec, tuple(pod.ref for pod in shape.pods))


def _cron_job_of(workload: Workload, cluster: Cluster) -> Workload | None:
    owner = owner_ref(workload.raw)
    try:
        found = cluster.get(owner.kind, owner.namespace, owner.name) if owner.kind == "CronJob" else None
    except Unavailable:
        return None
    return Workload(found) if found else None


def _in_words(setting: FieldChange, pod: Obj) -> str:
    path = setting.path[1:]
    what = dotted(path)
    if path[0] in ("containers", "initContainers") and len(path) > 2:
        what = f"{dotted(path[2:])} of the container {dig(pod['spec'], *path[:2], 'name')}"
    if setting.value is None:
        return f"remove {what}"
    return f"set {what} to {setting.value}" if isinstance(setting.value, str | int) else f"change {what} so"


def _in_template(setting: FieldChange, shape: PodShape, workload: Workload) -> Edit:
    spec, template = shape.example.raw["spec"], workload.pod_spec
    path, value = _own_path(setting.path[1:], spec, template), setting.value
    if path is None or (value is None and dig(template, *path) is None):
        return Manual(
            f"{workload.ref} does not have that. If a webhook or a policy adds it, there "
            f"{_in_words(setting, shape.example.raw)}. If the pod is from an older template, delete it."
        )
    if path == ("tolerations",):
        value = _own_tolerations(value, spec, template)
    return Patch(workload.raw, (*workload.spec_path, *path), value, tuple(pod.ref for pod in shape.pods))


def _own_path(path: KeyPath, spec: Obj, template: Obj) -> KeyPath | None:
    """A webhook may have added containers, so they are matched by name."""
    if path[0] not in ("containers", "initContainers") or len(path) < 2:
        return path
    names = [each["name"] for each in template.get(str(path[0]), [])]
    name = dig(spec, *path[:2], "name")
    return (path[0], names.index(name), *path[2:]) if name in names else None


def _own_tolerations(wanted: Any, spec: Obj, template: Obj) -> list[Obj]:
    """Without those that admission gave the pod."""
    added = [each for each in wanted if each not in spec.get("tolerations", [])]
    return [*template.get("tolerations", []), *added]
