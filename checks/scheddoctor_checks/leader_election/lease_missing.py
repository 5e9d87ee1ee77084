"""A running scheduler has never created its lock."""

from scheddoctor.api import Rule

LEASE_MISSING = Rule(
    "lease-missing",
    """A running scheduler has never created its lock.

    It has not reached the election, or cannot create the lock. Its log says which.
    """,
    symptom=True,
)
