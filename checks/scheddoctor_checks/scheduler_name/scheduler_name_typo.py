"""Pods ask for a misspelt scheduler name."""

from scheddoctor.api import Rule

SCHEDULER_NAME_TYPO = Rule(
    "scheduler-name-typo",
    """Pods ask for a misspelt scheduler name.

    A scheduler takes only the pods whose `spec.schedulerName` is exactly a name
    that it serves. Nothing checks the name, so a slip gives no error and no event.

    Correct it in the workload. A bare pod or a Job cannot be changed, and has to
    be created again.
    """,
)
