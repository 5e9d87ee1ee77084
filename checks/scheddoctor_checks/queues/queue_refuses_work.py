"""A queue rejects a workload, however long it waits. `kueue.py` and `yunikorn.py` detect it."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import Literal

from scheddoctor.api import Finding, Fix, Inspect, PendingPod, Ref, Rule
from scheddoctor_checks.queues.wait_reason import NotAdmitted

QUEUE_REFUSES_WORK = Rule(
    "queue-refuses-work",
    """A queue will not take this work.

    Kueue's ClusterQueue does not cover its namespace or finds its requests invalid,
    or YuniKorn has no queue that it may use. The finding quotes the reason.
    """,
)


@dataclass(frozen=True)
class QueueRefusesWork(NotAdmitted):
    workload: Ref
    refused_by: Ref | Literal["YuniKorn"]
    """A Kueue LocalQueue, or YuniKorn itself, whose queues are not API objects."""
    inspect: Inspect

    @property
    def key(self) -> Hashable:
        return (self.workload, self.refused_by)

    def finding(self, subject: Ref, pods: Sequence[PendingPod]) -> Finding:
        return QUEUE_REFUSES_WORK.finding(
            subject,
            pods=pods,
            key=self.key,
            severity="critical",
            title=f"{self.refused_by} does not take {self.workload}",
            explanation="Waiting does not help.",
            evidence=self.evidence,
            fixes=[Fix("Put right what it objects to, and submit the work again.", self.inspect)],
        )
