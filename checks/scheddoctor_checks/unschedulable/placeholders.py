"""Pods of negative priority, which use only the room that other pods leave, and so are meant to wait."""

import re
from collections.abc import Iterator
from dataclasses import replace

from scheddoctor.api import Finding, PendingPod, PodShape, Stage, count
from scheddoctor_checks.unschedulable.no_node_fits import NO_NODE_FITS
from scheddoctor_checks.unschedulable.pod_wording import describe_pods, owners_of, scheduler_message_evidence

_LACK_OF_ROOM = re.compile(r"\d+ (Insufficient \S|Too many pods)")
_MAX_EVIDENCE = 3


def is_waiting_placeholder(pod: PendingPod) -> bool:
    """The scheduler checks resources only on nodes whose labels and taints suit the pod."""
    return pod.priority < 0 and bool(_LACK_OF_ROOM.search(pod.message.partition("preemption:")[0]))


def placeholder_findings(shapes: list[PodShape]) -> Iterator[Finding]:
    """Yields one finding for all the placeholders. It has no fix, because nothing is wrong."""
    if not (pods := [pod for shape in shapes for pod in shape.pods]):
        return
    owners = owners_of(pods)
    whose = f" of {describe_pods(pods)}" if len(owners) == 1 and owners[0].kind != "Pod" else ""
    verb = "waits" if len(pods) == 1 else "wait"
    yield NO_NODE_FITS.finding(
        owners[0],
        blocks=Stage.PLACE,
        pods=pods,
        severity="info",
        title=f"{count(len(pods), 'pod')}{whose} {verb} for room, as pods of negative priority are meant to",
        explanation="A pod of negative priority gets only the room that other pods leave. Placeholder pods "
        "use this to hold spare capacity, and to make an autoscaler add nodes before they are needed.",
        evidence=map(scheduler_message_evidence, shapes[:_MAX_EVIDENCE]),
        brief=True,
    )


def with_low_severity(finding: Finding) -> Finding:
    """A pod of negative priority is expendable, so its wait is never critical."""
    if finding.severity != "critical" or any(pod.priority >= 0 for pod in finding.pods):
        return finding
    return replace(finding, severity="info" if all(map(is_waiting_placeholder, finding.pods)) else "warning")
