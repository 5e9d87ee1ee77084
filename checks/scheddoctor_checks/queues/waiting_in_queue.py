"""Work waits its turn in a queue."""

from scheddoctor.api import Evidence, Rule
from scheddoctor_checks.lookups import Hold

WAITING_IN_QUEUE = Rule(
    "waiting-in-queue",
    """Work waits its turn in a queue.

    The queue exists and is open. Its quota is in use, or an admission check has not
    passed yet. That is what a queue is for, so this is `info`.
    """,
)


def waiting_in_queue(
    queue: object, evidence: list[Evidence], why: str = "It starts when quota is free."
) -> Hold:
    return Hold(
        WAITING_IN_QUEUE, "info", f"Work waits its turn in {queue}", f"That is no fault. {why}", evidence
    )
