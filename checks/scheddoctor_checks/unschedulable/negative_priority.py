"""Pods of negative priority use only the room that other pods leave, so their wait is never critical."""

import re
from collections.abc import Sequence
from typing import Literal

from scheddoctor.api import PendingPod

_LACK_OF_ROOM = re.compile(r"\d+ (Insufficient \S|Too many pods)")


def is_waiting_placeholder(pod: PendingPod) -> bool:
    """The scheduler checks resources only on nodes whose labels and taints suit the pod."""
    return pod.priority < 0 and bool(_LACK_OF_ROOM.search(pod.message.partition("preemption:")[0]))


def severity_of_wait(pods: Sequence[PendingPod]) -> Literal["critical", "warning", "info"]:
    if any(pod.priority >= 0 for pod in pods):
        return "critical"
    return "info" if all(map(is_waiting_placeholder, pods)) else "warning"
