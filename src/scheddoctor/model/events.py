"""Reads Events, whose old and new forms keep the same facts in different fields."""

from datetime import UTC, datetime

from scheddoctor.evidence.queries import Unavailable
from scheddoctor.evidence.reader import ClusterReader
from scheddoctor.kube.objects import Obj, dig, parse_time

MAX_EVENTS = 10_000


def event_reporter(event: Obj) -> str:
    """Returns the component that reported the event. For a scheduler, that is the name that it serves."""
    return str(event.get("reportingComponent") or dig(event, "source", "component", default=""))


def reporting_instance(event: Obj) -> str:
    """Returns the instance or host that reported the event."""
    return str(event.get("reportingInstance") or dig(event, "source", "host", default=""))


def event_time(event: Obj) -> datetime:
    """Returns when the event last occurred, or the start of 1970 if it has no time."""
    timestamps = (
        dig(event, "series", "lastObservedTime"),
        event.get("lastTimestamp"),
        event.get("eventTime"),
    )
    for timestamp in timestamps:
        if time := parse_time(timestamp):
            return time
    return datetime.fromtimestamp(0, UTC)


def recent_events(reader: ClusterReader, namespace: str, fields: str) -> list[Obj]:
    """Returns the events that match a field selector, newest first.

    Events expire, so an empty result proves nothing. For that reason, unreadable events count as none.
    """
    try:
        events, _ = reader.list_visible("Event", namespace, fields=fields, limit=MAX_EVENTS)
    except Unavailable:
        return []
    # A message is optional, and a bundle drops those that may quote a command.
    return sorted(({"message": ""} | event for event in events), key=event_time, reverse=True)


def scheduled_events(reader: ClusterReader) -> list[Obj]:
    """Returns the events that schedulers report when they bind a pod, from all namespaces, newest first."""
    return recent_events(reader, "", "reason=Scheduled")
