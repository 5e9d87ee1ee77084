"""Finds the times in an object. They are the only clock that attached files have."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Any

from scheddoctor.kube.objects import LEADER_ANNOTATION, Obj, dig, parse_time

EPOCH = datetime.fromtimestamp(0, UTC)
FAR_FUTURE = datetime(3000, 1, 1, tzinfo=UTC)
"""No real time is as late as this."""

# These fields record things that have happened. deletionTimestamp is left out, as it is in the future.
_PAST_TIME_KEY = re.compile(
    r"(creation|first|last)Timestamp|(started|finished)At|time"
    r"|(start|event|renew|acquire|lastObserved|lastTransition|lastHeartbeat|lastUpdate)Time"
)
_USER_DEFINED_KEYS = ("labels", "annotations", "data", "fieldsV1", "template", "containers")
_RENEW_TIME_IN_ANNOTATION = re.compile(r'"renewTime": ?"([^"]+)"')


def past_timestamps(value: Any) -> Iterator[str]:
    """Yields the timestamps of past events in a mapping or a list, at any depth."""
    pairs = value.items() if isinstance(value, dict) else (("", item) for item in value)
    for key, item in pairs:
        if isinstance(item, dict | list) and key not in _USER_DEFINED_KEYS:
            yield from past_timestamps(item)
        elif isinstance(item, str) and _PAST_TIME_KEY.fullmatch(key):
            yield item


def lease_renew_time(obj: Obj) -> datetime | None:
    """Returns a Lease's renewTime, or that in the annotation which older releases use for leader election."""
    if renew_time := dig(obj, "spec", "renewTime"):
        return parse_time(renew_time)
    annotation = dig(obj, "metadata", "annotations", LEADER_ANNOTATION, default="")
    match = _RENEW_TIME_IN_ANNOTATION.search(annotation)
    return parse_time(match[1]) if match else None
