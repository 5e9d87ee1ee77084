"""CPU, memory and every other resource, and the number of pods."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import replace

from scheddoctor.fit import requests
from scheddoctor.fit.bar import Distance, FilterFailure, FitContext, NearestNodes
from scheddoctor.fit.index import Node
from scheddoctor.fit.reading import amount, pod_ref, request
from scheddoctor.fit.words import figure, measure, some
from scheddoctor.kube.fields import get_list, get_map, name_of
from scheddoctor.kube.objects import Obj

_FIRST = ("pods", "cpu", "memory", "ephemeral-storage")


def bars(case: FitContext) -> Iterator[FilterFailure]:
    holders = [case.spec, *get_list(case.spec, "containers"), *get_list(case.spec, "initContainers")]
    names = {name for holder in holders for name in get_map(holder, "resources", "requests")}
    profile = case.index.profile
    names = names.union(get_map(case.spec, "overhead")).difference(_FIRST)
    wanted = {name: request(case.pod, case.rules, name) for name in (*_FIRST, *sorted(names))}
    # Older releases keep a pod that asks for anything off a node that is overcommitted in anything.
    strict = case.rules["checks_unrequested"] and sum(wanted.values()) > wanted["pods"]
    for name, size in wanted.items():
        group, extended, _ = name.partition("/")
        ignored = extended and (name in profile.ignored_resources or group in profile.ignored_groups)
        if not ignored and (size > 0 or (strict and size == 0)):
            yield from _Resource(case, name, size).bars()


class _Ladder:
    """Nodes by an amount, so that those below any amount are found at once."""

    def __init__(self, groups: dict[int, int]) -> None:
        self.rungs, self.under = sorted(groups), [0]
        for rung in self.rungs:
            self.under.append(self.under[-1] | groups[rung])

    def below(self, wanted: int) -> int:
        return self.under[bisect_left(self.rungs, wanted)]


class _Resource:
    def __init__(self, case: FitContext, name: str, wanted: int) -> None:
        self.case, self.name, self.wanted = case, name, wanted
        nodes, index = case.nodes, case.index
        self.size = nodes.once(
            ("size", name), lambda: {node: amount(name, node.allocatable.get(name, 0)) for node in nodes.list}
        )
        self.left = index.once(("left", name), self._left)
        if case.ahead:
            self.left = dict(self.left)
            for node, pod in case.ahead:
                self.left[node] -= request(pod, case.rules, name)

    def _left(self) -> dict[Node, int]:
        """Of a node that was not examined, the most that can be left."""
        left = dict(self.size)
        for node, pod in self.case.index.placed():
            left[node] -= request(pod, self.case.rules, self.name)
        return left

    def bars(self) -> Iterator[FilterFailure]:
        case, name, nodes = self.case, self.name, self.case.nodes
        sizes = nodes.once(("sizes", name), lambda: _Ladder(nodes.group(self.size.__getitem__)))
        small, bound = sizes.below(self.wanted), case.index.once(("left", name), self._left)
        busy = case.index.once("busy", lambda: nodes.called(case.index.bound))
        full = case.index.once(("lefts", name), lambda: _Ladder(nodes.group(bound.__getitem__, busy)))
        short = full.below(self.wanted) | nodes.called(
            n.name for n, _ in case.ahead if self.left[n] < self.wanted
        )
        if not short | small:
            return
        asks = "another pod" if name == "pods" or not self.wanted else measure(name, self.wanted)
        bar = FilterFailure(
            "NodeResourcesFit",
            name,
            case.say("pods" if name == "pods" else "resource", name=name),
            short & ~small,
            Distance.BUSY,
            self.text,
            self.title,
            step=f"Make room for {asks} on {{node}}, or add a node like it",
            notes=self.notes,
            holders=self.holders,
            remedy=lambda node: requests.lower(case, name, self.wanted, self.left[node]),
            room=lambda node: self.left[node] / (self.wanted or 1),
        )
        yield bar
        step = f"Add a node with room for {asks}"
        yield replace(bar, nodes=small & ~sizes.below(1), distance=Distance.SMALL, step=step)
        if "/" in name:
            step = f"Add a node with {name}, or see that its device plugin runs on the nodes that have it"
        correction = requests.respell(case, name) if sizes.below(1) == nodes.all else None
        yield replace(
            bar, nodes=small & sizes.below(1), distance=Distance.UNEQUIPPED, step=step, correction=correction
        )

    def text(self, node: Node) -> str:
        size = figure(self.name, self.size[node])
        if not self.size[node]:
            return "none"
        if not node.bit & self.case.index.examined:
            return f"{size} in all" if self.size[node] < self.wanted else "too little free"
        return f"{figure(self.name, max(0, self.left[node]))} free of {size}"

    def title(self, scope: NearestNodes) -> str:
        name, nodes = self.name, self.case.nodes
        if name == "pods":
            return scope.but(f"is at the limit of {self.size[scope.best]} pods")
        if not self.wanted:
            return scope.but(f"is overcommitted in {name}")
        asks = f"it asks for {measure(name, self.wanted)}"
        usable, seen = nodes.of(scope.usable), nodes.of(scope.usable & self.case.index.examined)
        which = "" if scope.usable == nodes.all else " that it may use"
        if max(self.size.values()) < self.wanted:
            usable, which = nodes.list, ""
        if not any(self.size.values()) and (meant := requests.meant(self.case, name)):
            return f"{asks}, no node has any, but some have {meant}"
        if not (largest := max(map(self.size.__getitem__, usable))):
            return f"{asks}, no node{which} has any"
        if largest < self.wanted or not seen:
            return f"{asks}, the largest node{which} has {figure(name, largest)} in all"
        free = [max(0, self.left[node]) for node in seen]
        where = f"any node{which}"
        if len(seen) < len(usable):
            where = f"any of the {len(seen)} nodes examined" if len(seen) > 1 else "the one node examined"
        elif len(seen) == 1:
            where = seen[0].name
        if max(free) >= self.wanted:
            left = figure(name, max(0, self.left[scope.best]))
            return f"{asks}, {scope.best.name} has {left} free, and the nodes with enough lack something else"
        title = f"{asks}, the most free on {where} is {figure(name, max(free))}"
        scattered = sum(free) >= self.wanted and len(seen) == len(usable)
        return title + (": the cluster has the room, but no single node does" if scattered else "")

    def holders(self, node: Node) -> list[Obj]:
        if self.name == "pods" or self.size[node] < self.wanted:
            return []
        sized = [(request(pod, self.case.rules, self.name), pod) for pod in self.case.pods_on(node)]
        return [pod for size, pod in sorted(sized, key=lambda pair: (-pair[0], name_of(pair[1])))[:3] if size]

    def notes(self, node: Node) -> Iterator[str]:
        name, rules = self.name, self.case.rules
        yield from requests.origins(self.case, name)
        held = [f"{pod_ref(p).path} ({figure(name, request(p, rules, name))})" for p in self.holders(node)]
        if held:
            yield f"On {node.name}, the largest requests for {name} are those of {some(held)}."
        if waiting := [
            pod_ref(p).path for at, p in self.case.ahead if at is node and request(p, rules, name)
        ]:
            yield f"Room on {node.name} is kept for {some(waiting)}, nominated to it at no lower priority."
