"""Holds a config, or a plugin's arguments, against the types and limits of its fields."""

import json
from collections.abc import Iterator, Set
from dataclasses import dataclass
from typing import Any

from scheddoctor.api import MASK, KeyPath, RenameKey, Scheduler, ValueLimit, nearest
from scheddoctor_checks.config.problems import ConfigProblem, change, fault_at
from scheddoctor_checks.config.values import flaw

# Where one of these is wrong, a default is no stand-in for it.
_IDENTIFYING = ("name", "schedulerName", "urlPrefix", "kubeconfig", "resourceName", "profiles", "extenders")


@dataclass(frozen=True)
class Schema:
    scheduler: Scheduler
    fields: Set[str]
    """Dotted paths, with `[]` for a list's items."""
    strict: bool = False
    """Whether a key that is not among them is a fault."""
    limited: bool = True
    """False where the scheduler decodes the values and never looks at them."""

    def faults(self, value: Any, path: KeyPath = (), place: str = "") -> Iterator[ConfigProblem]:
        kind = self.scheduler.release.validation_rules.type_at(place, self.scheduler.config.schema_version)
        if MASK in str(value) and isinstance(value, str):
            return
        if value is None and kind != "duration":
            return
        if kind == "strings" or self._keys(f"{place}[]"):
            yield from self._list(value, path, place)
        elif self._keys(place):
            yield from self._mapping(value, path, place)
        elif found := flaw(value, kind, self._limit(place)):
            yield self._wrong(path, value, found.wants, found.better, self._required(place))

    def _keys(self, place: str) -> set[str]:
        return {key for field in self.fields for parent, _, key in [field.rpartition(".")] if parent == place}

    def _limit(self, place: str) -> ValueLimit | None:
        release = self.scheduler.release
        return release.validation_rules.limit_at(place, release.minor) if self.limited else None

    def _required(self, place: str) -> bool:
        limit = self._limit(place)
        return bool(limit and limit.required)

    def _list(self, value: Any, path: KeyPath, place: str) -> Iterator[ConfigProblem]:
        if not isinstance(value, list):
            item = self._named(value, f"{place}[]") or value
            fits = isinstance(item, dict if self._keys(f"{place}[]") else str)
            yield self._wrong(path, value, "a list", [item] if fits and item else None)
            return
        for index, item in enumerate(value):
            yield from self.faults(item, (*path, index), f"{place}[]")

    def _named(self, value: Any, place: str) -> dict[str, Any] | None:
        """The entry that a bare name stands for."""
        key = next((key for key in ("name", "schedulerName", "type") if key in self._keys(place)), None)
        return {key: value} if key and isinstance(value, str) else None

    def _mapping(self, value: Any, path: KeyPath, place: str) -> Iterator[ConfigProblem]:
        keys = self._keys(place)
        if not isinstance(value, dict):
            meant = {"enabled": value} if isinstance(value, list) and "enabled" in keys else None
            yield self._wrong(path, value, "a mapping", meant or self._named(value, place))
            return
        unused = keys - value.keys()
        for key, item in value.items():
            name = key if key in keys or not self.strict else nearest(str(key), unused)
            if name != key:
                yield self._unknown((*path, str(key)), name)
                unused -= {name}
            if name in keys:
                yield from self.faults(item, (*path, key), f"{place}.{name}".lstrip("."))
        for key in sorted(key for key in unused if self._required(f"{place}.{key}")):
            yield fault_at((*path, key), "is missing")

    def _unknown(self, path: KeyPath, meant: str | None) -> ConfigProblem:
        config = self.scheduler.config
        if meant and config.file:
            rename = RenameKey(self.scheduler, config.file, config.as_written(path), meant)
            return fault_at(path, f"should be {meant}", [rename])
        return fault_at(path, f"is unknown to {self.scheduler.release}", change(self.scheduler, path, None))

    def _wrong(
        self, path: KeyPath, value: Any, wants: str, better: Any, required: bool = False
    ) -> ConfigProblem:
        evident = better is not None or not (required or path[-1] in _IDENTIFYING)
        shown = json.dumps(value, default=str) if not isinstance(value, dict | list) else "of another type"
        edits = change(self.scheduler, path, better) if evident else []
        return fault_at(path, f"is {shown}, and must be {wants}", edits)
