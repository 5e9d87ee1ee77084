"""A typed view of `validity.yaml`: what kube-scheduler demands of values."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from scheddoctor.knowledge.data import load


@dataclass(frozen=True)
class ValueLimit:
    at: Sequence[str]
    least: int | None = None
    most: int | None = None
    one_of: Sequence[str] = ()
    pattern: str = ""
    wants: str = ""
    required: bool = False
    since: int = 0
    before: int | None = None
    with_config: bool = True


@dataclass(frozen=True)
class Validity:
    types: Mapping[str, str]
    types_by_version: Mapping[str, Mapping[str, str]]
    limits: Sequence[ValueLimit]
    renamed: Mapping[str, str]
    since: Mapping[str, int]
    first_points: Sequence[str]
    dropped_points: Mapping[str, Sequence[str]]
    essential: Mapping[str, str]
    appending_versions: Sequence[str]
    off_by_default: Sequence[str]
    alpha_args: Mapping[str, int]
    strategies: Mapping[str, str]
    out_of_tree: Mapping[str, str]
    """The image that has each plugin."""

    def type_at(self, place: str, version: str = "") -> str:
        types = {**self.types, **self.types_by_version.get(version, {})}
        return next((types[end] for end in _endings(place) if end in types), "string")

    def limit_at(self, place: str, minor: int) -> ValueLimit | None:
        current = [each for each in self.limits if each.since <= minor < (each.before or minor + 1)]
        return next((each for end in _endings(place) for each in current if end in each.at), None)


def _endings(place: str) -> list[str]:
    """Longest first, so that the most exact entry wins."""
    steps = place.split(".")
    return [".".join(steps[start:]) for start in range(len(steps))]


def _by_member(groups: Mapping[str, Sequence[str]]) -> dict[str, str]:
    return {member: group for group, members in groups.items() for member in members}


@cache
def validity() -> Validity:
    data = load("validity")
    names = {"oneOf": "one_of", "withConfig": "with_config"}
    return Validity(
        _by_member(data["types"]),
        data["typesByVersion"],
        [
            ValueLimit(**{names.get(key, key): value for key, value in each.items()})
            for each in data["limits"]
        ],
        data["renamed"],
        data["since"],
        data["firstPoints"],
        data["droppedPoints"],
        data["essential"],
        data["appendingVersions"],
        data["offByDefault"],
        data["alphaArgs"],
        data["strategies"],
        _by_member(data["outOfTree"]),
    )
