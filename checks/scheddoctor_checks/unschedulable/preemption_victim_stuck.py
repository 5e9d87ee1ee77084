"""A preempted pod does not terminate, so the pod that preempted it waits. `preemption.py` detects it."""

from collections.abc import Sequence
from dataclasses import dataclass

from scheddoctor.api import Finding, Fix, PendingPod, Ref, Rule
from scheddoctor_checks.kubectl_describe import describe
from scheddoctor_checks.queues.wait_reason import WaitReason
from scheddoctor_checks.unschedulable.preemption_victims import Victim, describe_victims

PREEMPTION_VICTIM_STUCK = Rule(
    "preemption-victim-stuck",
    """A preempted pod does not go, so the one that preempted it waits.

    Its grace period ended over a minute ago. Its node's kubelet is down, or cannot
    stop it or unmount its volumes. Do not force its deletion until it has really
    stopped: it may still be writing.
    """,
)


@dataclass(frozen=True)
class VictimStuck(WaitReason):
    node_name: str
    victims: Sequence[Victim]
    """All the victims on the node, beginning with the one that is furthest past its grace period."""

    def finding(self, subject: Ref, pods: Sequence[PendingPod]) -> Finding:
        node = Ref("Node", "", self.node_name)
        stuck_pod = self.victims[0].pod
        return PREEMPTION_VICTIM_STUCK.finding(
            subject,
            pods=pods,
            key=(node, stuck_pod),
            severity="critical",
            title=f"Preemption on {node.name} is stuck: {stuck_pod} does not end",
            explanation="The room is not free until it has gone, and its grace period is over.",
            evidence=describe_victims(self.victims),
            fixes=[Fix("See what keeps it.", describe(stuck_pod), describe(node))],
        )
