"""Two schedulers gave away the same room on a node."""

from scheddoctor.api import Rule

SCHEDULERS_RACE_FOR_NODE = Rule(
    "schedulers-race-for-node",
    """Two schedulers gave away the same room on a node.

    Each counts a node's free room by itself. When both place a pod there at once, the
    kubelet refuses the second with `OutOfcpu` or the like. It is critical for ten
    minutes after a refusal, and then a warning for the rest of the hour.

    Give each scheduler nodes of its own, or serve both names from one scheduler: its
    profiles share one count.
    """,
)
