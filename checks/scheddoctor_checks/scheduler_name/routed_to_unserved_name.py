"""A webhook sends pods to a scheduler that is not there."""

from scheddoctor.api import Rule

ROUTED_TO_UNSERVED_NAME = Rule(
    "routed-to-unserved-name",
    """A webhook sends pods to a scheduler that is not there.

    The workload does not ask for this name. A mutating webhook sets it on each new
    pod, so editing the workload does not help. It is often left over from a scheduler
    that was removed or renamed.

    Bring that scheduler back, or correct or remove the webhook, and then create the
    pods again.
    """,
)
