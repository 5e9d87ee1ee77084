"""Finds the nodes that come nearest to fitting, what to say of them, and the smallest change."""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from dataclasses import replace
from heapq import heappop, heappush
from itertools import islice
from typing import Any

from scheddoctor.evidence.objects import dig
from scheddoctor.model.fit.answer import Blocker, Change
from scheddoctor.model.fit.bar import Bar, Case, Distance, Scope
from scheddoctor.model.fit.filters import evaluate, unbarred
from scheddoctor.model.fit.index import Node
from scheddoctor.model.fit.words import some

_MOST_TRIED, _MOST_EDITS, _MOST_CHANGES = 12, 6, 3


def nearest_first(bars: Sequence[Bar], among: int) -> Iterator[tuple[int, list[Bar]]]:
    """Nodes that have the same bars, with those bars. Splits no more groups than are asked for."""
    heap: list[tuple[int, int, int, list[Bar]]] = [(0, 0, among, [])] if among else []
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


def _best(case: Case, nodes: int, met: Sequence[Bar]) -> Node:
    rooms = [bar.room for bar in met if bar.room]
    candidates = case.nodes.of(nodes & case.index.examined or nodes)
    return max(candidates, key=lambda node: min([room(node) for room in rooms])) if rooms else candidates[0]


def _apply(case: Case, change: Change) -> Case:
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
    return Case(pod, index)


def _joined(case: Case, parts: Sequence[Change], nodes: int) -> Change:
    summary = some(dict.fromkeys(part.summary for part in parts), _MOST_EDITS)
    return Change(
        summary[0].upper() + summary[1:],
        tuple({(s.ref, s.path): s for part in parts for s in part.settings}.values()),
        tuple(step for part in parts for step in part.steps),
        " ".join(dict.fromkeys(part.gives_up for part in parts if part.gives_up)),
        tuple(node.name for node in case.nodes.of(nodes)),
    )


def _way_onto(case: Case, bars: Sequence[Bar], node: Node) -> tuple[list[Change], int] | None:
    """Lifts one bar at a time, since lifting one can move another: a selector decides what a spread counts."""
    parts: list[Change] = []
    while not (fitting := unbarred(case, bars) & case.index.examined):
        remedies = [bar.remedy(node) for bar in bars if bar.nodes & node.bit]
        if len(parts) == _MOST_EDITS or not remedies or not all(remedies) or not remedies[0]:
            return None
        parts.append(remedies[0])
        case = _apply(case, remedies[0])
        bars = evaluate(case)
    return parts, fitting


def _losses(parts: Sequence[Change]) -> int:
    """A cordon is the least to give up."""
    return sum(bool(part.gives_up) and part.settings[0].ref.kind != "Node" for part in parts)


def corrected(case: Case, bars: Sequence[Bar]) -> tuple[Case, Sequence[Bar], list[tuple[Case, Bar]]]:
    """With its misspellings mended, which decides the nodes that it was meant for."""
    mended: list[tuple[Case, Bar]] = []
    while (
        (bar := next((bar for bar in bars if bar.correction), None))
        and bar.correction
        and len(mended) < _MOST_EDITS
    ):
        mended.append((case, bar))
        case = _apply(case, bar.correction)
        bars = evaluate(case)
    return case, bars, mended


def _tell(case: Case, bar: Bar, scope: Scope) -> tuple[str, list[str]]:
    return bar.title if isinstance(bar.title, str) else bar.title(scope), list(bar.notes(scope.best))


def _cause(case: Case, bars: Sequence[Bar]) -> tuple[list[tuple[str, str, list[str]]], list[Change]]:
    """What keeps the pod off the nearest nodes, the weightiest first, and the steps that would end it."""
    undecided, examined = unbarred(case, bars), case.index.examined
    among = case.nodes.all & ~undecided & (examined if undecided else -1)
    nodes, met = next(nearest_first(bars, among), (0, []))
    if undecided and (not nodes or max(bar.distance for bar in met) > Distance.BUSY):
        number = undecided.bit_count()
        who = f"the {number} nodes that it may use were" if number > 1 else "the node that it may use was"
        return [("unexamined", f"the pods on {who} not examined", [])], []
    usable = nodes | unbarred(
        case, [bar for bar in bars if not bar.room and not (bar in met and bar.nodes == case.nodes.all)]
    )
    fit = len(met) == 1 and not nodes & ~examined
    scope = Scope(case.nodes.of(nodes), _best(case, nodes, met), fit, usable)
    met.sort(key=lambda bar: (not bar.early, bar.nodes != case.nodes.all, -bar.distance))
    told = [(bar.constraint, *_tell(case, bar, scope)) for bar in met]
    # A new node would have none of the other faults, but would cure none that hold everywhere.
    needed = [bar for bar in met if bar.early] or met
    needed = needed[:1] if needed[0].step.startswith("Add a") else needed
    steps = tuple(dict.fromkeys(bar.step.replace("{node}", scope.best.name) for bar in needed if bar.step))
    return told, [
        Change(steps[0][0].lower() + steps[0][1:], steps=tuple(f"{step}." for step in steps))
    ] if steps else []


def explain(case: Case, bars: Sequence[Bar]) -> tuple[Blocker, list[Change]]:
    if not case.nodes.all:
        return Blocker("nodes", "the cluster has no nodes"), [Change("Add a node", steps=("Add a node.",))]
    case, bars, mended = corrected(case, bars)
    scope = Scope(case.nodes.list, case.nodes.list[0], False, case.nodes.all)
    told = [(bar.constraint, *_tell(before, bar, scope)) for before, bar in mended]
    slips = [bar.correction for _, bar in mended if bar.correction]
    if fitting := unbarred(case, bars) & case.index.examined:
        changes = [_joined(case, slips, fitting)]
    else:
        cause, steps = _cause(case, bars)
        told += cause
        ways = {}
        for nodes, met in islice(nearest_first(bars, case.index.examined), _MOST_TRIED):
            if way := _way_onto(case, bars, _best(case, nodes, met)):
                ways[_joined(case, slips + way[0], way[1]).summary] = way
        checked = sorted(ways.values(), key=lambda way: (_losses(way[0]), len(way[0])))
        changes = [_joined(case, slips + steps, 0)] if steps or (slips and not checked) else []
        for parts, nodes in checked:
            # One that does all that an earlier one does, and more, is no alternative.
            change = _joined(case, slips + parts, nodes)
            paths = {setting.path for setting in change.settings}
            if not any(c.nodes and {s.path for s in c.settings} <= paths for c in changes):
                changes.append(change)
    (constraint, title, notes), *rest = told
    for _, also, more in rest:
        notes += [f"Also, {also}.", *more]
    return Blocker(constraint, title, tuple(dict.fromkeys(notes))), changes[:_MOST_CHANGES]
