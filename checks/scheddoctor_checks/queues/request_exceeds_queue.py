"""Work asks for more than its queue can ever give."""

from scheddoctor.api import Edit, Evidence, Fix, Ref, Rule
from scheddoctor_checks.lookups import Hold

REQUEST_EXCEEDS_QUEUE = Rule(
    "request-exceeds-queue",
    """Work asks for more than its queue can ever give.

    It would not be admitted even with the queue empty, so waiting does not help. Ask
    for less, use another queue, or have the quota raised.
    """,
)


def request_exceeds_queue(work: Ref, queue: object, evidence: list[Evidence], look: Edit) -> Hold:
    return Hold(
        REQUEST_EXCEEDS_QUEUE,
        "critical",
        f"{work} asks for more than {queue} can ever give",
        "It would not be admitted even with the queue empty.",
        evidence,
        [Fix("Ask for less, use another queue, or have the quota raised.", look)],
    )
