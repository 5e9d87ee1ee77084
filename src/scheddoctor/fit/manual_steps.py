"""Combines the manual steps for all the constraints that one node does not meet."""

from collections.abc import Sequence

from scheddoctor.fit.actions import ManualStep, StepKind
from scheddoctor.fit.answer import SuggestedChange
from scheddoctor.fit.context import FitContext
from scheddoctor.fit.failure import FilterFailure
from scheddoctor.fit.nodes import Node


def manual_changes(
    context: FitContext, failures: Sequence[FilterFailure], node: Node
) -> list[SuggestedChange]:
    """Returns the steps that together let the pod run on this node, or on a new one."""
    # While the pod itself is rejected, no step on a node helps.
    failures = [failure for failure in failures if failure.in_pre_filter] or failures
    steps = [step for failure in failures if (step := failure.unmet.manual_step(node))]
    steps = list(dict.fromkeys(_merge_make_room(steps, node)))
    if context.is_owned_by("DaemonSet"):
        # A new node would get a pod of its own, and this one would still wait.
        steps = [step for step in steps if step.kind is not StepKind.ADD_NODE]
    elif steps and steps[0].kind is StepKind.ADD_NODE:
        # A new node has none of the other problems.
        steps = steps[:1]
    elif len(steps) == 1 and steps[0].kind in (StepKind.MAKE_ROOM, StepKind.FREE_PORT):
        steps = [ManualStep(f"{steps[0].text}, or add a node like it")]
    return [as_change(step) for step in steps]


def as_change(step: ManualStep) -> SuggestedChange:
    """Returns the step as a part of a change, whose summary starts in lower case as an edit's does."""
    return SuggestedChange(step.text[0].lower() + step.text[1:], (step,), has_manual_steps=True)


def _merge_make_room(steps: list[ManualStep], node: Node) -> list[ManualStep]:
    """Gives all the steps that make room one wording, if the node is short of several resources."""
    if sum(step.kind is StepKind.MAKE_ROOM for step in steps) < 2:
        return steps
    merged = ManualStep(f"Make room for it on {node.name}", StepKind.MAKE_ROOM)
    return [merged if step.kind is StepKind.MAKE_ROOM else step for step in steps]
