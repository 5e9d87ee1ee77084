"""Combines the manual steps for all the constraints that one node does not meet."""

from collections.abc import Sequence
from dataclasses import replace

from scheddoctor.fit.actions import ManualStep, StepKind
from scheddoctor.fit.answer import Constraint, SuggestedChange
from scheddoctor.fit.change_search import intended_change
from scheddoctor.fit.context import FitContext
from scheddoctor.fit.failure import FilterFailure
from scheddoctor.fit.filters.node_affinity import nodes_named_by_affinity
from scheddoctor.fit.filters.volume_binding import nodes_named_by_volumes
from scheddoctor.fit.nodes import HOSTNAME_LABEL, Node
from scheddoctor.kube.fields import get_map

_AVOIDED_BY_A_NEW_NODE = (StepKind.FREE_RESOURCES, StepKind.FREE_PORT)


def manual_changes(
    context: FitContext, failures: Sequence[FilterFailure], node: Node
) -> list[SuggestedChange]:
    """Returns the steps that together let the pod run on this node, or on a new one.

    If an intended edit meets only some of the constraints, it is one of the steps.
    """
    # While the pod itself is rejected, no step on a node helps.
    failures = [failure for failure in failures if failure.in_pre_filter] or failures
    intended = {failure: edit for failure in failures if (edit := intended_change(failure.unmet, node))}
    others = [failure for failure in failures if failure not in intended]
    if not others:
        return _steps_for(context, failures, node)  # They are an alternative to the intended edits.
    steps = _steps_for(context, others, node)
    return [*intended.values(), *steps] if steps else []


def _steps_for(context: FitContext, failures: Sequence[FilterFailure], node: Node) -> list[SuggestedChange]:
    steps = [step for failure in failures if (step := failure.unmet.manual_step(node))]
    steps = list(dict.fromkeys(_merge_freeing_steps(steps, node)))
    if context.is_owned_by("DaemonSet"):
        # A new node would get a pod of its own, and this one would still wait.
        steps = [step for step in steps if step.kind is not StepKind.ADD_NODE]
    elif steps and steps[0].kind is StepKind.ADD_NODE:
        # A new node need not have this node's other problems, so their steps are left out.
        reminder = ". The node must also meet the pod's other constraints" if len(steps) > 1 else ""
        return [replace(as_change(steps[0]), other_steps=(steps[0].text + reminder,))]
    if steps and any(failure.unmet.constraint is Constraint.CORDON for failure in failures):
        # The steps would achieve nothing on a node that stays cordoned.
        steps.append(ManualStep(f"uncordon node {node.name}, unless it is cordoned for maintenance"))
    elif len(steps) == 1 and steps[0].kind in _AVOIDED_BY_A_NEW_NODE and _may_use_a_new_node(context):
        return [replace(as_change(steps[0]), other_steps=(f"{steps[0].text}, or add a similar node",))]
    return [as_change(step) for step in steps]


def as_change(step: ManualStep) -> SuggestedChange:
    return SuggestedChange((step,), other_steps=(step.text,), has_manual_steps=True)


def _may_use_a_new_node(context: FitContext) -> bool:
    """Whether nothing ties the pod to nodes by their names, as a local volume does."""
    return not (
        context.is_owned_by("DaemonSet")
        or HOSTNAME_LABEL in get_map(context.spec, "nodeSelector")
        or nodes_named_by_affinity(context)
        or nodes_named_by_volumes(context)
    )


def _merge_freeing_steps(steps: list[ManualStep], node: Node) -> list[ManualStep]:
    """Gives all the steps that free a resource one wording, if the node is short of several."""
    if sum(step.kind is StepKind.FREE_RESOURCES for step in steps) < 2:
        return steps
    merged = ManualStep(f"move pods off node {node.name} until the pending pod fits", StepKind.FREE_RESOURCES)
    return [merged if step.kind is StepKind.FREE_RESOURCES else step for step in steps]
