"""Facts about pending pods that no scheduler has bound or marked as unschedulable."""

from scheddoctor.api import Cluster, Evidence, PendingPod, duration
from scheddoctor_checks.queues.pod_waits import pods_without_wait_reason


def no_answer_evidence(pods: list[PendingPod], *, scheduler_is_alive: bool = False) -> Evidence:
    """Return the evidence of how long the oldest of these pods has gone without a scheduling result."""
    oldest = max(pods, key=lambda pod: pod.age)
    # A scheduler that is alive may have tried without reporting it, as gang schedulers do.
    action = "scheduled it or reported a failure" if scheduler_is_alive else "tried to schedule it"
    text = f"no scheduler has {action}"
    if oldest.age:
        text += f" since it was created {duration(oldest.age)} ago"
    if oldest.shows_scheduler:
        text = f'has schedulerName "{oldest.scheduler_name}", and {text}'
    return Evidence(str(oldest.ref), text)


def has_waited_too_long(pod: PendingPod, cluster: Cluster) -> bool:
    """Return whether the pod's age alone has reached --pending-for.

    This is stricter than `pod.overdue`. That is true of any pod that comes from attached files, because their
    clock is inferred and may have stopped.
    """
    return pod.age.total_seconds() >= cluster.pending_for


def ignored_by_leader(pods: list[PendingPod], cluster: Cluster) -> list[PendingPod]:
    """Return the pods that a scheduler which renews its Lease should have answered by now."""
    # In a dump, `now` is the newest timestamp. Lease renewals keep that current, so pod ages can be trusted.
    return pods_without_wait_reason([pod for pod in pods if has_waited_too_long(pod, cluster)], cluster)
