"""A scheduler that is in view, and does not take the pods that are meant for it."""

from collections.abc import Iterator

from scheddoctor.api import (
    DEFAULT_SCHEDULER,
    Cluster,
    Edit,
    Evidence,
    Finding,
    Fix,
    Manual,
    Patch,
    PendingPod,
    Rule,
    Scheduler,
    SetConfig,
    SetFlag,
    SetKey,
    Stage,
    check,
    dig,
    duration,
    listing,
)
from scheddoctor_checks.remedies import read_log
from scheddoctor_checks.waiting import HELD_READS, unexplained

ANOTHER_NAME = Rule(
    "scheduler-serves-another-name",
    """A scheduler runs under another name than pods use.

    The name that a scheduler serves comes from its config, not from its Deployment
    or pod. With none given it serves `default-scheduler`, and competes with the
    real one for every ordinary pod.

    Set `profiles[].schedulerName` in its config (`schedulerName` in `v1alpha1`).
    """,
)
SCALED_TO_ZERO = Rule(
    "scheduler-scaled-to-zero",
    """A scheduler is installed, with no replicas.

    It is a warning until a pod waits for it. Scale it up.
    """,
)
UNANSWERED = Rule(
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


@check(ANOTHER_NAME)
def served_name(scheduler: Scheduler, cluster: Cluster) -> Iterator[Finding]:
    written = (
        {ignored.wanted for ignored in scheduler.config.ignored} if scheduler.is_kube_scheduler else set()
    )
    for name in scheduler.meant_for:
        pods = [pod for pod in scheduler.waiting if pod.scheduler_name == name]
        # With its names unknown, only silence from a scheduler that works shows the mismatch.
        shown = scheduler.names_complete or _seen_to_work(scheduler)
        if name in written or not shown or not any(pod.overdue for pod in pods):
            continue
        serves = f'serves "{listing(scheduler.names)}"' if scheduler.names else "serves another name"
        yield ANOTHER_NAME.finding(
            scheduler,
            blocks=Stage.SERVE,
            pods=pods,
            confidence="confirmed" if scheduler.names_complete and name == scheduler.name else "likely",
            title=f'{scheduler.name} {serves}, but pods ask for "{name}"',
            explanation="The name that a scheduler serves comes from its config, not from its workload."
            + (
                " As it is, it competes with the default scheduler."
                if DEFAULT_SCHEDULER in scheduler.names
                else ""
            ),
            evidence=[Evidence(str(scheduler.config.file or scheduler.ref), serves)]
            if scheduler.names
            else [],
            fixes=[Fix(f'Make it serve "{name}".', _serve(scheduler, name))],
        )


def _seen_to_work(scheduler: Scheduler) -> bool:
    """With a ConfigMap or a log that could not be read, the cause may as well be in that."""
    unread = (scheduler.config.file and scheduler.config.file.configmap) or not any(
        log.lines for log in scheduler.logs
    )
    return scheduler.active and scheduler.is_kube_scheduler and not unread


def _serve(scheduler: Scheduler, name: str) -> Edit:
    config = scheduler.config
    if not scheduler.is_kube_scheduler:
        return SetFlag(scheduler, "scheduler-name", name)
    if config.file and config.data is None and scheduler.active:
        return Manual(f"In {config.file}, add a profile with schedulerName: {name}, and restart it.")
    profiles = dig(config.data, "profiles")
    if config.file and profiles and scheduler.names[0] != DEFAULT_SCHEDULER:
        # Other pods may use its present name, so that stays.
        return SetKey(
            scheduler, config.file, ("profiles", len(profiles)), profiles[0] | {"schedulerName": name}
        )
    return SetConfig(scheduler, "schedulerName", name)


@check(SCALED_TO_ZERO)
def replicas(scheduler: Scheduler, cluster: Cluster) -> Iterator[Finding]:
    others = [other for other in cluster.schedulers if other.active]
    replaced = any(set(scheduler.names) <= set(other.names) for other in others) and not scheduler.meant_for
    if dig(scheduler.workload.raw, "spec", "replicas") != 0 or replaced:
        return
    yield SCALED_TO_ZERO.finding(
        scheduler,
        blocks=Stage.START,
        severity="critical" if scheduler.waiting else "warning",
        title=f"{scheduler.name} is installed, but scaled to zero",
        explanation="With no replica running, nothing answers the pods that ask for it.",
        evidence=[Evidence(str(scheduler.ref), "spec.replicas is 0")],
        fixes=[Fix("Scale it up.", Patch(scheduler.workload.raw, ("spec", "replicas"), 1))],
    )


@check(UNANSWERED, reads=HELD_READS)
def unanswered_pods(scheduler: Scheduler, cluster: Cluster) -> Iterator[Finding]:
    overdue = [pod for pod in scheduler.waiting if pod.overdue]
    if scheduler.active:
        overdue = neglected(overdue, cluster) if scheduler.lease else unexplained(overdue, cluster)
    if not overdue or (scheduler.covered and not scheduler.active):
        return
    lease = None if scheduler.active else scheduler.lease
    running = [instance for instance in scheduler.instances if instance.running]
    yield UNANSWERED.finding(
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
        fixes=[Fix("Read its log.", read_log(running[0]))] if running else [],
    )
