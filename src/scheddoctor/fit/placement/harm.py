"""Orders the changes for a workload, so that the first does no harm and places the most pods."""

from fractions import Fraction

from scheddoctor.fit.actions import EditKind, ManualStep, StepKind
from scheddoctor.fit.answer import SuggestedChange, WorkloadChange
from scheddoctor.kube import quantity

_SHARE_OF_A_MODEST_CUT = Fraction(1, 2)
_OPENS_OTHER_NODES = (EditKind.DROP_NODE_SELECTOR, EditKind.DROP_NODE_AFFINITY, EditKind.ADD_TOLERATION)
_FREES_A_NODE = (StepKind.FREE_RESOURCES, StepKind.FREE_PORT)


def rank(candidate: WorkloadChange, *, edits_a_job: bool) -> tuple[bool, ...]:
    """Returns a sort key. Changes with equal keys keep the order that they have for one pod."""
    change, placement = candidate.change, candidate.placement
    return (
        does_harm(candidate, edits_a_job=edits_a_job),
        moves_healthy_pods(candidate),
        not change.is_intended,
        bool(placement and placement.pending_after),
        bool(placement and placement.restarted),
        # More capacity is seldom at hand, so a small cut comes before it.
        not _is_modest_cpu_cut(change),
    )


def does_harm(candidate: WorkloadChange, *, edits_a_job: bool) -> bool:
    """Whether it lowers anything but CPU, deletes a Job that has running pods, or adds pending pods."""
    lowers = any(resource != "cpu" for resource, _, _ in _lowered_requests(candidate.change))
    placement = candidate.placement
    if lowers or not placement:
        return lowers
    # On the nodes that were not examined there may be room for the rest, and a typo is worth that chance.
    is_worse = placement.pending_after > placement.pending and not (
        placement.unexamined_nodes and candidate.change.is_intended
    )
    return is_worse or (edits_a_job and placement.restarted > 0)


def moves_healthy_pods(candidate: WorkloadChange) -> bool:
    change = candidate.change
    if change.is_intended:
        return False
    restarts = candidate.placement is not None and candidate.placement.restarted > 0
    opens_nodes = any(
        isinstance(action, tuple) and action[0] in _OPENS_OTHER_NODES for action in change.actions
    )
    return bool(change.evicted) or frees_a_node(change) or (restarts and opens_nodes)


def frees_a_node(change: SuggestedChange) -> bool:
    return any(isinstance(action, ManualStep) and action.kind in _FREES_A_NODE for action in change.actions)


def _lowered_requests(change: SuggestedChange) -> list[tuple[str, str, str]]:
    """Returns each resource that the change lowers, with its old and its new amount."""
    return [
        (action[1], action[2], action[3])
        for action in change.actions
        if isinstance(action, tuple) and action[0] is EditKind.LOWER_REQUEST
    ]


def _is_modest_cpu_cut(change: SuggestedChange) -> bool:
    lowered = _lowered_requests(change)
    if len(lowered) != 1 or not all("resources" in field.path for field in change.field_changes):
        return False
    resource, old, new = lowered[0]
    return resource == "cpu" and quantity.parse(new) >= _SHARE_OF_A_MODEST_CUT * quantity.parse(old)
