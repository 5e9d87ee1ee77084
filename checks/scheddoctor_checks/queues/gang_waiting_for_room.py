"""A pod waits because another pod of its gang has no node. `gangs.py` and `yunikorn.py` detect it."""

from collections.abc import Sequence
from dataclasses import dataclass

from scheddoctor.api import Evidence, Finding, Obj, PendingPod, Ref, Rule, condition, dig
from scheddoctor_checks.queues.batch_schedulers import BatchScheduler
from scheddoctor_checks.queues.wait_reason import WaitReason

GANG_WAITING_FOR_ROOM = Rule(
    "gang-waiting-for-room",
    """A pod waits for the rest of its gang to find room.

    The gang is placed as one, and another member, or one of YuniKorn's placeholders,
    has no node yet. This is `info`: the finding on that pod says what stops it.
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
        explanation = f"{self.product.name} places all {self.min_member} pods or none."
        return _finding(subject, pods, self.gang.path, explanation, self.member)


@dataclass(frozen=True)
class PlaceholdersUnscheduled(WaitReason):
    """Some placeholder pods of the pod's YuniKorn application have no node."""

    application: str
    total: int
    unscheduled: Sequence[Obj]

    def finding(self, subject: Ref, pods: Sequence[PendingPod]) -> Finding:
        scheduled = self.total - len(self.unscheduled)
        explanation = f"YuniKorn has reserved {scheduled} of its {self.total} places."
        return _finding(subject, pods, self.application, explanation, self.unscheduled[0])


def _finding(
    subject: Ref, pods: Sequence[PendingPod], gang_name: str, explanation: str, unscheduled_pod: Obj
) -> Finding:
    message = dig(condition(unscheduled_pod, "PodScheduled"), "message", default="has no node")
    return GANG_WAITING_FOR_ROOM.finding(
        subject,
        pods=pods,
        key=gang_name,
        severity="info",
        title=f"Pods wait for the rest of the gang {gang_name} to find room",
        explanation=explanation,
        evidence=[Evidence(str(Ref.of(unscheduled_pod)), message)],
    )
