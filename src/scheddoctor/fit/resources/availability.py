"""How much of one resource each node has, and how much of that is free."""

from bisect import bisect_left
from functools import cached_property

from scheddoctor.fit.context import FitContext
from scheddoctor.fit.nodes import NO_NODES, Node, NodeSet
from scheddoctor.fit.resources.requests import parse_amount, pod_request


class _NodesByAmount:
    """Nodes sorted by an amount, so that those with less than a given amount are found without a loop."""

    def __init__(self, groups: dict[int, NodeSet]) -> None:
        self._amounts = sorted(groups)
        self._cumulative = [NO_NODES]
        for amount in self._amounts:
            self._cumulative.append(self._cumulative[-1] | groups[amount])

    def below(self, amount: int) -> NodeSet:
        return self._cumulative[bisect_left(self._amounts, amount)]


class ResourceAvailability:
    """One resource on all the nodes, as one pod sees it. What holds for every pod is computed only once."""

    def __init__(self, context: FitContext, resource: str) -> None:
        self._context = context
        self._resource = resource
        self.allocatable = context.nodes.memoize(("allocatable", resource), self._read_allocatable)
        self._left_by_bound_pods = context.snapshot.memoize(("free", resource), self._subtract_bound_pods)

    @cached_property
    def free(self) -> dict[Node, int]:
        """What bound and nominated pods leave. For a node that was not examined, this is an upper limit."""
        context = self._context
        if not context.nominated_pods:
            return self._left_by_bound_pods
        free = dict(self._left_by_bound_pods)
        for node, pod in context.nominated_pods:
            free[node] -= pod_request(pod, context.behavior, self._resource)
        return free

    def nodes_smaller_than(self, amount: int) -> NodeSet:
        """Returns the nodes that could not provide the amount even if they were empty."""
        nodes = self._context.nodes
        by_allocatable = nodes.memoize(
            ("by allocatable", self._resource),
            lambda: _NodesByAmount(nodes.group_by(self.allocatable.__getitem__)),
        )
        return by_allocatable.below(amount)

    def occupied_nodes_with_less_free_than(self, amount: int) -> NodeSet:
        """Returns the nodes on which the known pods, if there are any, leave less than the amount."""
        context, nodes, snapshot = self._context, self._context.nodes, self._context.snapshot
        occupied = snapshot.memoize("occupied nodes", lambda: nodes.with_names(snapshot.bound_pods_by_node))
        by_free = snapshot.memoize(
            ("by free", self._resource),
            lambda: _NodesByAmount(nodes.group_by(self._left_by_bound_pods.__getitem__, among=occupied)),
        )
        with_nominated = (node.name for node, _ in context.nominated_pods if self.free[node] < amount)
        return by_free.below(amount) | nodes.with_names(with_nominated)

    def _read_allocatable(self) -> dict[Node, int]:
        resource = self._resource
        return {
            node: parse_amount(resource, node.allocatable.get(resource, 0)) for node in self._context.nodes
        }

    def _subtract_bound_pods(self) -> dict[Node, int]:
        free = dict(self.allocatable)
        for node, pod in self._context.snapshot.bound_pods:
            free[node] -= pod_request(pod, self._context.behavior, self._resource)
        return free
