"""Nobody serves the name that pods ask for."""

from scheddoctor.api import Rule

SCHEDULER_NOT_FOUND = Rule(
    "scheduler-not-found",
    """Nobody serves the name that pods ask for.

    No pod, workload, Lease or recent event shows a scheduler of that name. It was
    never installed or has been removed, or it is a static pod that the API server
    refused: one that names a ServiceAccount, ConfigMap or Secret gets no mirror
    pod, and only the kubelet's log says so.

    Install or repair it. Sending the pods to another scheduler also places them,
    but skips whatever gang, quota or device rules they were meant to follow.
    """,
)
