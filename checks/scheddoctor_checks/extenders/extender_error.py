"""An extender takes the scheduler's call, and fails it."""

from scheddoctor.api import Rule

EXTENDER_ERROR = Rule(
    "extender-error",
    """An extender takes the scheduler's call, and fails it.

    It replies with a status other than 200, or drops the connection. The scheduler
    posts to `urlPrefix`, a slash and the verb, so a 404 means that one of those is
    wrong. scheddoctor never posts to an extender, so this rests on the scheduler's
    own error. An extender that replies and refuses every node is at work: that is
    `pod-unschedulable`.
    """,
)
