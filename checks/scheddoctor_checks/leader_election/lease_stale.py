"""A scheduler's Lease has expired, and no replica takes it over. `idle_lease.py` detects it."""

from scheddoctor.api import Finding, Rule
from scheddoctor_checks.leader_election.conflict_wording import lease_noun
from scheddoctor_checks.leader_election.no_leader import NoLeader

LEASE_STALE = Rule(
    "lease-stale",
    """A scheduler's Lease has expired, and no replica renews it.

    The leader renews its Lease every few seconds. If the Lease has expired and no
    replica takes it over, the scheduler is stopped, frozen, or unable to reach the
    API server.

    The leader writes the renewal time from its own node's clock. If that clock is
    behind, the Lease also looks expired, but pods are still scheduled. So this is
    not reported for a scheduler that is seen to schedule pods after the expiry.

    Read the scheduler's log, and check the health and the clock of its node.
    """,
    symptom=True,
)


def lease_stale_finding(no_leader: NoLeader) -> Finding:
    return no_leader.finding(
        LEASE_STALE,
        title=f"{no_leader.scheduler.name} has stopped renewing its {lease_noun(no_leader.lease)}",
        cause="The scheduler is stopped, frozen or unable to reach the API server, "
        "or its node's clock is behind.",
    )
