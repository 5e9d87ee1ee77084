"""An extender does not reply in time."""

from scheddoctor.api import Rule

EXTENDER_TIMEOUT = Rule(
    "extender-timeout",
    """An extender does not reply in time.

    The scheduler gives up on a call after `httpTimeout`, which is 5s by default. Its
    error reads the same for a slow extender as for a network that drops the call.
    Where the API shows why no connection is made, the finding is
    `extender-unreachable` instead.
    """,
)
