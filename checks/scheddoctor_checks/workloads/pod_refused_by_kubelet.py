"""The kubelet rejected a pod that was bound to its node. `bound_pods.py` detects it."""

from collections.abc import Iterator

from scheddoctor.api import Cluster, Finding, Fix, PendingPod, Rule, listing
from scheddoctor_checks.kubectl_describe import describe
from scheddoctor_checks.workloads.pod_status import node_of, quote_rejection
from scheddoctor_checks.workloads.wording import name_pods, steps_to_change_template

POD_REFUSED_BY_KUBELET = Rule(
    "pod-refused-by-kubelet",
    """The kubelet rejected a pod that was bound to its node.

    Before it starts a pod, the kubelet checks the pod's resource requests, host
    ports and node affinity again. If a check fails, the kubelet marks the pod as
    Failed. Usually the pod set `nodeName` and so bypassed the scheduler, or the
    node changed after the pod was scheduled.

    Only pods that were rejected in the last hour are reported, unless you name the
    pod as the target.
    """,
)


def pod_refused_by_kubelet_findings(rejected_pods: list[PendingPod], cluster: Cluster) -> Iterator[Finding]:
    """Yields one finding for each `status.reason`, whichever nodes and workloads its pods belong to."""
    by_reason: dict[str, list[PendingPod]] = {}
    for pod in rejected_pods:
        by_reason.setdefault(pod.raw["status"].get("reason", ""), []).append(pod)
    for reason, pods in by_reason.items():
        yield _finding(reason, pods, cluster)


def _finding(reason: str, pods: list[PendingPod], cluster: Cluster) -> Finding:
    workload = cluster.workload_of(pods[0])
    node = node_of(pods[0])
    # Every bound pod has a nodeName, so only a pod template shows that the user set it.
    if workload.ref.kind != "Pod" and workload.pod_spec.get("nodeName"):
        explanation = f"{workload.ref} sets nodeName, so no scheduler checked that its pods fit the node."
        summary = (
            f"Remove nodeName from the pod template of {workload.ref}, so that a scheduler picks the node."
        )
        steps = steps_to_change_template([workload.ref])
    else:
        explanation = (
            "The kubelet checks again whether a pod fits its node. This check usually fails because the pod "
            "set nodeName and bypassed the scheduler, or because the node changed after scheduling."
        )
        summary = (
            f"Describe node {node.name} to compare its free resources and labels "
            f"with what {pods[0].ref} needs."
        )
        steps = []
    node_names = sorted({node_of(pod).name for pod in pods})
    kubelets = "kubelets" if len(node_names) > 1 else "kubelet"
    title = f"The {kubelets} on {listing(node_names, most=2)} rejected {name_pods(pods)}"
    return POD_REFUSED_BY_KUBELET.finding(
        workload.ref,
        pods=pods,
        key=reason,
        severity="warning",
        title=f"{title}: {reason}" if reason else title,
        explanation=explanation,
        evidence=[quote_rejection(pods[0])],
        fixes=[Fix(summary, *steps, describe(node))],
    )
