"""Preemption, by the real scheduler, and autoscalers, whose events are built by hand."""

import time

from tests.scenarios.parts import named
from tests.scenarios.pending import case
from tests.scenarios.pending.by_hand import alive, create, event, pod, set_status, wait_until_shown
from tests.scenarios.pending.nodes import arrange, container, node, resident

_SCALE_UP = "pod triggered scale-up: [{workers 1->2 (max: 5)}]"
_NOMINATED = "Pod should schedule on: nodeclaim/default-x7k2p"


def _preempt(lab, ns, grace, policy="PreemptLowerPriority"):
    """The victim's node has no kubelet, so it never ends."""
    urgent = named("PriorityClass", None, ns, "scheduling.k8s.io/v1", value=1000, preemptionPolicy=policy)
    victim = resident(ns, "batch", "a", container(cpu="6"), terminationGracePeriodSeconds=grace)
    arrange(lab, [node("a")], urgent, victim)
    create(lab, pod(ns, "api", priorityClassName=ns, containers=[container(cpu="6")]))
    waits = ("nominatedNodeName", "deletionTimestamp") if policy != "Never" else ("Insufficient cpu",)
    wait_until_shown(lab, ns, "pods", *waits)


@case("pod-nominated info", says=("Preemption on a waits for 1 pod", "/batch: is terminating"), ci=True)
def preemption_waits_for_its_victim(lab, ns):
    _preempt(lab, ns, 600)


@case("preemption-victim-stuck critical", says=("/batch does not end",))
def preemption_victim_never_ends(lab, ns):
    _preempt(lab, ns, 1)
    time.sleep(63)


@case("no-node-fits critical", never_says=("Preemption on",))
def preemption_forbidden_by_policy(lab, ns):
    _preempt(lab, ns, 600, "Never")


@case("pod-nominated info", says=("It preempts nothing",))
def preemption_is_not_every_nomination(lab, ns):
    """As 1.35 leaves a pod while it waits to bind it. The lab has no 1.35, so this is written by hand."""
    create(lab, alive(ns, "binder"), pod(ns, "db", "binder"))
    set_status(lab, ns, "db", nominatedNodeName="node1")


def _too_large(lab, ns, *names):
    pods = [pod(ns, name, labels={"app": name}, containers=[container(cpu="64")]) for name in names]
    arrange(lab, [node("a", {"node.kubernetes.io/instance-type": "m5.2xlarge"})])
    made = create(lab, *pods)
    lab.kubectl("-n", ns, "wait", "--for=condition=PodScheduled=False", "pods", "--all")
    return made.values()


@case(*["node-coming info"] * 2, says=("cluster-autoscaler is adding", "Karpenter is adding", "workers 1->2"))
def autoscaler_adds_a_node(lab, ns):
    first, second = _too_large(lab, ns, "first", "second")
    create(
        lab,
        event(
            first, "cluster-autoscaler", "NotTriggerScaleUp", "pod didn't trigger scale-up: 1 in backoff", 5
        ),
        event(first, "cluster-autoscaler", "TriggeredScaleUp", _SCALE_UP, 2),
        event(second, "karpenter", "Nominated", _NOMINATED),
    )


@case("no-node-fits critical", says=("1 max node group size reached", "Karpenter: Failed to schedule pod"))
def autoscaler_adds_none(lab, ns):
    (big,) = _too_large(lab, ns, "big")
    at_most = "pod didn't trigger scale-up: 1 max node group size reached"
    no_type = "Failed to schedule pod, no instance type has enough resources"
    create(
        lab,
        event(big, "cluster-autoscaler", "TriggeredScaleUp", _SCALE_UP, 5),
        event(big, "cluster-autoscaler", "NotTriggerScaleUp", at_most),
        event(big, "karpenter", "FailedScheduling", no_type),
    )


@case("no-node-fits critical", says=("promised a node 20m ago",))
def autoscaler_promises_for_ever(lab, ns):
    (big,) = _too_large(lab, ns, "big")
    create(lab, *(event(big, "karpenter", "Nominated", _NOMINATED, minutes) for minutes in (20, 1)))
