"""A pod has its node, and does not start there."""

from scheddoctor.api import Rule

POD_NOT_STARTING = Rule(
    "pod-not-starting",
    """A pod has its node, and does not start there.

    It still shows as Pending, but the scheduler is done with it. Its image cannot be
    pulled, a volume or its network cannot be set up, an init container fails, or the
    node is not ready. A pod that is only slow to start is not reported.
    """,
)
