"""Nobody renews a scheduler's leader lock."""

from scheddoctor.api import Rule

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
