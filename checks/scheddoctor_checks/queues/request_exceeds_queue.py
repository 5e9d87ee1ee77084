"""A workload requests more than its queue's whole quota. `batch_queues.py` and `kueue.py` detect it."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from scheddoctor.api import Finding, Fix, Inspect, PendingPod, Ref, Rule
from scheddoctor_checks.queues.wait_reason import NotAdmitted

REQUEST_EXCEEDS_QUEUE = Rule(
    "request-exceeds-queue",
    """Work asks for more than its queue can ever give.

    It would not be admitted even with the queue empty, so waiting does not help. Ask
    for less, use another queue, or have the quota raised.
    """,
)


@dataclass(frozen=True)
class RequestExceedsQueue(NotAdmitted):
    workload: Ref
    queue: Ref
    inspect: Inspect

    @property
    def key(self) -> Hashable:
        return (self.workload, self.queue)

    def finding(self, subject: Ref, pods: Sequence[PendingPod]) -> Finding:
        return REQUEST_EXCEEDS_QUEUE.finding(
            subject,
            pods=pods,
            key=self.key,
            severity="critical",
            title=f"{self.workload} asks for more than {self.queue} can ever give",
            explanation="It would not be admitted even with the queue empty.",
            evidence=self.evidence,
            fixes=[Fix("Ask for less, use another queue, or have the quota raised.", self.inspect)],
        )
