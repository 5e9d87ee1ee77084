"""A scheduler's Lease has expired, and no replica takes it over. `idle_lease.py` detects it."""

from scheddoctor.api import Finding, Rule
from scheddoctor_checks.leader_election.no_leader import NoLeader

LEASE_STALE = Rule(
    "lease-stale",
    """Nobody renews a scheduler's leader lock.

    A leader renews its lock every few seconds. When the lock has expired and no
    replica takes it over, the scheduler is stopped, frozen, or cut off from the API
    server. The holder stamps the lock with its own clock, so a node whose clock is
    behind looks the same, except that its pods are placed.
    """,
    symptom=True,
)


def lease_stale_finding(no_leader: NoLeader) -> Finding:
    return no_leader.finding(
        LEASE_STALE,
        title=f"{no_leader.scheduler.name} does not renew its leader lock",
        cause="It is frozen or cut off from the API server, or its node's clock is behind.",
    )
