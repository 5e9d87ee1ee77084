"""Turns the fit model's changes into the fixes of a `no-node-fits` finding."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from scheddoctor.api import (
    Edit,
    Fix,
    Manual,
    Obj,
    Patch,
    Ref,
    SuggestedChange,
    Workload,
    dig,
    listing,
    quantity,
)
from scheddoctor_checks.unschedulable.unschedulable_pod import UnschedulablePod
from scheddoctor_checks.unschedulable.workload_edits import (
    edited_object,
    edits_for,
    replace_pods,
    template_has_changed,
)

_MAX_WORKLOADS_PER_FIX = 10
_MAX_NAMED = 2
_MIN_SHARE_FOR_FIRST_FIX = Fraction(1, 2)
"""Lowering a request by more than half is never put ahead of adding capacity."""
_MAX_UNAVAILABLE = ("spec", "strategy", "rollingUpdate", "maxUnavailable")


class _PodChange(NamedTuple):
    pod: UnschedulablePod
    change: SuggestedChange


def fixes_for(same_cause: list[UnschedulablePod]) -> list[Fix]:
    """Returns a fix for each change of the first pod, applied to all the pods that have the same change."""
    first = same_cause[0]
    if any(template_has_changed(first, change) for change in first.fit.changes):
        summary = (
            f"Replace the pending pods of {first.workload.ref}. "
            "Its pod template has changed since they were created."
        )
        return [Fix(summary, replace_pods(first))]
    fixes = [_fix(change, same_cause) for change in _ordered_changes(first)]
    if _is_blocked_by_own_rollout(first):
        fixes.insert(0, _let_rollout_stop_old_pod(first.workload))
    return fixes


def combined_safe_fixes(unschedulable: list[UnschedulablePod]) -> list[Fix]:
    """Returns at most one fix, which makes each pod's first change if that is an edit that loses nothing."""
    first_changes = [_PodChange(pod, pod.fit.changes[0]) for pod in unschedulable if pod.fit.changes]
    safe = [
        _PodChange(pod, change)
        for pod, change in first_changes
        if change.field_changes and not change.gives_up and not template_has_changed(pod, change)
    ][:_MAX_WORKLOADS_PER_FIX]
    if not safe:
        return []
    by_actions: dict[Hashable, list[_PodChange]] = {}
    for pod_change in safe:
        by_actions.setdefault(pod_change.change.actions, []).append(pod_change)
    return [Fix(" ".join(map(_summary, by_actions.values())), *_edits(safe))]


def smallest_remaining_share(pod: UnschedulablePod) -> Fraction:
    """Returns the smallest share of a request that one of the pod's changes leaves. It is 1 by default."""
    shares = [_remaining_share(pod, change) for change in pod.fit.changes]
    return min((share for share in shares if share), default=Fraction(1))


def _fix(change: SuggestedChange, same_cause: list[UnschedulablePod]) -> Fix:
    covered = [
        _PodChange(pod, own_change)
        for pod in same_cause
        for own_change in pod.fit.changes
        if own_change.actions == change.actions
    ]
    edits = _edits(covered)
    covered_owners = min(len({pod.owner for pod, _ in covered}), _MAX_WORKLOADS_PER_FIX)
    if covered_owners < len({pod.owner for pod in same_cause}):
        edits.append(Manual("This fix covers only some of the pods. Run scheddoctor again after it."))

    sentences = [_summary(covered)]
    if change.nodes:
        # The change was checked for one pod, and the others may compete for the same resources.
        is_one_pod = sum(len(pod.shape.pods) for pod in same_cause) == 1
        subject = "The pod" if is_one_pod else "At least one pod"
        sentences.append(f"{subject} then fits {_where(change)}.")
    if evicted := [ref.path for _, own_change in covered for ref in own_change.evicted]:
        sentences.append(f"To make room, the scheduler would probably evict {listing(evicted, most=6)}.")
    if change.gives_up:
        sentences.append(change.gives_up)
    return Fix(" ".join(sentences), *edits)


