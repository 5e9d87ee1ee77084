"""What each constraint is given, and what it gives back."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Any

from scheddoctor.fit.answer import Change, FieldChange
from scheddoctor.fit.index import Index, Node
from scheddoctor.fit.reading import pod_ref
from scheddoctor.fit.words import some
from scheddoctor.kube.fields import get_int, get_list, get_map, get_str, labels_of
from scheddoctor.kube.key_path import KeyPath
from scheddoctor.kube.objects import Obj

_PLURAL = {"is": "are", "has": "have", "lacks": "lack"}


class FitContext:
    """One pod in one world."""

    def __init__(self, pod: Obj, index: Index) -> None:
        self.pod, self.index, self.nodes, self.rules = pod, index, index.nodes, index.rules
        self.ref, self.spec, self.labels = pod_ref(pod), get_map(pod, "spec"), labels_of(pod)
        self.daemon = self.owned_by("DaemonSet")
        self.runtime_class = index.get("RuntimeClass", get_str(self.spec, "runtimeClassName")) or {}
        self.ahead = [
            (node, other)
            for node, other in index.nominated
            if get_int(other, "spec", "priority") >= get_int(self.spec, "priority")
            and pod_ref(other) != self.ref
        ]
        """The nominated pods that it must leave room for."""
        self.unevaluated: list[str] = []

    def owned_by(self, kind: str) -> bool:
        return any(owner.get("kind") == kind for owner in get_list(self.pod, "metadata", "ownerReferences"))

    def pods_on(self, node: Node) -> list[Obj]:
        return self.index.bound.get(node.name, []) + [pod for at, pod in self.ahead if at is node]

    def say(self, reason: str, **values: str) -> str:
        return str(self.rules[reason]).format(namespace=self.ref.namespace, pod=self.ref.name, **values)

    def change(self, summary: str, values: dict[KeyPath, Any], gives_up: str = "") -> Change:
        settings = tuple(FieldChange(self.ref, ("spec", *path), value) for path, value in values.items())
        return Change(summary, settings, gives_up=gives_up)

    def can_read(self, kind: str) -> bool:
        if kind not in self.index.objects:
            self.unevaluated.append(f"No {kind} could be read, so what depends on one was not evaluated.")
        return kind in self.index.objects


class Distance(IntEnum):
    """How far a constraint puts a node from being meant for the pod. The nearest nodes explain the wait."""

    CORDONED = 2
    UNWELL = 3
    UNEVEN = 4
    BUSY = 5
    RESERVED = 20
    SMALL = 30
    CONTROL_PLANE = 40
    UNSELECTED = 80
    UNEQUIPPED = 100
    OUT_OF_REACH = 400


@dataclass(frozen=True)
class NearestNodes:
    """The nodes that come nearest to fitting, all for the same reasons."""

    nodes: Sequence[Node]
    best: Node
    otherwise_fit: bool
    usable: int
    """The nodes that only a lack of room keeps the pod from, and these."""

    def but(self, phrase: str) -> str:
        """`gpu-1 fits but is cordoned`, from `is cordoned`. The verb is made to agree."""
        who = some(node.name for node in self.nodes) if len(self.nodes) < 3 else f"{len(self.nodes)} nodes"
        verb, rest = phrase.split(" ", 1)
        fits, verb = ("fits but ", verb) if len(self.nodes) == 1 else ("fit but ", _PLURAL[verb])
        return f"{who} {fits if self.otherwise_fit else ''}{verb} {rest}"


@dataclass(frozen=True, eq=False)
class FilterFailure:
    """One constraint, with the nodes that it keeps the pod from. What is costly to say is said on demand."""

    plugin: str
    constraint: str
    message: str
    nodes: int
    distance: Distance
    text: str | Callable[[Node], str]
    title: str | Callable[[NearestNodes], str]
    step: str = ""
    """The safe way out, which only a person can take. `{node}` stands for the nearest node."""
    origin: str = ""
    """A sentence on where it comes from, worth saying even where it only narrows the choice."""
    notes: Callable[[Node], Iterable[str]] = lambda node: ()
    holders: Callable[[Node], Sequence[Obj]] = lambda node: ()
    remedy: Callable[[Node], Change | None] | None = None
    """What lifts it from a node."""
    correction: Change | None = None
    """Mends a misspelling, whichever the node."""
    counted: int = -1
    """Where the scheduler would name this one, of several that its plugin finds."""
    lastly: int = 0
    """Where it bars the pod only without the nominated pods, which the scheduler tries last."""
    early: bool = False
    """The scheduler refuses the pod before it looks at any node."""
    room: Callable[[Node], float] | None = None
    """For a resource: the share of the request that a node has free."""


def everywhere(plugin: str, constraint: str, message: str, title: str, step: str) -> FilterFailure:
    return FilterFailure(
        plugin, constraint, message, -1, Distance.OUT_OF_REACH, title, title, step, early=True
    )
