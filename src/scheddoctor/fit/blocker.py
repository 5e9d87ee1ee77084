"""Explains why no node fits, from the nodes that are closest to fitting, and ranks the suggested changes."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from scheddoctor.fit.actions import ManualStep, StepKind
from scheddoctor.fit.answer import Constraint, NoFitCause, SuggestedChange
from scheddoctor.fit.change_search import combine, correct_typos, find_changes
from scheddoctor.fit.failure import Distance, FilterFailure, NearestNodes, ResourceShortage, UnmetConstraint
from scheddoctor.fit.framework import FilterResult
from scheddoctor.fit.manual_steps import as_change, manual_changes
from scheddoctor.fit.nearest_nodes import best_node, group_nearest_first
from scheddoctor.fit.nodes import NodeSet
from scheddoctor.fit.placement.out_of_service import lost_room, out_of_service
from scheddoctor.fit.placement.placer import NODE_STATE
from scheddoctor.text.wording import count, listing

_MAX_CHANGES = 3
_MAX_GROUPS = 3


class _Group(NamedTuple):
    """Nodes that have the same failures, and those failures with the most important first."""

    nodes: NearestNodes
    failures: list[FilterFailure]


def explain_no_fit(result: FilterResult, replicas: int) -> tuple[NoFitCause, list[SuggestedChange]]:
    """Returns the main reason why no node fits, and the changes, the safest first."""
    nodes = result.context.nodes
    if not nodes.all:
        add_node = as_change(ManualStep("add a node to the cluster", StepKind.ADD_NODE))
        return NoFitCause(Constraint.NO_NODES, "the cluster has no nodes"), [combine([add_node])]

    result, typos = correct_typos(result)
    every_node = NearestNodes(list(nodes), best=next(iter(nodes)), otherwise_fit=False, usable=nodes.all)
    causes = [_as_blocker(typo.unmet, every_node) for typo in typos]
    corrections = [typo.correction for typo in typos]
    if result.fitting:
        return _merge(causes), [combine(corrections, nodes.names(result.fitting))]

    groups, state_notes = _weigh_node_state(result, replicas)
    if not groups:
        # The pod may fit one of the undecided nodes, so giving something up could be for nothing.
        return _merge([*causes, _unexamined(result)]), [combine(corrections)] if corrections else []

    nearest = groups[0]
    causes += [_as_blocker(failure.unmet, nearest.nodes) for failure in nearest.failures]
    side_notes = [*state_notes, *_other_origins(result, nearest), *_notes_on_other_groups(groups)]
    return _merge(causes, side_notes), _changes(result, nearest, corrections)


def _as_blocker(unmet: UnmetConstraint, nearest: NearestNodes) -> NoFitCause:
    origins = [unmet.origin] if unmet.origin else []
    return NoFitCause(unmet.constraint, *unmet.describe(nearest), (*origins, *unmet.notes(nearest.best)))


def _unexamined(result: FilterResult) -> NoFitCause:
    nodes = count(result.undecided.bit_count(), "node")
    detail = f"The pod's constraints allow {nodes}, but scheddoctor did not read which pods run there."
    return NoFitCause(Constraint.UNEXAMINED, f"the cause is unknown, with {nodes} not examined", detail)


def _merge(causes: Sequence[NoFitCause], side_notes: Sequence[str] = ()) -> NoFitCause:
    """Returns the first cause, with the others among its notes."""
    first, *others = causes
    notes = list(first.notes)
    for cause in others:
        notes += [f"Also, {cause.title}. {cause.detail}".rstrip(), *cause.notes]
    return replace(first, notes=tuple(dict.fromkeys([*notes, *side_notes])))


def _weigh_node_state(result: FilterResult, replicas: int) -> tuple[list[_Group], list[str]]:
    """Returns the nearest groups, and a note on the nodes that are out of service but are not the cause.

    If the nodes in service are full, those that are not are the cause if they would hold half the replicas.
    """
    groups = list(islice(_nearest_groups(result), _MAX_GROUPS + len(NODE_STATE)))
    in_service = [group for group in groups if not any(map(_is_node_state, group.failures))]
    down = out_of_service(result, *NODE_STATE)
    if (
        not down
        or not in_service
        or any(each.unmet.distance > Distance.OCCUPIED for each in in_service[0].failures)
    ):
        return groups[:_MAX_GROUPS], []
    room = lost_room(result, down, replicas)
    only_state = [group for group in groups if all(map(_is_node_state, group.failures))]
    if room.replicas * 2 >= replicas or room.has_unexamined:
        return [*([] if only_state else _emptied_by_repair(result, room.nodes)), *groups][:_MAX_GROUPS], []
    if not only_state:
        return groups[:_MAX_GROUPS], []
    titles = listing(
        dict.fromkeys(group.failures[0].unmet.describe(group.nodes).title for group in only_state)
    )
    note = f"Also, {titles}, but that keeps only {room.replicas} of the {replicas} pods pending."
    return in_service[:_MAX_GROUPS], [note]


def _is_node_state(failure: FilterFailure) -> bool:
    return failure.unmet.constraint in NODE_STATE


def _emptied_by_repair(result: FilterResult, nodes: NodeSet) -> list[_Group]:
    """Returns the group of unhealthy nodes that look full only because their evicted pods cannot end."""
    for failure in result.failures:
        if failure.unmet.constraint is Constraint.CONDITIONS and failure.nodes & nodes:
            group = _describe_group(result, failure.nodes & nodes, [failure])
            return [group._replace(nodes=replace(group.nodes, otherwise_fit=False))]
    return []


def _nearest_groups(result: FilterResult) -> Iterator[_Group]:
    context = result.context
    among = context.snapshot.examined if result.undecided else context.nodes.all
    for nodes, failures in group_nearest_first(result.failures, among):
        if result.undecided and max(failure.unmet.distance for failure in failures) > Distance.OCCUPIED:
            return  # The pod is more likely meant for the undecided nodes than for these.
        yield _describe_group(result, nodes, failures)


def _describe_group(result: FilterResult, nodes: NodeSet, failures: list[FilterFailure]) -> _Group:
    context = result.context
    unrelated = [
        failure
        for failure in result.failures
        if failure not in failures and not isinstance(failure.unmet, ResourceShortage)
    ]
    nearest = NearestNodes(
        nodes=context.nodes.members(nodes),
        best=best_node(context, nodes, failures),
        otherwise_fit=len(failures) == 1 and not nodes & ~context.snapshot.examined,
        usable=nodes | result.nodes_passing(unrelated),
    )

    def importance(failure: FilterFailure) -> tuple[bool, bool, int]:
        return failure.in_pre_filter, failure.nodes == context.nodes.all, failure.unmet.distance

    return _Group(nearest, sorted(failures, key=importance, reverse=True))


def _other_origins(result: FilterResult, nearest: _Group) -> list[str]:
    """Returns the origins of the constraints that exclude only nodes other than the closest ones."""
    others = [failure.unmet for failure in result.failures if failure not in nearest.failures]
    return [unmet.origin for unmet in others if unmet.origin]


def _notes_on_other_groups(groups: list[_Group]) -> Iterator[str]:
    """Yields a note on the further groups that fail only one constraint, unless the pod avoids them."""
    clauses = []
    mentioned = {failure.unmet.constraint for failure in groups[0].failures}
    for nodes, failures in groups[1:]:
        unmet = failures[0].unmet
        if len(failures) > 1 or unmet.constraint in mentioned or unmet.distance >= Distance.NOT_SELECTED:
            continue
        mentioned.add(unmet.constraint)
        clauses.append(unmet.side_note(replace(nodes, is_side_note=True)))
    if clauses:
        yield f"Of the other nodes, {', and '.join(clauses)}."


def _changes(
    result: FilterResult, nearest: _Group, corrections: list[SuggestedChange]
) -> list[SuggestedChange]:
    """Returns the intended changes, then the change that gives nothing up, then the other checked changes."""
    steps = manual_changes(result.context, nearest.failures, nearest.nodes.best)
    changes = find_changes(result, corrections)
    if steps or (corrections and not changes):
        changes.insert(sum(change.is_intended for change in changes), combine(corrections + steps))
    return changes[:_MAX_CHANGES]
