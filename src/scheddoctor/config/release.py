"""Which kube-scheduler release a scheduler is built from. Its image decides, not the cluster."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache
from typing import Literal

from scheddoctor.knowledge import releases
from scheddoctor.knowledge.validity import Validity, validity

Table = Literal[
    "flags",
    "config versions",
    "predicates",
    "priorities",
    "watched",
    "lock types",
    "plugins",
    "feature gates",
]
_TABLES = {
    "flags": releases.flags,
    "config versions": releases.config_versions,
    "predicates": releases.predicates,
    "priorities": releases.priorities,
    "watched": releases.watched,
    "lock types": releases.lock_types,
    "plugins": releases.plugins,
    "feature gates": releases.feature_gates,
}


@dataclass(frozen=True)
class Release:
    minor: int
    """23 for 1.23."""
    certain: bool
    """False when `minor` is a guess, from the cluster's and from what the scheduler accepts."""
    is_upstream: bool
    """Upstream's own image, with no flags or plugins of its own."""

    def __str__(self) -> str:
        return f"1.{self.minor}"

    def rejects(self, span: releases.ReleaseRange | None) -> bool:
        """Whether it is known to refuse what `span` describes. No span: something no release ever had."""
        if not (self.certain and self.is_upstream):
            return False
        return (
            releases.OLDEST <= self.minor <= releases.NEWEST
            if span is None
            else span.accepts(self.minor) is False
        )

    @property
    def known(self) -> bool:
        """Whether our data alone can say what it refuses. Otherwise only its log can."""
        return self.rejects(None)

    @property
    def validation_rules(self) -> Validity:
        return validity()

    def has_behavior(self, behaviour: str) -> bool:
        """One of those under `since` in `knowledge/validity.yaml`."""
        return self.minor >= validity().since[behaviour]

    def flag_type(self, name: str) -> str:
        return "boolean" if name in releases.boolean_flags() else validity().type_at(f"--{name}")

    def plugin_points(self, name: str) -> frozenset[str] | None:
        """Where an in-tree plugin may be enabled. None when that is not known."""
        return releases.plugin_points(name, self.minor)

    def plugin_args(self, version: str) -> set[str]:
        """Paths from the plugin's name down. A plugin that is not here takes any arguments."""
        if "alpha" in version:
            leaves = [path.split(".") for path, since in validity().alpha_args.items() if since <= self.minor]
            paths = (".".join(steps[: end + 1]) for steps in leaves for end in range(len(steps)))
            return {path.removesuffix("[]") for path in paths}
        fields = releases.plugin_args(version)
        return {path for path, span in fields.items() if span.accepts(self.minor) is not False}

    @staticmethod
    def refuses_unknown_args(version: str) -> bool:
        return releases.unknown_arg_is_fatal(version)

    @staticmethod
    def refused_plugins(version: str) -> frozenset[str]:
        return releases.refused_plugins(version)

    def has_flag(self, name: str) -> bool:
        return name in releases.flags() and releases.flags()[name].accepts(self.minor) is not False

    @staticmethod
    def span(table: Table, name: str) -> releases.ReleaseRange | None:
        """The releases that accept this name. None if none ever did."""
        return _TABLES[table]().get(name)

    def names(self, table: Table) -> list[str]:
        """Those that this release accepts, or may."""
        return [name for name, span in _TABLES[table]().items() if span.accepts(self.minor) is not False]

    def gate_that_removes(self, policy_rule: str) -> str | None:
        return releases.removed_by_gate(policy_rule, self.minor)

    def gate_that_adds(self, policy_rule: str) -> str | None:
        return releases.added_by_gate(policy_rule, self.minor)

    @property
    def config_versions(self) -> list[str]:
        """Those that it reads, oldest first."""
        minor = min(max(self.minor, releases.OLDEST), releases.NEWEST)
        return [version for version, span in releases.config_versions().items() if span.accepts(minor)]

    def config_keys(self, version: str) -> frozenset[str]:
        return _config_keys(version, self.minor)

    def likely_rejects(self, span: releases.ReleaseRange | None) -> bool:
        """Whether upstream's release refuses it. A fork is likely to as well, if upstream ever had it."""
        return self.rejects(span) or (span is not None and span.accepts(self.minor) is False)

    def given(self, accepted: Iterable[tuple[Table, str]], refused: Iterable[tuple[Table, str]]) -> "Release":
        """A better guess: the nearest release that agrees with what the scheduler took and turned down."""
        clues = [(self.span(*clue), True) for clue in accepted] + [
            (self.span(*clue), False) for clue in refused
        ]
        fitting = [
            minor
            for minor in {self.minor, *range(releases.OLDEST, releases.NEWEST + 1)}
            if all(span.accepts(minor) in (None, expected) for span, expected in clues if span)
        ]
        if self.certain or not fitting:
            return self
        return replace(self, minor=min(fitting, key=lambda minor: (abs(minor - self.minor), minor)))


@cache
def _config_keys(version: str, minor: int) -> frozenset[str]:
    fields = releases.config_fields(version)
    return frozenset(path for path, span in fields.items() if span.accepts(minor) is not False)
