"""Leader election: a lock that is another scheduler's, stale, or missing."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import timedelta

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
from scheddoctor_checks.remedies import own_lease, read_log

FOREIGN = Rule(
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
STALE = Rule(
    "lease-stale",
    """Nobody renews a scheduler's leader lock.

    A leader renews its lock every few seconds. When the lock has expired and no
    replica takes it over, the scheduler is stopped, frozen, or cut off from the API
    server. The holder stamps the lock with its own clock, so a node whose clock is
    behind looks the same, except that its pods are placed.
    """,
    symptom=True,
)
MISSING = Rule(
    "lease-missing",
    """A running scheduler has never created its lock.

    It has not reached the election, or cannot create the lock. Its log says which.
    """,
    symptom=True,
)
_TIME_TO_ELECT = timedelta(seconds=10)


@dataclass(frozen=True)
class Contest:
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


def contest(scheduler: Scheduler, cluster: Cluster) -> Contest | None:
    lease = scheduler.lease
    own_names = {*scheduler.names, *scheduler.meant_for} - {DEFAULT_SCHEDULER}
    if lease is None or scheduler.is_platform_default or (scheduler.names and not own_names):
        return None
    if scheduler.stale and scheduler.config.lock != (lease.ref.namespace, lease.ref.name):
        return None  # The config has moved on already, and a restart is all that it takes.
    rivals = [
        other for other in cluster.schedulers if _shares(other, lease) and own_names.isdisjoint(other.names)
    ]
    rivals = [other for other in rivals if other is not scheduler and other.workload.replicas]
    default = next((other for other in rivals if other.is_platform_default), None)
    held = lease.fresh(cluster.now) or (lease.exists is None and lease.holder is not None)
    if held and lease.holder is scheduler:
        starved = any(pod.overdue for pod in cluster.unclaimed().get(DEFAULT_SCHEDULER, []))
        return Contest(lease, default, won=True) if default or (lease.is_default and starved) else None
    if held and lease.holder in rivals:
        return Contest(lease, lease.holder, won=False)
    # On its own lock, an unseen holder may be its own leader, until pods go unanswered.
    is_foreign = lease.is_default or any(pod.overdue for pod in scheduler.waiting)
    hidden_holder = (
        held and lease.holder is None and is_foreign and not scheduler.active and _waited(scheduler, lease)
    )
    # Unread, the default lock is taken for granted where its log shows it trying in vain.
    in_vain = lease.exists is None and lease.is_default and own_names and not scheduler.active
    hidden_holder = hidden_holder or bool(in_vain and scheduler.logged("lease-attempt"))
    return Contest(lease, default, won=False) if default or hidden_holder else None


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


def contest_evidence(scheduler: Scheduler, shared: Contest, cluster: Cluster) -> list[Evidence]:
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


@check(FOREIGN)
def foreign_lease(scheduler: Scheduler, cluster: Cluster) -> Iterator[Finding]:
    shared = contest(scheduler, cluster)
    if shared is None or (election_is_ignored(scheduler) and not shared.won):
        return
    waits = "waits" if any(instance.running for instance in scheduler.instances) else "will wait"
    lock, holder = shared.lease.ref, shared.lease.holder_pod
    known = bool(scheduler.names or scheduler.meant_for)
    edits = own_lease(scheduler, shared.lease)
    # Its new pod needs the default scheduler, which waits for the old pod to let go.
    edits += [StopPod(scheduler, holder)] if shared.won and holder else []
    yield FOREIGN.finding(
        scheduler,
        blocks=Stage.LEAD,
        stops=shared.rival if shared.won else scheduler,
        pods=cluster.unclaimed().get(DEFAULT_SCHEDULER) if shared.won and not shared.rival else None,
        # With its names unknown, it may be a second copy of the default scheduler, and so a standby.
        severity=None if known or shared.won or scheduler.waiting else "warning",
        confidence="confirmed" if known and shared.lease.exists is not None else "likely",
        title=f"{scheduler.name} has taken the lock of {shared.rival_name}"
        if shared.won
        else f"{scheduler.name} {waits} for the lock of {shared.rival_name}",
        explanation=f"Both elect their leader on {lock}, and only the holder places pods. "
        "The other runs and looks healthy, but does nothing.",
        evidence=contest_evidence(scheduler, shared, cluster),
        fixes=[Fix("Give it a lock of its own, by another resource name.", *edits)],
    )


@check(STALE, MISSING)
def idle_lease(scheduler: Scheduler, cluster: Cluster) -> Iterator[Finding]:
    lease = scheduler.lease
    if lease is None or lease.exists is None or lease.fresh(cluster.now):
        return
    running = [instance for instance in scheduler.instances if instance.running]
    # A new replica watches an old lock for a whole term before it takes over.
    patience = _TIME_TO_ELECT + (lease.duration if lease.exists else timedelta())
    settled = [each for each in running if each.started_at and cluster.now - each.started_at > patience]
    if not settled and (running or not lease.exists):
        return
    only_late = lease.exists and any(each.log.find("lease-acquired") for each in settled)
    harmless = (only_late or not scheduler.workload.replicas) and not any(
        pod.overdue for pod in scheduler.waiting
    )
    errors = [(each.log, line) for each in settled for line in each.log.last_words(1) if line.level == "E"]
    yield (STALE if lease.exists else MISSING).finding(
        scheduler,
        blocks=Stage.LEAD,
        severity="warning" if harmless else None,
        confidence="possible" if harmless else "likely",
        title=f"{scheduler.name} "
        + ("does not renew its leader lock" if lease.exists else "has not created its leader lock"),
        explanation="A scheduler places pods only while it holds its lock. "
        + (
            "It is frozen or cut off from the API server, or its node's clock is behind."
            if lease.exists
            else "Its log says why it has none."
        ),
        evidence=[
            Evidence.of_lease(lease, cluster.now),
            *(Evidence(log.source, line.message) for log, line in errors[:1]),
        ],
        fixes=[Fix("Read its log, and check its node.", read_log(settled[0]))] if settled else [],
    )
