"""The check for a scheduler that has no pod, or whose pod has never started."""

from collections.abc import Iterator

from scheddoctor.api import (
    Cluster,
    Evidence,
    Finding,
    Fix,
    Instance,
    Ref,
    Rule,
    Scheduler,
    Stage,
    check,
    condition,
    dig,
    parse_time,
)
from scheddoctor_checks.kubectl_describe import describe

SCHEDULER_NOT_RUNNING = Rule(
    "scheduler-not-running",
    """The scheduler has no pod, or its pod has not started.

    The scheduler's pod could not be created or scheduled, or the kubelet cannot
    start it, for example because a volume cannot be mounted. The finding quotes the
    reason that the controller, the default scheduler or the kubelet reported.
    `kubectl describe` shows all the events.
    """,
    symptom=True,
)
_NORMAL_WAITING_REASONS = ("ContainerCreating", "PodInitializing", None)


@check(SCHEDULER_NOT_RUNNING)
def not_running(scheduler: Scheduler, cluster: Cluster) -> Iterator[Finding]:
    stuck = [instance for instance in scheduler.current_instances if _is_stuck(instance, scheduler, cluster)]
    if stuck:
        yield _stuck_pod_finding(scheduler, stuck, cluster)
    elif _lacks_pods(scheduler, cluster):
        # A new workload has no pods for a moment, so something must show that the lack is lasting.
        creation_error = dig(condition(scheduler.workload.raw, "ReplicaFailure"), "message")
        if creation_error or any(pod.overdue for pod in scheduler.waiting):
            yield _no_pod_finding(scheduler, creation_error)


def _is_stuck(instance: Instance, scheduler: Scheduler, cluster: Cluster) -> bool:
    """Return whether the pod's container has never run, and is not merely still starting."""
    if instance.running or instance.failure_log:
        return False
    if dig(instance.status, "state", "waiting", "reason") not in _NORMAL_WAITING_REASONS:
        return True
    created = parse_time(instance.pod["metadata"].get("creationTimestamp")) or cluster.now
    if (cluster.now - created).total_seconds() >= cluster.pending_for:
        return True
    # A clock that was inferred from files may not show the wait, but a warning event does.
    return not cluster.evidence.has_exact_clock and any(
        event.get("reason") in ("FailedMount", "FailedScheduling")
        and event["involvedObject"]["name"] == instance.ref.name
        for event in scheduler.warning_events
    )


def _lacks_pods(scheduler: Scheduler, cluster: Cluster) -> bool:
    """Return whether the scheduler's workload asks for pods and has none."""
    workload = scheduler.workload
    if scheduler.instances or not workload.replicas or dig(workload.raw, "status", "readyReplicas"):
        return False
    # The workload's status may count pods that the evidence does not include.
    return not (cluster.may_miss_scheduler_pods and dig(workload.raw, "status", "replicas"))


def _stuck_pod_finding(scheduler: Scheduler, stuck: list[Instance], cluster: Cluster) -> Finding:
    stuck_refs = {instance.ref for instance in stuck}
    unschedulable = [pod for pod in cluster.pending if pod.message and pod.ref in stuck_refs]
    if unschedulable:
        evidence = [Evidence(str(unschedulable[0].ref), unschedulable[0].message)]
    else:
        evidence = [*map(Evidence.of_instance, stuck), *_newest_warnings(scheduler)]
    blocks_own_pods = bool(unschedulable) and not scheduler.has_active_copy
    return SCHEDULER_NOT_RUNNING.finding(
        scheduler,
        blocks=Stage.START,
        pods=[*scheduler.waiting, *unschedulable] if blocks_own_pods else None,
        title=f"{scheduler.name} is not running: its pod has not started ({stuck[0].summary})",
        explanation="The scheduler's container has never run, so there is no log to read. "
        "What Kubernetes reports about the pod is quoted below.",
        evidence=evidence,
        fixes=[_show_events(stuck[0].ref)],
    )


def _no_pod_finding(scheduler: Scheduler, creation_error: str | None) -> Finding:
    return SCHEDULER_NOT_RUNNING.finding(
        scheduler,
        blocks=Stage.START,
        title=f"{scheduler.name} is not running: it has no pod",
        explanation=f"{scheduler.ref} exists, but has no pod. Its status and events are quoted below.",
        evidence=[
            Evidence(str(scheduler.ref), creation_error or "has no pods"),
            *_newest_warnings(scheduler),
        ],
        fixes=[_show_events(scheduler.ref)],
    )


def _newest_warnings(scheduler: Scheduler) -> list[Evidence]:
    return [
        Evidence(f"event {event.get('reason')}", event.get("message", ""))
        for event in scheduler.warning_events[:2]
    ]


def _show_events(ref: Ref) -> Fix:
    return Fix(f"Describe {ref} to see its status and events.", describe(ref))
