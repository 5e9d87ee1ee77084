"""The leader keeps failing to renew its Lease, and exits each time."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from scheddoctor.api import (
    Cluster,
    Edit,
    Evidence,
    Finding,
    Fix,
    Instance,
    Manual,
    Rule,
    Scheduler,
    SetConfig,
    Stage,
    check,
    parse_time,
)

LEASE_LOST_REPEATEDLY = Rule(
    "lease-lost-repeatedly",
    """The leader keeps losing its lock, and exits.

    A leader that cannot renew within `renewDeadline` exits on purpose. The usual
    cause is a slow API server or etcd, or a scheduler that is starved of CPU. Longer
    terms ride that out, at the price of a slower failover.
    """,
)
_RECENT_EXIT = timedelta(hours=1)
_RECENT_START = timedelta(hours=2)
_LEASE_DURATION_SECONDS = 60
_RENEW_DEADLINE_SECONDS = 40


@check(LEASE_LOST_REPEATEDLY)
def lock_kept(scheduler: Scheduler, cluster: Cluster) -> Iterator[Finding]:
    for instance in scheduler.current_instances:
        log = instance.failure_log or instance.previous_log
        losses = log.find("lease-lost")
        if not losses or not _keeps_exiting(instance, cluster.now):
            continue
        yield LEASE_LOST_REPEATEDLY.finding(
            scheduler,
            blocks=Stage.START if instance.failure_log else None,
            confidence="likely",
            title=f"{scheduler.name} keeps losing its leader lock",
            explanation="It exits when it cannot renew in time, and places nothing until it leads again.",
            evidence=[
                Evidence.of_log(log, losses[-1]),
                Evidence(str(instance.ref), f"restarts: {_restart_count(instance)}"),
            ],
            fixes=[_fix(scheduler)],
        )
        return


def _restart_count(instance: Instance) -> int:
    count: int = instance.status.get("restartCount", 0)
    return count


def _keeps_exiting(instance: Instance, now: datetime) -> bool:
    """Whether the container has exited at least twice, and its last run was both recent and short.

    The restart count alone proves little, because node reboots add to it. One lost Lease after a long run
    is no fault, but two exits close together are.
    """
    exits = _restart_count(instance) + (1 if instance.failure_log else 0)
    started = parse_time(instance.last_exit.get("startedAt")) or now
    finished = parse_time(instance.last_exit.get("finishedAt")) or now
    return exits >= 2 and now - finished < _RECENT_EXIT and now - started < _RECENT_START


def _fix(scheduler: Scheduler) -> Fix:
    edits: list[Edit] = [Manual("Look for slow requests in the API server and etcd, and for CPU throttling.")]
    lease = scheduler.lease
    is_long_already = lease is not None and lease.duration.total_seconds() >= _LEASE_DURATION_SECONDS
    lease_duration, renew_deadline = f"{_LEASE_DURATION_SECONDS}s", f"{_RENEW_DEADLINE_SECONDS}s"
    if scheduler.is_kube_scheduler and not is_long_already:
        edits.append(SetConfig(scheduler, "leaderElection.leaseDuration", lease_duration))
        edits.append(SetConfig(scheduler, "leaderElection.renewDeadline", renew_deadline))
    summary = f"Find what slows it, and give it longer to renew: {renew_deadline} of {lease_duration}."
    return Fix(summary, *edits)
