"""A fix as it appears in the report. The field names are those of report.schema.json."""

from collections.abc import Iterable
from typing import Literal, NotRequired, TypedDict

from scheddoctor.fit.answer import Placement

Risk = Literal["safe", "restarts", "deletes"]
"""The most that a fix disturbs, from least to most."""


class PlacementEntry(TypedDict):
    pending: int
    placed: int
    pendingAfter: int
    restarted: int
    exact: bool
    unexaminedNodes: int


class PlannedFix(TypedDict):
    summary: str
    steps: list[str]
    """What a person does before the commands. The lines after a step's first are a file's content."""
    diff: str
    commands: list[str]
    script: str
    """The same commands as a person copies them: laid out on lines and chained, to stop at a failure."""
    runOn: Literal["workstation", "node"]
    runOnNodes: list[str]
    risk: Risk
    notes: list[str]
    undo: str
    undoCommands: list[str]
    undoScript: str
    needsAdmin: bool
    placement: NotRequired[PlacementEntry]


def placement_entry(placement: Placement) -> PlacementEntry:
    return PlacementEntry(
        pending=placement.pending,
        placed=placement.placed,
        pendingAfter=placement.pending_after,
        restarted=placement.restarted,
        exact=placement.is_exact and not placement.unexamined_nodes,
        unexaminedNodes=placement.unexamined_nodes,
    )


def without_repeats(fixes: Iterable[PlannedFix]) -> list[PlannedFix]:
    """Drops each alternative that has the same steps and commands as an earlier fix."""
    by_content: dict[tuple[str, ...], PlannedFix] = {}
    for fix in fixes:
        by_content.setdefault((*fix["steps"], *fix["commands"]) or (fix["summary"],), fix)
    return list(by_content.values())
