"""What `lease-stale` and `lease-missing` have in common: a scheduler that has no leader."""

from dataclasses import dataclass
from datetime import datetime

from scheddoctor.api import Evidence, Finding, Fix, Instance, Lease, Rule, Scheduler, Stage
from scheddoctor_checks.common_fixes import show_log


@dataclass(frozen=True)
class NoLeader:
    """A scheduler whose Lease nobody holds."""

    scheduler: Scheduler
    lease: Lease
    now: datetime
    candidates: list[Instance]
    """The scheduler's pods that have run for long enough to have become the leader."""
    may_be_harmless: bool
    """Whether the scheduler may be working all the same, or was stopped on purpose."""

    def finding(self, rule: Rule, *, title: str, cause: str) -> Finding:
        """Builds the finding of either rule. `cause` is the sentence that ends its explanation."""
        fixes = []
        if self.candidates:
            leader = self.scheduler.leader
            pod = leader if leader and leader in self.candidates else self.candidates[0]
            summary = f"Read the log of {pod.ref}, and check the health of its node, {pod.node}."
            fixes.append(Fix(summary, show_log(pod)))
        return rule.finding(
            self.scheduler,
            blocks=Stage.LEAD,
            severity="warning" if self.may_be_harmless else None,
            confidence="possible" if self.may_be_harmless else "likely",
            title=title,
            explanation=f"{self.scheduler.name} can schedule pods only while it holds {self.lease.ref}. "
            + cause,
            evidence=[Evidence.of_lease(self.lease, self.now), *self._last_errors()[:1]],
            fixes=fixes,
        )

    def _last_errors(self) -> list[Evidence]:
        return [
            Evidence(instance.log.source, line.message)
            for instance in self.candidates
            for line in instance.log.last_lines(1)
            if line.level == "E"
        ]
