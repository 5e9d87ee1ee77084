"""A running scheduler has never created its Lease. `idle_lease.py` detects it."""

from scheddoctor.api import Finding, Rule
from scheddoctor_checks.leader_election.conflict_wording import lease_noun
from scheddoctor_checks.leader_election.no_leader import NoLeader

LEASE_MISSING = Rule(
    "lease-missing",
    """A running scheduler has not created its Lease.

    A scheduler creates its Lease when it starts leader election, and schedules no
    pods until it holds that Lease. This scheduler either has not reached leader
    election, or cannot create the Lease.

    Read the scheduler's log to see which is the case.
    """,
    symptom=True,
)


def lease_missing_finding(no_leader: NoLeader) -> Finding:
    return no_leader.finding(
        LEASE_MISSING,
        title=f"{no_leader.scheduler.name} is running, but has not created its {lease_noun(no_leader.lease)}",
        cause="The scheduler either has not reached leader election, or cannot create that object.",
    )
