"""Cordons and taints, and the node conditions that act through taints."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from scheddoctor.fit.answer import Change, FieldChange
from scheddoctor.fit.bar import Distance, FilterFailure, FitContext
from scheddoctor.fit.index import CORDON, Node, Taint
from scheddoctor.kube.fields import get_list, get_str, name_of
from scheddoctor.kube.objects import Obj, Ref

# Tolerating one of these would only put the pod where it cannot run. Each has a state and a condition.
_UNWELL = {
    "node.kubernetes.io/not-ready": ("NotReady", "Ready"),
    "node.kubernetes.io/unreachable": ("NotReady (unreachable)", "Ready"),
    "node.kubernetes.io/disk-pressure": ("under disk pressure", "DiskPressure"),
    "node.kubernetes.io/memory-pressure": ("under memory pressure", "MemoryPressure"),
    "node.kubernetes.io/pid-pressure": ("under PID pressure", "PIDPressure"),
    "node.kubernetes.io/network-unavailable": ("without a network", "NetworkUnavailable"),
    "node.kubernetes.io/out-of-service": ("out of service", ""),
    "node.cloudprovider.kubernetes.io/uninitialized": ("not initialized by the cloud provider", ""),
    "node.cloudprovider.kubernetes.io/shutdown": ("shut down", ""),
    "node.cilium.io/agent-not-ready": ("waiting for Cilium's agent", ""),
    "karpenter.sh/unregistered": ("not registered by Karpenter", ""),
    CORDON: ("still tainted as cordoned", ""),
}
_LEAVING = ("ToBeDeletedByClusterAutoscaler", "karpenter.sh/disrupted", "karpenter.sh/disruption")
_CONTROL_PLANE = ("node-role.kubernetes.io/control-plane", "node-role.kubernetes.io/master")


def _tolerates(toleration: Obj, taint: Taint) -> bool:
    key, value, effect = taint
    return (
        get_str(toleration, "effect") in ("", effect)
        and get_str(toleration, "key") in ("", key)
        and (toleration.get("operator") == "Exists" or get_str(toleration, "value") == value)
    )


def untolerated(case: FitContext) -> Iterator[tuple[list[Taint], int]]:
    tolerations = get_list(case.spec, "tolerations")
    for taints, nodes in case.index.tainted.items():
        if left := [taint for taint in taints if not any(_tolerates(t, taint) for t in tolerations)]:
            yield left, nodes


def bars(case: FitContext) -> Iterator[FilterFailure]:
    exempt = any(_tolerates(t, (CORDON, "", "NoSchedule")) for t in get_list(case.spec, "tolerations"))
    cordoned = 0 if exempt or "NodeUnschedulable" in case.index.profile.disabled else case.index.cordoned
    yield FilterFailure(
        "NodeUnschedulable",
        "cordon",
        case.say("cordon"),
        cordoned,
        Distance.CORDONED,
        "cordoned",
        lambda scope: scope.but("is cordoned"),
        remedy=_uncordon,
    )
    barred: dict[tuple[str, str], int] = defaultdict(int)
    first: dict[tuple[str, str], int] = defaultdict(int)
    effects = defaultdict(set)
    for taints, nodes in untolerated(case):
        first[taints[0][:2]] |= nodes
        for key, value, effect in taints:
            barred[key, value] |= nodes & ~cordoned if key == CORDON else nodes
            effects[key, value].add(effect)
    for (key, value), nodes in barred.items():
        yield replace(_taint(case, key, value, effects[key, value], nodes), counted=first[key, value])


def _uncordon(node: Node) -> Change:
    return Change(
        f"uncordon {node.name}",
        (FieldChange(Ref("Node", "", node.name), ("spec", "unschedulable"), None),),
        gives_up=f"Someone may be draining {node.name} for maintenance.",
    )


def _taint(case: FitContext, key: str, value: str, effects: set[str], nodes: int) -> FilterFailure:
    message = case.say("taint", key=key, value=value)
    if key in _UNWELL or key in _LEAVING:
        state, kind = _UNWELL.get(key, ("being removed by an autoscaler", ""))
        repair = f"Find out why {{node}} is {state}, and repair or replace it"
        return FilterFailure(
            "TaintToleration",
            "conditions",
            message,
            nodes,
            Distance.UNWELL if key in _UNWELL else Distance.CONTROL_PLANE,
            state,
            lambda scope: scope.but(f"is {state}"),
            step=repair if key in _UNWELL else "Add a node like {node}",
            notes=lambda node: [
                f"{node.name} reports: {get_str(condition, 'message')}"
                for condition in get_list(node.obj, "status", "conditions")
                if condition.get("type") == kind and get_str(condition, "message")
            ],
        )
    effect = min(effects) if len(effects) == 1 else ""
    spelt = key + (f"={value}" if value else "") + (f":{effect}" if effect else "")
    toleration = {"key": key} | ({"operator": "Equal", "value": value} if value else {"operator": "Exists"})
    tolerations = [*get_list(case.spec, "tolerations"), toleration | ({"effect": effect} if effect else {})]
    loss = (
        "The pod then competes with the control plane for its node."
        if key in _CONTROL_PLANE
        else f"The pod then takes room on nodes that {spelt} keeps for other work."
    )
    notes = [
        f"Its toleration of {key} does not match the taint's value or effect."
        + (f" It comes from RuntimeClass {name_of(case.runtime_class)}." if near in given else "")
        for given in [get_list(case.runtime_class, "scheduling", "tolerations")]
        for near in tolerations[:-1]
        if near.get("key") == key
    ]
    return FilterFailure(
        "TaintToleration",
        "taints",
        message,
        nodes,
        Distance.CONTROL_PLANE if key in _CONTROL_PLANE else Distance.RESERVED,
        spelt,
        lambda scope: scope.but(f"has the taint {spelt}, which it does not tolerate"),
        step="Add a worker node"
        if key in _CONTROL_PLANE
        else f"Add a node like {{node}} without the taint {key}",
        notes=lambda node: notes[:1],
        remedy=lambda node: case.change(f"tolerate {spelt}", {("tolerations",): tolerations}, loss),
    )
