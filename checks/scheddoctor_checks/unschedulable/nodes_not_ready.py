"""Nodes are NotReady because the pods of their network add-on have not been scheduled."""

from collections.abc import Iterator

from scheddoctor.api import (
    Cluster,
    Evidence,
    Finding,
    Obj,
    PendingPod,
    Ref,
    Rule,
    Stage,
    check,
    condition,
    count,
    dig,
    listing,
)

NODES_NOT_READY = Rule(
    "nodes-not-ready",
    """Nodes are NotReady because the pods of the network add-on are not scheduled.

    A node stays NotReady until the network add-on (the CNI plugin) runs on it. The
    add-on's DaemonSet pods need a scheduler, like any other pods, so a scheduler that
    is down can look like a network fault. Fix the scheduler first. The nodes become
    Ready once the add-on's pods start.
    """,
    symptom=True,
)
_MAX_PODS_WHOSE_OWNERS_ARE_NAMED = 20


@check(NODES_NOT_READY, reads=["Node"])
def nodes_without_network(cluster: Cluster) -> Iterator[Finding]:
    """Reports the nodes that have no pod network while a host-network DaemonSet pod waits for them."""
    # An add-on that sets up the pod network cannot use that network, so it runs on the host's.
    add_on_pods = [
        pod
        for pod in cluster.pending
        if pod.overdue and pod.raw["spec"].get("hostNetwork") and _daemon_set_node(pod)
    ]
    if not add_on_pods:
        return
    add_on_nodes = {_daemon_set_node(pod) for pod in add_on_pods}
    node_names = [
        node["metadata"]["name"]
        for node in cluster.list("Node")
        if node["metadata"]["name"] in add_on_nodes and _lacks_pod_network(node)
    ]
    if node_names:
        affected = set(node_names)
        yield _finding(node_names, [pod for pod in add_on_pods if _daemon_set_node(pod) in affected], cluster)


def _daemon_set_node(pod: PendingPod) -> str | None:
    """Returns the node that the DaemonSet controller wrote into the pod's node affinity, if it did."""
    required = dig(
        pod.raw, "spec", "affinity", "nodeAffinity", "requiredDuringSchedulingIgnoredDuringExecution"
    )
    node_name = dig(required, "nodeSelectorTerms", 0, "matchFields", 0, "values", 0)
    return str(node_name) if node_name else None


def _lacks_pod_network(node: Obj) -> bool:
    ready = condition(node, "Ready")
    return ready is not None and ready["status"] == "False" and "network" in ready.get("message", "").lower()


def _finding(node_names: list[str], pods: list[PendingPod], cluster: Cluster) -> Finding:
    owners = dict.fromkeys(cluster.workload_of(pod).ref for pod in pods[:_MAX_PODS_WHOSE_OWNERS_ARE_NAMED])
    add_ons = listing(owners, most=2)
    noun, verb = ("Node", "is") if len(node_names) == 1 else ("Nodes", "are")
    return NODES_NOT_READY.finding(
        Ref("Node", "", node_names[0]),
        blocks=Stage.PLACE,
        pods=pods,
        confidence="likely",
        title=f"{count(len(node_names), 'node')} {verb} NotReady because the network add-on is not scheduled",
        explanation=f"The kubelet reports no pod network, and the pods of {add_ons} have not been scheduled.",
        evidence=[
            Evidence(
                f"{noun} {listing(node_names, most=3)}",
                f"NotReady, with no pod network until the pods of {add_ons} are scheduled",
            )
        ],
    )
