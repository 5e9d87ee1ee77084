"""Preemption by the real scheduler, and node autoscalers, whose events are built by hand."""

import time

from tests.scenarios import namespace_scenario
from tests.scenarios.builders.controllers import create, event, fresh_lease, pod, set_status, wait_for_text
from tests.scenarios.builders.nodes import bound_pod, container, create_nodes, node
from tests.scenarios.parts import named

_SCALE_UP = "pod triggered scale-up: [{workers 1->2 (max: 5)}]"
_NOMINATED = "Pod should schedule on: nodeclaim/default-x7k2p"


def _preempt(lab, namespace, grace_seconds, policy="PreemptLowerPriority"):
    """The victim's node has no kubelet, so the victim never finishes terminating."""
    urgent = named(
        "PriorityClass", None, namespace, "scheduling.k8s.io/v1", value=1000, preemptionPolicy=policy
    )
    victim = bound_pod(
        namespace, "batch", "a", container(cpu="6"), terminationGracePeriodSeconds=grace_seconds
    )
    create_nodes(lab, [node("a")], urgent, victim)
    create(lab, pod(namespace, "api", priorityClassName=namespace, containers=[container(cpu="6")]))
    texts = ("nominatedNodeName", "deletionTimestamp") if policy != "Never" else ("Insufficient cpu",)
    wait_for_text(lab, namespace, "pods", *texts)


@namespace_scenario(
    "pod-nominated info",
    says=("Preemption on node a is waiting for 1 lower-priority pod", "/batch: is terminating"),
    ci=True,
)
def preemption_waits_for_its_victim(lab, namespace):
    _preempt(lab, namespace, 600)


@namespace_scenario("preemption-victim-stuck critical", says=("/batch is stuck terminating",))
def preemption_victim_never_ends(lab, namespace):
    _preempt(lab, namespace, 1)
    time.sleep(63)


@namespace_scenario("no-node-fits critical", never_says=("Preemption on",))
def preemption_forbidden_by_policy(lab, namespace):
    _preempt(lab, namespace, 600, "Never")


@namespace_scenario("pod-nominated info", says=("No pod is being preempted",))
def preemption_is_not_every_nomination(lab, namespace):
    """Release 1.35 nominates a node while it waits to bind a pod.

    The lab has no 1.35, so the status is set by hand.
    """
    create(lab, fresh_lease(namespace, "binder"), pod(namespace, "db", "binder"))
    set_status(lab, namespace, "db", nominatedNodeName="node1")


def _create_oversized_pods(lab, namespace, *names):
    pods = [pod(namespace, name, labels={"app": name}, containers=[container(cpu="64")]) for name in names]
    create_nodes(lab, [node("a", {"node.kubernetes.io/instance-type": "m5.2xlarge"})])
    created = create(lab, *pods)
    lab.kubectl("-n", namespace, "wait", "--for=condition=PodScheduled=False", "pods", "--all")
    return created.values()


@namespace_scenario(
    *["node-coming info"] * 2, says=("cluster-autoscaler is adding", "Karpenter is adding", "workers 1->2")
)
def autoscaler_adds_a_node(lab, namespace):
    first, second = _create_oversized_pods(lab, namespace, "first", "second")
    create(
        lab,
        event(
            first, "cluster-autoscaler", "NotTriggerScaleUp", "pod didn't trigger scale-up: 1 in backoff", 5
        ),
        event(first, "cluster-autoscaler", "TriggeredScaleUp", _SCALE_UP, 2),
        event(second, "karpenter", "Nominated", _NOMINATED),
    )


@namespace_scenario(
    "no-node-fits critical", says=("1 max node group size reached", "Karpenter: Failed to schedule pod")
)
def autoscaler_adds_none(lab, namespace):
    (big,) = _create_oversized_pods(lab, namespace, "big")
    at_most = "pod didn't trigger scale-up: 1 max node group size reached"
    no_type = "Failed to schedule pod, no instance type has enough resources"
    create(
        lab,
        event(big, "cluster-autoscaler", "TriggeredScaleUp", _SCALE_UP, 5),
        event(big, "cluster-autoscaler", "NotTriggerScaleUp", at_most),
        event(big, "karpenter", "FailedScheduling", no_type),
    )


@namespace_scenario("no-node-fits critical", says=("started to add a node 20m ago",))
def autoscaler_promises_for_ever(lab, namespace):
    (big,) = _create_oversized_pods(lab, namespace, "big")
    create(lab, *(event(big, "karpenter", "Nominated", _NOMINATED, minutes) for minutes in (20, 1)))
