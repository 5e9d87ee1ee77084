"""Reads events, whose old and new forms keep the same facts in different fields."""

from datetime import UTC, datetime

from scheddoctor.evidence.queries import Unavailable
from scheddoctor.evidence.reader import ClusterReader
from scheddoctor.kube.objects import Obj, dig, parse_time

MOST_EVENTS = 500


def reporter(event: Obj) -> str:
    return str(event.get("reportingComponent") or dig(event, "source", "component", default=""))


def reporting_host(event: Obj) -> str:
    return str(event.get("reportingInstance") or dig(event, "source", "host", default=""))


def seen_at(event: Obj) -> datetime:
    times = (dig(event, "series", "lastObservedTime"), event.get("lastTimestamp"), event.get("eventTime"))
    return next(filter(None, map(parse_time, times)), datetime.fromtimestamp(0, UTC))


def recent_events(reader: ClusterReader, namespace: str, fields: str) -> list[Obj]:
    """Newest first. Events expire, so a lack of them proves nothing, and unreadable ones count as none."""
    try:
        events = reader.visible("Event", namespace, fields=fields, limit=MOST_EVENTS)[0]
    except Unavailable:
        return []
    return sorted(events, key=seen_at, reverse=True)
