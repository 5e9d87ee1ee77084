"""The entry points of the fit model: what to read, which nodes to examine, and whether the pod fits."""

from itertools import islice

from scheddoctor.fit.answer import NodeFit
from scheddoctor.fit.blocker import explain_no_fit
from scheddoctor.fit.change_search import correct_typos
from scheddoctor.fit.context import FitContext
from scheddoctor.fit.filters import PLUGINS
from scheddoctor.fit.first_reasons import count_first_reasons
from scheddoctor.fit.framework import run_filters
from scheddoctor.fit.nearest_nodes import group_nearest_first
from scheddoctor.fit.nodes import Node, NodeIndex, NodeSet
from scheddoctor.fit.reads import Read
from scheddoctor.fit.reasons import ReasonsByNode, pre_filter_reasons
from scheddoctor.fit.resources.requests import parse_amount
from scheddoctor.fit.snapshot import Snapshot
from scheddoctor.kube.objects import Obj

_FEASIBLE_BEFORE_NEAR_MISSES = 8
_NEAR_MISS_GROUPS = 4
_NODES_PER_NEAR_MISS_GROUP = 4


def required_reads(pod: Obj, snapshot: Snapshot) -> list[Read]:
    """Returns what the filters need for this pod, besides the nodes and the pods on them.

    One object can lead to others, as a claim leads to a volume and a class. So the caller adds what it has
    read to the snapshot and calls again, until nothing new is returned.
    """
    context = FitContext(pod, snapshot)
    reads = list(context.required_reads())
    for plugin in PLUGINS:
        reads += plugin.required_reads(context)
    return list(dict.fromkeys(reads))


def nodes_to_examine(pod: Obj, snapshot: Snapshot) -> list[str]:
    """Returns the names of the nodes whose pods could decide the answer, the most promising first.

    They are the nodes that no filter has rejected so far, and a few near misses on which to check a change.
    """
    result, _ = correct_typos(run_filters(FitContext(pod, snapshot)))
    nodes = snapshot.nodes
    groups = group_nearest_first(result.failures, nodes.all & ~result.feasible)
    near_misses = []
    for group, failures in islice(groups, _NEAR_MISS_GROUPS):
        if not any(failure.in_pre_filter for failure in failures):
            near_misses += _names_largest_first(nodes, group)[:_NODES_PER_NEAR_MISS_GROUP]
    feasible = _names_largest_first(nodes, result.feasible)
    return feasible[:_FEASIBLE_BEFORE_NEAR_MISSES] + near_misses + feasible[_FEASIBLE_BEFORE_NEAR_MISSES:]


def fit_pod(pod: Obj, snapshot: Snapshot, replicas: int = 1) -> NodeFit:
    """Evaluates the pod against every node. If none fits, the answer says why and what to change.

    `replicas` is the number of such pods that wait. A cause has to explain why most of them do.
    """
    context = FitContext(pod, snapshot)
    result = run_filters(context)
    blocker, changes = (None, []) if result.fitting else explain_no_fit(result, replicas)
    first_reasons, exact = count_first_reasons(result)
    return NodeFit(
        pre_filter_reasons=pre_filter_reasons(result),
        reasons_by_node=ReasonsByNode(result),
        fitting_nodes=snapshot.nodes.names(result.fitting),
        undecided_nodes=snapshot.nodes.names(result.undecided),
        examined_nodes=snapshot.examined_names,
        first_reasons=first_reasons,
        first_reasons_are_exact=exact,
        not_evaluated=list(dict.fromkeys(context.not_evaluated)),
        blocker=blocker,
        changes=changes,
        snapshot=snapshot,
    )


def _names_largest_first(nodes: NodeIndex, group: NodeSet) -> list[str]:
    def negated_size(node: Node) -> list[int]:
        return [-parse_amount(resource, node.allocatable.get(resource, 0)) for resource in ("cpu", "memory")]

    def rank_by_size() -> dict[Node, int]:
        return {node: rank for rank, node in enumerate(sorted(nodes, key=negated_size))}

    ranks = nodes.memoize("rank by size", rank_by_size)
    return [node.name for node in sorted(nodes.members(group), key=ranks.__getitem__)]
