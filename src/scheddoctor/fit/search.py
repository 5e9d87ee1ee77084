"""Finds the nodes that come nearest to fitting, and the smallest changes, each checked by making it."""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from heapq import heappop, heappush
from itertools import islice
from typing import Any

from scheddoctor.fit.answer import Change
from scheddoctor.fit.bar import FilterFailure, FitContext
from scheddoctor.fit.filters import evaluate, unbarred
from scheddoctor.fit.index import Node
from scheddoctor.fit.words import some
from scheddoctor.kube.key_path import KeyPath
from scheddoctor.kube.objects import dig

_MOST_TRIED, _ENOUGH, _MOST_EDITS = 40, 6, 10


def nearest_first(bars: Sequence[FilterFailure], among: int) -> Iterator[tuple[int, list[FilterFailure]]]:
    """Nodes that have the same bars, with those bars. Splits no more groups than are asked for."""
    heap: list[tuple[int, int, int, list[FilterFailure]]] = [(0, 0, among, [])] if among else []
    while heap:
        distance, done, nodes, met = heappop(heap)
        if -done == len(bars):
            yield nodes, met
            continue
        bar = bars[-done]
        if hit := nodes & bar.nodes:
            heappush(heap, (distance + bar.distance, done - 1, hit, [*met, bar]))
        if nodes != hit:
            heappush(heap, (distance, done - 1, nodes ^ hit, met))


def best_of(case: FitContext, nodes: int, met: Sequence[FilterFailure]) -> Node:
    rooms = [bar.room for bar in met if bar.room]
    candidates = case.nodes.of(nodes & case.index.examined or nodes)
    return max(candidates, key=lambda node: min([room(node) for room in rooms])) if rooms else candidates[0]


def _apply(case: FitContext, change: Change) -> FitContext:
    pod, index = case.pod | {"spec": deepcopy(case.spec)}, case.index
    for setting in change.settings:
        if setting.ref.kind == "Node":
            index = index.uncordoned(case.nodes.named[setting.ref.name])
            continue
        parent: Any = pod
        for step in setting.path[:-1]:
            if isinstance(step, str) and not isinstance(dig(parent, step), dict | list):
                parent[step] = {}
            parent = parent[step]
        if setting.value is None:
            parent.pop(setting.path[-1], None)
        else:
            parent[setting.path[-1]] = deepcopy(setting.value)
    return FitContext(pod, index)


def joined(case: FitContext, parts: Sequence[Change], nodes: int) -> Change:
    summaries = list(dict.fromkeys(part.summary for part in parts))
    summary = "; ".join(summaries) if any(part.steps for part in parts) else some(summaries, _MOST_EDITS)
    return Change(
        summary[0].upper() + summary[1:],
        tuple({(s.ref, s.path): s for part in parts for s in part.settings}.values()),
        tuple(step for part in parts for step in part.steps),
        " ".join(dict.fromkeys(part.gives_up for part in parts if part.gives_up)),
        tuple(node.name for node in case.nodes.of(nodes)),
    )


def _way_onto(case: FitContext, bars: Sequence[FilterFailure], node: Node) -> tuple[list[Change], int] | None:
    """Lifts one bar at a time, as that can move another: a selector decides what a spread counts."""
    parts: list[Change] = []
    while not (fitting := unbarred(case, bars) & case.index.examined):
        remedies = [bar.remedy(node) if bar.remedy else None for bar in bars if bar.nodes & node.bit]
        if len(parts) == _MOST_EDITS or not remedies or not all(remedies) or not remedies[0]:
            return None
        parts.append(remedies[0])
        case = _apply(case, remedies[0])
        bars = evaluate(case)
    return parts, fitting


def _losses(parts: Sequence[Change]) -> int:
    """A cordon is the least to give up."""
    return sum(bool(part.gives_up) and part.settings[0].ref.kind != "Node" for part in parts)


def corrected(
    case: FitContext, bars: Sequence[FilterFailure]
) -> tuple[FitContext, Sequence[FilterFailure], list[FilterFailure]]:
    """With its misspellings mended, which decides the nodes that it was meant for."""
    mended: list[FilterFailure] = []
    while (
        (bar := next((bar for bar in bars if bar.correction), None))
        and bar.correction
        and len(mended) < _MOST_EDITS
    ):
        mended.append(bar)
        case = _apply(case, bar.correction)
        bars = evaluate(case)
    return case, bars, mended


def checked_changes(case: FitContext, bars: Sequence[FilterFailure], first: list[Change]) -> list[Change]:
    """Each begins with `first`, which `case` already has. Those that give up least come first."""
    ways = []
    liftable = case.index.examined & unbarred(case, [bar for bar in bars if not bar.remedy])
    for nodes, met in islice(nearest_first(bars, liftable), _MOST_TRIED):
        if way := _way_onto(case, bars, best_of(case, nodes, met)):
            ways.append(way)
        if len(ways) == _ENOUGH:
            break
    found: dict[frozenset[KeyPath], Change] = {}
    for parts, nodes in sorted(ways, key=lambda way: (_losses(way[0]), len(way[0]))):
        # One that edits all that an earlier one does is no alternative to it.
        paths = frozenset(setting.path for part in parts for setting in part.settings)
        if not any(earlier <= paths for earlier in found):
            found[paths] = joined(case, first + parts, nodes)
    return list(found.values())
