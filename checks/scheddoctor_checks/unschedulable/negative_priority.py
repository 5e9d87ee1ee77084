"""Pods of negative priority use only the room that other pods leave, so their wait is never critical."""

import re
from collections.abc import Sequence
from fractions import Fraction
from typing import Literal

from scheddoctor.api import Cluster, PendingPod, dig, quantity
from scheddoctor_checks.lookups import objects_by_name

_LACK_OF_ROOM = re.compile(r"\d+ (?:Insufficient (\S*\w)|Too many pods)")


def is_waiting_placeholder(pod: PendingPod, cluster: Cluster) -> bool:
    """The scheduler checks resources only on nodes whose labels and taints suit the pod."""
    if pod.priority >= 0:
        return False
    lacking = _LACK_OF_ROOM.findall(pod.message.partition("preemption:")[0])
    return bool(lacking) and not any(_exceeds_every_node(pod, name, cluster) for name in lacking if name)


def severity_of_wait(pods: Sequence[PendingPod], cluster: Cluster) -> Literal["critical", "warning", "info"]:
    if any(pod.priority >= 0 for pod in pods):
        return "critical"
    return "info" if all(is_waiting_placeholder(pod, cluster) for pod in pods) else "warning"


def _exceeds_every_node(pod: PendingPod, resource: str, cluster: Cluster) -> bool:
    """Whether the pod would wait even if every node were empty."""
    if not (nodes := objects_by_name(cluster, "Node")):
        return False

    def largest_allocatable() -> Fraction:
        amounts = (dig(node, "status", "allocatable", resource, default=0) for node in nodes.values())
        return max(map(quantity.parse, amounts))

    containers = dig(pod.raw, "spec", "containers", default=[])
    requests = (dig(container, "resources", "requests", resource, default=0) for container in containers)
    return sum(map(quantity.parse, requests)) > cluster.memoize(
        ("largest node", resource), largest_allocatable
    )
