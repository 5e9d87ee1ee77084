"""A pod is bound to a node, and does not start there. `bound_pods.py` detects it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import timedelta
from enum import Enum
from typing import Self

from scheddoctor.api import Cluster, Evidence, Finding, Fix, Inspect, PendingPod, Rule, duration
from scheddoctor_checks.kubectl_describe import describe
from scheddoctor_checks.workloads.pod_status import node_of, reason_and_message

POD_NOT_STARTING = Rule(
    "pod-not-starting",
    """A pod has its node, and does not start there.

    It still shows as Pending, but the scheduler is done with it. Its image cannot be
    pulled, a volume or its network cannot be set up, an init container fails, or the
    node is not ready. A pod that is only slow to start is not reported.
    """,
)
_MAX_EXAMPLES = 2


class StartProblem(Enum):
    """Why a pod does not start. The value ends the finding's title."""

    IMAGE = "an image cannot be pulled"
    CONTAINER_CONFIG = "a container cannot be configured"
    OTHER_WAITING_REASON = "a container waits with {reason}"
    VOLUME = "a volume cannot be mounted"
    NETWORK = "their sandbox or network cannot be set up"
    DEVICE = "a device cannot be prepared"
    NODE_NOT_READY = "their node is not ready"
    INIT_CONTAINER_FAILED = "an init container fails"
    INIT_CONTAINER_RUNNING = "an init container has not ended"
    UNKNOWN = "they have not started"


@dataclass(frozen=True)
class StuckPod:
    """A pod that does not start, and what shows why."""

    pod: PendingPod
    problem: StartProblem
    detail: str
    """The text of the evidence on this pod."""
    inspect: Inspect
    other_reason: str = ""
    """The container's waiting reason, if the problem is `OTHER_WAITING_REASON`."""

    @classmethod
    def reported_by_kubelet(cls, pod: PendingPod, problem: StartProblem, reason: str, message: str) -> Self:
        """The reason and the message are from a container's status or from an event."""
        other_reason = reason if problem is StartProblem.OTHER_WAITING_REASON else ""
        return cls(pod, problem, reason_and_message(reason, message), describe(pod.ref), other_reason)

    @classmethod
    def node_not_ready(cls, pod: PendingPod, ready_status: str) -> Self:
        node = node_of(pod)
        detail = f"is on {node.name}, whose Ready is {ready_status}"
        return cls(pod, StartProblem.NODE_NOT_READY, detail, describe(node))

    @classmethod
    def init_container_failed(cls, pod: PendingPod, container: str, exit_code: int) -> Self:
        detail = f"{container} exited with {exit_code}"
        return cls(pod, StartProblem.INIT_CONTAINER_FAILED, detail, _show_log(pod, container))

    @classmethod
    def init_container_running(cls, pod: PendingPod, container: str, waited: timedelta) -> Self:
        detail = f"{container} runs, after {duration(waited)}"
        return cls(pod, StartProblem.INIT_CONTAINER_RUNNING, detail, _show_log(pod, container))

    @classmethod
    def not_started(cls, pod: PendingPod, waited: timedelta) -> Self:
        detail = f"has been on {node_of(pod).name} for {duration(waited)}"
        return cls(pod, StartProblem.UNKNOWN, detail, describe(pod.ref))


def pod_not_starting_findings(stuck_pods: Iterable[StuckPod], cluster: Cluster) -> Iterator[Finding]:
    """Yields one finding for each problem, whichever workloads its pods belong to."""
    by_problem: dict[tuple[StartProblem, str], list[StuckPod]] = {}
    for stuck in stuck_pods:
        by_problem.setdefault((stuck.problem, stuck.other_reason), []).append(stuck)
    for (problem, other_reason), group in by_problem.items():
        yield POD_NOT_STARTING.finding(
            cluster.workload_of(group[0].pod).ref,
            pods=[stuck.pod for stuck in group],
            key=(problem, other_reason),
            severity="warning",
            title=f"Pods have a node, but {problem.value.format(reason=other_reason)}",
            explanation="That is not a scheduling fault.",
            evidence=_examples(group),
            fixes=[Fix("See what stops it.", group[0].inspect)],
        )


def _examples(stuck_pods: list[StuckPod]) -> list[Evidence]:
    """Returns the evidence on a few pods whose details differ."""
    by_detail: dict[str, Evidence] = {}
    for stuck in stuck_pods:
        by_detail.setdefault(stuck.detail, Evidence(str(stuck.pod.ref), stuck.detail))
    return sorted(by_detail.values(), key=lambda evidence: evidence.source)[:_MAX_EXAMPLES]


def _show_log(pod: PendingPod, container: str) -> Inspect:
    return Inspect(["kubectl", "-n", pod.ref.namespace, "logs", pod.ref.name, "-c", container])
