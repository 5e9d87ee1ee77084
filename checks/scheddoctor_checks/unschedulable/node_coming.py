"""An autoscaler is adding a node for the pod. `autoscalers.py` detects it."""

from collections.abc import Sequence
from dataclasses import dataclass

from scheddoctor.api import Evidence, Finding, PendingPod, Ref, Rule
from scheddoctor_checks.queues.wait_reason import WaitReason

NODE_COMING = Rule(
    "node-coming",
    """An autoscaler is adding a node for the pod.

    No existing node fits the pod, and an event from cluster-autoscaler or Karpenter
    says that a new node is on its way. The finding is `info` for 15 minutes, which is
    how long both autoscalers wait for a new node. After that, scheddoctor reports the
    pod as `no-node-fits`.
    """,
)


@dataclass(frozen=True)
class NodeComing(WaitReason):
    autoscaler: str
    event_message: str

    def finding(self, subject: Ref, pods: Sequence[PendingPod]) -> Finding:
        return NODE_COMING.finding(
            subject,
            pods=pods,
            key=self.autoscaler,
            severity="info",
            title=f"{self.autoscaler} is adding a node for pending pods",
            explanation="No existing node fits the pods. They should be scheduled on the new node.",
            evidence=[Evidence(self.autoscaler, self.event_message)],
        )
