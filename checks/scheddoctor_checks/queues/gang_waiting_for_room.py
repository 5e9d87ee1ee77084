"""A pod waits because another pod of its gang has no node. `gangs.py` and `yunikorn.py` detect it."""

from collections.abc import Sequence
from dataclasses import dataclass

from scheddoctor.api import Evidence, Finding, Obj, PendingPod, Ref, Rule, condition, count, dig
from scheddoctor_checks.queues.batch_schedulers import BatchScheduler
from scheddoctor_checks.queues.wait_reason import WaitReason

GANG_WAITING_FOR_ROOM = Rule(
    "gang-waiting-for-room",
    """A pod is waiting because another pod of its gang has no node.

    A gang is a group of pods that must be scheduled together. Another pod of this
    gang, or one of YuniKorn's placeholder pods, has no node yet.

    This finding is `info`. The other pod has a finding of its own, which says why
    it has no node.
    """,
)


@dataclass(frozen=True)
class MemberUnschedulable(WaitReason):
    """Another member of the pod's PodGroup fits no node."""

    gang: Ref
    product: BatchScheduler
    min_member: int
    member: Obj

    def finding(self, subject: Ref, pods: Sequence[PendingPod]) -> Finding:
        explanation = (
            f"{self.product.name} schedules the pods of this gang only when {self.min_member} of them "
            "fit on nodes at the same time."
        )
        return _finding(subject, pods, self.gang.path, explanation, self.member)


@dataclass(frozen=True)
class PlaceholdersUnscheduled(WaitReason):
    """Some placeholder pods of the pod's YuniKorn application have no node."""

    application: str
    total: int
    unscheduled: Sequence[Obj]

    def finding(self, subject: Ref, pods: Sequence[PendingPod]) -> Finding:
        scheduled = self.total - len(self.unscheduled)
        explanation = (
            "YuniKorn reserves nodes for a gang with placeholder pods, and waits until each has a node. "
            f"It has scheduled {scheduled} of {count(self.total, 'placeholder pod')}."
        )
        return _finding(subject, pods, self.application, explanation, self.unscheduled[0])


def _finding(
    subject: Ref, pods: Sequence[PendingPod], gang_name: str, explanation: str, unscheduled_pod: Obj
) -> Finding:
    message = dig(condition(unscheduled_pod, "PodScheduled"), "message") or "has no node"
    gang = f"Gang {gang_name}" if gang_name else "A gang"
    return GANG_WAITING_FOR_ROOM.finding(
        subject,
        pods=pods,
        key=gang_name,
        severity="info",
        title=f"{gang} is waiting until its pod {Ref.of(unscheduled_pod).name} gets a node",
        explanation=explanation,
        evidence=[Evidence(str(Ref.of(unscheduled_pod)), message)],
    )
