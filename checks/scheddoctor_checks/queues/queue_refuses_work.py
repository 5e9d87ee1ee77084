"""A queue rejects a workload, however long it waits. `kueue.py` and `yunikorn.py` detect it."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import Literal, Self

from scheddoctor.api import Evidence, Finding, Fix, Inspect, Manual, PendingPod, Ref, Rule
from scheddoctor_checks.queues.wait_reason import NotAdmitted

QUEUE_REFUSES_WORK = Rule(
    "queue-refuses-work",
    """A queue rejects a workload, so waiting will not help.

    In Kueue, the ClusterQueue's `namespaceSelector` does not match the workload's
    namespace, or Kueue reports the Workload as misconfigured. In YuniKorn, the
    application has failed, for example because no placement rule gives it a queue.

    The finding quotes the reason that Kueue or YuniKorn gave.
    """,
)


@dataclass(frozen=True)
class QueueRefusesWork(NotAdmitted):
    """The wording and the fix depend on why the workload is rejected, so each cause has a constructor."""

    workload: Ref
    refused_by: Ref | Literal["YuniKorn"]
    """A Kueue LocalQueue, or YuniKorn itself, whose queues are not API objects."""
    title: str
    explanation: str
    fix: Fix

    @classmethod
    def namespace_not_selected(
        cls, workload: Ref, local_queue: Ref, cluster_queue: str, inspect: Inspect, evidence: list[Evidence]
    ) -> Self:
        """`cluster_queue` is a phrase that names the ClusterQueue behind the LocalQueue."""
        fix = Fix(
            f"Change spec.namespaceSelector of {cluster_queue} to match namespace {workload.namespace}.",
            Manual("`namespaceSelector: {}` matches every namespace. A missing selector matches none."),
            inspect,
        )
        title = f"{workload} is in a namespace that {cluster_queue} does not accept"
        explanation = "A ClusterQueue admits workloads only from the namespaces that its selector matches."
        return cls(workload, local_queue, title, explanation, fix, evidence=evidence)

    @classmethod
    def misconfigured(
        cls, workload: Ref, local_queue: Ref, inspect: Inspect, evidence: list[Evidence]
    ) -> Self:
        fix = Fix(
            f"Describe the Workload of {workload} to see which setting Kueue rejects. "
            "Then correct that setting and submit the workload again.",
            inspect,
        )
        title = f"Kueue cannot admit {workload} to {local_queue}"
        explanation = "Kueue reports the Workload as misconfigured, so waiting will not help."
        return cls(workload, local_queue, title, explanation, fix, evidence=evidence)

    @classmethod
    def failed_in_yunikorn(
        cls, workload: Ref, message: str, inspect: Inspect, evidence: list[Evidence]
    ) -> Self:
        if "no placement rule matched" in message:
            title = f"YuniKorn rejected {workload}, because no placement rule gives it a queue"
            summary = f"Submit {workload} again, to a queue that YuniKorn's placement rules allow it to use."
        else:
            title = f"YuniKorn will not schedule {workload}, because its application has failed"
            summary = (
                f"Read the events of {workload} to see why its YuniKorn application failed. "
                "Then correct the cause and submit the workload again."
            )
        explanation = "YuniKorn has marked the application as failed, so waiting will not help."
        return cls(workload, "YuniKorn", title, explanation, Fix(summary, inspect), evidence=evidence)

    @property
    def key(self) -> Hashable:
        return (self.workload, self.refused_by)

    def finding(self, subject: Ref, pods: Sequence[PendingPod]) -> Finding:
        return QUEUE_REFUSES_WORK.finding(
            subject,
            pods=pods,
            key=self.key,
            severity="critical",
            title=self.title,
            explanation=self.explanation,
            evidence=self.evidence,
            fixes=[self.fix],
        )
