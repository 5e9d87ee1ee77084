"""A queue will not take this work."""

from scheddoctor.api import Edit, Evidence, Fix, Ref, Rule
from scheddoctor_checks.lookups import Hold

QUEUE_REFUSES_WORK = Rule(
    "queue-refuses-work",
    """A queue will not take this work.

    Kueue's ClusterQueue does not cover its namespace or finds its requests invalid,
    or YuniKorn has no queue that it may use. The finding quotes the reason.
    """,
)


def queue_refuses_work(work: Ref, by: object, evidence: list[Evidence], look: Edit) -> Hold:
    fix = Fix("Put right what it objects to, and submit the work again.", look)
    return Hold(
        QUEUE_REFUSES_WORK,
        "critical",
        f"{by} does not take {work}",
        "Waiting does not help.",
        evidence,
        [fix],
    )
