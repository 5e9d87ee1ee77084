"""Pods of negative priority, and nodes that are down."""

import time

from tests.scenarios import namespace_scenario
from tests.scenarios.builders.nodes import apply_unschedulable, bound_pod, container, create_nodes, node, web
from tests.scenarios.parts import named

EXPENDABLE = {"priorityClassName": "expendable"}


def _fill_a_node(lab, namespace):
    expendable = named("PriorityClass", None, "expendable", "scheduling.k8s.io/v1", value=-10)
    busy = bound_pod(namespace, "busy", "worker", container(cpu="7"))
    create_nodes(lab, [node("worker", {"pool": "general"})], expendable, busy)


@namespace_scenario(
    "no-node-fits critical",
    "no-node-fits warning",
    "no-node-fits info",
    says=(
        "1 pod cannot be scheduled",
        "3 pods of Deployment negative-priority/spare wait for room",
        "No node fits Deployment negative-priority/mislabelled",
    ),
)
def negative_priority(lab, namespace):
    """`web` differs from `spare` only in its priority, and `mislabelled` does not wait for room."""
    _fill_a_node(lab, namespace)
    apply_unschedulable(
        lab,
        namespace,
        web(namespace, container(cpu="2")),
        web(namespace, container(cpu="2"), "spare", replicas=3, **EXPENDABLE),
        web(namespace, name="mislabelled", nodeSelector={"pool": "genral"}, **EXPENDABLE),
    )


@namespace_scenario(
    "no-node-fits warning",
    "no-node-fits warning",
    says=("64 CPUs", "nvidia.com/gpus"),
    never_says=("for room",),
)
def negative_priority_fits_no_empty_node(lab, namespace):
    _fill_a_node(lab, namespace)
    apply_unschedulable(
        lab,
        namespace,
        web(namespace, container(cpu="64"), "huge", **EXPENDABLE),
        web(namespace, container(nvidia__gpus="1"), "misspelt", **EXPENDABLE),
    )


@namespace_scenario("no-node-fits info", arguments=("deployment/spare",), says=("CPU", "Nodes"))
def negative_priority_as_target(lab, namespace):
    _fill_a_node(lab, namespace)
    spare = web(namespace, container(cpu="2"), "spare", **EXPENDABLE)
    apply_unschedulable(lab, namespace, spare)


@namespace_scenario(
    "pod-not-starting warning",
    says=("4 nodes are NotReady, so 4 pods in namespace many-nodes-down cannot start",),
    never_says=("on-healthy-node",),
)
def many_nodes_down(lab, namespace):
    names = [f"down-{number}" for number in range(4)]
    nodes = [node("healthy"), *(node(name, ready=False) for name in names)]
    pods = [bound_pod(namespace, f"on-{name}-node", name) for name in ("healthy", *names)]
    create_nodes(lab, nodes, *pods)
    time.sleep(31)  # A pod that has a node is reported only after 30 seconds.
