"""The scheduler has set a node aside for the pod."""

from scheddoctor.api import Rule

POD_NOMINATED = Rule(
    "pod-nominated",
    """The scheduler has set a node aside for the pod.

    Usually it has preempted pods of lower priority there, and waits for them to end,
    which may take their whole `terminationGracePeriodSeconds`. From 1.35 it also
    nominates a node while it waits to bind, such as for a volume, and preempts nothing.
    """,
)
