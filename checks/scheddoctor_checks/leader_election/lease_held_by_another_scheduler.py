"""Two different schedulers elect their leader on the same Lease."""

from collections.abc import Iterator

from scheddoctor.api import (
    DEFAULT_SCHEDULER,
    Cluster,
    Finding,
    Fix,
    LeaseConflict,
    Rule,
    Scheduler,
    Stage,
    StopPod,
    check,
)
from scheddoctor_checks.common_fixes import use_own_lease
from scheddoctor_checks.leader_election.conflict_wording import conflict_evidence, describe_rival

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


@check(LEASE_HELD_BY_ANOTHER_SCHEDULER)
def foreign_lease(scheduler: Scheduler, cluster: Cluster) -> Iterator[Finding]:
    conflict = cluster.lease_conflict(scheduler)
    if conflict is None:
        return
    blocked_pods = None
    if conflict.holds_lease and conflict.rival is None:
        # The default scheduler has no pod in the API, so the model has linked no pending pods to it.
        blocked_pods = cluster.pods_without_scheduler().get(DEFAULT_SCHEDULER)
    names_known = bool(scheduler.names or scheduler.intended_names)
    # A scheduler whose names are unknown may be a second copy of the default scheduler.
    may_be_standby = not (names_known or conflict.holds_lease or scheduler.waiting)
    yield LEASE_HELD_BY_ANOTHER_SCHEDULER.finding(
        scheduler,
        blocks=Stage.LEAD,
        stops=conflict.rival if conflict.holds_lease else scheduler,
        pods=blocked_pods,
        severity="warning" if may_be_standby else None,
        confidence="confirmed" if names_known and conflict.lease.exists is not None else "likely",
        title=_title(scheduler, conflict),
        explanation=f"Both elect their leader on {conflict.lease.ref}, and only the holder places pods. "
        "The other runs and looks healthy, but does nothing.",
        evidence=conflict_evidence(scheduler, conflict, cluster),
        fixes=[_fix(scheduler, conflict)],
    )


def _title(scheduler: Scheduler, conflict: LeaseConflict) -> str:
    rival = describe_rival(conflict)
    if conflict.holds_lease:
        return f"{scheduler.name} has taken the lock of {rival}"
    if any(instance.running for instance in scheduler.instances):
        return f"{scheduler.name} waits for the lock of {rival}"
    return f"{scheduler.name} will wait for the lock of {rival}"


def _fix(scheduler: Scheduler, conflict: LeaseConflict) -> Fix:
    edits = use_own_lease(scheduler, conflict.lease)
    if conflict.holds_lease and conflict.lease.holder_pod:
        # Its new pod needs the default scheduler, which is waiting for the old pod to release the Lease.
        edits.append(StopPod(scheduler, conflict.lease.holder_pod))
    return Fix("Give it a lock of its own, by another resource name.", *edits)
