"""The scheduler has nominated a node for the pod, and has not bound it yet. `preemption.py` detects it."""

from collections.abc import Sequence
from dataclasses import dataclass

from scheddoctor.api import Evidence, Finding, PendingPod, Ref, Rule, count
from scheddoctor_checks.queues.wait_reason import WaitReason
from scheddoctor_checks.unschedulable.preemption_victims import Victim, describe_victims

POD_NOMINATED = Rule(
    "pod-nominated",
    """The scheduler has set a node aside for the pod.

    Usually it has preempted pods of lower priority there, and waits for them to end,
    which may take their whole `terminationGracePeriodSeconds`. From 1.35 it also
    nominates a node while it waits to bind, such as for a volume, and preempts nothing.
    """,
)


@dataclass(frozen=True)
class WaitingForVictims(WaitReason):
    """The pods that were preempted on the nominated node are terminating normally."""

    node_name: str
    victims: Sequence[Victim]

    def finding(self, subject: Ref, pods: Sequence[PendingPod]) -> Finding:
        victims = count(len(self.victims), "pod")
        return POD_NOMINATED.finding(
            subject,
            pods=pods,
            key=(self.node_name, len(self.victims)),
            severity="info",
            title=f"Preemption on {self.node_name} waits for {victims} of lower priority to end",
            explanation="The scheduler has set that node aside. That is no fault.",
            evidence=describe_victims(self.victims),
        )


@dataclass(frozen=True)
class WaitingToBind(WaitReason):
    """The pod has a nominated node, on which no preempted pod was seen."""

    node_name: str
    pod: Ref
    node_pods_were_read: bool

    def finding(self, subject: Ref, pods: Sequence[PendingPod]) -> Finding:
        if self.node_pods_were_read:
            explanation = "It preempts nothing, and is being bound."
        else:
            explanation = "The pods there were not read."
        return POD_NOMINATED.finding(
            subject,
            pods=pods,
            key=(self.node_name, 0),
            severity="info",
            title=f"The scheduler has set {self.node_name} aside for a pod",
            explanation=explanation,
            evidence=[Evidence(str(self.pod), f"status.nominatedNodeName is {self.node_name}")],
        )
