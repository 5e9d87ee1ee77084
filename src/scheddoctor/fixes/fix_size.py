"""Shortens a fix that edits more objects than a person can review, and says how much of it is left."""

from collections.abc import Sequence

from scheddoctor.findings.edits import Edit, Fix, Inspect, Manual, Patch, Reassign
from scheddoctor.kube.objects import Ref
from scheddoctor.text.wording import count

MAX_OBJECTS_SHOWN = 20
_EXAMPLES_SHOWN = 5
"""A fix that cannot be shown whole is a pattern to repeat, for which a few objects are enough."""
_MAX_STEPS_SHOWN = 20


def shortened(fix: Fix) -> Fix:
    """Keeps the edits of the objects with the most waiting pods, and the first steps for a person."""
    pods_by_object: dict[Ref, set[Ref]] = {}
    for edit in fix.edits:
        if isinstance(edit, Patch | Reassign):
            pods_by_object.setdefault(_edited_object(edit), set()).update(_waiting_pods(edit))
    steps = [edit for edit in fix.edits if isinstance(edit, Manual)]
    if len(pods_by_object) <= MAX_OBJECTS_SHOWN and len(steps) <= _MAX_STEPS_SHOWN:
        return fix

    kept = sorted(pods_by_object, key=lambda ref: -len(pods_by_object[ref]))
    if len(kept) > MAX_OBJECTS_SHOWN:
        kept = kept[:_EXAMPLES_SHOWN]
    edits: list[Edit] = [
        edit
        for edit in fix.edits
        if (
            _edited_object(edit) in kept
            if isinstance(edit, Patch | Reassign)
            else not isinstance(edit, Manual)
        )
    ]
    sentences = [fix.summary]
    if len(steps) > _MAX_STEPS_SHOWN:
        sentences.append(f"Only the first {_MAX_STEPS_SHOWN} of {len(steps)} steps are shown.")
    if len(kept) < len(pods_by_object):
        sentences.append(_describe_coverage(kept, pods_by_object))
        edits += _list_reassigned_pods(fix.edits)
    return Fix(" ".join(sentences), *steps[:_MAX_STEPS_SHOWN], *edits)


def _edited_object(edit: Patch | Reassign) -> Ref:
    return Ref.of(edit.obj) if isinstance(edit, Patch) else edit.workload.ref


def _waiting_pods(edit: Patch | Reassign) -> Sequence[Ref]:
    return edit.waiting if isinstance(edit, Patch) else [pod.ref for pod in edit.pods]


def _describe_coverage(kept: list[Ref], pods_by_object: dict[Ref, set[Ref]]) -> str:
    covered = f"{len(kept)} of the {len(pods_by_object)} objects"
    all_pods = sum(map(len, pods_by_object.values()))
    if all(ref.kind == "Pod" for ref in pods_by_object):
        covered = f"{len(kept)} of the {len(pods_by_object)} pods"
    elif all_pods:
        covered += f", and {sum(len(pods_by_object[ref]) for ref in kept)} of their {count(all_pods, 'pod')}"
    return f"The commands cover only {covered}. Make the same change to the others."


def _list_reassigned_pods(edits: Sequence[Edit]) -> list[Inspect]:
    """Returns the commands that list the pods which still ask for the old scheduler."""
    names = {pod.scheduler_name for edit in edits if isinstance(edit, Reassign) for pod in edit.pods}
    return [
        Inspect(
            ["kubectl", "get", "pods", "-A", f"--field-selector=spec.schedulerName={name},spec.nodeName="]
        )
        for name in sorted(names)
    ]
