"""What each kube-scheduler release accepts. Releases are minor numbers: 23 is 1.23.

The data is `releases.yaml`, which `python -m tools.releases` generates from the real binaries.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from types import MappingProxyType
from typing import Any

import yaml

from scheddoctor.parsing.values import LOADER

# The oldest and newest measured releases. Constants, so that importing this reads no file.
OLDEST = 15
NEWEST = 34


@dataclass(frozen=True)
class ReleaseRange:
    """The releases that accept something."""

    since: int | None  # the first release known to accept it; None: from before OLDEST
    removed_in: int | None  # the first release known to reject it again; None: still there
    unknown: frozenset[int] = frozenset()  # unmeasured releases in which it may have come or gone

    def accepts(self, minor: int) -> bool | None:
        """None when that is not known for this release."""
        if self.removed_in is not None and minor >= self.removed_in:
            return False
        if minor in self.unknown or not OLDEST <= minor <= NEWEST:
            return None
        return self.since is None or minor >= self.since


def measured() -> tuple[int, ...]:
    """The releases whose binary was run. The others rest on their neighbours or on upstream's source."""
    return tuple(int(build.split(".")[1]) for build in _section("measured"))


def flags() -> Mapping[str, ReleaseRange]:
    """By name, without the leading dashes."""
    return _table("flags")


def boolean_flags() -> frozenset[str]:
    """The flags that take no separate value."""
    return frozenset(_section("boolean flags"))


def underscores_in_flags() -> ReleaseRange:
    """The releases that read `--leader_elect` as `--leader-elect`."""
    return _table("syntax")["underscores in flags"]


def config_versions() -> Mapping[str, ReleaseRange]:
    """`v1alpha1` and its successors, oldest first."""
    return dict(sorted(_table("config versions").items(), key=lambda item: item[1].since or 0))


def config_fields(version: str) -> Mapping[str, ReleaseRange]:
    """By dotted path, with `[]` for a list's items. Parents are entries; free-form subtrees are leaves."""
    return _table(f"fields of {version}")


def unknown_key_is_fatal(version: str, minor: int, path: str = "") -> bool:
    """Otherwise the scheduler drops the key and starts. False for an unknown config version.

    Pass the key's dotted path: v1alpha2 reads its `extenders` more loosely than the rest.
    """
    return "strict" in _decoding(version, minor, path)


def keys_are_case_sensitive(version: str, minor: int, path: str = "") -> bool:
    """Whether a config key in the wrong case counts as unknown."""
    return "case-insensitive" not in _decoding(version, minor, path)


def predicates() -> Mapping[str, ReleaseRange]:
    """Names for a Policy under default feature gates. An entry with an `argument` may have any name."""
    return _table("predicates")


def priorities() -> Mapping[str, ReleaseRange]:
    """Names for a Policy under default feature gates. An entry with an `argument` may have any name."""
    return _table("priorities")


def removed_by_gate(name: str, minor: int) -> str | None:
    """The feature gate, on by default, that must be off for a Policy to use this name."""
    return _gate(name, minor, "false")


def added_by_gate(name: str, minor: int) -> str | None:
    """The feature gate, off by default, that must be on for a Policy to use this name."""
    return _gate(name, minor, "true")


def plugins() -> Mapping[str, ReleaseRange]:
    """In-tree plugins that at least one of a release's config versions can enable."""
    return _table("plugins")


def refused_plugins(version: str) -> frozenset[str]:
    """Plugins that this config version rejects even on a release that still has them."""
    return frozenset(_section("refused plugins").get(version, ()))


def plugin_points(name: str, minor: int) -> frozenset[str] | None:
    """Where an in-tree plugin may be enabled: `filter`, `score`, `multiPoint`... None when not known."""
    answers = {
        entry.removeprefix(f"{name} at "): span.accepts(minor)
        for entry, span in _table("plugin points").items()
        if entry.startswith(f"{name} at ")
    }
    if None in answers.values():
        return None
    return frozenset(point for point, accepted in answers.items() if accepted) or None


def plugin_args(version: str) -> Mapping[str, ReleaseRange]:
    """Like `config_fields`, from the plugin's name down: `NodeResourcesFit.scoringStrategy.type`.

    The bare name is an entry too. A plugin without one has no argument type in this config version,
    and the config's decoder does not look into its `args`. The alpha versions have no entries.
    """
    return _table(f"args of {version}")


def unknown_arg_is_fatal(version: str) -> bool:
    """For a plugin that `plugin_args` lists. False for an unknown config version."""
    return version in _section("strict args")


def feature_gates() -> Mapping[str, ReleaseRange]:
    """Names for `--feature-gates`, including those locked to one value.

    A later patch release than the measured one may know a few more: fixes are backported with their gates.
    """
    return _table("feature gates")


def watched() -> Mapping[str, ReleaseRange]:
    """What a default scheduler lists and watches, spelt as kubectl does: `pods`, `replicasets.apps`."""
    return _table("watched")


def watched_api_versions(minor: int) -> Mapping[str, str]:
    """Resource -> the API version that this release asks for, as in `apps/v1`. Only what is known."""
    found = {}
    for path, span in _table("watched versions").items():
        if span.accepts(minor):
            *group, version, plural = path.split("/")
            found[".".join([plural, *group])] = "/".join([*group, version])
    return found


def served_api_versions() -> Mapping[str, ReleaseRange]:
    """The API server releases that serve `apps/v1/replicasets` or `v1/pods` by default.

    Covers what some scheduler release watches. From upstream's documents, not measured.
    """
    return _table("served versions")


def lock_types() -> Mapping[str, ReleaseRange]:
    """Values of `leaderElection.resourceLock`. They matter only while leader election is on."""
    return _table("lock types")


def _gate(name: str, minor: int, value: str) -> str | None:
    for entry, span in _table("gated").items():
        gated, _, setting = entry.partition(" with ")
        if gated == name and setting.endswith(f"={value}") and span.accepts(minor):
            return setting.partition("=")[0]
    return None


def _decoding(version: str, minor: int, path: str) -> list[str]:
    """As on the nearest measured release that has this config version."""
    top, dot, _ = path.partition(".")
    subtrees: dict[str, str] = _section("decoding of subtrees").get(version, {})
    if dot and (how := subtrees.get(top.removesuffix("[]"))):
        return how.split(", ")
    by_release: dict[int, str] = _section("decoding").get(version, {})
    if not by_release:
        return []
    return by_release[min(by_release, key=lambda release: abs(release - minor))].split(", ")


@cache
def _table(name: str) -> Mapping[str, ReleaseRange]:
    return MappingProxyType({key: _span(text) for key, text in _section(name).items()})


@cache
def _span(text: str) -> ReleaseRange:
    """Reads `always`, or any of `since 17, removed 26, unknown 16`."""
    parts = {word: [int(n) for n in numbers] for word, *numbers in map(str.split, text.split(","))}
    return ReleaseRange(
        since=min(parts.get("since", ()), default=None),
        removed_in=min(parts.get("removed", ()), default=None),
        unknown=frozenset(parts.get("unknown", ())),
    )


@cache
def _section(name: str) -> Any:
    """One top-level key, parsed alone: most runs need few. Empty when the file lacks it."""
    match = re.search(rf"\n{re.escape(name)}:.*(?:\n .*)*", _text())
    return yaml.load(match[0], LOADER)[name] if match else {}


@cache
def _text() -> str:
    return Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8")
