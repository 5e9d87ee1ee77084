"""Turns the fit model's changes to a pod into edits of the workload that owns it."""

from collections.abc import Iterator

from scheddoctor.api import (
    Cluster,
    Edit,
    FieldChange,
    KeyPath,
    Manual,
    Obj,
    Patch,
    Ref,
    SetKey,
    SuggestedChange,
    Unavailable,
    Workload,
    dig,
    dotted,
    owner_ref,
)
from scheddoctor_checks.unschedulable.unschedulable_pod import UnschedulablePod

_CONTAINER_LISTS = ("containers", "initContainers")


def edits_for(pod: UnschedulablePod, change: SuggestedChange) -> Iterator[Edit]:
    workload = pod.workload
    cron_job = _cron_job_of(workload, pod.cluster)
    if cron_job and any(field.ref == pod.example.ref for field in change.field_changes):
        yield Manual(f"After the change, delete {workload.ref}, because only new Jobs get the new template.")
    for field in change.field_changes:
        if field.ref.kind == "Node":
            yield Patch(_listed_node(field.ref.name, pod.cluster), field.path, field.value)
        elif field.ref.kind == "KubeSchedulerConfiguration":
            yield from _edit_extender(field, pod)
        elif field.ref.kind == "Deployment":
            yield Patch(workload.raw, field.path, field.value)
        elif _template_is_unknown(pod):
            yield Manual(f"In the pod template of {pod.owner}, {_describe(field, pod.example.raw)}.")
        else:
            yield _edit_template(field, pod, cron_job or workload)


def edited_object(pod: UnschedulablePod) -> Ref:
    """Returns the object in which a change to the pod's spec is made."""
    if _template_is_unknown(pod):
        return pod.owner
    return (_cron_job_of(pod.workload, pod.cluster) or pod.workload).ref


def _template_is_unknown(pod: UnschedulablePod) -> bool:
    """The workload is the pod itself if its owner cannot be read, or is of a kind that we cannot edit."""
    return pod.workload.ref == pod.example.ref and pod.owner != pod.example.ref


def template_has_changed(pod: UnschedulablePod, change: SuggestedChange) -> bool:
    """Whether the workload's template now differs from the pod in a field that the change would set."""
    spec, template = pod.example.raw["spec"], pod.workload.pod_spec
    for field in change.field_changes:
        if field.ref != pod.example.ref:
            continue
        path = _path_in_template(field, spec, template)
        in_template = dig(template, *path) if path else None
        # Admission adds to lists and maps, so only a scalar shows that the template has changed.
        if isinstance(in_template, str | int) and in_template != dig(pod.example.raw, *field.path):
            return True
    return False


def replace_pods(pod: UnschedulablePod) -> Edit:
    """Returns a patch that changes nothing, and replaces the pods that are left on the old template."""
    workload = pod.workload
    return Patch(workload.raw, workload.spec_path, workload.pod_spec, _pod_refs(pod))


def _pod_refs(pod: UnschedulablePod) -> tuple[Ref, ...]:
    return tuple(replica.ref for replica in pod.shape.pods)


def _listed_node(name: str, cluster: Cluster) -> Obj:
    """Takes the node from the list that was read, because the user may not be allowed to get one by name."""
    return next(node for node in cluster.list_visible("Node")[0] if node["metadata"]["name"] == name)


def _edit_extender(field: FieldChange, pod: UnschedulablePod) -> Iterator[Edit]:
    """Sets an extender's option in the file of the scheduler that the model evaluated the pod for."""
    name = pod.example.scheduler_name
    serving = [scheduler for scheduler in pod.cluster.schedulers if name in scheduler.names]
    scheduler = max(serving, key=lambda candidate: candidate.active)
    for extender in scheduler.extenders:
        if extender.file and extender.index == field.path[1]:
            yield SetKey(scheduler, extender.file, field.path, field.value)


def _cron_job_of(workload: Workload, cluster: Cluster) -> Workload | None:
    owner = owner_ref(workload.raw)
    if owner.kind != "CronJob":
        return None
    try:
        cron_job = cluster.get(owner.kind, owner.namespace, owner.name)
    except Unavailable:
        return None
    return Workload(cron_job) if cron_job else None


def _describe(field: FieldChange, pod: Obj) -> str:
    """Returns the change as an instruction, for when it cannot be given as a patch."""
    path = field.path[1:]
    target = dotted(path)
    if path[0] in _CONTAINER_LISTS and len(path) > 2:
        target = f"{dotted(path[2:])} of container {dig(pod['spec'], *path[:2], 'name')}"
    if field.value is None:
        return f"remove {target}"
    return (
        f"set {target} to {field.value}"
        if isinstance(field.value, str | int)
        else f"change {target} as described above"
    )


def _edit_template(field: FieldChange, pod: UnschedulablePod, workload: Workload) -> Edit:
    spec, template = pod.example.raw["spec"], workload.pod_spec
    path, value = _path_in_template(field, spec, template), field.value
    if path is None or (value is None and dig(template, *path) is None):
        return Manual(
            f"The pod has a setting that is not in the template of {workload.ref}. If a webhook or a policy "
            f"adds the setting, {_describe(field, pod.example.raw)} there. "
            "If the pod was created from an older template, delete the pod."
        )
    if path == ("tolerations",):
        # The pod also has the tolerations that admission added, which do not belong in the template.
        added = [toleration for toleration in value if toleration not in spec.get("tolerations", [])]
        value = [*template.get("tolerations", []), *added]
    return Patch(workload.raw, (*workload.spec_path, *path), value, _pod_refs(pod))


def _path_in_template(field: FieldChange, spec: Obj, template: Obj) -> KeyPath | None:
    """Returns the field's path inside the template's pod spec, or None if that lacks the container.

    Containers are matched by name, because a webhook may have added some to the pod.
    """
    path = field.path[1:]
    if path[0] not in _CONTAINER_LISTS or len(path) < 2:
        return path
    names = [container["name"] for container in template.get(str(path[0]), [])]
    name = dig(spec, *path[:2], "name")
    return (path[0], names.index(name), *path[2:]) if name in names else None
