"""Reads a Policy, the scheduler's config format up to 1.22, in the terms of its successor."""

from typing import Any

from scheddoctor.config.release import Release
from scheddoctor.kube.objects import Obj, dig

_PREFIX = "extenders[]."


def extenders_as_config(policy: Obj, release: Release) -> list[Obj]:
    """A Policy ignores the case of its keys, and counts time in nanoseconds. A config does neither."""
    fields = [key for key in release.config_keys(release.config_versions[-1]) if key.startswith(_PREFIX)]
    spelling = {name.lower(): name for field in fields for name in field.removeprefix(_PREFIX).split(".")}
    listed = dig(policy, "extenders")
    entries = [entry for entry in listed if isinstance(entry, dict)] if isinstance(listed, list) else []
    extenders = [_respell(entry, spelling) for entry in entries]
    for extender in extenders:
        if isinstance(nanoseconds := extender.get("httpTimeout"), int):
            extender["httpTimeout"] = _duration(nanoseconds)
    return extenders


def _duration(nanoseconds: int) -> str:
    """Never with an exponent, which Go refuses."""
    return (
        f"{nanoseconds}ns"
        if nanoseconds % 10**6
        else f"{nanoseconds / 1e9:.3f}".rstrip("0").rstrip(".") + "s"
    )


def _respell(entry: Any, spelling: dict[str, str]) -> Any:
    if isinstance(entry, list):
        return [_respell(item, spelling) for item in entry]
    if not isinstance(entry, dict):
        return entry
    return {
        spelling[str(key).lower()]: _respell(value, spelling)
        for key, value in entry.items()
        if str(key).lower() in spelling
    }
