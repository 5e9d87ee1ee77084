"""A Kueue Workload is deactivated, so Kueue does not queue it. `kueue.py` detects it."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from scheddoctor.api import Finding, Fix, Inspect, PendingPod, Ref, Rule
from scheddoctor_checks.queues.wait_reason import NotAdmitted

KUEUE_WORKLOAD_DEACTIVATED = Rule(
    "kueue-workload-deactivated",
    """Kueue has set a Workload aside.

    Its `spec.active` is false. Somebody set that, or Kueue did, after an admission
    check refused it or it was queued again too often. It is not admitted until the
    field is true again.
    """,
)


@dataclass(frozen=True)
class WorkloadDeactivated(NotAdmitted):
    namespace: str
    inspect_workload: Inspect

    @property
    def key(self) -> Hashable:
        return self.namespace

    def finding(self, subject: Ref, pods: Sequence[PendingPod]) -> Finding:
        return KUEUE_WORKLOAD_DEACTIVATED.finding(
            subject,
            pods=pods,
            key=self.key,
            severity="warning",
            title=f"Work in {self.namespace} has been deactivated in Kueue",
            explanation="It is not queued while its spec.active is false.",
            evidence=self.evidence,
            fixes=[Fix("See why. To queue it again, set spec.active to true.", self.inspect_workload)],
        )
