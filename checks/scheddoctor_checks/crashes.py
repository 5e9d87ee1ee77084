"""A scheduler's container that does not run, whatever the reason."""

from collections.abc import Iterator

from scheddoctor.api import (
    DEFAULT_SCHEDULER,
    Cluster,
    Evidence,
    Finding,
    Fix,
    Inspect,
    Instance,
    Patch,
    Rule,
    Scheduler,
    Stage,
    check,
    condition,
    dig,
    parse_time,
)
from scheddoctor_checks.remedies import back_to_stock, read_log

CRASHING = Rule(
    "scheduler-crashing",
    """A scheduler keeps exiting, for a reason not known.

    No check recognised the cause, so the finding shows how the container ended and
    the last fatal lines of its log. Failed probes are a consequence when the process
    exits by itself.
    """,
    symptom=True,
)
NOT_RUNNING = Rule(
    "scheduler-not-running",
    """A scheduler's pod is missing, or has not started.

    The pod could not be created or placed, or the kubelet cannot mount its
    volumes. The finding shows what the controller, the default scheduler or the
    kubelet said.
    """,
    symptom=True,
)
OWN_POD = Rule(
    "scheduler-waits-for-itself",
    """A scheduler's own pod asks for that same scheduler.

    Nothing can place the first pod. Leave `schedulerName` out of the scheduler's own
    pod template, so that the default scheduler places it.
    """,
)
_STARTING = ("ContainerCreating", "PodInitializing", None)


@check(CRASHING)
def crash(scheduler: Scheduler, cluster: Cluster) -> Iterator[Finding]:
    instance = next(iter(scheduler.failing), None)
    if instance is None or instance.failure is None:
        return
    log = instance.failure
    last_words = [Evidence(log.source, line.message) for line in log.last_words(2)]
    silence = "it left no log" if log.whole else "its log could not be read"
    said = "its last words are below" if last_words else silence
    probes = [event for event in scheduler.warnings if event.get("reason") == "Unhealthy"]
    yield CRASHING.finding(
        scheduler,
        blocks=Stage.START,
        title=f"{scheduler.name} keeps crashing",
        explanation=f"No known fault matches; {said}. If the cause has just been put right, the kubelet "
        "tries again within five minutes.",
        evidence=[
            *last_words,
            *map(Evidence.of_instance, scheduler.failing),
            *(Evidence("failed probe", event["message"]) for event in probes[:1]),
        ],
        fixes=[Fix("Read the whole log.", read_log(instance)), *back_to_stock(scheduler, cluster)],
    )


@check(OWN_POD)
def own_pod(scheduler: Scheduler, cluster: Cluster) -> Iterator[Finding]:
    workload, asked = scheduler.workload, scheduler.workload.pod_spec.get("schedulerName")
    unplaced = [instance for instance in scheduler.current if not instance.node]
    if asked == DEFAULT_SCHEDULER or asked not in (*scheduler.names, *scheduler.meant_for):
        return
    if unplaced and not scheduler.active:
        edit = Patch(workload.raw, (*workload.spec_path, "schedulerName"), DEFAULT_SCHEDULER)
        yield OWN_POD.finding(
            scheduler,
            blocks=Stage.START,
            title=f"{scheduler.name} waits for itself to place its own pod",
            explanation=f'Its pod template asks for "{asked}", which only this scheduler serves.',
            fixes=[Fix(f"Let {DEFAULT_SCHEDULER} place it.", edit)],
        )


@check(NOT_RUNNING)
def not_running(scheduler: Scheduler, cluster: Cluster) -> Iterator[Finding]:
    workload, ref = scheduler.workload, scheduler.ref
    stuck = [instance for instance in scheduler.current if _is_stuck(instance, scheduler, cluster)]
    refusal = dig(condition(workload.raw, "ReplicaFailure"), "message")
    no_pods = (
        not scheduler.instances and workload.replicas and not dig(workload.raw, "status", "readyReplicas")
    )
    if cluster.in_part and dig(workload.raw, "status", "replicas"):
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
    yield NOT_RUNNING.finding(
        scheduler,
        blocks=Stage.START,
        pods=[*scheduler.waiting, *own] if own and not scheduler.covered else None,
        title=f"{scheduler.name} is installed, but "
        + (f"its pod does not start ({stuck[0].summary})" if stuck else "has no pod"),
        explanation="Its container has never run, so it has no log. What stands in the way is below.",
        evidence=evidence,
        fixes=[Fix("See all that was reported.", look), *back_to_stock(scheduler, cluster)],
    )


def _is_stuck(instance: Instance, scheduler: Scheduler, cluster: Cluster) -> bool:
    if instance.running or instance.failure:
        return False
    created = parse_time(instance.pod["metadata"].get("creationTimestamp")) or cluster.now
    slow = (cluster.now - created).total_seconds() >= cluster.pending_for
    # An inferred clock may not show the wait, but the kubelet's complaint does.
    slow |= bool(cluster.attached) and any(
        each.get("reason") in ("FailedMount", "FailedScheduling")
        and each["involvedObject"]["name"] == instance.ref.name
        for each in scheduler.warnings
    )
    return slow or dig(instance.status, "state", "waiting", "reason") not in _STARTING
