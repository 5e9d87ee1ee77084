"""Turns what the measured releases accept into a statement about every release."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

Timeline = dict[int, bool | None]
"""Whether each release accepts a name. None means that it is unknown."""
_BEFORE_EVERY_RELEASE = 0
_AFTER_EVERY_RELEASE = 1000


@dataclass(frozen=True)
class Change:
    """The release in which a name was added or removed, according to upstream."""

    release: int
    added: bool

    def accepts(self, minor: int) -> bool:
        """Returns whether this change implies that the given release accepts the name."""
        return (minor >= self.release) == self.added


def fill(measured: Mapping[int, bool], changes: list[Change], releases: Iterable[int]) -> Timeline:
    """Returns the timeline over all the releases, measured or not.

    An unmeasured release follows upstream's changes, or else its measured neighbours if they agree. Raises
    `ValueError` if a measurement contradicts a change.
    """
    return {minor: _infer(minor, measured, changes) for minor in releases}


def _infer(minor: int, measured: Mapping[int, bool], changes: list[Change]) -> bool | None:
    older = max((release for release in measured if release <= minor), default=_BEFORE_EVERY_RELEASE)
    newer = min((release for release in measured if release >= minor), default=_AFTER_EVERY_RELEASE)
    neighbours = {release: measured[release] for release in (older, newer) if release in measured}
    changes_in_gap = [change for change in changes if older < change.release <= newer]
    if not changes_in_gap:
        answers = set(neighbours.values())
        return answers.pop() if len(answers) == 1 else None
    for release, accepted in neighbours.items():
        if accepted != _all_accept(changes_in_gap, release):
            raise ValueError(f"the binaries contradict {changes_in_gap}")
    return _all_accept(changes_in_gap, minor)


def _all_accept(changes: list[Change], minor: int) -> bool:
    """A gap between two builds has two changes if the name was both added and removed in it."""
    return all(change.accepts(minor) for change in changes)


def describe(timeline: Timeline, releases: range) -> str:
    """Returns the span as text, such as `since 22, removed 28`. A release that the timeline lacks rejects."""
    accepting = [minor for minor, accepts in timeline.items() if accepts]
    unknown = [minor for minor, accepts in timeline.items() if accepts is None]
    first, last = min(accepting), max(accepting)
    rejecting_later = sorted(set(releases[releases.index(first) :]) - {*accepting, *unknown})
    if rejecting_later and rejecting_later[0] < last:
        raise ValueError(f"not one span: {timeline}")
    parts = []
    if first > releases[0]:
        parts.append(f"since {first}")
    if rejecting_later:
        parts.append(f"removed {rejecting_later[0]}")
    if unknown:
        parts.append(f"unknown {' '.join(map(str, unknown))}")
    return ", ".join(parts) or "always"
