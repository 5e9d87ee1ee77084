"""Reads the status of a pod that is bound to a node."""

from datetime import timedelta

from scheddoctor.api import Cluster, Evidence, Obj, PendingPod, Ref, condition, dig, may_quote_a_command
from scheddoctor_checks.timestamps import time_since


def node_of(pod: PendingPod) -> Ref:
    return Ref("Node", "", str(pod.raw["spec"]["nodeName"]))


def time_on_node(pod: Obj, cluster: Cluster) -> timedelta:
    """Returns how long ago the pod reached its node."""
    arrival = (
        dig(pod, "status", "startTime")
        or dig(condition(pod, "PodScheduled"), "lastTransitionTime")
        or pod["metadata"].get("creationTimestamp")
    )
    return time_since(arrival, cluster)


def reason_and_message(reason: str, message: str) -> str:
    """Joins a kubelet's reason and message, but leaves out a message that may quote a container's command.

    Bundles drop such messages, and a report must be the same when it is made from its bundle.
    """
    return f"{reason}: {message}" if message and not may_quote_a_command(message) else reason


def quote_rejection(pod: PendingPod) -> Evidence:
    """Returns the kubelet's reason for rejecting the pod."""
    status = pod.raw["status"]
    return Evidence(
        str(pod.ref), reason_and_message(status.get("reason", "Failed"), status.get("message", ""))
    )
