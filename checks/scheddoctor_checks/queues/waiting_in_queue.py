"""A workload waits its turn in a healthy queue.

`batch_queues.py`, `gangs.py`, `kueue.py` and `yunikorn.py` detect it.
"""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from scheddoctor.api import Finding, PendingPod, Ref, Rule
from scheddoctor_checks.queues.wait_reason import NotAdmitted

WAITING_IN_QUEUE = Rule(
    "waiting-in-queue",
    """Work waits its turn in a queue.

    The queue exists and is open. Its quota is in use, or an admission check has not
    passed yet. That is what a queue is for, so this is `info`.
    """,
)


@dataclass(frozen=True)
class Quota:
    """A quota that is known only by its name in a scheduler's message."""

    name: str

    def __str__(self) -> str:
        return f"the quota {self.name}"


@dataclass(frozen=True)
class YuniKornQueue:
    """A queue in YuniKorn's configuration, which is not an API object."""

    name: str

    def __str__(self) -> str:
        return f"YuniKorn's queue {self.name}"


@dataclass(frozen=True)
class UnnamedQueue:
    """A queue or quota of which only the scheduler is known."""

    scheduler_name: str

    def __str__(self) -> str:
        return f"a queue of {self.scheduler_name}"


@dataclass(frozen=True)
class WaitingInQueue(NotAdmitted):
    queue: Ref | Quota | YuniKornQueue | UnnamedQueue
    quota_reserved: bool = False
    """Whether Kueue has reserved the quota, so that the workload waits only for its admission checks."""

    @property
    def key(self) -> Hashable:
        return (self.queue, self.quota_reserved)

    def finding(self, subject: Ref, pods: Sequence[PendingPod]) -> Finding:
        if self.quota_reserved:
            title = f"Work in {self.queue} waits for Kueue's admission checks"
            explanation = "That is no fault. Its quota is reserved."
        else:
            title = f"Work waits its turn in {self.queue}"
            explanation = "That is no fault. It starts when quota is free."
        return WAITING_IN_QUEUE.finding(
            subject,
            pods=pods,
            key=self.key,
            severity="info",
            title=title,
            explanation=explanation,
            evidence=self.evidence,
        )
