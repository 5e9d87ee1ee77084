"""A pod is bound to a node, and does not start there. `bound_pods.py` detects it."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import timedelta
from enum import Enum
from typing import Self

from scheddoctor.api import (
    Cluster,
    Evidence,
    Finding,
    Fix,
    Inspect,
    Obj,
    PendingPod,
    Ref,
    Rule,
    duration,
    listing,
    may_quote_a_command,
)
from scheddoctor_checks.kubectl_describe import describe
from scheddoctor_checks.workloads.pod_status import node_of, reason_and_message
from scheddoctor_checks.workloads.wording import name_pods

POD_NOT_STARTING = Rule(
    "pod-not-starting",
    """A pod has been scheduled to a node, but does not start there.

    The pod still shows as Pending, but the scheduler has finished its work. Typical
    causes are an image that cannot be pulled, a volume or network that cannot be
    set up, a failing init container, and a node that is not ready. A node that is
    not ready is one finding, with all the pods that wait on it.

    A pod that shows no error is reported only after an hour on its node, or after
    ten minutes if you name it as the target.
    """,
)
_MAX_EXAMPLES = 2
_MAX_NODE_FINDINGS = 3
"""More nodes than this are down for a common reason, so they are one finding."""
# Kubernetes creates kube-root-ca.crt itself, so nobody should be told to.
_MISSING_OBJECT = re.compile(
    r'\b(?P<kind>configmap|secret) "(?!kube-root-ca\.crt")(?P<name>[^"]+)" not found'
)
_MISSING_KINDS = {"configmap": "ConfigMap", "secret": "Secret"}
_IMAGE = re.compile(r'\bimage "(?P<name>[^"]+)"')


class StartProblem(Enum):
    """Why a pod does not start. The value ends the finding's title."""

    IMAGE = "an image cannot be pulled"
    CONTAINER_CONFIG = "a container cannot be configured"
    OTHER_WAITING_REASON = "a container is waiting with {reason}"
    VOLUME = "a volume cannot be mounted"
    NETWORK = "the pod sandbox or network cannot be set up"
    DEVICE = "a device cannot be prepared"
    NODE_NOT_READY = "the node is not ready"
    INIT_CONTAINER_FAILED = "an init container fails"
    INIT_CONTAINER_RUNNING = "an init container is still running"
    UNKNOWN = "no cause was found"


@dataclass(frozen=True)
class StuckPod:
    """A pod that does not start, and what shows why."""

    pod: PendingPod
    problem: StartProblem
    detail: str
    """The text of the evidence on this pod."""
    fix: Fix
    other_reason: str = ""
    """The container's waiting reason, if the problem is `OTHER_WAITING_REASON`."""

    @classmethod
    def reported_by_kubelet(cls, pod: PendingPod, problem: StartProblem, reason: str, message: str) -> Self:
        """The reason and the message are from a container's status or from an event."""
        other_reason = reason if problem is StartProblem.OTHER_WAITING_REASON else ""
        advice = _advice(pod.ref, problem, reason, "" if may_quote_a_command(message) else message)
        fix = Fix(advice, describe(pod.ref))
        return cls(pod, problem, reason_and_message(reason, message), fix, other_reason)

    @classmethod
    def node_not_ready(cls, pod: PendingPod, ready: Obj) -> Self:
        """`ready` is the node's Ready condition."""
        node = node_of(pod)
        why = f" ({ready['message'].rstrip('.')})" if ready.get("message") else ""
        detail = f"is on node {node.name}, whose Ready condition is {ready['status']}{why}"
        if ready["status"] == "Unknown":
            advice = f"Check that node {node.name} is running, and that its kubelet can reach the API server."
        else:
            advice = f"Describe node {node.name} to see what its kubelet reports."
        return cls(pod, StartProblem.NODE_NOT_READY, detail, Fix(advice, describe(node)))

    @classmethod
    def init_container_failed(cls, pod: PendingPod, container: str, exit_code: int) -> Self:
        detail = f"init container {container} exited with code {exit_code}"
        return cls(pod, StartProblem.INIT_CONTAINER_FAILED, detail, _read_log(pod, container, "why it fails"))

    @classmethod
    def init_container_running(cls, pod: PendingPod, container: str, waited: timedelta) -> Self:
        detail = f"init container {container} is still running after {duration(waited)}"
        fix = _read_log(pod, container, "what it is waiting for")
        return cls(pod, StartProblem.INIT_CONTAINER_RUNNING, detail, fix)

    @classmethod
    def not_started(cls, pod: PendingPod, waited: timedelta) -> Self:
        detail = f"has been on node {node_of(pod).name} for {duration(waited)} without starting"
        fix = Fix(f"Describe {pod.ref} to see its events.", describe(pod.ref))
        return cls(pod, StartProblem.UNKNOWN, detail, fix)


