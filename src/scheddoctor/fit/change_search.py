"""Finds the smallest changes that let the pod fit. Each is checked by applying it and filtering again."""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import replace
from itertools import islice
from typing import Any, NamedTuple

from scheddoctor.fit.answer import FieldChange, SuggestedChange
from scheddoctor.fit.context import FitContext
from scheddoctor.fit.failure import UnmetConstraint
from scheddoctor.fit.framework import FilterResult, run_filters
from scheddoctor.fit.nearest_nodes import best_node, group_nearest_first
from scheddoctor.fit.nodes import Node, NodeSet
from scheddoctor.fit.priority_class import raise_priority
from scheddoctor.fit.resources.extender_resources import SCHEDULER_CONFIG, profile_after
from scheddoctor.kube.key_path import KeyPath
from scheddoctor.kube.objects import Obj, dig

_MAX_GROUPS_TRIED = 40
_MAX_SOLUTIONS = 6
_MAX_EDITS = 10


class Typo(NamedTuple):
    """A constraint that is unmet because of a misspelling in the pod, and the edit that corrects it."""

    unmet: UnmetConstraint
    correction: SuggestedChange


class _Solution(NamedTuple):
    """Some edits, and the nodes that the pod fits after all of them."""

    edits: list[SuggestedChange]
    nodes: NodeSet


def correct_typos(result: FilterResult) -> tuple[FilterResult, list[Typo]]:
    """Returns the result for the pod with its misspellings corrected, and those misspellings.

    Only the corrected pod shows which nodes it was meant for.
    """
    typos: list[Typo] = []
    while len(typos) < _MAX_EDITS and (typo := _first_typo(result)):
        typos.append(typo)
        result = run_filters(apply_change(result.context, typo.correction))
    return result, typos


def find_changes(result: FilterResult, corrections: list[SuggestedChange]) -> list[SuggestedChange]:
    """Returns alternative changes that let the pod fit, starting with those that give up least.

    `result` is for a pod that already has the corrections, so every change begins with them.
    """
    solutions = sorted(_find_solutions(result), key=_cost)
    changes: dict[frozenset[KeyPath], SuggestedChange] = {}
    for edits, nodes in solutions:
        paths = frozenset(field.path for edit in edits for field in edit.field_changes)
        # A solution that edits every field that a cheaper one does is no real alternative to it.
        if not any(cheaper <= paths for cheaper in changes):
            changes[paths] = combine(corrections + edits, result.context.nodes.names(nodes))
    found = list(changes.values())
    if preempting := raise_priority(result):
        found.append(combine([*corrections, preempting], preempting.nodes))
    return sorted(found, key=lambda change: not change.is_intended)


def combine(parts: Sequence[SuggestedChange], nodes: Sequence[str] = ()) -> SuggestedChange:
    """Returns one change that makes all the parts, after which the pod fits on `nodes`."""
    distinct = {part.actions: part for part in parts}
    last_values = {(field.ref, field.path): field for part in parts for field in part.field_changes}
    return SuggestedChange(
        actions=tuple(action for actions in distinct for action in actions),
        pod_edits=tuple(edit for part in distinct.values() for edit in part.pod_edits),
        other_steps=tuple(step for part in distinct.values() for step in part.other_steps),
        field_changes=tuple(last_values.values()),
        has_manual_steps=any(part.has_manual_steps for part in parts),
        gives_up=" ".join(dict.fromkeys(part.gives_up for part in parts if part.gives_up)),
        nodes=tuple(nodes),
        is_intended=all(part.is_intended for part in parts),
        evicted=tuple(ref for part in parts for ref in part.evicted),
    )


def intended_change(unmet: UnmetConstraint, node: Node) -> SuggestedChange | None:
    """Returns the edit that was plainly meant for this constraint, marked as such."""
    change = unmet.intended_change(node)
    return change and _as_intended(change)


def _as_intended(change: SuggestedChange) -> SuggestedChange:
    return replace(change, is_intended=True)


def _first_typo(result: FilterResult) -> Typo | None:
    for failure in result.failures:
        if correction := failure.unmet.typo_correction():
            return Typo(failure.unmet, _as_intended(correction))
    return None


def _find_solutions(result: FilterResult) -> list[_Solution]:
    """Tries the best node of each of the nearest groups."""
    context = result.context
    unchangeable = [failure for failure in result.failures if not failure.unmet.offers_change]
    candidates = context.snapshot.examined & result.nodes_passing(unchangeable)
    solutions = []
    for group, failures in islice(group_nearest_first(result.failures, candidates), _MAX_GROUPS_TRIED):
        if solution := _solve_for(result, best_node(context, group, failures)):
            solutions.append(solution)
        if len(solutions) == _MAX_SOLUTIONS:
            break
    return solutions


def _solve_for(result: FilterResult, node: Node) -> _Solution | None:
    """Makes edits that bring the pod nearer to this node, until it fits there or elsewhere.

    The filters run again after each edit, because one edit can alter another failure: a node selector
    decides which nodes a spread constraint counts.
    """
    edits: list[SuggestedChange] = []
    while not result.fitting:
        edit = _next_edit(result, node)
        if edit is None or len(edits) == _MAX_EDITS:
            return None
        edits.append(edit)
        result = run_filters(apply_change(result.context, edit))
    return _Solution(edits, result.fitting)


def _next_edit(result: FilterResult, node: Node) -> SuggestedChange | None:
    """Returns the edit for the node's first failure, provided that each of its failures has one."""
    constraints = [failure.unmet for failure in result.failures if failure.nodes & node.bit]
    edits = [
        intended_change(unmet, node) or unmet.change_for(node) if unmet.offers_change else None
        for unmet in constraints
    ]
    return edits[0] if edits and all(edits) else None


def _cost(solution: _Solution) -> tuple[bool, int, int]:
    """Puts the intended solutions first, and orders the rest by how much they give up, then by size.

    An uncordon is the least to give up.
    """
    losses = [edit for edit in solution.edits if edit.gives_up and not _is_uncordon(edit.field_changes[0])]
    return not all(edit.is_intended for edit in solution.edits), len(losses), len(solution.edits)


def _is_uncordon(field: FieldChange) -> bool:
    """Uncordoning is the only change that the model makes to a node."""
    return field.ref.kind == "Node"


def apply_change(context: FitContext, change: SuggestedChange) -> FitContext:
    """Returns the context as it would be after the change. The original is left as it is."""
    pod = context.pod | {"spec": deepcopy(context.spec)}
    taints, snapshot = context.taints, context.snapshot
    for field in change.field_changes:
        if _is_uncordon(field):
            taints = taints.after_uncordon(context.nodes.by_name[field.ref.name])
        elif field.ref == SCHEDULER_CONFIG:
            snapshot = replace(snapshot, profile=profile_after(snapshot.profile, field))
        else:
            _set_field(pod, field)
    return FitContext(pod, snapshot, taints)


def _set_field(pod: Obj, field: FieldChange) -> None:
    parent: Any = pod
    for key in field.path[:-1]:
        if isinstance(key, str) and not isinstance(dig(parent, key), dict | list):
            parent[key] = {}
        parent = parent[key]
    if field.value is None:
        parent.pop(field.path[-1], None)
    else:
        parent[field.path[-1]] = deepcopy(field.value)
