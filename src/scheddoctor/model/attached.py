"""What differs when the evidence was attached to a ticket: it comes in parts, and its clock is inferred."""

from dataclasses import dataclass
from datetime import datetime

from scheddoctor.evidence.door import Door
from scheddoctor.evidence.objects import Kind, Obj
from scheddoctor.evidence.questions import Server, Unavailable

_ALL_THERE_IS = 1 << 30


@dataclass(frozen=True)
class Attachments:
    locks_read_at: datetime
    logs: list[str]
    """The files that hold a log of no known pod."""


def attachments(door: Door) -> Attachments | None:
    """Where there are any, `door.now` is the newest time in them, and the real one may be later."""
    found = door._ledger.ask(Server()).get("attached")
    return Attachments(datetime.fromisoformat(found["locksReadAt"]), found["logs"]) if found else None


def seen(
    door: Door, kind: str | Kind, namespace: str = "", *, fields: str = "", labels: str = ""
) -> tuple[list[Obj], bool]:
    """A list, or the part of it that was attached, and whether it is whole."""
    try:
        return door.list(kind, namespace, fields=fields, labels=labels), True
    except Unavailable:
        if not attachments(door):
            raise
    return door.list(kind, namespace, fields=fields, labels=labels, limit=_ALL_THERE_IS), False
