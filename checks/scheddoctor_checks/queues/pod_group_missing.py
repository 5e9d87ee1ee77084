"""Pods refer to a PodGroup that does not exist. `gangs.py` detects it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from scheddoctor.api import Evidence, Finding, Fix, PendingPod, Ref, Rule, listing
from scheddoctor_checks.queues.batch_schedulers import BatchScheduler
from scheddoctor_checks.queues.wait_reason import WaitReason

POD_GROUP_MISSING = Rule(
    "pod-group-missing",
    """Pods refer to a PodGroup that does not exist.

    Their scheduler does not schedule them until the PodGroup exists. Volcano writes
    no event about this. The finding is `info` while the pod is younger than
    `--pending-for`, because a controller may be about to create the PodGroup.

    Create the PodGroup in the pods' namespace, or correct its name in the pods'
    label or annotation. If a controller should have created the PodGroup, read that
    controller's log.
    """,
)


@dataclass(frozen=True)
class PodGroupMissing(WaitReason):
    pod_group: Ref
    product: BatchScheduler
    gang_name_key: str
    """The label or annotation in which the pod names the PodGroup."""
    existing_names: Collection[str]
    """The names of the PodGroups in the same namespace."""
    overdue: bool
    """Whether the pod is older than `--pending-for`. Until then a controller may be creating the PodGroup."""

    def finding(self, subject: Ref, pods: Sequence[PendingPod]) -> Finding:
        product = self.product.name
        searched = f"{product} PodGroups in namespace {self.pod_group.namespace}"
        fixes = [Fix(f"Create {self.pod_group} (apiVersion {self.product.pod_group_kind.api_version}).")]
        if self.existing_names:
            rename = f"set {self.gang_name_key} on each pod to the name of an existing PodGroup"
            fixes.append(Fix(f"If the name {self.pod_group.name} is a mistake, {rename}."))
        return POD_GROUP_MISSING.finding(
            subject,
            pods=pods,
            key=self.pod_group,
            severity="critical" if self.overdue else "info",
            title=f"{self.pod_group} does not exist, so its pods cannot be scheduled",
            explanation=(
                f"A pod names its PodGroup in the label or annotation {self.gang_name_key}. "
                f"{product} does not schedule a pod until its PodGroup exists."
            ),
            evidence=[Evidence(searched, listing(self.existing_names) or "none")],
            fixes=fixes,
        )
