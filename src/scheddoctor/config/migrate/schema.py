"""Checks a document's keys and types, so that the rewriting can trust its shape."""

import re
from collections.abc import Callable, Iterable
from copy import deepcopy
from typing import Any

from scheddoctor.config.migrate.tables import TABLES
from scheddoctor.config.migrate.target import TargetRelease
from scheddoctor.knowledge import releases
from scheddoctor.kube.key_path import KeyPath, dotted
from scheddoctor.kube.objects import Obj
from scheddoctor.parsing.documents import Document
from scheddoctor.parsing.errors import PLACEHOLDER, unrendered
from scheddoctor.text.spelling import nearest

_DURATION = re.compile(r"0|((\d+\.?\d*|\.\d+)(ns|us|µs|ms|s|m|h))+")
_IS: dict[str, Callable[[Any], object]] = {
    "true or false": lambda value: isinstance(value, bool),
    "a whole number": lambda value: type(value) is int and value >= 0,
    "a number": lambda value: type(value) in (int, float),
    "a duration such as 15s": lambda value: isinstance(value, str) and _DURATION.fullmatch(value),
    "a duration or nanoseconds": lambda value: type(value) is int or _DURATION.fullmatch(str(value)),
    "a list of strings": lambda value: isinstance(value, list) and all(isinstance(v, str) for v in value),
    "a string": lambda value: isinstance(value, str),
    "a mapping": lambda value: isinstance(value, dict),
    "a list": lambda value: isinstance(value, list),
}


def checked(document: Document, version: str | None, target: TargetRelease) -> Obj:
    """A copy without nulls, with each key spelt as in the reference. No version: a Policy."""
    content: Obj = _Schema(document, version, target).read(document.data, (), "")
    extenders = content.get("extenders", [])
    for index, extender in enumerate(extenders):
        if extender.get("prioritizeVerb") and not extender.get("weight"):
            raise document.error(("extenders", index), "an extender with a prioritizeVerb needs a weight")
        if extender.get("bindVerb") and any(other.get("bindVerb") for other in extenders[:index]):
            raise document.error(("extenders", index, "bindVerb"), "only one extender may have a bindVerb")
    return content


def _fields(version: str | None) -> Iterable[str]:
    if version is None:
        extenders = (field for field in releases.config_fields("v1alpha2") if field.startswith("extenders"))
        return [*TABLES.policy_fields, *extenders]
    # A file in which only apiVersion was changed still migrates. Not to v1alpha1, which ignores newer keys.
    versions = [version] if version == "v1alpha1" else releases.config_versions()
    return {field for each in versions for field in releases.config_fields(each)}


class _Schema:
    def __init__(self, document: Document, version: str | None, target: TargetRelease) -> None:
        self.document, self.version, self.target = document, version, target
        self.fields = _fields(version)

    def read(self, value: Any, path: KeyPath, field: str) -> Any:
        if any(known.startswith(f"{field}[]") for known in self.fields):
            self._expect("a list", value, path)
            return [self.read(item, (*path, index), f"{field}[]") for index, item in enumerate(value)]
        prefix = field and f"{field}."
        if keys := {re.split(r"[.\[]", f[len(prefix) :])[0] for f in self.fields if f.startswith(prefix)}:
            self._expect("a mapping", value, path)
            return self._mapping(value, path, prefix, keys)
        if isinstance(value, str) and PLACEHOLDER.search(value):
            raise unrendered(self.document.at(*path))
        key = str(path[-1])
        self._expect(next((kind for kind, of in TABLES.types.items() if key in of), "a string"), value, path)
        if key in TABLES.maximum and value > TABLES.maximum[key]:
            raise self.document.error(path, f"{dotted(path)} must be at most {TABLES.maximum[key]}")
        return deepcopy(value)

    def _mapping(self, value: Obj, path: KeyPath, prefix: str, keys: set[str]) -> Obj:
        result = {}
        for written, item in value.items():
            key = self._key(str(written), path, prefix, keys)
            if key and item is not None:
                result[key] = self.read(item, (*path, key), prefix + key)
        if prefix.endswith("[].") and "name" in keys and not result.get("name"):
            raise self.document.error(path, f"{dotted(path)} has no name")
        return result

    def _key(self, written: str, path: KeyPath, prefix: str, keys: set[str]) -> str | None:
        if written in keys:
            return written
        version, minor, field = self.version, self.target.release.minor, prefix + written
        meant, where = nearest(written, keys), dotted((*path, written))
        any_case = version is None or not releases.keys_are_case_sensitive(version, minor, field)
        if meant and any_case and meant.lower() == written.lower():
            return meant
        hint = f"Did you mean {meant}?" if meant else ""
        # What is neither misspelt nor misplaced may be a newer release's.
        is_typo = meant or any(written in re.split(r"[.\[]", known) for known in self.fields)
        if version and is_typo and releases.unknown_key_is_fatal(version, minor, field):
            raise self.document.error((*path, written), f"unknown field {where}", hint)
        known = f" up to 1.{releases.NEWEST}" if version == "v1" else ""
        self.target.note(
            f"Dropped {where}: {version or 'a Policy'} has no such field{known}. {hint}".rstrip()
        )
        return None

    def _expect(self, kind: str, value: Any, path: KeyPath) -> None:
        if not _IS[kind](value):
            raise self.document.error(path, f"{dotted(path)} must be {kind}")
