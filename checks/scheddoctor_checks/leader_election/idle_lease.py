"""The check for a Lease that nobody holds, because it has expired or was never created."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from scheddoctor.api import Cluster, Finding, Instance, Lease, Scheduler, check
from scheddoctor_checks.leader_election.lease_missing import LEASE_MISSING, lease_missing_finding
from scheddoctor_checks.leader_election.lease_stale import LEASE_STALE, lease_stale_finding
from scheddoctor_checks.leader_election.no_leader import NoLeader

_TIME_TO_ELECT = timedelta(seconds=10)


@check(LEASE_STALE, LEASE_MISSING)
def idle_lease(scheduler: Scheduler, cluster: Cluster) -> Iterator[Finding]:
    lease = scheduler.lease
    if lease is None or lease.exists is None or lease.fresh(cluster.now) or scheduler.active:
        return
    running = [instance for instance in scheduler.instances if instance.running]
    candidates = [instance for instance in running if _has_had_time_to_lead(instance, lease, cluster.now)]
    if running and not candidates:
        return  # The election may still be under way.
    no_leader = NoLeader(
        scheduler, lease, cluster.now, candidates, _may_be_harmless(scheduler, lease, candidates)
    )
    if lease.exists:
        yield lease_stale_finding(no_leader)
    # Only a running pod creates a Lease, and one that started with an older config may not be meant to.
    elif any(instance not in scheduler.instances_with_old_config for instance in running):
        yield lease_missing_finding(no_leader)


def _has_had_time_to_lead(instance: Instance, lease: Lease, now: datetime) -> bool:
    time_needed = _TIME_TO_ELECT
    if lease.exists:
        # A new replica watches an existing Lease for a full lease duration before it takes over.
        time_needed += lease.duration
    return instance.started_at is not None and now - instance.started_at > time_needed


def _may_be_harmless(scheduler: Scheduler, lease: Lease, candidates: list[Instance]) -> bool:
    """Whether no pod is overdue, and the scheduler is scaled to zero or may only have a slow clock."""
    if any(pod.overdue for pod in scheduler.waiting):
        return False
    # A scheduler exits when it loses its Lease, so a pod that acquired it and still runs may be the leader.
    may_still_lead = lease.exists and any(instance.log.find("lease-acquired") for instance in candidates)
    return may_still_lead or not scheduler.workload.replicas
