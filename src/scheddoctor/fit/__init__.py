"""Fits a pod to nodes as kube-scheduler does, keeping every reason. Objects in, reasons out."""

from itertools import islice

from scheddoctor.fit import affinity, attachments, binding, claims, devices, requests, sole_use, spread
from scheddoctor.fit.answer import Fit, Wants
from scheddoctor.fit.bar import FitContext
from scheddoctor.fit.explain import explain
from scheddoctor.fit.filters import Table, evaluate, first_reasons, reason, unbarred
from scheddoctor.fit.index import Node, index_of
from scheddoctor.fit.reading import amount
from scheddoctor.fit.search import corrected, nearest_first
from scheddoctor.fit.world import World
from scheddoctor.kube.objects import Obj

_READERS = (requests, claims, sole_use, binding, attachments, spread, affinity, devices)
_FEW = 4


def wants(pod: Obj, world: World) -> Wants:
    """Ask again with what it named, until it names nothing new: a claim leads to a volume and a class."""
    case = FitContext(pod, index_of(world))
    found = [one for part in _READERS for one in part.wants(case)]
    return Wants(
        list(dict.fromkeys(pods for one in found for pods in one.pods)),
        list(dict.fromkeys(ref for one in found for ref in one.named)),
        list(dict.fromkeys(kind for one in found for kind in one.kinds)),
    )


def worth_examining(pod: Obj, world: World) -> list[str]:
    """The nodes whose pods could decide the answer, the most promising first.

    They are those with no reason against them so far, and a few near misses, on which a change is checked.
    """
    case = FitContext(pod, index_of(world))
    case, bars, _ = corrected(case, evaluate(case))
    nodes = case.nodes

    def size(node: Node) -> list[int]:
        return [-amount(name, node.allocatable.get(name, 0)) for name in ("cpu", "memory")]

    rank = nodes.once("rank", lambda: {node: at for at, node in enumerate(sorted(nodes.list, key=size))})

    def largest_first(group: int) -> list[str]:
        return [node.name for node in sorted(nodes.of(group), key=rank.__getitem__)]

    clear = unbarred(case, bars)
    near = islice(nearest_first(bars, nodes.all & ~clear), _FEW)
    misses = [
        name for group, met in near if not any(b.early for b in met) for name in largest_first(group)[:_FEW]
    ]
    names = largest_first(clear)
    return names[: 2 * _FEW] + misses + names[2 * _FEW :]


def fit(pod: Obj, world: World) -> Fit:
    case = FitContext(pod, index_of(world))
    bars = evaluate(case)
    clear, examined = unbarred(case, bars), case.index.examined
    blocker, changes = (None, []) if clear & examined else explain(case, bars)
    counts, exact = first_reasons(case, bars)
    return Fit(
        everywhere=[reason(bar, None) for bar in bars if bar.early],
        by_node=Table(case, bars),
        fitting=[node.name for node in case.nodes.of(clear & examined)],
        undecided=[node.name for node in case.nodes.of(clear & ~examined)],
        first_reasons=counts,
        unevaluated=list(dict.fromkeys(case.unevaluated)),
        blocker=blocker,
        changes=changes,
        examined=world.examined,
        exact=exact,
    )
