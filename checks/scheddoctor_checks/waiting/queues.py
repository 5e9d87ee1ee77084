"""What can be said of a queue, whichever product keeps it."""

from collections.abc import Iterable

from scheddoctor.api import Edit, Evidence, Fix, Manual, Ref, Rule, listing, nearest
from scheddoctor_checks.waiting.reading import Hold

WAITING = Rule(
    "waiting-in-queue",
    """Work waits its turn in a queue.

    The queue exists and is open. Its quota is in use, or an admission check has not
    passed yet. That is what a queue is for, so this is `info`.
    """,
)
MISSING = Rule(
    "queue-missing",
    """Work is sent to a queue that does not exist.

    Kueue, Volcano and KAI keep such work waiting, often with no event on its pods.
    Correct the queue's name in the workload, or create the queue.
    """,
)
STOPPED = Rule(
    "queue-stopped",
    """A queue admits nothing.

    Somebody stopped or closed it, or it is inactive because something that it names,
    such as a Kueue ResourceFlavor, is missing. Ask why before you open it again: all
    that waits in it may then start.
    """,
)
TOO_SMALL = Rule(
    "request-exceeds-queue",
    """Work asks for more than its queue can ever give.

    It would not be admitted even with the queue empty, so waiting does not help. Ask
    for less, use another queue, or have the quota raised.
    """,
)
REFUSED = Rule(
    "queue-refuses-work",
    """A queue will not take this work.

    Kueue's ClusterQueue does not cover its namespace or finds its requests invalid,
    or YuniKorn has no queue that it may use. The finding quotes the reason.
    """,
)
RULES = (WAITING, MISSING, STOPPED, TOO_SMALL, REFUSED)


def waiting(queue: object, evidence: list[Evidence], why: str = "It starts when quota is free.") -> Hold:
    return Hold(WAITING, "info", f"Work waits its turn in {queue}", f"That is no fault. {why}", evidence)


def missing(queue: Ref, known: Iterable[str], named_in: str, evidence: list[Evidence]) -> Hold:
    names = sorted(known)
    meant = nearest(queue.name, names)
    fix = (
        Fix(f"Use {meant}.", Manual(f"Set {named_in} to {meant}."))
        if meant
        else Fix("Name a queue that exists.", Manual(f"Correct {named_in}, or have {queue} created."))
    )
    others = [Evidence(f"{queue.kind}s that exist", listing(names))] if names else []
    title = f"Work waits for {queue}, which does not exist"
    return Hold(MISSING, "critical", title, "Nothing admits it until then.", [*evidence, *others], [fix])


def stopped(queue: Ref, state: str, evidence: list[Evidence], remedy: str, *edits: Edit) -> Hold:
    title = f"{queue} is {state}, and work waits in it"
    return Hold(STOPPED, "critical", title, "It admits nothing.", evidence, [Fix(remedy, *edits)])


def too_small(work: Ref, queue: object, evidence: list[Evidence], look: Edit) -> Hold:
    return Hold(
        TOO_SMALL,
        "critical",
        f"{work} asks for more than {queue} can ever give",
        "It would not be admitted even with the queue empty.",
        evidence,
        [Fix("Ask for less, use another queue, or have the quota raised.", look)],
    )


def refused(work: Ref, by: object, evidence: list[Evidence], look: Edit) -> Hold:
    fix = Fix("Put right what it objects to, and submit the work again.", look)
    return Hold(REFUSED, "critical", f"{by} does not take {work}", "Waiting does not help.", evidence, [fix])
