"""A queue is stopped, closed or inactive, so it admits nothing.

`batch_queues.py` and `kueue.py` detect it.
"""

import re
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Self

from scheddoctor.api import (
    Evidence,
    Finding,
    Fix,
    Inspect,
    Kind,
    Manual,
    Obj,
    Patch,
    PendingPod,
    Ref,
    Rule,
    listing,
)
from scheddoctor_checks.kubectl_describe import describe
from scheddoctor_checks.queues.wait_reason import NotAdmitted

QUEUE_STOPPED = Rule(
    "queue-stopped",
    """A queue is stopped, closed or inactive, so it admits no workloads.

    Someone has stopped a Kueue queue with `spec.stopPolicy`, or has closed a
    Volcano queue. A Kueue ClusterQueue also becomes inactive when an object that it
    refers to, such as a ResourceFlavor, is missing.

    Find out why a queue was stopped before you resume it, because all the workloads
    in it may then start at once.
    """,
)
# Newer releases of Kueue write `a,b`, and older ones `[a b]`.
_MISSING_REFERENCES = re.compile(r"references missing (?P<kind>\w+)\(s\): (?P<names>\[[^\]]+\]|\S+)")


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
        fix = Fix(
            f"Reopen {queue}, after checking with the person who closed it.",
            Manual(f"Run `vcctl queue operate` with `--action open` and `--name {queue.name}`."),
            describe(queue, kind.resource),
        )
        return cls(queue, state, fix, evidence=evidence)

    @classmethod
    def by_stop_policy(cls, queue: Obj) -> Self:
        """Somebody has set `spec.stopPolicy` on a LocalQueue or a ClusterQueue."""
        ref = Ref.of(queue)
        fix = Fix(
            f"Set spec.stopPolicy of {ref} to None, after checking with the person who stopped it.",
            Patch(queue, ("spec", "stopPolicy"), "None"),
        )
        policy = Evidence(str(ref), f"spec.stopPolicy is {queue['spec']['stopPolicy']}")
        return cls(ref, QueueState.STOPPED, fix, evidence=[policy])

    @classmethod
    def inactive(cls, queue: Ref, kind: Kind, message: str, evidence: list[Evidence]) -> Self:
        """`message` is from the ClusterQueue's Active condition, and names any objects that are missing."""
        missing = [
            f"{match['kind']} {name}"
            for match in _MISSING_REFERENCES.finditer(message)
            for name in re.findall(r"\w(?:[\w.-]*\w)?", match["names"])
        ]
        if missing:
            summary = f"Create {listing(missing)}, which {queue} refers to."
        else:
            summary = f"Describe {queue}, and read its Active condition to see why it is inactive."
        fix = Fix(summary, describe(queue, kind.resource))
        return cls(queue, QueueState.INACTIVE, fix, evidence=evidence)

    @classmethod
    def reported_by_workload(
        cls, queue: Ref, state: QueueState, inspect_workload: Inspect, evidence: list[Evidence]
    ) -> Self:
        """Only a Kueue Workload's message shows the queue's state, so the cause is unknown."""
        fix = Fix(f"Ask the administrator of {queue} why it is {state}.", inspect_workload)
        return cls(queue, state, fix, evidence=evidence)

    @property
    def key(self) -> Hashable:
        return (self.queue, self.state)

    def finding(self, subject: Ref, pods: Sequence[PendingPod]) -> Finding:
        return QUEUE_STOPPED.finding(
            subject,
            pods=pods,
            key=self.key,
            severity="critical",
            title=f"{self.queue} is {self.state}, so the work submitted to it cannot start",
            explanation=f"A queue admits no workloads while it is {self.state}.",
            evidence=self.evidence,
            fixes=[self.fix],
        )
