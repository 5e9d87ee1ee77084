"""A fix as it appears in the report. The field names are those of report.schema.json."""

from typing import Literal, TypedDict

Risk = Literal["safe", "restarts", "deletes"]
"""The most that a fix disturbs, from least to most."""


class PlannedFix(TypedDict):
    summary: str
    steps: list[str]
    """What a person does before the commands. The lines after a step's first are a file's content."""
    diff: str
    commands: list[str]
    script: str
    """The same commands as a person copies them: laid out on lines and chained, to stop at a failure."""
    runOn: Literal["workstation", "node"]
    risk: Risk
    notes: list[str]
    undo: str
    undoCommands: list[str]
    undoScript: str
    needsAdmin: bool
