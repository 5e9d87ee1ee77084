"""Works out how many of the waiting replicas the cordoned and unhealthy nodes would hold."""

from typing import NamedTuple

from scheddoctor.fit.answer import Constraint
from scheddoctor.fit.failure import Distance
from scheddoctor.fit.framework import FilterResult
from scheddoctor.fit.nodes import NO_NODES, NodeSet
from scheddoctor.fit.placement.placer import NODE_STATE, Placer, Simulation
from scheddoctor.fit.snapshot import Snapshot
from scheddoctor.kube.fields import is_terminating


class LostRoom(NamedTuple):
    replicas: int
    nodes: NodeSet
    """The nodes that those replicas would go to."""
    has_unexamined: bool
    """Other nodes that are out of service might hold more."""


def out_of_service(result: FilterResult, *constraints: Constraint) -> NodeSet:
    """Returns the nodes that are in one of these states and in no other. Nodes being removed are left out."""
    in_state = in_other_state = NO_NODES
    for failure in result.failures:
        if failure.unmet.constraint in constraints and failure.unmet.distance <= Distance.UNHEALTHY:
            in_state |= failure.nodes
        elif failure.unmet.constraint in NODE_STATE:
            in_other_state |= failure.nodes
    return in_state & ~in_other_state


def after_repair(snapshot: Snapshot, nodes: NodeSet) -> Simulation:
    """A kubelet that comes back also finishes deleting the pods that were evicted from its node."""
    ending = [
        (node, pod, -1)
        for node in snapshot.nodes.members(nodes)
        for pod in snapshot.bound_pods_by_node.get(node.name, ())
        if is_terminating(pod)
    ]
    return Simulation(snapshot, repaired=nodes, history=ending)


def lost_room(result: FilterResult, nodes: NodeSet, replicas: int) -> LostRoom:
    """Places the replicas as if these nodes were back in service."""
    context = result.context
    placer = Placer(context.pod, after_repair(context.snapshot, nodes))
    placed = placer.place_many(context.pod, replicas)
    used = sum(node.bit for node in set(placed))
    return LostRoom(len(placed), used & nodes, bool(placer.unexamined & nodes))
