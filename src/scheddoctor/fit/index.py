"""A world arranged for questions. A set of nodes is an integer with a bit for each, which spares loops."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from copy import copy
from dataclasses import dataclass
from itertools import compress
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

from scheddoctor.fit.words import rules
from scheddoctor.fit.world import World
from scheddoctor.kube.fields import get_list, get_map, get_str, labels_of, name_of
from scheddoctor.kube.objects import Obj, dig

T = TypeVar("T")
Taint = tuple[str, str, str]
"""Key, value and effect."""
CORDON = "node.kubernetes.io/unschedulable"
_BITS = bytes.maketrans(b"01", b"\0\1")


@dataclass(frozen=True, eq=False)
class Node:
    name: str
    bit: int
    labels: Obj
    allocatable: Obj
    obj: Obj


def _labels(node: Obj) -> Obj:
    return {key: value for key, value in labels_of(node).items() if isinstance(value, str)}


class _Memory:
    def __init__(self) -> None:
        self._known: dict[Hashable, Any] = {}

    def once(self, key: Hashable, work: Callable[[], T]) -> T:
        if key not in self._known:
            self._known[key] = work()
        found: T = self._known[key]
        return found


class Nodes(_Memory):
    """What holds whichever pods are known, and so serves every world with the same nodes."""

    def __init__(self, objects: list[Obj]) -> None:
        super().__init__()
        self.objects = objects
        self.list = [
            Node(name_of(obj), 1 << at, _labels(obj), get_map(obj, "status", "allocatable"), obj)
            for at, obj in enumerate(objects)
        ]
        self.named = {node.name: node for node in self.list}
        self.all = (1 << len(objects)) - 1

    def group(self, key: Callable[[Node], T], among: int = -1) -> dict[T, int]:
        groups: dict[T, int] = defaultdict(int)
        for node in self.of(among):
            groups[key(node)] |= node.bit
        return dict(groups)

    def label(self, key: str) -> dict[str, int]:
        """The nodes that have each value of a label."""

        def values() -> dict[str, int]:
            groups = self.group(lambda node: node.labels.get(key))
            return {str(value): nodes for value, nodes in groups.items() if value is not None}

        return self.once(("label", key), values)

    def having(self, key: str) -> int:
        return self.once(("having", key), lambda: sum(self.label(key).values()))

    def of(self, nodes: int) -> list[Node]:
        return list(compress(self.list, f"{nodes & self.all:b}".encode()[::-1].translate(_BITS)))

    def called(self, names: Iterable[str]) -> int:
        return sum(self.named[name].bit for name in set(names) if name in self.named)


def _taints(node: Node) -> tuple[Taint, ...]:
    found = (
        (get_str(t, "key"), get_str(t, "value"), get_str(t, "effect"))
        for t in get_list(node.obj, "spec", "taints")
    )
    return tuple(taint for taint in found if taint[2] in ("NoSchedule", "NoExecute"))


class Index(_Memory):
    def __init__(self, world: World, nodes: Nodes) -> None:
        super().__init__()
        self.rules, self.profile, self.objects = rules(world.minor), world.profile, world.objects
        self.nodes = nodes
        self.examined = nodes.called(world.examined)
        self.tainted = nodes.once("taints", lambda: nodes.group(_taints))
        self.cordoned = nodes.once(
            "cordons", lambda: sum(n.bit for n in nodes.list if dig(n.obj, "spec", "unschedulable"))
        )
        self.bound: dict[str, list[Obj]] = {}
        self.nominated: list[tuple[Node, Obj]] = []
        for pod in world.pods:
            if (name := get_str(pod, "spec", "nodeName")) in nodes.named:
                self.bound.setdefault(name, []).append(pod)
            elif not name and (node := nodes.named.get(get_str(pod, "status", "nominatedNodeName"))):
                self.nominated.append((node, pod))

    def placed(self) -> list[tuple[Node, Obj]]:
        named = self.nodes.named
        return self.once("placed", lambda: [(named[at], p) for at, pods in self.bound.items() for p in pods])

    def by_namespace(self) -> dict[str, list[tuple[Node, Obj]]]:
        def group() -> dict[str, list[tuple[Node, Obj]]]:
            found = defaultdict(list)
            for node, pod in self.placed():
                found[get_str(pod, "metadata", "namespace")].append((node, pod))
            return dict(found)

        return self.once("namespaces", group)

    def listed(self, kind: str) -> Sequence[Obj]:
        return self.objects.get(kind, ())

    def get(self, kind: str, name: str, namespace: str = "") -> Obj | None:
        def by_name() -> dict[tuple[str, str], Obj]:
            return {(get_str(obj, "metadata", "namespace"), name_of(obj)): obj for obj in self.listed(kind)}

        return self.once(("kind", kind), by_name).get((namespace, name))

    def uncordoned(self, node: Node) -> "Index":
        """As it will be once the node controller has taken the cordon's taint off too."""
        after = copy(self)
        after.cordoned &= ~node.bit
        after.tainted = {taints: nodes & ~node.bit for taints, nodes in self.tainted.items()}
        left = tuple(taint for taint in _taints(node) if taint[0] != CORDON)
        after.tainted[left] = after.tainted.get(left, 0) | node.bit
        return after


_indexes: WeakKeyDictionary[World, Index] = WeakKeyDictionary()
_latest = [Nodes([])]


def index_of(world: World) -> Index:
    if world not in _indexes:
        nodes = _latest[0]
        if nodes.objects != (objects := list(world.nodes)):
            nodes = _latest[0] = Nodes(objects)
        _indexes[world] = Index(world, nodes)
    return _indexes[world]
