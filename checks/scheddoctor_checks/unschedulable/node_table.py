"""The table of nodes against constraints."""

import re

from scheddoctor.api import Fit, NodeRow

_MOST_TEXTS = 2
_GOES_WITHOUT_SAYING = re.compile(r"[\w.-]*kubernetes\.io/|:NoSchedule")


def table_of(fit: Fit) -> list[NodeRow]:
    """Nodes that fail the same constraints share a row. Those nearest to fitting come first."""
    groups: dict[tuple[tuple[str, ...], bool], dict[str, dict[str, str]]] = {}
    for node, reasons in fit.by_node.items():
        cells: dict[str, str] = {}
        for reason in (*fit.everywhere, *reasons):
            cells[reason.constraint] = "; ".join(filter(None, (cells.get(reason.constraint), reason.text)))
        groups.setdefault((tuple(cells), node not in fit.examined), {})[node] = cells
    rows = []
    for (constraints, unread), nodes in sorted(groups.items(), key=lambda item: (len(item[0][0]), item[0])):
        texts = {each: _fold([cells[each] for cells in nodes.values()]) for each in constraints}
        rows.append(NodeRow(tuple(nodes), texts, examined=not unread))
    return rows


def _fold(texts: list[str]) -> str:
    distinct = list(dict.fromkeys(_GOES_WITHOUT_SAYING.sub("", text) for text in texts))
    return " | ".join([*distinct[:_MOST_TEXTS], *["..."] * (len(distinct) > _MOST_TEXTS)])
