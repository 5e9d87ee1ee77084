"""An autoscaler is adding a node for the pod."""

from datetime import timedelta
from functools import lru_cache

from scheddoctor.api import (
    Cluster,
    Evidence,
    Obj,
    PendingPod,
    PodShape,
    Rule,
    condition,
    dig,
    duration,
    parse_time,
    seen_at,
)
from scheddoctor_checks.lookups import Hold, by_name, events_of, readable

NODE_COMING = Rule(
    "node-coming",
    """An autoscaler is adding a node for the pod.

    This is `info` for 15 minutes, after which cluster-autoscaler and Karpenter give
    up on a node themselves. From then on the pod is reported as one that does not fit.
    """,
)
_PATIENCE = timedelta(minutes=15)
_AUTOSCALER, _KARPENTER = "cluster-autoscaler", "Karpenter"
# By the event's reason: whose it is, how its message begins, and whether it promises a node.
_EVENTS = {
    "TriggeredScaleUp": (_AUTOSCALER, "", True),
    "NotTriggerScaleUp": (_AUTOSCALER, "", False),
    "FailedScaleUp": (_AUTOSCALER, "", False),
    "Nominated": (_KARPENTER, "Pod should schedule on", True),
    "FailedScheduling": (_KARPENTER, "Failed to schedule pod", False),
}


def node_coming(shape: PodShape, cluster: Cluster) -> Hold | None:
    promises, refusals = _last_words(shape, cluster)
    if refusals or not promises:
        return None
    explanation = "No node fits them now. They should be placed when the new one is ready."
    return Hold(
        NODE_COMING, "info", f"{promises[0].source} is adding a node for pods", explanation, promises[:1]
    )


def why_no_new_node(shape: PodShape, cluster: Cluster) -> list[Evidence]:
    return list({each.source: each for each in reversed(_last_words(shape, cluster)[1])}.values())


def _last_words(shape: PodShape, cluster: Cluster) -> tuple[list[Evidence], list[Evidence]]:
    """The promises that still stand, and the refusals."""
    promises: list[Evidence] = []
    refusals: list[Evidence] = []
    for pod in shape.pods:
        own = _said_of(pod, cluster)
        # Where both run, one's refusal is nothing against the other's promise.
        newest = {_EVENTS[each["reason"]][0]: each for each in reversed(own)}
        kept, broken = [], []
        for who, event in newest.items():
            if not _EVENTS[event["reason"]][2]:
                broken.append(Evidence(who, event.get("message", "")))
                continue
            # From the first promise, as each node that fails to come brings a new one.
            alike = [each for each in own if each["reason"] == event["reason"]]
            waited = cluster.now - min(parse_time(e.get("firstTimestamp")) or seen_at(e) for e in alike)
            if waited < _PATIENCE:
                kept.append(Evidence(who, event.get("message", "")))
            else:
                late = f"promised a node {duration(waited)} ago, and none has taken the pod"
                broken.append(Evidence(who, f"{late} ({event.get('message', '')})"))
        promises += kept
        refusals += [] if kept else broken
    return promises, refusals


def _said_of(pod: PendingPod, cluster: Cluster) -> list[Obj]:
    # They look at no other pods.
    if dig(condition(pod.raw, "PodScheduled"), "reason") != "Unschedulable" or not _may_scale(cluster):
        return []
    events = events_of(pod.raw, cluster, *(f"reason={reason}" for reason in _EVENTS))
    return [each for each in events if each.get("message", "").startswith(_EVENTS[each["reason"]][1])]


@lru_cache(maxsize=2)
def _may_scale(cluster: Cluster) -> bool:
    """A provider may run its autoscaler out of view, but then the nodes have an instance type."""
    if not cluster.evidence.has_api_discovery or cluster.served("karpenter.sh", "NodePool", "nodepools"):
        return True
    nodes = by_name(cluster, "Node")
    labels = (
        label for node in (nodes or {}).values() for label in dig(node, "metadata", "labels", default={})
    )
    if nodes is None or any(label.endswith("kubernetes.io/instance-type") for label in labels):
        return True
    return not nodes or any(
        "autoscaler" in each["metadata"]["name"] for each in readable(cluster, "Deployment")
    )
