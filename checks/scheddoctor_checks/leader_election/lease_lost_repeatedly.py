"""The leader keeps losing its lock, and exits."""

from collections.abc import Iterator
from datetime import timedelta

from scheddoctor.api import (
    Cluster,
    Edit,
    Evidence,
    Finding,
    Fix,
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
_RECENT = timedelta(hours=1)


@check(LEASE_LOST_REPEATEDLY)
def lock_kept(scheduler: Scheduler, cluster: Cluster) -> Iterator[Finding]:
    for instance in scheduler.current:
        log = instance.failure or instance.previous
        losses, restarts = log.find("lease-lost"), instance.status.get("restartCount", 0)
        recent = cluster.now - (parse_time(instance.last_exit.get("finishedAt")) or cluster.now) < _RECENT
        # Reboots add restarts too. One loss after a long run is a blip, and two close together a fault.
        short_run = (
            cluster.now - (parse_time(instance.last_exit.get("startedAt")) or cluster.now) < 2 * _RECENT
        )
        if not (losses and recent and short_run and restarts + bool(instance.failure) >= 2):
            continue
        terms = {"leaderElection.leaseDuration": "60s", "leaderElection.renewDeadline": "40s"}
        edits: list[Edit] = [
            Manual("Look for slow requests in the API server and etcd, and for CPU throttling.")
        ]
        if scheduler.is_kube_scheduler and not (
            scheduler.lease and scheduler.lease.duration >= timedelta(seconds=60)
        ):
            edits += [SetConfig(scheduler, key, value) for key, value in terms.items()]
        yield LEASE_LOST_REPEATEDLY.finding(
            scheduler,
            blocks=Stage.START if instance.failure else None,
            confidence="likely",
            title=f"{scheduler.name} keeps losing its leader lock",
            explanation="It exits when it cannot renew in time, and places nothing until it leads again.",
            evidence=[Evidence.of_log(log, losses[-1]), Evidence(str(instance.ref), f"restarts: {restarts}")],
            fixes=[Fix("Find what slows it, and give it longer to renew: 40s of 60s.", *edits)],
        )
        return
