"""TaintToleration rejects nodes with a taint that the pod does not tolerate.

Node conditions act through taints too. The model never offers to tolerate those, because the pod would only
be scheduled where it cannot run.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from scheddoctor.fit.actions import EditKind, ManualStep, StepKind
from scheddoctor.fit.answer import Constraint, SuggestedChange
from scheddoctor.fit.context import FitContext
from scheddoctor.fit.failure import CauseText, Distance, FilterFailure, NearestNodes, UnmetConstraint
from scheddoctor.fit.filters.node_unschedulable import rejected_as_cordoned
from scheddoctor.fit.nodes import NO_NODES, Node, NodeSet
from scheddoctor.fit.plugin import FilterPlugin
from scheddoctor.fit.taints import Taint
from scheddoctor.kube.fields import get_list, get_str, name_of
from scheddoctor.kube.objects import UNSCHEDULABLE_TAINT


class _NodeState(NamedTuple):
    description: str
    condition: str = ""
    """The type of the node condition whose message says more."""


_UNHEALTHY_TAINTS = {
    "node.kubernetes.io/not-ready": _NodeState("NotReady", "Ready"),
    "node.kubernetes.io/unreachable": _NodeState("NotReady (unreachable)", "Ready"),
    "node.kubernetes.io/disk-pressure": _NodeState("under disk pressure", "DiskPressure"),
    "node.kubernetes.io/memory-pressure": _NodeState("under memory pressure", "MemoryPressure"),
    "node.kubernetes.io/pid-pressure": _NodeState("under PID pressure", "PIDPressure"),
    "node.kubernetes.io/network-unavailable": _NodeState(
        "in the state NetworkUnavailable", "NetworkUnavailable"
    ),
    "node.kubernetes.io/out-of-service": _NodeState("out of service"),
    "node.cloudprovider.kubernetes.io/uninitialized": _NodeState("not initialized by the cloud provider"),
    "node.cloudprovider.kubernetes.io/shutdown": _NodeState("shut down"),
    "node.cilium.io/agent-not-ready": _NodeState("waiting for the Cilium agent"),
    "karpenter.sh/unregistered": _NodeState("not registered by Karpenter"),
    UNSCHEDULABLE_TAINT: _NodeState("tainted as unschedulable"),
}
_SCALE_DOWN_TAINTS = ("ToBeDeletedByClusterAutoscaler", "karpenter.sh/disrupted", "karpenter.sh/disruption")
_CONTROL_PLANE_TAINTS = ("node-role.kubernetes.io/control-plane", "node-role.kubernetes.io/master")


@dataclass
class _TaintedNodes:
    """The nodes that have an untolerated taint with one key and value."""

    nodes: NodeSet = NO_NODES
    as_first_taint: NodeSet = NO_NODES
    """The nodes on which it is the first untolerated taint, which is the one that the scheduler names."""
    effects: set[str] = field(default_factory=set)


class TaintToleration(FilterPlugin):
    name = "TaintToleration"

    def filter(self, context: FitContext) -> Iterator[FilterFailure]:
        for (key, value), tainted in _untolerated_by_key_and_value(context).items():
            # A toleration with no effect matches every effect, so one is enough if the nodes differ in it.
            effect = min(tainted.effects) if len(tainted.effects) == 1 else ""
            yield FilterFailure(
                self.name,
                context.message("taint", key=key, value=value),
                tainted.nodes,
                _unmet_constraint(context, Taint(key, value, effect)),
                reported_on=tainted.as_first_taint,
            )


def _untolerated_by_key_and_value(context: FitContext) -> dict[tuple[str, str], _TaintedNodes]:
    cordoned = rejected_as_cordoned(context)
    groups: dict[tuple[str, str], _TaintedNodes] = defaultdict(_TaintedNodes)
    for taints, nodes in context.taints.untolerated(get_list(context.spec, "tolerations")):
        groups[taints[0].key, taints[0].value].as_first_taint |= nodes
        for key, value, effect in taints:
            # A cordoned node also has this taint, and NodeUnschedulable has already reported the cordon.
            groups[key, value].nodes |= nodes & ~cordoned if key == UNSCHEDULABLE_TAINT else nodes
            groups[key, value].effects.add(effect)
    return groups


def _unmet_constraint(context: FitContext, taint: Taint) -> UnmetConstraint:
    if taint.key in _UNHEALTHY_TAINTS:
        return _NodeUnhealthy(_UNHEALTHY_TAINTS[taint.key])
    if taint.key in _SCALE_DOWN_TAINTS:
        return _NodeBeingRemoved()
    return _UntoleratedTaint(context, taint)


class _NodeUnhealthy(UnmetConstraint):
    constraint = Constraint.CONDITIONS
    distance = Distance.UNHEALTHY

    def __init__(self, state: _NodeState) -> None:
        self._state = state
        self.cell = state.description

    def describe(self, nearest: NearestNodes) -> CauseText:
        return nearest.are(self._state.description)

    def notes(self, node: Node) -> Iterator[str]:
        for condition in get_list(node.raw, "status", "conditions"):
            if condition.get("type") == self._state.condition and (message := get_str(condition, "message")):
                yield f'The {self._state.condition} condition of {node.name} says: "{message}".'

    def manual_step(self, node: Node) -> ManualStep:
        return ManualStep(
            f"find out why node {node.name} is {self._state.description}, then repair or replace it"
        )


class _NodeBeingRemoved(UnmetConstraint):
    constraint = Constraint.CONDITIONS
    distance = Distance.NOT_FOR_WORKLOADS
    cell = "being removed"

    def describe(self, nearest: NearestNodes) -> CauseText:
        return nearest.are("being removed by an autoscaler")

    def manual_step(self, node: Node) -> ManualStep:
        return ManualStep(f"add a node to replace {node.name}", StepKind.ADD_NODE)


class _UntoleratedTaint(UnmetConstraint):
    constraint = Constraint.TAINTS
    offers_change = True

    def __init__(self, context: FitContext, taint: Taint) -> None:
        self._context = context
        self._taint = taint
        self._tolerations = get_list(context.spec, "tolerations")
        self._is_control_plane = taint.key in _CONTROL_PLANE_TAINTS
        self.distance = Distance.NOT_FOR_WORKLOADS if self._is_control_plane else Distance.TAINTED
        self.cell = f"{taint} not tolerated"

    def describe(self, nearest: NearestNodes) -> CauseText:
        detail = f"The pod has no toleration that matches {self._taint}."
        return nearest.have(f"the untolerated taint {self._taint.key}", detail)

    def notes(self, node: Node) -> list[str]:
        key, runtime_class = self._taint.key, self._context.runtime_class
        same_key = [toleration for toleration in self._tolerations if toleration.get("key") == key]
        if not same_key:
            return []
        note = f"The pod has a toleration for {key}, but with a different value or effect."
        if same_key[0] in get_list(runtime_class, "scheduling", "tolerations"):
            note += f" That toleration comes from RuntimeClass {name_of(runtime_class)}."
        return [note]

    def manual_step(self, node: Node) -> ManualStep:
        if self._is_control_plane:
            return ManualStep("add a worker node to the cluster", StepKind.ADD_NODE)
        return ManualStep(
            f"add a node like {node.name}, but without the taint {self._taint.key}", StepKind.ADD_NODE
        )

    def change_for(self, node: Node) -> SuggestedChange:
        taint = self._taint
        if self._is_control_plane:
            loss = "The pod will compete with the control plane for resources."
        else:
            loss = "Tainted nodes are usually reserved for other workloads."
        return self._context.edit_spec(
            (EditKind.ADD_TOLERATION, *taint),
            f"add a toleration for {taint}",
            {("tolerations",): [*self._tolerations, taint.as_toleration()]},
            gives_up=loss,
        )