def _summary(same_change: list[_PodChange]) -> str:
    """Returns the sentences for one change that is made for several pods, naming the objects to edit."""
    edited = dict.fromkeys(edited_object(pod) for pod, _ in same_change[:_MAX_WORKLOADS_PER_FIX])
    names = [str(ref) for ref in edited]
    if len(names) > _MAX_NAMED:
        names[1:] = [f"{len(names) - 1} other workloads"]
    return same_change[0].change.summary(listing(names))


def _where(change: SuggestedChange) -> str:
    nodes = change.nodes
    if [field.ref for field in change.field_changes] == [Ref("Node", "", name) for name in nodes]:
        return "there"  # The summary has just named the node to uncordon.
    if len(nodes) > _MAX_NAMED:
        return f"on node {nodes[0]} or one of {len(nodes) - 1} others"
    return f"on node {' or '.join(nodes)}"


def _edits(pod_changes: list[_PodChange]) -> list[Edit]:
    """Returns the distinct edits of these changes. Manual steps need none, because the summary has them."""
    edits: list[Edit] = []
    for pod, change in pod_changes[:_MAX_WORKLOADS_PER_FIX]:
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


def _ordered_changes(pod: UnschedulablePod) -> Sequence[SuggestedChange]:
    """Puts a modestly lower request in place of the manual step, because more capacity is seldom at hand.

    The lower request then names that step as the way to keep the request.
    """
    changes = pod.fit.changes
    if len(changes) < 2 or changes[0].field_changes:
        return changes
    manual, lower_request, *others = changes
    share = _remaining_share(pod, lower_request)
    if share is None or share < _MIN_SHARE_FOR_FIRST_FIX:
        return changes
    steps = manual.summary(str(edited_object(pod)))
    gives_up = f"{lower_request.gives_up} Or, instead of lowering it, {steps[0].lower()}{steps[1:]}"
    return [replace(lower_request, gives_up=gives_up), *others]


def _is_blocked_by_own_rollout(pod: UnschedulablePod) -> bool:
    """Whether only its Deployment's old pods keep it off some node, and the rollout may stop none of them."""
    workload = pod.workload
    if workload.ref.kind != "Deployment" or _may_stop_a_pod_first(workload):
        return False

    def includes_old_pod(refs: Sequence[Ref]) -> bool:
        return any(_is_older_revision(ref, workload.ref, pod.example.raw) for ref in refs)

    return any(
        reasons and all(includes_old_pod(reason.conflicting_pods) for reason in reasons)
        for reasons in pod.fit.reasons_by_node.values()
    )


def _may_stop_a_pod_first(deployment: Workload) -> bool:
    max_unavailable = dig(deployment.raw, *_MAX_UNAVAILABLE)
    if max_unavailable is None:
        return True
    if str(max_unavailable).endswith("%"):
        max_unavailable = int(max_unavailable[:-1]) * deployment.replicas // 100
    return bool(max_unavailable > 0)


def _is_older_revision(other: Ref, deployment: Ref, new_pod: Obj) -> bool:
    """Goes by the other pod's name, which for a Deployment is NAME-TEMPLATEHASH-SUFFIX."""
    owner_name, _, template_hash = other.name.rpartition("-")[0].rpartition("-")
    same_deployment = (other.namespace, owner_name) == (deployment.namespace, deployment.name)
    return same_deployment and template_hash != dig(new_pod, "metadata", "labels", "pod-template-hash")


def _let_rollout_stop_old_pod(deployment: Workload) -> Fix:
    return Fix(
        f"In {deployment.ref}, set maxUnavailable to 1, so that the rollout can stop an old pod first. "
        "The new pod does not fit while the old pod runs. During the rollout, one pod fewer is available.",
        Patch(deployment.raw, _MAX_UNAVAILABLE, 1),
    )
