"""Finds a Lease that an added scheduler shares with a scheduler for other pods."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from scheddoctor.model.lease import Lease
from scheddoctor.model.pending import DEFAULT_SCHEDULER
from scheddoctor.model.scheduler import Scheduler

if TYPE_CHECKING:
    from scheddoctor.model.cluster import Cluster


@dataclass(frozen=True)
class LeaseConflict:
    """An added scheduler elects its leader on the same Lease as a scheduler that serves other names."""

    lease: Lease
    rival: Scheduler | None
    """The other scheduler, or None if it has no pod in the API."""
    holds_lease: bool
    """True if the added scheduler holds the Lease and the rival waits. False for the reverse."""


def find_lease_conflict(cluster: Cluster, scheduler: Scheduler) -> LeaseConflict | None:
    lease = scheduler.lease
    if lease is None or _is_default_scheduler(scheduler) or _changes_lease_on_restart(scheduler, lease):
        return None
    rivals = _rivals(cluster, scheduler, lease)
    default_rival = next((rival for rival in rivals if rival.is_platform_default), None)
    is_held = _is_held(cluster, lease)
    if is_held and lease.holder is scheduler:
        # Between two added schedulers, the conflict is attributed to the one that waits.
        if default_rival or _blocks_hidden_default_scheduler(cluster, lease):
            return LeaseConflict(lease, default_rival, holds_lease=True)
        return None
    if is_held and lease.holder in rivals:
        return LeaseConflict(lease, lease.holder, holds_lease=False)
    if default_rival or _waits_for_hidden_holder(cluster, scheduler, lease):
        return LeaseConflict(lease, default_rival, holds_lease=False)
    return None


def _custom_names(scheduler: Scheduler) -> set[str]:
    return {*scheduler.names, *scheduler.intended_names} - {DEFAULT_SCHEDULER}


def _is_default_scheduler(scheduler: Scheduler) -> bool:
    """Whether it is the platform's scheduler, or another copy that serves only the default name."""
    return scheduler.is_platform_default or (bool(scheduler.names) and not _custom_names(scheduler))


def _changes_lease_on_restart(scheduler: Scheduler, lease: Lease) -> bool:
    """Whether its config has stopped naming this Lease since its pods started."""
    lease_in_use = (lease.ref.namespace, lease.ref.name)
    return bool(scheduler.instances_with_old_config) and scheduler.config.lease_key != lease_in_use


def _rivals(cluster: Cluster, scheduler: Scheduler, lease: Lease) -> list[Scheduler]:
    """Returns the schedulers that compete for the Lease to serve other pods. A standby is not a rival."""
    return [
        other
        for other in cluster.schedulers
        if other is not scheduler and other.workload.replicas
        if _uses_lease(other, lease) and _custom_names(scheduler).isdisjoint(other.names)
    ]


def _uses_lease(scheduler: Scheduler, lease: Lease) -> bool:
    own = scheduler.lease
    return own is not None and own.ref.path == lease.ref.path and not set(own.kinds).isdisjoint(lease.kinds)


def _is_held(cluster: Cluster, lease: Lease) -> bool:
    """Whether the Lease is fresh or, if it could not be read, whether a log shows who holds it."""
    return lease.fresh(cluster.now) or (lease.exists is None and lease.holder is not None)


def _blocks_hidden_default_scheduler(cluster: Cluster, lease: Lease) -> bool:
    """Whether this is the default Lease, and pods are overdue for a default scheduler that has no pod."""
    default_pods = cluster.pods_without_scheduler().get(DEFAULT_SCHEDULER, [])
    return lease.is_default and any(pod.overdue for pod in default_pods)


def _waits_for_hidden_holder(cluster: Cluster, scheduler: Scheduler, lease: Lease) -> bool:
    """Whether a process that has no pod in the API keeps the scheduler from leading."""
    if scheduler.active:
        return False
    if lease.exists is None:
        # The default Lease is assumed to be taken if the log shows the scheduler trying to acquire it.
        return (
            lease.is_default
            and bool(_custom_names(scheduler))
            and bool(scheduler.find_in_logs("lease-attempt"))
        )
    if not lease.fresh(cluster.now) or lease.holder is not None:
        return False
    if lease.is_default:
        return True
    # On any other Lease, the unidentified holder may be the scheduler's own leader, unless pods are overdue.
    return any(pod.overdue for pod in scheduler.waiting) and _was_renewed_long_after_start(scheduler, lease)


def _was_renewed_long_after_start(scheduler: Scheduler, lease: Lease) -> bool:
    """Rules out a pod that was just replaced, which still appears as the holder for one lease duration."""
    if lease.renewed is None:
        return False
    starts = [instance.started_at for instance in scheduler.instances if instance.running]
    return any(start and lease.renewed > start + lease.duration for start in starts)
