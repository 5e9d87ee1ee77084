"""Converts extenders from the format of a Policy or v1alpha2 to that of later config versions."""

from typing import Any

from scheddoctor.config.release import Release
from scheddoctor.kube.objects import Obj

NANOSECONDS_PER_MILLISECOND = 10**6
_FIELD_PREFIX = "extenders[]."


def extenders_as_config(extenders: list[Obj], release: Release) -> list[Obj]:
    """A Policy ignores the case of its keys and gives httpTimeout in nanoseconds. A config does neither."""
    spellings = {}
    for field in release.config_keys(release.config_versions[-1]):
        if field.startswith(_FIELD_PREFIX):
            spellings.update({key.lower(): key for key in field.removeprefix(_FIELD_PREFIX).split(".")})
    converted = [_with_spellings(extender, spellings) for extender in extenders]
    for extender in converted:
        if type(extender.get("httpTimeout")) is int:
            extender["httpTimeout"] = _format_duration(extender["httpTimeout"])
    return converted


def _format_duration(nanoseconds: int) -> str:
    """Returns a Go duration. The number never has an exponent, which Go would reject."""
    if nanoseconds % NANOSECONDS_PER_MILLISECOND:
        return f"{nanoseconds}ns"
    return f"{nanoseconds / 1e9:.3f}".rstrip("0").rstrip(".") + "s"


def _with_spellings(value: Any, spellings: dict[str, str]) -> Any:
    """Returns a copy with each key in its correct case, and without the keys that `spellings` lacks."""
    if isinstance(value, list):
        return [_with_spellings(item, spellings) for item in value]
    if not isinstance(value, dict):
        return value
    return {
        spellings[str(key).lower()]: _with_spellings(item, spellings)
        for key, item in value.items()
        if str(key).lower() in spellings
    }
