"""A running scheduler has never created its Lease. `idle_lease.py` detects it."""

from scheddoctor.api import Finding, Rule
from scheddoctor_checks.leader_election.no_leader import NoLeader

LEASE_MISSING = Rule(
    "lease-missing",
    """A running scheduler has never created its lock.

    It has not reached the election, or cannot create the lock. Its log says which.
    """,
    symptom=True,
)


def lease_missing_finding(no_leader: NoLeader) -> Finding:
    return no_leader.finding(
        LEASE_MISSING,
        title=f"{no_leader.scheduler.name} has not created its leader lock",
        cause="Its log says why it has none.",
    )
