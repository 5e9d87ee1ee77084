"""A scheduler's pod is missing, or has not started."""

from collections.abc import Iterator

from scheddoctor.api import (
    Cluster,
    Evidence,
    Finding,
    Fix,
    Inspect,
    Instance,
    Rule,
    Scheduler,
    Stage,
    check,
    condition,
    dig,
    parse_time,
)
from scheddoctor_checks.common_fixes import restore_default_scheduler

SCHEDULER_NOT_RUNNING = Rule(
    "scheduler-not-running",
    """A scheduler's pod is missing, or has not started.

    The pod could not be created or placed, or the kubelet cannot mount its
    volumes. The finding shows what the controller, the default scheduler or the
    kubelet said.
    """,
    symptom=True,
)
_STARTING = ("ContainerCreating", "PodInitializing", None)


@check(SCHEDULER_NOT_RUNNING)
def not_running(scheduler: Scheduler, cluster: Cluster) -> Iterator[Finding]:
    workload, ref = scheduler.workload, scheduler.ref
    stuck = [instance for instance in scheduler.current if _is_stuck(instance, scheduler, cluster)]
    refusal = dig(condition(workload.raw, "ReplicaFailure"), "message")
    no_pods = (
        not scheduler.instances and workload.replicas and not dig(workload.raw, "status", "readyReplicas")
    )
    if cluster.may_miss_scheduler_pods and dig(workload.raw, "status", "replicas"):
        no_pods = False  # It has pods, which were not attached.
    if not stuck and not (no_pods and (refusal or any(pod.overdue for pod in scheduler.waiting))):
        return
    evidence = [Evidence.of_instance(instance) for instance in stuck] or [
        Evidence(str(ref), refusal or "has no pods")
    ]
    evidence += [
        Evidence(f"event {event.get('reason')}", event.get("message", "")) for event in scheduler.warnings[:2]
    ]
    own = [pod for pod in cluster.pending if pod.message and any(pod.ref == each.ref for each in stuck)]
    evidence = [Evidence(str(pod.ref), pod.message) for pod in own[:1]] or evidence
    subject = stuck[0].ref if stuck else ref
    look = Inspect(["kubectl", "-n", ref.namespace, "describe", subject.kind.lower(), subject.name])
    yield SCHEDULER_NOT_RUNNING.finding(
        scheduler,
        blocks=Stage.START,
        pods=[*scheduler.waiting, *own] if own and not scheduler.has_active_instance else None,
        title=f"{scheduler.name} is installed, but "
        + (f"its pod does not start ({stuck[0].summary})" if stuck else "has no pod"),
        explanation="Its container has never run, so it has no log. What stands in the way is below.",
        evidence=evidence,
        fixes=[Fix("See all that was reported.", look), *restore_default_scheduler(scheduler, cluster)],
    )


def _is_stuck(instance: Instance, scheduler: Scheduler, cluster: Cluster) -> bool:
    if instance.running or instance.failure:
        return False
    created = parse_time(instance.pod["metadata"].get("creationTimestamp")) or cluster.now
    slow = (cluster.now - created).total_seconds() >= cluster.pending_for
    # An inferred clock may not show the wait, but the kubelet's complaint does.
    slow |= not cluster.evidence.has_exact_clock and any(
        each.get("reason") in ("FailedMount", "FailedScheduling")
        and each["involvedObject"]["name"] == instance.ref.name
        for each in scheduler.warnings
    )
    return slow or dig(instance.status, "state", "waiting", "reason") not in _STARTING
