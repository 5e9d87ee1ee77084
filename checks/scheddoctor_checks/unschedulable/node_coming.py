"""An autoscaler is adding a node for the pod. `autoscalers.py` detects it."""

from collections.abc import Sequence
from dataclasses import dataclass

from scheddoctor.api import Evidence, Finding, PendingPod, Ref, Rule
from scheddoctor_checks.queues.wait_reason import WaitReason

NODE_COMING = Rule(
    "node-coming",
    """An autoscaler is adding a node for the pod.

    This is `info` for 15 minutes, after which cluster-autoscaler and Karpenter give
    up on a node themselves. From then on the pod is reported as one that does not fit.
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
            title=f"{self.autoscaler} is adding a node for pods",
            explanation="No node fits them now. They should be placed when the new one is ready.",
            evidence=[Evidence(self.autoscaler, self.event_message)],
        )
