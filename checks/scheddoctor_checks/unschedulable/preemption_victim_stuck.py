"""A preempted pod does not go, so the one that preempted it waits."""

from scheddoctor.api import Rule

PREEMPTION_VICTIM_STUCK = Rule(
    "preemption-victim-stuck",
    """A preempted pod does not go, so the one that preempted it waits.

    Its grace period ended over a minute ago. Its node's kubelet is down, or cannot
    stop it or unmount its volumes. Do not force its deletion until it has really
    stopped: it may still be writing.
    """,
)
