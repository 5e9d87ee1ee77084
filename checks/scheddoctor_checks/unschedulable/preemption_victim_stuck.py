"""A preempted pod does not terminate, so the pod that preempted it waits. `preemption.py` detects it."""

from collections.abc import Sequence
from dataclasses import dataclass

from scheddoctor.api import Finding, Fix, PendingPod, Ref, Rule
from scheddoctor_checks.kubectl_describe import describe
from scheddoctor_checks.queues.wait_reason import WaitReason
from scheddoctor_checks.unschedulable.preemption_victims import Victim, describe_victims

PREEMPTION_VICTIM_STUCK = Rule(
    "preemption-victim-stuck",
    """A preempted pod is stuck terminating, so the pod that preempted it stays pending.

    The preempted pod's grace period ended more than a minute ago. The kubelet on its
    node may be down, or unable to stop its containers or unmount its volumes. Do not
    force-delete the pod until you know that it has stopped, because it may still be
    writing data.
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
        summary = f"Describe pod {stuck_pod.path} and node {node.name} to see why the pod does not terminate."
        return PREEMPTION_VICTIM_STUCK.finding(
            subject,
            pods=pods,
            key=(node, stuck_pod),
            severity="critical",
            title=f"Preempted pod {stuck_pod.path} is stuck terminating on node {node.name}",
            explanation=(
                "The preempted pod is past its grace period. The pending pod cannot use the node's resources "
                "until the preempted pod is gone."
            ),
            evidence=describe_victims(self.victims),
            fixes=[Fix(summary, describe(stuck_pod), describe(node))],
        )
