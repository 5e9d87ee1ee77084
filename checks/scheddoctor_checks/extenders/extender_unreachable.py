"""The scheduler cannot reach one of its extenders."""

from scheddoctor.api import Rule

EXTENDER_UNREACHABLE = Rule(
    "extender-unreachable",
    """The scheduler cannot reach one of its extenders.

    The scheduler calls each extender for every pod that it manages, and a failed
    call leaves the pod Pending unless the extender is `ignorable`. `127.0.0.1` in
    its URL is the scheduler's own pod, or its node when it is on the host network.

    A loopback URL is tried with one GET through a port-forward into the scheduler's
    pod. A Service is judged by its endpoints. For any other URL, the scheduler's own
    errors are the only view. A NodePort has no listener of its own: it refuses calls
    when its Service has no endpoints. A NetworkPolicy is blamed only while calls time
    out or are refused, because not every network plugin enforces policies.
    """,
)
