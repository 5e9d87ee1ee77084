"""The result type of the functions that explain a failed call."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from scheddoctor.api import Edit, Evidence, Workload


@dataclass(frozen=True)
class Cause:
    """The reason why a call fails, with the fix for it."""

    explanation: str
    fix_summary: str
    edits: Sequence[Edit]
    evidence: Sequence[Evidence] = ()
    workload_to_start: Workload | None = None
    """The workload whose pods have to be scheduled before the fix can work."""
    inferred: bool = False
    """True if the evidence fits this cause, but does not prove it."""

    def followed_by(self, next_cause: "Cause | None") -> "Cause":
        """Add the fault that the call would meet once this one is fixed, so that one fix repairs both."""
        if next_cause is None:
            return self
        return replace(
            self,
            explanation=f"{self.explanation} {next_cause.explanation}",
            fix_summary=f"{self.fix_summary} {next_cause.fix_summary}",
            edits=[*self.edits, *next_cause.edits],
            evidence=[*self.evidence, *next_cause.evidence],
            workload_to_start=next_cause.workload_to_start,
        )
