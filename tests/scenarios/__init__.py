"""A scenario breaks a real cluster in one way, and states what the report must say.

`test_live.py` runs each on a cluster and records it. `test_replay.py` replays the recordings.
"""

import pkgutil
from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

from tests.support.lab import NEWEST

TESTS = Path(__file__).parent.parent
PENDING_FOR = 3
_ALL = {}


@dataclass
class Scenario:
    name: str
    build: Callable
    finds: tuple[str, ...]
    """The ids of all findings, in order."""
    says: tuple[str, ...] = ()
    never_says: tuple[str, ...] = ()
    folds: tuple[str, ...] = ()
    """Symptoms that it shows too, under its findings."""
    release: str = NEWEST
    cassette: bool = False
    """Also recorded as HTTP, to replay the live source, and as what kubectl gives for a ticket."""
    fix: int = 0
    """Which printed fix to follow."""
    by_hand: Callable | None = None
    """Stands in for the printed fix, where that asks for more than a script can follow."""
    leaves: tuple[str, ...] = ()
    """Pods that are meant to stay Pending after the fix."""
    ci: bool = False

    @property
    def bundle(self):
        return TESTS / "recordings" / "scenarios" / f"{self.name}.tar.gz"

    @property
    def tape(self):
        return TESTS / "cassettes" / f"{self.name}.yaml"

    @property
    def ticket(self):
        return TESTS / "recordings" / "tickets" / f"{self.name}.tar.xz"

    def verify(self, report, text):
        assert [finding["id"] for finding in report["findings"]] == list(self.finds), text
        assert report["complete"], text
        said = " ".join(text.split())
        assert [words for words in self.says if words not in said] == [], text
        assert [words for words in self.never_says if words in said] == [], text


def scenario(*finds, **expectations):
    def register(build):
        _ALL[build.__name__] = Scenario(build.__name__, build, finds, **expectations)
        return build

    return register


def all_scenarios():
    """By release, so that one cluster serves many."""
    for module in pkgutil.iter_modules(__path__, f"{__name__}."):
        if ".test_" not in module.name:
            import_module(module.name)
    return sorted(_ALL.values(), key=lambda each: (each.release, each.name))
