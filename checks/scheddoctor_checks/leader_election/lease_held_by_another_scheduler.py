"""Two different schedulers share one leader lock."""

from collections.abc import Iterator
from dataclasses import dataclass

from scheddoctor.api import (
    DEFAULT_SCHEDULER,
    Cluster,
    Evidence,
    Finding,
    Fix,
    Lease,
    Rule,
    Scheduler,
    Stage,
    StopPod,
    check,
)
from scheddoctor_checks.common_fixes import own_lease

LEASE_HELD_BY_ANOTHER_SCHEDULER = Rule(
    "lease-held-by-another-scheduler",
    """Two different schedulers share one leader lock.

    Every kube-scheduler elects its leader on `kube-system/kube-scheduler` unless it
    is told otherwise, whatever name it serves. Of two that share a lock only one
    works. The other runs, is Ready, and at the default verbosity logs nothing more
    than `attempting to acquire leader lease`. After a restart it can be the default
    scheduler that waits.

    Give the added scheduler a lock of its own, and the right to use it. A standby
    replica of the same scheduler waits in the same way, and is healthy.
    """,
)


@dataclass(frozen=True)
class LeaseConflict:
    """An added scheduler's lock, which a scheduler for other pods uses too."""

    lease: Lease
    rival: Scheduler | None
    """None for one that the API does not show."""
    won: bool

    @property
    def rival_name(self) -> str:
        if self.rival and not self.rival.is_platform_default:
            return self.rival.name
        return "the default scheduler" if self.rival or self.lease.is_default else "an unknown process"


def lease_conflict(scheduler: Scheduler, cluster: Cluster) -> LeaseConflict | None:
    lease = scheduler.lease
    own_names = {*scheduler.names, *scheduler.intended_names} - {DEFAULT_SCHEDULER}
    if lease is None or scheduler.is_platform_default or (scheduler.names and not own_names):
        return None
    if scheduler.instances_with_old_config and scheduler.config.lease_key != (
        lease.ref.namespace,
        lease.ref.name,
    ):
        return None  # The config has moved on already, and a restart is all that it takes.
    rivals = [
        other for other in cluster.schedulers if _shares(other, lease) and own_names.isdisjoint(other.names)
    ]
    rivals = [other for other in rivals if other is not scheduler and other.workload.replicas]
    default = next((other for other in rivals if other.is_platform_default), None)
    held = lease.fresh(cluster.now) or (lease.exists is None and lease.holder is not None)
    if held and lease.holder is scheduler:
        starved = any(pod.overdue for pod in cluster.pods_without_scheduler().get(DEFAULT_SCHEDULER, []))
        return LeaseConflict(lease, default, won=True) if default or (lease.is_default and starved) else None
    if held and lease.holder in rivals:
        return LeaseConflict(lease, lease.holder, won=False)
    # On its own lock, an unseen holder may be its own leader, until pods go unanswered.
    is_foreign = lease.is_default or any(pod.overdue for pod in scheduler.waiting)
    hidden_holder = (
        held and lease.holder is None and is_foreign and not scheduler.active and _waited(scheduler, lease)
    )
    # Unread, the default lock is taken for granted where its log shows it trying in vain.
    in_vain = lease.exists is None and lease.is_default and own_names and not scheduler.active
    hidden_holder = hidden_holder or bool(in_vain and scheduler.logged("lease-attempt"))
    return LeaseConflict(lease, default, won=False) if default or hidden_holder else None


def _waited(scheduler: Scheduler, lease: Lease) -> bool:
    """A pod that has just been replaced holds the lock for a little longer."""
    starts = [each.started_at for each in scheduler.instances if each.running and each.started_at]
    return lease.is_default or any(
        lease.renewed and lease.renewed > start + lease.duration for start in starts
    )


def _shares(scheduler: Scheduler, lease: Lease) -> bool:
    theirs = scheduler.lease
    if theirs is None:
        return False
    return theirs.ref.path == lease.ref.path and not set(theirs.kinds).isdisjoint(lease.kinds)


def conflict_evidence(scheduler: Scheduler, shared: LeaseConflict, cluster: Cluster) -> list[Evidence]:
    waiter = shared.rival if shared.won else scheduler
    logged = [Evidence.of_log(*line) for line in waiter.logged("lease-attempt")[:1]] if waiter else []
    return logged if shared.lease.exists is None else [Evidence.of_lease(shared.lease, cluster.now), *logged]


def election_is_ignored(scheduler: Scheduler) -> bool:
    ignored = scheduler.config.ignored if scheduler.is_kube_scheduler else []
    avoids_lock = {"leaderElection.resourceName", "leaderElection.resourceNamespace"}
    return any(
        each.key in avoids_lock or (each.key, each.wanted) == ("leaderElection.leaderElect", False)
        for each in ignored
    )


@check(LEASE_HELD_BY_ANOTHER_SCHEDULER)
def foreign_lease(scheduler: Scheduler, cluster: Cluster) -> Iterator[Finding]:
    shared = lease_conflict(scheduler, cluster)
    if shared is None:
        return
    waits = "waits" if any(instance.running for instance in scheduler.instances) else "will wait"
    lock, holder = shared.lease.ref, shared.lease.holder_pod
    known = bool(scheduler.names or scheduler.intended_names)
    edits = own_lease(scheduler, shared.lease)
    # Its new pod needs the default scheduler, which waits for the old pod to let go.
    edits += [StopPod(scheduler, holder)] if shared.won and holder else []
    yield LEASE_HELD_BY_ANOTHER_SCHEDULER.finding(
        scheduler,
        blocks=Stage.LEAD,
        stops=shared.rival if shared.won else scheduler,
        pods=cluster.pods_without_scheduler().get(DEFAULT_SCHEDULER)
        if shared.won and not shared.rival
        else None,
        # With its names unknown, it may be a second copy of the default scheduler, and so a standby.
        severity=None if known or shared.won or scheduler.waiting else "warning",
        confidence="confirmed" if known and shared.lease.exists is not None else "likely",
        title=f"{scheduler.name} has taken the lock of {shared.rival_name}"
        if shared.won
        else f"{scheduler.name} {waits} for the lock of {shared.rival_name}",
        explanation=f"Both elect their leader on {lock}, and only the holder places pods. "
        "The other runs and looks healthy, but does nothing.",
        evidence=conflict_evidence(scheduler, shared, cluster),
        fixes=[Fix("Give it a lock of its own, by another resource name.", *edits)],
    )
