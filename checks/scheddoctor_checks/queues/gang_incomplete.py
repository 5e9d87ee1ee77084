"""A gang has fewer pods than it needs. `gangs.py` detects it."""

from collections.abc import Sequence
from dataclasses import dataclass

from scheddoctor.api import Evidence, Finding, Fix, Obj, PendingPod, Ref, Rule, count, listing, owner_ref
from scheddoctor_checks.kubectl_describe import describe
from scheddoctor_checks.queues.batch_schedulers import BatchScheduler
from scheddoctor_checks.queues.wait_reason import WaitReason

GANG_INCOMPLETE = Rule(
    "gang-incomplete",
    """A gang has fewer pods than it needs.

    Its scheduler places none of them until `minMember` exist, and often says nothing
    on the pods. It is `info` while a member is younger than `--pending-for`.

    Create the rest, or see why their controller does not. Lower `minMember` only if
    the job can work with fewer.
    """,
)


@dataclass(frozen=True)
class GangIncomplete(WaitReason):
    gang: Ref
    product: BatchScheduler
    waiting_pod: PendingPod
    members: Sequence[Obj]
    min_member: int
    overdue: bool
    """Whether even the youngest member is older than `--pending-for`, so that no more seem to be coming."""

    def finding(self, subject: Ref, pods: Sequence[PendingPod]) -> Finding:
        present = len(self.members)
        member_names = (member["metadata"]["name"] for member in self.members)
        owner = owner_ref(self.waiting_pod.raw)
        inspect_owner = [describe(owner)] if owner != self.waiting_pod.ref else []
        missing = count(self.min_member - present, "more pod")
        return GANG_INCOMPLETE.finding(
            subject,
            pods=pods,
            key=(self.gang, present, self.min_member),
            severity="critical" if self.overdue else "info",
            title=f"The gang {self.gang.path} has {present} of the {self.min_member} pods that it needs",
            explanation=f"{self.product.name} places none of them until all exist.",
            evidence=[Evidence("members", listing(member_names, most=3))],
            fixes=[
                Fix(f"Create {missing}, or see what prevents that.", *inspect_owner),
                Fix(f"If the job can work with {present}, lower the gang's minimum."),
            ],
        )
