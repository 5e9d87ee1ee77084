"""Work is sent to a queue that does not exist."""

from collections.abc import Iterable

from scheddoctor.api import Evidence, Fix, Manual, Ref, Rule, listing, nearest
from scheddoctor_checks.lookups import Hold

QUEUE_MISSING = Rule(
    "queue-missing",
    """Work is sent to a queue that does not exist.

    Kueue, Volcano and KAI keep such work waiting, often with no event on its pods.
    Correct the queue's name in the workload, or create the queue.
    """,
)


def queue_missing(queue: Ref, known: Iterable[str], named_in: str, evidence: list[Evidence]) -> Hold:
    names = sorted(known)
    meant = nearest(queue.name, names)
    fix = (
        Fix(f"Use {meant}.", Manual(f"Set {named_in} to {meant}."))
        if meant
        else Fix("Name a queue that exists.", Manual(f"Correct {named_in}, or have {queue} created."))
    )
    others = [Evidence(f"{queue.kind}s that exist", listing(names))] if names else []
    title = f"Work waits for {queue}, which does not exist"
    return Hold(
        QUEUE_MISSING, "critical", title, "Nothing admits it until then.", [*evidence, *others], [fix]
    )
