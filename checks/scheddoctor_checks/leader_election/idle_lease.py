"""The check for a Lease that nobody holds."""

from collections.abc import Iterator
from datetime import timedelta

from scheddoctor.api import Cluster, Evidence, Finding, Fix, Scheduler, Stage, check
from scheddoctor_checks.common_fixes import show_log
from scheddoctor_checks.leader_election.lease_missing import LEASE_MISSING
from scheddoctor_checks.leader_election.lease_stale import LEASE_STALE

_TIME_TO_ELECT = timedelta(seconds=10)


@check(LEASE_STALE, LEASE_MISSING)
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
    errors = [(each.log, line) for each in settled for line in each.log.last_lines(1) if line.level == "E"]
    yield (LEASE_STALE if lease.exists else LEASE_MISSING).finding(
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
        fixes=[Fix("Read its log, and check its node.", show_log(settled[0]))] if settled else [],
    )
