"""Counts the nodes as the scheduler's message does: each under the first plugin that rejects it."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import groupby

from scheddoctor.fit.context import FitContext
from scheddoctor.fit.failure import FilterFailure
from scheddoctor.fit.filters.inter_pod_affinity import InterPodAffinity
from scheddoctor.fit.filters.node_affinity import NodeAffinity, nodes_named_by_affinity
from scheddoctor.fit.filters.node_ports import NodePorts
from scheddoctor.fit.filters.node_resources_fit import NodeResourcesFit
from scheddoctor.fit.filters.volume_binding import nodes_named_by_volumes
from scheddoctor.fit.framework import FilterResult
from scheddoctor.fit.nodes import NodeSet


def count_first_reasons(result: FilterResult) -> tuple[Counter[str], bool]:
    """Returns the number of nodes for each reason, and whether those numbers are exact.

    They are exact if the pods on the nodes that were not examined could not change them.
    """
    context = result.context
    by_affinity, by_volumes = _pre_filter_node_names(context)
    message = _pre_filter_message(result, by_affinity, by_volumes)
    if message is not None:
        return Counter({message: len(context.nodes)} if context.nodes.all else {}), True

    tally = _Tally(context)
    for names in (by_affinity, by_volumes):
        if names:
            tally.reject(context.message("not_named"), tally.remaining & ~context.nodes.with_names(names))
    may_depend_on_pods = tally.remaining
    for plugin, failures in groupby(result.failures, key=lambda failure: failure.plugin):
        rejected = tally.run_plugin(plugin, failures)
        if _decides_without_pods(context, plugin):
            may_depend_on_pods &= ~rejected
    # The scheduler filters the nodes that passed once more, without the pods nominated to them.
    for failure in result.failures:
        tally.reject(failure.message, failure.nodes & failure.only_without_nominated & tally.remaining)
    return tally.counts(), not may_depend_on_pods & ~context.snapshot.examined


def _pre_filter_node_names(context: FitContext) -> tuple[set[str] | None, set[str] | None]:
    """Returns the only nodes that NodeAffinity and VolumeBinding let the scheduler try. None means all."""
    by_affinity = by_volumes = None
    disabled = context.snapshot.profile.disabled_plugins
    if context.behavior.node_affinity_narrows_nodes and NodeAffinity.name not in disabled:
        by_affinity = nodes_named_by_affinity(context)
    if context.behavior.volume_binding_narrows_nodes:
        by_volumes = nodes_named_by_volumes(context)
    return by_affinity, by_volumes


def _pre_filter_message(
    result: FilterResult, by_affinity: set[str] | None, by_volumes: set[str] | None
) -> str | None:
    """Returns the one reason that the scheduler gives for all nodes, if it stops in PreFilter."""
    for failure in result.failures:
        if failure.in_pre_filter:
            return failure.message
    if by_volumes is None:
        return None
    if by_affinity:
        return None if by_affinity & by_volumes else result.context.message("names_and_volumes_conflict")
    return None if by_volumes else result.context.message("volumes_conflict")


def _decides_without_pods(context: FitContext, plugin: str) -> bool:
    """Whether the plugin's reason stays a node's first, whichever pods turn out to run on that node."""
    order = context.behavior.plugin_order
    return plugin != NodePorts.name and order.index(plugin) < order.index(NodeResourcesFit.name)


class _Tally:
    """The nodes under each reason so far, and the nodes that remain for the next plugin."""

    def __init__(self, context: FitContext) -> None:
        self._context = context
        self._nodes_by_message: dict[str, NodeSet] = defaultdict(NodeSet)
        self.remaining = context.nodes.all

    def reject(self, message: str, nodes: NodeSet) -> None:
        self._nodes_by_message[message] |= nodes
        self.remaining &= ~nodes

    def run_plugin(self, plugin: str, failures: Iterable[FilterFailure]) -> NodeSet:
        """Counts the failures of one plugin, and returns the nodes that it rejected."""
        reached = self.remaining
        gives_several_reasons = plugin in self._context.behavior.plugins_with_several_reasons
        for failure in failures:
            candidates = reached if gives_several_reasons else self.remaining
            rejected = candidates & failure.nodes & failure.reported_on & ~failure.only_without_nominated
            self.reject(failure.message, rejected)
            if plugin == InterPodAffinity.name:  # Old releases add a general reason to the specific one.
                self.reject(self._context.message("either_affinity"), rejected)
        return reached & ~self.remaining

    def counts(self) -> Counter[str]:
        # An empty message stands for a reason that this release leaves out.
        by_message = self._nodes_by_message.items()
        return Counter({message: nodes.bit_count() for message, nodes in by_message if message and nodes})
