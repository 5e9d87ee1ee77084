"""A Kueue Workload is deactivated, so Kueue does not queue it. `kueue.py` detects it."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from scheddoctor.api import Evidence, Finding, Fix, Inspect, PendingPod, Ref, Rule
from scheddoctor_checks.queues.wait_reason import NotAdmitted

KUEUE_WORKLOAD_DEACTIVATED = Rule(
    "kueue-workload-deactivated",
    """A Kueue Workload is deactivated, so Kueue does not admit it.

    The Workload's `spec.active` is false. A user can set that field. Kueue also
    sets it when an admission check rejects the Workload, or when the Workload has
    been requeued too many times.

    Find out why the Workload was deactivated. Then set `spec.active` to true to
    queue it again.
    """,
)


@dataclass(frozen=True)
class WorkloadDeactivated(NotAdmitted):
    workload: Ref
    inspect_workload: Inspect

    @property
    def key(self) -> Hashable:
        return self.workload.namespace

    def finding(self, subject: Ref, pods: Sequence[PendingPod]) -> Finding:
        summary = (
            f"Describe {self.workload} to see why it was deactivated. "
            "To queue it again, set its spec.active to true."
        )
        return KUEUE_WORKLOAD_DEACTIVATED.finding(
            subject,
            pods=pods,
            key=self.key,
            severity="warning",
            title=f"Work in namespace {self.workload.namespace} is deactivated in Kueue, so it cannot start",
            explanation=(
                "Kueue does not admit a Workload while its spec.active is false. "
                "Either a user or Kueue itself has set that field."
            ),
            evidence=[*self.evidence, Evidence(str(self.workload), "spec.active is false")],
            fixes=[Fix(summary, self.inspect_workload)],
        )
