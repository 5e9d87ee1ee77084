"""A gang has fewer pods than it needs. `gangs.py` detects it."""

from collections.abc import Sequence
from dataclasses import dataclass

from scheddoctor.api import (
    Evidence,
    Finding,
    Fix,
    Obj,
    Patch,
    PendingPod,
    Ref,
    Rule,
    count,
    dig,
    listing,
    owner_ref,
)
from scheddoctor_checks.kubectl_describe import describe_owner
from scheddoctor_checks.queues.batch_schedulers import BatchScheduler
from scheddoctor_checks.queues.metadata import key_in_use
from scheddoctor_checks.queues.wait_reason import WaitReason

GANG_INCOMPLETE = Rule(
    "gang-incomplete",
    """A gang has fewer pods than its minimum, so none of them is scheduled.

    A gang is a group of pods that must be scheduled together. Its scheduler waits
    until at least `minMember` pods exist, and often writes no event on the pods
    meanwhile. The finding is `info` while the newest pod is younger than
    `--pending-for`, because more pods may be on their way.

    Create the missing pods, or find out why their controller does not create them.
    Lower the gang's minimum only if the job can run with fewer pods.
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
    pod_group: Obj | None
    """The PodGroup that sets the minimum, or None if the pods set it themselves."""

    def finding(self, subject: Ref, pods: Sequence[PendingPod]) -> Finding:
        present = len(self.members)
        member_names = (member["metadata"]["name"] for member in self.members)
        return GANG_INCOMPLETE.finding(
            subject,
            pods=pods,
            key=(self.gang, present, self.min_member),
            severity="critical" if self.overdue else "info",
            title=f"Gang {self.gang.path} has only {present} of the {self.min_member} pods that it needs",
            explanation=(
                f"{self.product.name} schedules the pods of a gang together, so it schedules none of them "
                f"until {self.min_member} exist."
            ),
            evidence=[Evidence("Pods in the gang", listing(member_names, most=3))],
            fixes=[self._add_members(), self._lower_minimum()],
        )

    def _add_members(self) -> Fix:
        missing = count(self.min_member - len(self.members), "more pod")
        summary = f"Create {missing} for gang {self.gang.path}."
        owner = owner_ref(self.waiting_pod.raw)
        if owner == self.waiting_pod.ref:
            return Fix(summary)
        return Fix(
            f"{summary} Describe {owner} to see why it has created too few.",
            describe_owner(self.waiting_pod.raw),
        )

    def _lower_minimum(self) -> Fix:
        present = len(self.members)
        edits = []
        if self.pod_group is None:
            key = key_in_use(self.waiting_pod.raw, *self.product.min_member_keys)
            change = f"set {key} to {present} on each pod of gang {self.gang.path}"
        elif owner := dig(self.pod_group, "metadata", "ownerReferences", 0):
            # The controller that made the PodGroup may undo an edit to it.
            owned_by = Ref(owner["kind"], self.gang.namespace, owner["name"])
            change = f"lower the gang's minimum to {present} in {owned_by}, which owns {self.gang}"
        else:
            change = f"set spec.minMember of {self.gang} to {present}"
            edits.append(Patch(self.pod_group, ("spec", "minMember"), present))
        return Fix(f"If the job can run with only {count(present, 'pod')}, {change}.", *edits)
