"""Pods name a PodGroup that does not exist. `gangs.py` detects it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from scheddoctor.api import Evidence, Finding, Fix, Manual, PendingPod, Ref, Rule, listing
from scheddoctor_checks.queues.batch_schedulers import BatchScheduler
from scheddoctor_checks.queues.wait_reason import WaitReason

POD_GROUP_MISSING = Rule(
    "pod-group-missing",
    """Pods name a PodGroup that does not exist.

    Their scheduler does not place them, and Volcano says nothing. Create the PodGroup
    in their namespace, or correct the name. Where a controller should create it, read
    that controller's log.
    """,
)


@dataclass(frozen=True)
class PodGroupMissing(WaitReason):
    pod_group: Ref
    product: BatchScheduler
    existing_names: Collection[str]
    """The names of the PodGroups in the same namespace."""
    overdue: bool
    """Whether the pod is older than `--pending-for`. Until then a controller may be creating the PodGroup."""

    def finding(self, subject: Ref, pods: Sequence[PendingPod]) -> Finding:
        searched = f"{self.product.pod_group_kind.resource} in {self.pod_group.namespace}"
        where_named = Manual(f"The pods name it in {self.product.gang_name_keys[0]}.")
        return POD_GROUP_MISSING.finding(
            subject,
            pods=pods,
            key=self.pod_group,
            severity="critical" if self.overdue else "info",
            title=f"Pods wait for {self.pod_group}, which does not exist",
            explanation=f"{self.product.name} places no pod whose PodGroup is missing.",
            evidence=[Evidence(searched, listing(self.existing_names) or "there are none")],
            fixes=[Fix("Create it, or correct the name.", where_named)],
        )
