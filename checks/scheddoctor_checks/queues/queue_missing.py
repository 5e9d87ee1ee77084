"""A workload names a queue that does not exist. `batch_queues.py` and `kueue.py` detect it."""

from collections.abc import Collection, Hashable, Sequence
from dataclasses import dataclass

from scheddoctor.api import Evidence, Finding, Fix, Manual, PendingPod, Ref, Rule, listing, nearest
from scheddoctor_checks.queues.batch_schedulers import BatchScheduler
from scheddoctor_checks.queues.wait_reason import NotAdmitted

QUEUE_MISSING = Rule(
    "queue-missing",
    """Work is sent to a queue that does not exist.

    Kueue, Volcano and KAI keep such work waiting, often with no event on its pods.
    Correct the queue's name in the workload, or create the queue.
    """,
)


@dataclass(frozen=True)
class QueueMissing(NotAdmitted):
    queue: Ref
    existing_names: Collection[str] = ()
    """The names of the other queues of that kind. It is empty if they could not be read."""
    named_by: Ref | BatchScheduler | None = None
    """The Kueue Workload or LocalQueue that names the queue, or the product whose PodGroup does, if known."""

    @property
    def key(self) -> Hashable:
        return self.queue

    def finding(self, subject: Ref, pods: Sequence[PendingPod]) -> Finding:
        evidence = list(self.evidence)
        if self.existing_names:
            evidence.append(Evidence(f"{self.queue.kind}s that exist", listing(sorted(self.existing_names))))
        return QUEUE_MISSING.finding(
            subject,
            pods=pods,
            key=self.key,
            severity="critical",
            title=f"Work waits for {self.queue}, which does not exist",
            explanation="Nothing admits it until then.",
            evidence=evidence,
            fixes=[self._fix()],
        )

    def _fix(self) -> Fix:
        field = self._field_to_correct()
        if suggestion := nearest(self.queue.name, sorted(self.existing_names)):
            return Fix(f"Use {suggestion}.", Manual(f"Set {field} to {suggestion}."))
        return Fix("Name a queue that exists.", Manual(f"Correct {field}, or have {self.queue} created."))

    def _field_to_correct(self) -> str:
        if self.named_by is None:
            return "the queue's name"
        if isinstance(self.named_by, BatchScheduler):
            return f"the {self.named_by.name} queue in the workload"
        if self.named_by.kind == "LocalQueue":
            return f"spec.clusterQueue of {self.named_by}"
        return "the label kueue.x-k8s.io/queue-name"
