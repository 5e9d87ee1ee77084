"""Nodes are NotReady, and their add-on pods wait."""

from collections.abc import Iterator

from scheddoctor.api import (
    Cluster,
    Evidence,
    Finding,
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
    """Nodes are NotReady, and their add-on pods wait.

    A node is NotReady until the network add-on runs on it, and the add-on's
    DaemonSet pods need a scheduler like any others. So a scheduler that is down can
    look like a network fault. Repair the scheduler, and the nodes follow.
    """,
    symptom=True,
)


def _pinned_to(pod: PendingPod) -> str | None:
    """The node of a DaemonSet's pod."""
    required = dig(
        pod.raw, "spec", "affinity", "nodeAffinity", "requiredDuringSchedulingIgnoredDuringExecution"
    )
    node = dig(required, "nodeSelectorTerms", 0, "matchFields", 0, "values", 0)
    return str(node) if node else None


@check(NODES_NOT_READY, reads=["Node"])
def nodes_without_network(cluster: Cluster) -> Iterator[Finding]:
    # An add-on that sets up the pod network cannot use it.
    add_ons = [
        pod
        for pod in cluster.pending
        if pod.overdue and pod.raw["spec"].get("hostNetwork") and _pinned_to(pod)
    ]
    if not add_ons:
        return
    waited_on = {_pinned_to(pod) for pod in add_ons}
    reasons = {
        name: ready["message"]
        for node in cluster.list("Node")
        if (name := node["metadata"]["name"]) in waited_on
        if (ready := condition(node, "Ready"))
        and ready["status"] == "False"
        and "network" in ready.get("message", "").lower()
    }
    if not reasons:
        return
    pods = [pod for pod in add_ons if _pinned_to(pod) in reasons]
    owners = listing(dict.fromkeys(cluster.workload_of(pod).ref for pod in pods[:20]), most=2)
    first = next(iter(reasons))
    yield NODES_NOT_READY.finding(
        Ref("Node", "", first),
        blocks=Stage.PLACE,
        pods=pods,
        confidence="likely",
        title=f"{count(len(reasons), 'node')} NotReady, waiting for the network add-on",
        explanation=f"The kubelet reports no pod network, and the pods of {owners} have not been scheduled.",
        evidence=[
            Evidence(
                f"{'Node' if len(reasons) == 1 else 'Nodes'} {listing(reasons, most=3)}",
                f"NotReady as a consequence: it has no pod network until {owners} is scheduled",
            )
        ],
    )
