"""Says why no node fits, from the nodes that come nearest, and orders the changes."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from scheddoctor.fit.answer import Blocker, Change
from scheddoctor.fit.bar import Distance, FilterFailure, FitContext, NearestNodes
from scheddoctor.fit.filters import unbarred
from scheddoctor.fit.search import best_of, checked_changes, corrected, joined, nearest_first

_MOST_CHANGES, _MOST_GROUPS = 3, 3


def explain(case: FitContext, bars: Sequence[FilterFailure]) -> tuple[Blocker, list[Change]]:
    if not case.nodes.all:
        return Blocker("nodes", "the cluster has no nodes"), [Change("Add a node", steps=("Add a node.",))]
    case, bars, mended = corrected(case, bars)
    anywhere = NearestNodes(case.nodes.list, case.nodes.list[0], False, case.nodes.all)
    causes = [_told(bar, anywhere) for bar in mended]
    typos = [bar.correction for bar in mended if bar.correction]
    asides: list[str] = []
    if fitting := unbarred(case, bars) & case.index.examined:
        changes = [joined(case, typos, fitting)]
    else:
        steps: list[Change] = []
        if groups := list(islice(_groups(case, bars), _MOST_GROUPS)):
            scope, met = groups[0]
            causes += [_told(bar, scope) for bar in met]
            asides = [bar.origin for bar in bars if bar.origin and bar not in met] + list(_elsewhere(groups))
            steps = _steps(case, scope, met)
        else:
            number = unbarred(case, bars).bit_count()
            which = f"the {number} nodes" if number > 1 else "the node"
            causes.append(Blocker("unexamined", f"the pods on {which} that it may use were not examined"))
        # With no node to blame, giving something up could be for nothing.
        changes = checked_changes(case, bars, typos) if groups else []
        if steps or (typos and not changes):
            changes.insert(0, joined(case, typos + steps, 0))
    first, *rest = causes
    notes = [
        *first.notes,
        *(note for cause in rest for note in (f"Also, {cause.title}.", *cause.notes)),
        *asides,
    ]
    return Blocker(first.constraint, first.title, tuple(dict.fromkeys(notes))), changes[:_MOST_CHANGES]


def _told(bar: FilterFailure, scope: NearestNodes) -> Blocker:
    title = bar.title if isinstance(bar.title, str) else bar.title(scope)
    return Blocker(bar.constraint, title, tuple(filter(None, (bar.origin, *bar.notes(scope.best)))))


def _groups(
    case: FitContext, bars: Sequence[FilterFailure]
) -> Iterator[tuple[NearestNodes, list[FilterFailure]]]:
    """The nearest first, each with its weightiest bar first."""
    every, examined, undecided = case.nodes.all, case.index.examined, unbarred(case, bars)
    for nodes, met in nearest_first(bars, examined if undecided else every):
        if undecided and max(bar.distance for bar in met) > Distance.BUSY:
            return  # The nodes that were not examined are likelier to be the ones meant.
        usable = nodes | unbarred(case, [bar for bar in bars if not bar.room and bar not in met])
        alone = len(met) == 1 and not nodes & ~examined
        met.sort(key=lambda bar: (not bar.early, bar.nodes != every, -bar.distance))
        yield NearestNodes(case.nodes.of(nodes), best_of(case, nodes, met), alone, usable), met


def _elsewhere(groups: list[tuple[NearestNodes, list[FilterFailure]]]) -> Iterator[str]:
    """Other nodes that one thing alone rules out, and that the pod was not written to avoid."""
    said = {bar.constraint for bar in groups[0][1]}
    for scope, (bar, *more) in groups[1:]:
        if not more and bar.constraint not in said and bar.distance < Distance.UNSELECTED:
            said.add(bar.constraint)
            short = replace(scope, otherwise_fit=False).but(f"has too little room ({bar.constraint})")
            clause = short if bar.room else _told(bar, scope).title
            yield f"Elsewhere, {clause}."


def _steps(case: FitContext, scope: NearestNodes, met: list[FilterFailure]) -> list[Change]:
    steps = [bar.step for bar in [bar for bar in met if bar.early] or met if bar.step]
    if sum(step.startswith("Make room") for step in steps) > 1:
        steps = [re.sub("^Make room for .*(?= on {node})", "Make room for it", step) for step in steps]
    steps = list(dict.fromkeys(steps))
    if case.daemon:  # A new node would get a pod of its own.
        steps = [step for step in steps if not step.startswith("Add a")]
    elif steps and steps[0].startswith("Add a"):  # And it would have none of the other faults.
        del steps[1:]
    if case.daemon or len(steps) > 1:
        steps = [step.removesuffix(", or add a node like it") for step in steps]
    steps = [step.replace("{node}", scope.best.name) for step in steps]
    return [Change(step[0].lower() + step[1:], steps=(f"{step}.",)) for step in steps]
