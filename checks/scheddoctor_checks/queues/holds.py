"""Why a pod waits when it is not for want of a node that fits. See docs/waiting.md."""

from scheddoctor.api import Cluster, Finding, Kind, PendingPod, PodShape
from scheddoctor_checks.lookups import Hold
from scheddoctor_checks.queues import batch_schedulers, gangs, kueue, pod_gated, queues, yunikorn
from scheddoctor_checks.unschedulable import node_coming, preemption
from scheddoctor_checks.unschedulable.node_coming import why_no_new_node

__all__ = ["HELD_READS", "HELD_RULES", "held_by", "unexplained", "why_no_new_node"]

HELD_RULES = (
    pod_gated.POD_GATED,
    *queues.RULES,
    *kueue.RULES,
    *gangs.RULES,
    *preemption.RULES,
    node_coming.NODE_COMING,
)
HELD_READS: tuple[str | Kind, ...] = ("Node", *kueue.READS, *batch_schedulers.READS)


def held_by(shape: PodShape, cluster: Cluster) -> Finding | None:
    """For any shape, answered or not. What cannot be read holds nothing, and never raises."""
    hold = _hold(shape.example, cluster) or node_coming.node_coming(shape, cluster)
    return hold.finding(cluster.workload_of(shape.example).ref, shape.pods) if hold else None


def unexplained(pods: list[PendingPod], cluster: Cluster) -> list[PendingPod]:
    """Those on which a scheduler that works has no reason to be silent."""
    wanted = set(pods)
    shapes = [shape for shape in cluster.shapes if not wanted.isdisjoint(shape.pods)]
    held = {pod for shape in shapes if _hold(shape.example, cluster) for pod in shape.pods}
    return [pod for pod in pods if pod not in held]


def _hold(pod: PendingPod, cluster: Cluster) -> Hold | None:
    if pod.gates:
        by_queue = gangs.hold(pod, cluster) if pod.gates == [pod_gated.VOLCANO] else kueue.hold(pod, cluster)
        return by_queue or pod_gated.hold(pod, cluster)
    return preemption.hold(pod, cluster) or gangs.hold(pod, cluster) or yunikorn.hold(pod, cluster)
