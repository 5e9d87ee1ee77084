"""Reads what the fit model needs for some pods, and no more, and asks it."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain, islice, zip_longest
from typing import TypeVar

from scheddoctor.evidence.queries import Unavailable
from scheddoctor.fit import fit, wants, worth_examining
from scheddoctor.fit.answer import Fit, Wants
from scheddoctor.fit.world import FilterProfile, World
from scheddoctor.knowledge import releases
from scheddoctor.kube.objects import KINDS, Kind, Obj, Ref, dig
from scheddoctor.model.cluster import Cluster
from scheddoctor.model.filter_profile import profile_of
from scheddoctor.model.pending import UNBOUND, PendingPod

T = TypeVar("T")
R = TypeVar("R")

FIT_READS = (
    *("Node", "Namespace", "RuntimeClass", "LimitRange", "ResourceClaim", "DeviceClass"),
    *("PersistentVolumeClaim", "PersistentVolume", "StorageClass", "VolumeAttachment"),
    *("CSINode", "CSIDriver", "CSIStorageCapacity"),
)
MOST_NODES = 100
"""Whose pods a run reads, unless it has a target."""
_FEW_NODES = 50
_MOST_APART = 8
_NOT_ENDED = "status.phase!=Succeeded,status.phase!=Failed"


def fits(pods: Sequence[PendingPod], cluster: Cluster) -> list[Fit | None]:
    """None for a pod whose answer would rest on nodes, or on their pods, that could not be read."""
    reading = _Reading(cluster)
    rules = {name: _rules(name, cluster) for name in {pod.scheduler_name for pod in pods}}

    def ask_of_each(query: Callable[[Obj, World], R]) -> list[R]:
        world = reading.world()
        worlds = {
            name: replace(world, minor=minor, profile=profile) for name, (minor, profile) in rules.items()
        }
        return [query(pod.raw, worlds[pod.scheduler_name]) for pod in pods]

    while reading.fetch(ask_of_each(wants)):
        pass
    # On a few nodes, reading all costs little, and shows other pods' anti-affinity.
    few = [node["metadata"]["name"] for node in reading.nodes] if len(reading.nodes) <= _FEW_NODES else []
    in_turn = few or dict.fromkeys(filter(None, chain(*zip_longest(*ask_of_each(worth_examining)))))
    reading.examine(list(islice(in_turn, None if cluster.target else MOST_NODES)))
    while reading.fetch(ask_of_each(wants)):  # Attach limits count the claims of a node's pods.
        pass
    answers = zip(pods, ask_of_each(fit), strict=True)
    return [answer if answer.everywhere or reading.decides(pod, answer) else None for pod, answer in answers]


def _rules(name: str, cluster: Cluster) -> tuple[int, FilterProfile]:
    serving = [each for each in cluster.schedulers if name in each.names]
    scheduler = max(serving, key=lambda each: each.active, default=None)
    if scheduler and scheduler.is_kube_scheduler:
        return scheduler.release.minor, profile_of(scheduler.config.data, name)
    return cluster.minor or max(releases.measured()), FilterProfile()


def _readable(cluster: Cluster, read: Callable[[T], R], items: Iterable[T]) -> dict[T, R | None]:
    def attempt(item: T) -> R | None:
        with suppress(Unavailable):
            return read(item)
        return None

    wanted = list(items)
    return dict(zip(wanted, cluster.gather(attempt, wanted), strict=True))


def _fewer_lists(places: list[tuple[str, str]], listed: set[tuple[str, str]]) -> list[tuple[str, str]]:
    """One list of a namespace in place of many objects by name, and one of all in place of many of those."""
    lists = [place for place, number in Counter(places).items() if place in listed or number > _MOST_APART]
    everywhere = {
        kind for kind, number in Counter(kind for kind, _ in set(places)).items() if number > _MOST_APART
    }
    return [
        *((kind, "") for kind in sorted(everywhere)),
        *(place for place in lists if place[0] not in everywhere),
    ]


class _Reading:
    def __init__(self, cluster: Cluster) -> None:
        self._cluster = cluster
        self.nodes: list[Obj] = []
        self._all_nodes = False
        with suppress(Unavailable):
            self.nodes, self._all_nodes = cluster.visible("Node")
        self._refused: set[str] = set()
        self._pods: dict[Ref, Obj] = {}
        self._examined: set[str] = set()
        self._objects: dict[str, dict[Ref, Obj]] = {}
        self._unreadable: set[str] = set()
        self._asked: set[object] = set()
        with suppress(Unavailable):
            self._keep(cluster.visible("Pod", fields=UNBOUND)[0])  # For those that are nominated.

    def decides(self, pod: PendingPod, answer: Fit) -> bool:
        """A part of a list is all the nodes if the scheduler counted as many."""
        whole = self._all_nodes or pod.message.startswith(f"0/{len(self.nodes)} nodes")
        return whole and self._refused.isdisjoint(answer.undecided)

    def world(self) -> World:
        known = {
            kind: list(found.values())
            for kind, found in self._objects.items()
            if kind not in self._unreadable
        }
        return World(0, self.nodes, list(self._pods.values()), frozenset(self._examined), known)

    def examine(self, nodes: list[str]) -> None:
        def pods_on(node: str) -> list[Obj]:
            return self._cluster.list("Pod", fields=f"spec.nodeName={node},{_NOT_ENDED}")

        for node, pods in _readable(self._cluster, pods_on, nodes).items():
            (self._refused if pods is None else self._examined).add(node)
            self._keep(pods or [])

    def fetch(self, wanted: list[Wants]) -> bool:
        """Whether anything was new."""
        selections = self._new(each for some in wanted for each in some.pods)
        named = self._new(each for some in wanted for each in some.named)
        places = [
            *((ref.kind, ref.namespace) for ref in named),
            *(each for some in wanted for each in some.kinds),
        ]
        lists = self._new(_fewer_lists(places, {each for some in wanted for each in some.kinds}))
        singles = [
            ref for ref in named if self._asked.isdisjoint({(ref.kind, ref.namespace), (ref.kind, "")})
        ]
        for pods in _readable(self._cluster, self._selected, selections).values():
            self._keep(pods or [])
        for (kind, _), found in _readable(self._cluster, self._listed, lists).items():
            self._note(kind, found)
        for ref, found in _readable(self._cluster, self._named, singles).items():
            self._note(ref.kind, found)
        return bool(selections or named or lists)

    def _new(self, items: Iterable[T]) -> list[T]:
        new = [item for item in dict.fromkeys(items) if item not in self._asked]
        self._asked.update(new)
        return new

    def _selected(self, selection: tuple[str, str]) -> list[Obj]:
        return self._cluster.list("Pod", selection[0], fields=_NOT_ENDED, labels=selection[1])

    def _listed(self, place: tuple[str, str]) -> list[Obj]:
        return self._cluster.list(self._kind(place[0]), place[1])

    def _named(self, ref: Ref) -> list[Obj]:
        found = self._cluster.get(self._kind(ref.kind), ref.namespace, ref.name)
        return [found] if found else []

    def _kind(self, name: str) -> Kind:
        kind, cluster = KINDS[name], self._cluster
        if (
            name == "CSIStorageCapacity" and cluster.minor and cluster.minor < 24
        ):  # Its group was v1 before it.
            return replace(kind, api_version="storage.k8s.io/v1beta1")
        return cluster.served(kind.api_version.rpartition("/")[0], name, kind.plural) or kind

    def _note(self, kind: str, found: list[Obj] | None) -> None:
        self._unreadable.update([kind] if found is None else [])
        self._objects.setdefault(kind, {}).update({Ref.of(obj): obj for obj in found or []})

    def _keep(self, pods: list[Obj]) -> None:
        placed = (
            pod for pod in pods if pod["spec"].get("nodeName") or dig(pod, "status", "nominatedNodeName")
        )
        self._pods |= {Ref.of(pod): pod for pod in placed}
