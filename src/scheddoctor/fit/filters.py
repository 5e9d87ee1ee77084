"""Runs every constraint, and counts the nodes as the scheduler's message does."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby

from scheddoctor.fit import (
    affinity,
    attachments,
    binding,
    claims,
    devices,
    ports,
    resources,
    selectors,
    sole_use,
    spread,
    taints,
    volumes,
)
from scheddoctor.fit.answer import Reason
from scheddoctor.fit.bar import FilterFailure, FitContext
from scheddoctor.fit.index import Node
from scheddoctor.fit.reading import pod_ref

_CONSTRAINTS = (
    *(taints, selectors, ports, resources),
    *(claims, sole_use, attachments, volumes, binding),
    *(spread, affinity, devices),
)


def evaluate(case: FitContext) -> list[FilterFailure]:
    """In the order of the scheduler's filters."""
    order = [plugin for plugin in case.rules["order"] if plugin not in case.index.profile.disabled]
    found = (bar for constraint in _CONSTRAINTS for bar in constraint.bars(case) if bar.plugin in order)
    every = case.nodes.all
    bars = [replace(bar, nodes=bar.nodes & every) for bar in found if bar.nodes & every or bar.early]
    return sorted(bars, key=lambda bar: order.index(bar.plugin))


def unbarred(case: FitContext, bars: Sequence[FilterFailure]) -> int:
    left = case.nodes.all
    for bar in bars:
        left &= ~bar.nodes
    return left


def first_reasons(case: FitContext, bars: Sequence[FilterFailure]) -> tuple[Counter[str], bool]:
    """With whether the pods of the nodes that were not examined could not change the count."""
    left, rules = case.nodes.all, case.rules
    if early := next((bar for bar in bars if bar.early), None):
        return +Counter({early.message: left.bit_count()}), True
    counted: dict[str, int] = defaultdict(int)
    by_name = rules["named_nodes_first"] and "NodeAffinity" not in case.index.profile.disabled
    names, hosts = selectors.named(case) if by_name else None, volumes.named(case)
    if hosts is not None and not (hosts & names if names else hosts):
        conflict = case.say("names_and_volumes_conflict" if names else "volumes_conflict")
        return +Counter({conflict: left.bit_count()}), True
    for only in filter(None, (names, hosts)):
        counted[case.say("not_named")] |= left & ~case.nodes.called(only)
        left &= case.nodes.called(only)
    unsure, fit_at = left, rules["order"].index("NodeResourcesFit")
    for plugin, found in groupby(bars, key=lambda bar: bar.plugin):
        reached = left
        for bar in found:
            hit = (
                bar.nodes
                & bar.counted
                & ~bar.lastly
                & (reached if plugin in rules["several_reasons"] else left)
            )
            counted[bar.message] |= hit
            counted[case.say("either_affinity")] |= hit if plugin == "InterPodAffinity" else 0
            left &= ~hit
        if plugin != "NodePorts" and rules["order"].index(plugin) < fit_at:
            unsure &= left | ~reached
    for bar in bars:
        counted[bar.message] |= bar.nodes & bar.lastly & left
        left &= ~(bar.nodes & bar.lastly)
    counts = Counter({message: nodes.bit_count() for message, nodes in counted.items() if message and nodes})
    return counts, not unsure & ~case.index.examined


def reason(bar: FilterFailure, node: Node | None) -> Reason:
    text = bar.text if isinstance(bar.text, str) else bar.text(node) if node else bar.message
    return Reason(bar.constraint, bar.message, text, tuple(map(pod_ref, bar.holders(node))) if node else ())


class Table(Mapping[str, Sequence[Reason]]):
    """Each node's reasons, worked out when asked for: most reports show none of them."""

    def __init__(self, case: FitContext, bars: Sequence[FilterFailure]) -> None:
        self._nodes, self._bars = case.nodes.named, [bar for bar in bars if not bar.early]
        self._shared: dict[Reason, Reason] = {}

    def __getitem__(self, name: str) -> Sequence[Reason]:
        node = self._nodes[name]
        reasons = (reason(bar, node) for bar in self._bars if bar.nodes & node.bit)
        return tuple(self._shared.setdefault(one, one) for one in reasons)

    def __iter__(self) -> Iterator[str]:
        return iter(self._nodes)

    def __len__(self) -> int:
        return len(self._nodes)
