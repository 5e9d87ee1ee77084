"""A workload requests more than its queue's whole quota. `batch_queues.py` and `kueue.py` detect it."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from scheddoctor.api import Finding, Fix, Inspect, PendingPod, Ref, Rule
from scheddoctor_checks.queues.wait_reason import NotAdmitted

REQUEST_EXCEEDS_QUEUE = Rule(
    "request-exceeds-queue",
    """A workload requests more than its queue's whole quota.

    The workload would not be admitted even if the queue were empty, so waiting will
    not help. This also happens in Kueue when the ClusterQueue has no quota for a
    requested resource, or no ResourceFlavor that suits the workload.

    Raise the queue's quota, submit the workload to a larger queue, or lower its
    requests.
    """,
)


@dataclass(frozen=True)
class RequestExceedsQueue(NotAdmitted):
    workload: Ref
    queue: Ref
    inspect: Inspect
    resource: str = ""
    """The resource whose request is too large, if it is known."""
    has_quota: bool = True
    """Whether the queue has any quota for that resource. If not, a lower request would not fit either."""
    quota_owner: str = ""
    """A phrase that names the object that sets the quota, if that is not the queue itself."""

    @property
    def key(self) -> Hashable:
        return (self.workload, self.queue)

    def finding(self, subject: Ref, pods: Sequence[PendingPod]) -> Finding:
        if self.resource:
            title = f"{self.workload} requests more {self.resource} than {self.queue} can ever admit"
        else:
            title = f"{self.workload} requests resources that {self.queue} can never provide"
        return REQUEST_EXCEEDS_QUEUE.finding(
            subject,
            pods=pods,
            key=self.key,
            severity="critical",
            title=title,
            explanation="The request would not fit even if the queue were empty, so waiting will not help.",
            evidence=self.evidence,
            fixes=[Fix(self._advice(), self.inspect)],
        )

    def _advice(self) -> str:
        owner, resource = self.quota_owner or self.queue, self.resource
        if not resource:
            return f"Change {owner} to provide what {self.workload} requests, or use another queue."
        if not self.has_quota:
            return (
                f"Add a quota for {resource} to {owner}, or submit {self.workload} to a queue that has one."
            )
        return (
            f"Raise the {resource} quota of {owner}, submit {self.workload} to a larger queue, "
            f"or lower its {resource} requests."
        )
