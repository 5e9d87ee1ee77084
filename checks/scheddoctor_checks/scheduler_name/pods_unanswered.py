"""No scheduler has said anything about these pods."""

from collections.abc import Iterator

from scheddoctor.api import (
    Cluster,
    Evidence,
    Finding,
    Fix,
    PendingPod,
    Rule,
    Scheduler,
    Stage,
    check,
    duration,
)
from scheddoctor_checks.common_fixes import show_log
from scheddoctor_checks.queues.holds import HELD_READS, unexplained

PODS_UNANSWERED = Rule(
    "pods-unanswered",
    """No scheduler has said anything about these pods.

    A scheduler that looks at a pod either binds it or writes the `PodScheduled`
    condition. These pods have had neither for longer than `--pending-for`, and no
    check found out why. Batch schedulers also stay silent while a gang or a queue
    holds a pod back: where the API shows that, it is reported instead.

    Read the scheduler's log.
    """,
    symptom=True,
)


def silence(pods: list[PendingPod]) -> Evidence:
    oldest = max(pods, key=lambda pod: pod.age)
    asks = f'asks for "{oldest.scheduler_name}"; ' if oldest.shows_scheduler else ""
    waited = f" in {duration(oldest.age)}" if oldest.age else ""
    return Evidence(str(oldest.ref), f"{asks}no answer{waited}")


def neglected(pods: list[PendingPod], cluster: Cluster) -> list[PendingPod]:
    """Those that a scheduler which is alive should have answered by now."""
    # Attached files make any pod overdue, as their clock may have stopped. A live scheduler keeps it going.
    return unexplained([pod for pod in pods if pod.age.total_seconds() >= cluster.pending_for], cluster)


@check(PODS_UNANSWERED, reads=HELD_READS)
def unanswered_pods(scheduler: Scheduler, cluster: Cluster) -> Iterator[Finding]:
    overdue = [pod for pod in scheduler.waiting if pod.overdue]
    if scheduler.active:
        overdue = neglected(overdue, cluster) if scheduler.lease else unexplained(overdue, cluster)
    if not overdue or (scheduler.has_active_instance and not scheduler.active):
        return
    lease = None if scheduler.active else scheduler.lease
    running = [instance for instance in scheduler.instances if instance.running]
    yield PODS_UNANSWERED.finding(
        scheduler,
        blocks=Stage.SERVE,
        pods=overdue,
        confidence="possible",
        title=f"{scheduler.name} has not answered its pods",
        explanation="It has neither placed nor refused them, and nothing that could be read says why.",
        evidence=[
            silence(overdue),
            *([Evidence.of_lease(lease, cluster.now)] if lease and lease.exists else []),
        ],
        fixes=[Fix("Read its log.", show_log(running[0]))] if running else [],
    )
