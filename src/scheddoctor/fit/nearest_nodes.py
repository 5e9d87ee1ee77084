"""Finds the nodes that come nearest to fitting the pod."""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from typing import NamedTuple

from scheddoctor.fit.context import FitContext
from scheddoctor.fit.failure import FilterFailure, ResourceShortage
from scheddoctor.fit.nodes import Node, NodeSet


class _PartialGroup(NamedTuple):
    """Nodes that agree on the failures tested so far. The order of the fields is the order of the search."""

    distance: int
    untested: int
    nodes: NodeSet
    failures: list[FilterFailure]


def group_nearest_first(
    failures: Sequence[FilterFailure], among: NodeSet
) -> Iterator[tuple[NodeSet, list[FilterFailure]]]:
    """Yields each group of nodes that have the same failures, with those failures, by total `Distance`.

    This is a best-first search, so it splits no more groups than the caller consumes.
    """
    heap = [_PartialGroup(0, len(failures), among, [])] if among else []
    while heap:
        distance, untested, nodes, failed = heappop(heap)
        if not untested:
            yield nodes, failed
            continue
        failure = failures[-untested]
        if rejected := nodes & failure.nodes:
            farther = distance + failure.unmet.distance
            heappush(heap, _PartialGroup(farther, untested - 1, rejected, [*failed, failure]))
        if passed := nodes & ~failure.nodes:
            heappush(heap, _PartialGroup(distance, untested - 1, passed, failed))


def best_node(context: FitContext, group: NodeSet, failures: Sequence[FilterFailure]) -> Node:
    """Returns the node of a group with the most of its scarcest resource free, preferring examined nodes."""
    candidates = context.nodes.members(group & context.snapshot.examined or group)
    shortages = [failure.unmet for failure in failures if isinstance(failure.unmet, ResourceShortage)]
    if not shortages:
        return candidates[0]
    return max(candidates, key=lambda node: min([shortage.free_share(node) for shortage in shortages]))