def _advice(pod: Ref, problem: StartProblem, reason: str, message: str) -> str:
    """Names the missing object or the image, if the kubelet's message does."""
    if match := _MISSING_OBJECT.search(message):
        missing = Ref(_MISSING_KINDS[match["kind"]], pod.namespace, match["name"])
        return f"Create {missing}, which {pod} refers to."
    if problem is StartProblem.IMAGE and (match := _IMAGE.search(message)):
        if reason == "ErrImageNeverPull":
            return f"Load image {match['name']} onto the node, or change the imagePullPolicy of {pod}."
        return f"Check that image {match['name']} exists, and that the node of {pod} can pull it."
    return f"Describe {pod} to see the kubelet's events about it."


def pod_not_starting_findings(stuck_pods: Iterable[StuckPod], cluster: Cluster) -> Iterator[Finding]:
    """Yields one finding for each problem and for each NotReady node, whichever workloads the pods are of."""
    by_problem: dict[tuple[StartProblem, str], list[StuckPod]] = {}
    for stuck in stuck_pods:
        by_problem.setdefault((stuck.problem, stuck.other_reason), []).append(stuck)
    yield from _node_findings(by_problem.pop((StartProblem.NODE_NOT_READY, ""), []), cluster)
    for (problem, other_reason), group in by_problem.items():
        pods = [stuck.pod for stuck in group]
        cause = problem.value.format(reason=other_reason)
        scheduled = "The pods already have a node" if len(pods) > 1 else "The pod already has a node"
        yield POD_NOT_STARTING.finding(
            cluster.workload_of(pods[0]).ref,
            pods=pods,
            key=(problem, other_reason),
            severity="warning",
            title=f"{name_pods(pods)} {'have' if len(pods) > 1 else 'has'} not started: {cause}",
            explanation=f"{scheduled}, so this is not a scheduling problem.",
            evidence=_examples(group),
            fixes=[group[0].fix],
            brief=not cluster.has_targets,
        )


def _node_findings(stuck_pods: list[StuckPod], cluster: Cluster) -> Iterator[Finding]:
    by_node: dict[Ref, list[StuckPod]] = {}
    for stuck in stuck_pods:
        by_node.setdefault(node_of(stuck.pod), []).append(stuck)
    for group in by_node.values() if len(by_node) <= _MAX_NODE_FINDINGS else [stuck_pods]:
        pods = [stuck.pod for stuck in group]
        nodes = sorted({node_of(pod).name for pod in pods})
        subject = f"Node {nodes[0]} is" if len(nodes) == 1 else f"{len(nodes)} nodes are"
        yield POD_NOT_STARTING.finding(
            node_of(pods[0]),
            pods=pods,
            severity="warning",
            title=f"{subject} NotReady, so {name_pods(pods)} cannot start",
            explanation=f"The scheduler has finished its work. The fault is on {listing(nodes)}.",
            evidence=_examples(group),
            fixes=[group[0].fix],
            brief=not cluster.has_targets,
        )


def _examples(stuck_pods: list[StuckPod]) -> list[Evidence]:
    """Returns the evidence on a few pods whose details differ."""
    by_detail: dict[str, Evidence] = {}
    for stuck in stuck_pods:
        by_detail.setdefault(stuck.detail, Evidence(str(stuck.pod.ref), stuck.detail))
    return sorted(by_detail.values(), key=lambda evidence: evidence.source)[:_MAX_EXAMPLES]


def _read_log(pod: PendingPod, container: str, purpose: str) -> Fix:
    show_log = Inspect(["kubectl", "-n", pod.ref.namespace, "logs", pod.ref.name, "-c", container])
    return Fix(f"Read the log of init container {container} in {pod.ref} to see {purpose}.", show_log)
