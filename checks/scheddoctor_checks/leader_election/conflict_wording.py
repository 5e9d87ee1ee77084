"""How findings describe a Lease, and two different schedulers that compete for one."""

from scheddoctor.api import Cluster, Evidence, Lease, LeaseConflict, Scheduler


def lease_noun(lease: Lease) -> str:
    """Returns what to call the record in a sentence. Old releases keep it in Endpoints or a ConfigMap."""
    return "Lease" if lease.ref.kind == "Lease" else "leader election lock"


def describe_rival(conflict: LeaseConflict) -> str:
    """Names the other party of the conflict, for use in a sentence."""
    if conflict.rival is None:
        return "the default scheduler" if conflict.lease.is_default else "an unknown process"
    return "the default scheduler" if conflict.rival.is_platform_default else conflict.rival.name


def conflict_evidence(scheduler: Scheduler, conflict: LeaseConflict, cluster: Cluster) -> list[Evidence]:
    """Cites the Lease, if it could be read, and the waiting scheduler's last attempt to acquire it."""
    evidence = []
    if conflict.lease.exists is not None:
        evidence.append(Evidence.of_lease(conflict.lease, cluster.now))
    waiting_scheduler = conflict.rival if conflict.holds_lease else scheduler
    if waiting_scheduler and (attempts := waiting_scheduler.find_in_logs("lease-attempt")):
        evidence.append(Evidence.of_log(*attempts[0]))
    return evidence
