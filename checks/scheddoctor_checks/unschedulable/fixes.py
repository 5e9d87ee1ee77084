"""Turns the fit model's changes into the fixes of a `no-node-fits` finding."""

from collections.abc import Hashable
from fractions import Fraction
from itertools import islice
from typing import NamedTuple

from scheddoctor.api import (
    Edit,
    Fix,
    Manual,
    Placement,
    Ref,
    SuggestedChange,
    WorkloadChange,
    dig,
    listing,
    plan_workload_changes,
    quantity,
)
from scheddoctor_checks.unschedulable.placement_wording import describe_placement
from scheddoctor_checks.unschedulable.unschedulable_pod import UnschedulablePod
from scheddoctor_checks.unschedulable.workload_edits import (
    edited_object,
    edits_for,
    replace_pods,
    template_has_changed,
)

_MAX_WORKLOADS_PER_FIX = 10
_MAX_NAMED = 2


class _PodChange(NamedTuple):
    pod: UnschedulablePod
    change: SuggestedChange


def fixes_for(same_cause: list[UnschedulablePod]) -> list[Fix]:
    """Returns the fixes for all the pods, which are based on the changes of the first."""
    first = same_cause[0]
    if any(template_has_changed(first, change) for change in first.fit.changes):
        summary = (
            f"Replace the pending pods of {first.workload.ref}. "
            "Its pod template has changed since they were created."
        )
        return [Fix(summary, replace_pods(first))]
    return [_fix(planned, same_cause) for planned in _plan(same_cause)]


def combined_safe_fixes(unschedulable: list[UnschedulablePod]) -> list[Fix]:
    """Returns at most one fix, which makes each workload's first change if that edit loses nothing."""
    by_owner: dict[Ref, list[UnschedulablePod]] = {}
    for pod in unschedulable:
        if (
            pod.fit.changes
            and _loses_nothing(pod.fit.changes[0])
            and not template_has_changed(pod, pod.fit.changes[0])
        ):
            by_owner.setdefault(pod.owner, []).append(pod)
    by_actions: dict[Hashable, list[_PodChange]] = {}
    placements = []
    for pods in islice(by_owner.values(), _MAX_WORKLOADS_PER_FIX):
        for planned in _plan(pods)[:1]:
            if _loses_nothing(planned.change) and planned.placement:
                by_actions.setdefault(planned.change.actions, []).extend(_covered(planned, pods))
                placements.append(planned.placement)
    if not placements:
        return []
    placement = Placement.total(placements)
    summaries = [_summary(same[0].change, same) for same in by_actions.values()]
    edits = _edits([each for same in by_actions.values() for each in same])
    return [Fix(" ".join([*summaries, *describe_placement(placement)]), *edits, placement=placement)]


def new_node_fixes(unschedulable: list[UnschedulablePod]) -> list[Fix]:
    """Returns the fix that only adds or repairs nodes, if that places all the pods."""
    fixes = (
        _fix(planned, unschedulable)
        for planned in _plan(unschedulable)
        if not planned.change.field_changes and planned.placement and not planned.placement.pending_after
    )
    return list(islice(fixes, 1))


def _loses_nothing(change: SuggestedChange) -> bool:
    return bool(change.field_changes) and not change.gives_up and not change.has_manual_steps


def smallest_remaining_share(pod: UnschedulablePod) -> Fraction:
    """Returns the smallest share of a request that one of the pod's changes leaves. It is 1 by default."""
    shares = [_remaining_share(pod, change) for change in pod.fit.changes]
    return min((share for share in shares if share), default=Fraction(1))


def _plan(pods: list[UnschedulablePod]) -> list[WorkloadChange]:
    return plan_workload_changes([(pod.example, pod.fit) for pod in pods], pods[0].cluster)


def _covered(planned: WorkloadChange, pods: list[UnschedulablePod]) -> list[_PodChange]:
    return [_PodChange(pod, own) for pod in pods if (own := planned.by_pod.get(pod.example.ref))]


def _fix(planned: WorkloadChange, same_cause: list[UnschedulablePod]) -> Fix:
    change, placement, covered = planned.change, planned.placement, _covered(planned, same_cause)
    edits = _edits(covered)
    if placement and change.has_manual_steps and change.field_changes:
        edits.insert(0, Manual("Add the nodes first. Without them, the pods do not all fit."))
    is_for_all = placement is not None and not placement.pending_after
    if not is_for_all and len({pod.owner for pod, _ in covered}) < len({pod.owner for pod in same_cause}):
        edits.append(Manual("This fix covers only some of the pods. Run scheddoctor again after it."))

    sentences = [_summary(change, covered)]
    if placement:
        sentences += describe_placement(placement, where=_where(change), moves_pods=planned.moves_pods)
    elif change.nodes:
        sentences.append(f"At least one pod then fits {_where(change)}.")
    if evicted := [ref.path for _, own_change in covered for ref in own_change.evicted]:
        sentences.append(f"To make room, the scheduler would probably evict {listing(evicted, most=6)}.")
    if change.gives_up:
        sentences.append(change.gives_up)
    return Fix(" ".join(sentences), *edits, placement=placement)


def _summary(change: SuggestedChange, covered: list[_PodChange]) -> str:
    """Returns the sentences for one change that is made for several pods, naming the objects to edit."""
    names = [str(ref) for ref in dict.fromkeys(edited_object(pod) for pod, _ in covered)]
    if len(names) > _MAX_NAMED:
        names[1:] = [f"{len(names) - 1} other workloads"]
    return change.summary(listing(names))


def _where(change: SuggestedChange) -> str:
    if not (nodes := change.nodes):
        return ""
    if [field.ref for field in change.field_changes] == [Ref("Node", "", name) for name in nodes]:
        return "there"  # The summary has just named the node to uncordon.
    if len(nodes) > _MAX_NAMED:
        return f"on node {nodes[0]} or one of {len(nodes) - 1} others"
    return f"on node {' or '.join(nodes)}"


def _edits(pod_changes: list[_PodChange]) -> list[Edit]:
    """Returns the distinct edits of these changes. Manual steps need none, because the summary has them."""
    edits: list[Edit] = []
    for pod, change in pod_changes:
        edits += edits_for(pod, change)
    # An edit holds dicts, so it cannot be hashed.
    return list({repr(edit): edit for edit in edits}.values())


def _remaining_share(pod: UnschedulablePod, change: SuggestedChange) -> Fraction | None:
    """Returns the smallest share of a request that the change leaves, if it changes only resources."""
    if not all("resources" in field.path for field in change.field_changes):
        return None
    shares = []
    for field in change.field_changes:
        old = dig(pod.example.raw, *field.path)
        if old and quantity.parse(old):
            shares.append(quantity.parse(field.value or 0) / quantity.parse(old))
    return min(shares, default=None)
