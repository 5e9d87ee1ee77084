"""Small helpers for sentences."""

from collections.abc import Iterable
from datetime import timedelta


def count(number: int, noun: str) -> str:
    """Returns `1 pod` or `2 pods`."""
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def listing(items: Iterable[object], most: int = 6) -> str:
    """Returns `a, b and c`. Items after the first `most` are only counted."""
    words = [str(item) for item in items]
    if len(words) > most:
        words[most:] = [f"{len(words) - most} more"]
    return " and ".join(filter(None, (", ".join(words[:-1]), *words[-1:])))


def duration(span: timedelta) -> str:
    """Returns a short form such as `90s`, `5m` or `3d`."""
    seconds = max(0, int(span.total_seconds()))
    units = (("d", 86400), ("h", 3600), ("m", 60))
    return next((f"{seconds // size}{unit}" for unit, size in units if seconds >= 2 * size), f"{seconds}s")
