"""The table of nodes against constraints, which `diagnose POD` shows."""

import re
from typing import NamedTuple

from scheddoctor.api import NodeFit, NodeRow

_OBVIOUS_PARTS = re.compile(r"[\w.-]*kubernetes\.io/|:NoSchedule")
"""The parts of labels and taints that a cell leaves out to save width."""

_Cells = dict[str, str]
"""The text under each column."""


class _RowKey(NamedTuple):
    columns: tuple[str, ...]
    is_unexamined: bool


def node_table(fit: NodeFit) -> list[NodeRow]:
    """Returns one row for all the nodes that fail the same constraints, with the fewest constraints first."""
    groups: dict[_RowKey, dict[str, _Cells]] = {}
    for node in fit.reasons_by_node:
        cells = _cells_of(node, fit)
        groups.setdefault(_RowKey(tuple(cells), node not in fit.examined_nodes), {})[node] = cells
    rows = []
    for key in sorted(groups, key=lambda key: (len(key.columns), key)):
        nodes = groups[key]
        merged = {column: _merge(nodes, column) for column in key.columns}
        rows.append(NodeRow(tuple(nodes), merged, examined=not key.is_unexamined))
    return rows


def _cells_of(node: str, fit: NodeFit) -> _Cells:
    texts: dict[str, list[str]] = {}
    for reason in (*fit.pre_filter_reasons, *fit.reasons_by_node[node]):
        texts.setdefault(str(reason.constraint), []).append(reason.cell)
    return {column: "; ".join(text for text in cell if text) for column, cell in texts.items()}


def _merge(nodes: dict[str, _Cells], column: str) -> str:
    """Returns the cell for a row of several nodes. If they differ, the first node is the example."""
    example, cells = next(iter(nodes.items()))
    text = _OBVIOUS_PARTS.sub("", cells[column])
    are_alike = all(other[column] == cells[column] for other in nodes.values())
    return text if are_alike else f"for example, on {example}: {text}"
