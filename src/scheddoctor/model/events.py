"""Reads events, whose old and new forms keep the same facts in different fields."""

from datetime import UTC, datetime

from scheddoctor.evidence.door import Door
from scheddoctor.evidence.objects import Obj, dig, parse_time
from scheddoctor.evidence.questions import Unavailable

MOST_EVENTS = 500


def reporter(event: Obj) -> str:
    return str(event.get("reportingComponent") or dig(event, "source", "component", default=""))


def reporting_host(event: Obj) -> str:
    return str(event.get("reportingInstance") or dig(event, "source", "host", default=""))


def seen_at(event: Obj) -> datetime:
    times = (dig(event, "series", "lastObservedTime"), event.get("lastTimestamp"), event.get("eventTime"))
    return next(filter(None, map(parse_time, times)), datetime.fromtimestamp(0, UTC))


def recent_events(door: Door, namespace: str, fields: str) -> list[Obj]:
    """Newest first. Events expire, so a lack of them proves nothing, and unreadable ones count as none."""
    try:
        events = door.visible("Event", namespace, fields=fields, limit=MOST_EVENTS)[0]
    except Unavailable:
        return []
    return sorted(events, key=seen_at, reverse=True)
