"""Turns the model's changes to a pod into edits of the workload that owns it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from scheddoctor.api import (
    Change,
    Cluster,
    Edit,
    Fit,
    Fix,
    KeyPath,
    Manual,
    Obj,
    Patch,
    PodShape,
    Setting,
    Workload,
    dig,
    dotted,
    listing,
)

_MOST_WORKLOADS = 10


def fixes_for(alike: list[tuple[PodShape, Fit]], cluster: Cluster) -> list[Fix]:
    """The first shape's changes, each made for every shape that it suits."""
    fixes = []
    for change in _in_order(alike[0][1].changes):
        suited = [
            (shape, own) for shape, fit in alike for own in fit.changes if own.summary == change.summary
        ]
        edits = [edit for shape, own in suited[:_MOST_WORKLOADS] for edit in _edits(shape, own, cluster)]
        unique = list({repr(edit): edit for edit in edits}.values())
        if len(alike) > min(len(suited), _MOST_WORKLOADS):
            unique.append(Manual("This does not cover all of these pods: diagnose again afterwards."))
        where = f"It then fits {listing(change.nodes, most=2)}." if change.nodes else ""
        fixes.append(
            Fix(" ".join(filter(None, (_sentence(change.summary), where, change.gives_up))), *unique)
        )
    return fixes


def _in_order(changes: Sequence[Change]) -> Sequence[Change]:
    """More room is always safe and seldom at hand, so it is named beside the smaller request."""
    if len(changes) < 2 or changes[0].settings or not changes[1].settings:
        return changes
    room, smaller, *rest = changes
    if not all("resources" in setting.path for setting in smaller.settings):
        return changes
    price = f"{smaller.gives_up} To give up nothing, {_sentence(room.summary[0].lower() + room.summary[1:])}"
    return [replace(smaller, gives_up=price), *rest]


def _sentence(text: str) -> str:
    return f"{text.removesuffix('.')}."


def _edits(shape: PodShape, change: Change, cluster: Cluster) -> Iterator[Edit]:
    yield from (Manual(step) for step in change.steps if step != _sentence(change.summary))
    for setting in change.settings:
        ref = setting.ref
        if ref == shape.example.ref:
            yield _in_owner(setting, shape, cluster.workload_of(shape.example))
        elif obj := _read(setting, cluster):
            yield Patch(obj, setting.path, setting.value)


def _read(setting: Setting, cluster: Cluster) -> Obj | None:
    ref = setting.ref
    if ref.kind == "Node":  # They were listed, and the user may have no right to get one.
        return next(node for node in cluster.list("Node") if node["metadata"]["name"] == ref.name)
    return cluster.get(ref.kind, ref.namespace, ref.name)


def _in_owner(setting: Setting, shape: PodShape, workload: Workload) -> Edit:
    spec, template = shape.example.raw["spec"], workload.pod_spec
    path, value = _in_template(setting.path[1:], spec, template), setting.value
    if path is None or (value is None and dig(template, *path) is None):
        what = dotted(setting.path[1:])
        return Manual(f"{workload.ref} does not set {what}: change the webhook or policy that adds it.")
    if path == ("tolerations",):
        value = _own_tolerations(value, spec, template)
    waiting = tuple(pod.ref for pod in shape.pods)
    return Patch(workload.raw, (*workload.spec_path, *path), value, waiting)


def _in_template(path: KeyPath, spec: Obj, template: Obj) -> KeyPath | None:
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
