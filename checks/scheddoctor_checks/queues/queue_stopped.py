"""A queue admits nothing."""

from scheddoctor.api import Edit, Evidence, Fix, Ref, Rule
from scheddoctor_checks.lookups import Hold

QUEUE_STOPPED = Rule(
    "queue-stopped",
    """A queue admits nothing.

    Somebody stopped or closed it, or it is inactive because something that it names,
    such as a Kueue ResourceFlavor, is missing. Ask why before you open it again: all
    that waits in it may then start.
    """,
)


def queue_stopped(queue: Ref, state: str, evidence: list[Evidence], remedy: str, *edits: Edit) -> Hold:
    title = f"{queue} is {state}, and work waits in it"
    return Hold(QUEUE_STOPPED, "critical", title, "It admits nothing.", evidence, [Fix(remedy, *edits)])
