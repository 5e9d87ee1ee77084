"""The kubelet rejected a pod that was bound to its node. `bound_pods.py` detects it."""

from collections.abc import Iterator

from scheddoctor.api import Cluster, Finding, Fix, PendingPod, Rule, listing
from scheddoctor_checks.kubectl_describe import describe
from scheddoctor_checks.workloads.pod_status import node_of, quote_rejection

POD_REFUSED_BY_KUBELET = Rule(
    "pod-refused-by-kubelet",
    """The kubelet refused a pod that was bound to its node.

    It checks resources, ports and affinity again, and fails the pod if they do not
    hold. Usually the pod set `nodeName` and so met no scheduler, or the node changed
    meanwhile. Only pods refused in the last hour are reported.
    """,
)


def pod_refused_by_kubelet_findings(rejected_pods: list[PendingPod], cluster: Cluster) -> Iterator[Finding]:
    """Yields one finding for each `status.reason`, whichever nodes and workloads its pods belong to."""
    by_reason: dict[str, list[PendingPod]] = {}
    for pod in rejected_pods:
        by_reason.setdefault(pod.raw["status"].get("reason", "no reason"), []).append(pod)
    for reason, pods in by_reason.items():
        yield _finding(reason, pods, cluster)


def _finding(reason: str, pods: list[PendingPod], cluster: Cluster) -> Finding:
    workload = cluster.workload_of(pods[0])
    # Every bound pod has a nodeName, so only a pod template shows that the user set it.
    if workload.ref.kind != "Pod" and workload.pod_spec.get("nodeName"):
        explanation = f"{workload.ref} sets nodeName, so no scheduler checked that they fit."
    else:
        explanation = "They set nodeName and met no scheduler, or the node changed after they were placed."
    node_names = sorted({node_of(pod).name for pod in pods})
    return POD_REFUSED_BY_KUBELET.finding(
        workload.ref,
        pods=pods,
        key=reason,
        severity="warning",
        title=f"The kubelet on {listing(node_names, most=2)} refused pods: {reason}",
        explanation=explanation,
        evidence=[quote_rejection(pods[0])],
        fixes=[Fix("See what the node has left.", describe(node_of(pods[0])))],
    )
