"""Cases of pods that wait though their scheduler works. They share a cluster, each in its own namespace.

`test_live.py` runs and records each. `test_replay.py` replays the recordings.
"""

import pkgutil
from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

RECORDINGS = Path(__file__).parents[2] / "recordings" / "pending"
_ALL = {}


@dataclass
class Case:
    name: str
    build: Callable
    """Takes the lab and the namespace, and waits until the cluster shows the state."""
    finds: tuple[str, ...]
    """Each finding as `id severity`, in order. A near miss has none, or another."""
    says: tuple[str, ...] = ()
    never_says: tuple[str, ...] = ()
    arguments: tuple[str, ...] = ()
    """More for `diagnose`, such as a target."""
    mended: bool = False
    """The first fix that has commands gets a pod placed."""
    ci: bool = False

    @property
    def namespace(self):
        return self.name.replace("_", "-")

    @property
    def bundle(self):
        return RECORDINGS / f"{self.name}.tar.gz"

    def verify(self, run):
        report, said = run.report, " ".join(run.text.split())
        assert [f"{each['id']} {each['severity']}" for each in report["findings"]] == list(self.finds), (
            run.text
        )
        assert report["complete"], run.text
        assert [words for words in self.says if words not in said] == [], run.text
        assert [words for words in self.never_says if words in said] == [], run.text


def case(*finds, **expectations):
    def register(build):
        _ALL[build.__name__] = Case(build.__name__, build, finds, **expectations)
        return build

    return register


def all_cases():
    for module in pkgutil.iter_modules(__path__, f"{__name__}."):
        if ".test_" not in module.name:
            import_module(module.name)
    return list(_ALL.values())
