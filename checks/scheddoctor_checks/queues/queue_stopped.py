"""A queue is stopped, closed or inactive, so it admits nothing.

`batch_queues.py` and `kueue.py` detect it.
"""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Self

from scheddoctor.api import Evidence, Finding, Fix, Inspect, Kind, Manual, Obj, Patch, PendingPod, Ref, Rule
from scheddoctor_checks.kubectl_describe import describe
from scheddoctor_checks.queues.wait_reason import NotAdmitted

QUEUE_STOPPED = Rule(
    "queue-stopped",
    """A queue admits nothing.

    Somebody stopped or closed it, or it is inactive because something that it names,
    such as a Kueue ResourceFlavor, is missing. Ask why before you open it again: all
    that waits in it may then start.
    """,
)


class QueueState(StrEnum):
    """The states in which a queue admits nothing. The first two are Kueue's, and the others Volcano's."""

    STOPPED = "stopped"
    INACTIVE = "inactive"
    CLOSED = "closed"
    CLOSING = "closing"


@dataclass(frozen=True)
class QueueStopped(NotAdmitted):
    """The fix depends on how the queue came to stop, so each way has a constructor."""

    queue: Ref
    state: QueueState
    fix: Fix

    @classmethod
    def closed_in_volcano(cls, queue: Ref, kind: Kind, state: QueueState, evidence: list[Evidence]) -> Self:
        reopen = Manual(f"Use `vcctl queue operate`, with the action open and the name {queue.name}.")
        fix = Fix("If whoever closed it agrees, open it.", reopen, describe(queue, kind.resource))
        return cls(queue, state, fix, evidence=evidence)

    @classmethod
    def by_stop_policy(cls, queue: Obj) -> Self:
        """Somebody has set `spec.stopPolicy` on a LocalQueue or a ClusterQueue."""
        ref = Ref.of(queue)
        fix = Fix("If whoever stopped it agrees, resume it.", Patch(queue, ("spec", "stopPolicy"), "None"))
        policy = Evidence(str(ref), f"spec.stopPolicy is {queue['spec']['stopPolicy']}")
        return cls(ref, QueueState.STOPPED, fix, evidence=[policy])

    @classmethod
    def inactive(cls, queue: Ref, kind: Kind, evidence: list[Evidence]) -> Self:
        """A ClusterQueue is inactive, because an object that it names is missing."""
        fix = Fix("Supply what it lacks.", describe(queue, kind.resource))
        return cls(queue, QueueState.INACTIVE, fix, evidence=evidence)

    @classmethod
    def reported_by_workload(
        cls, queue: Ref, state: QueueState, inspect_workload: Inspect, evidence: list[Evidence]
    ) -> Self:
        """Only a Kueue Workload's message shows the queue's state, so the cause is unknown."""
        return cls(queue, state, Fix("Ask its owner why.", inspect_workload), evidence=evidence)

    @property
    def key(self) -> Hashable:
        return (self.queue, self.state)

    def finding(self, subject: Ref, pods: Sequence[PendingPod]) -> Finding:
        return QUEUE_STOPPED.finding(
            subject,
            pods=pods,
            key=self.key,
            severity="critical",
            title=f"{self.queue} is {self.state}, and work waits in it",
            explanation="It admits nothing.",
            evidence=self.evidence,
            fixes=[self.fix],
        )
