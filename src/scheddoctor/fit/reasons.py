"""Turns filter failures into the `NoFitReason`s of an answer."""

from collections.abc import Iterator, Mapping, Sequence

from scheddoctor.fit.answer import NoFitReason
from scheddoctor.fit.failure import FilterFailure
from scheddoctor.fit.framework import FilterResult
from scheddoctor.fit.nodes import Node
from scheddoctor.fit.snapshot import pod_ref


def pre_filter_reasons(result: FilterResult) -> list[NoFitReason]:
    return [
        NoFitReason(failure.unmet.constraint, failure.message, failure.unmet.cell)
        for failure in result.failures
        if failure.in_pre_filter
    ]


class ReasonsByNode(Mapping[str, Sequence[NoFitReason]]):
    """The reasons against each node. They are worded on access, because most reports show none of them."""

    def __init__(self, result: FilterResult) -> None:
        self._nodes = result.context.nodes.by_name
        self._failures = [failure for failure in result.failures if not failure.in_pre_filter]
        self._interned: dict[NoFitReason, NoFitReason] = {}

    def __getitem__(self, name: str) -> Sequence[NoFitReason]:
        node = self._nodes[name]
        return tuple(self._reason(failure, node) for failure in self._failures if failure.nodes & node.bit)

    def __iter__(self) -> Iterator[str]:
        return iter(self._nodes)

    def __len__(self) -> int:
        return len(self._nodes)

    def _reason(self, failure: FilterFailure, node: Node) -> NoFitReason:
        unmet = failure.unmet
        conflicting_pods = tuple(map(pod_ref, unmet.conflicting_pods(node)))
        reason = NoFitReason(unmet.constraint, failure.message, unmet.cell_for(node), conflicting_pods)
        # Thousands of nodes can have equal reasons, so they share one object.
        return self._interned.setdefault(reason, reason)
