"""Pods that have their node, and that its kubelet refuses or cannot start."""

import re
from collections.abc import Iterator
from datetime import timedelta

from scheddoctor.api import (
    Cluster,
    Evidence,
    Finding,
    Fix,
    Inspect,
    Obj,
    PendingPod,
    Ref,
    Workload,
    check,
    condition,
    dig,
    duration,
    listing,
    may_quote_a_command,
)
from scheddoctor_checks.lookups import (
    MOST_NODES,
    by_name,
    describe,
    events_of,
    is_a_schedulers,
    pods_on,
    since,
)
from scheddoctor_checks.workloads.pod_not_starting import POD_NOT_STARTING
from scheddoctor_checks.workloads.pod_refused_by_kubelet import POD_REFUSED_BY_KUBELET
from scheddoctor_checks.workloads.schedulers_race_for_node import SCHEDULERS_RACE_FOR_NODE

_SETTLING = 30  # Seconds in which a first try at a mount or a network often fails, and the next works.
_AT_ONCE, _JUST_NOW, _RECENT = timedelta(seconds=30), timedelta(minutes=10), timedelta(hours=1)
_REFUSAL = re.compile(r"Pod (was rejected|Node didn't have|Predicate )")
_IMAGE, _VOLUME = "an image cannot be pulled", "a volume cannot be mounted"
_NETWORK, _INIT = "their sandbox or network cannot be set up", "an init container fails"
_NODE = "their node is not ready"
_WAITING = {
    **dict.fromkeys(("ErrImagePull", "ImagePullBackOff", "ErrImageNeverPull", "InvalidImageName"), _IMAGE),
    "CreateContainerConfigError": "a container cannot be configured",
}
_EVENTS = {
    **dict.fromkeys(("FailedMount", "FailedAttachVolume", "FailedMapVolume"), _VOLUME),
    **dict.fromkeys(("FailedCreatePodSandBox", "NetworkNotReady"), _NETWORK),
    "FailedPrepareDynamicResources": "a device cannot be prepared",
}

_Why = tuple[str, str, Inspect]
"""The reason, what shows it, and where to look."""


@check(POD_NOT_STARTING, POD_REFUSED_BY_KUBELET, SCHEDULERS_RACE_FOR_NODE, reads=["Node"])
def bound_pods(cluster: Cluster) -> Iterator[Finding]:
    pods = [
        pod
        for pod in ([] if not cluster.evidence.has_runtime_state else cluster.bound_and_not_running())
        if not is_a_schedulers(pod.raw, cluster)
    ]
    yield from _refusals([pod for pod in pods if _was_refused(pod, cluster)], cluster)
    stuck: dict[str, list[tuple[PendingPod, _Why]]] = {}
    for pod in pods:
        if dig(pod.raw, "status", "phase") == "Pending" and (
            why := _why(pod, cluster) or _too_long(pod, cluster)
        ):
            stuck.setdefault(why[0], []).append((pod, why))
    for reason, group in stuck.items():
        first, (_, _, look) = group[0]
        examples = {why[1]: Evidence(str(pod.ref), why[1]) for pod, why in reversed(group)}
        yield POD_NOT_STARTING.finding(
            cluster.workload_of(first).ref,
            pods=[pod for pod, _ in group],
            severity="warning",
            title=f"Pods have a node, but {reason}",
            explanation="That is not a scheduling fault.",
            evidence=sorted(examples.values(), key=lambda each: each.source)[:2],
            fixes=[Fix("See what stops it.", look)],
        )


def _node(pod: PendingPod) -> str:
    return str(pod.raw["spec"]["nodeName"])


def _on_node_for(pod: Obj, cluster: Cluster) -> timedelta:
    bound = dig(pod, "status", "startTime") or dig(condition(pod, "PodScheduled"), "lastTransitionTime")
    return since(bound or pod["metadata"].get("creationTimestamp"), cluster)


def _quote(reason: str, message: str) -> str:
    """Bundles drop what may quote a command, and a report must be the same from its bundle."""
    return f"{reason}: {message}" if message and not may_quote_a_command(message) else reason


def _why(pod: PendingPod, cluster: Cluster) -> _Why | None:
    waited = _on_node_for(pod.raw, cluster).total_seconds()
    if waited < cluster.pending_for:
        return None
    inits, mains = (
        dig(pod.raw, "status", key, default=[]) for key in ("initContainerStatuses", "containerStatuses")
    )
    for status in (*inits, *mains):
        waiting, name = dig(status, "state", "waiting", default={}), status["name"]
        reason = waiting.get("reason", "ContainerCreating")
        ended = dig(status, "state", "terminated") or dig(status, "lastState", "terminated", default={})
        if status in inits and ended.get("exitCode") and not status.get("ready"):
            logs = Inspect(["kubectl", "-n", pod.ref.namespace, "logs", pod.ref.name, "-c", name])
            return _INIT, f"{name} exited with {ended['exitCode']}", logs
        if reason not in ("ContainerCreating", "PodInitializing"):
            said = _quote(reason, waiting.get("message", ""))
            return _WAITING.get(reason, f"a container waits with {reason}"), said, describe(pod.ref)
    if waited < _SETTLING:
        return None
    ready = condition((by_name(cluster, "Node") or {}).get(_node(pod), {}), "Ready") if not mains else None
    if ready and ready["status"] != "True":
        return (
            _NODE,
            f"is on {_node(pod)}, whose Ready is {ready['status']}",
            describe(Ref("Node", "", _node(pod))),
        )
    # Once it has a sandbox, what the events say of volumes and networks is past.
    has_sandbox = dig(condition(pod.raw, "PodReadyToStartContainers"), "status") == "True"
    if has_sandbox or not mains or any(not dig(each, "state", "waiting") for each in (*inits, *mains)):
        return None
    for event in events_of(pod.raw, cluster, "involvedObject.kind=Pod,type=Warning"):
        if known := _EVENTS.get(event.get("reason", "")):
            return known, _quote(event["reason"], event.get("message", "")), describe(pod.ref)
    return None


def _too_long(pod: PendingPod, cluster: Cluster) -> _Why | None:
    """With no error to show. Large images and long init containers are normal, so this is patient."""
    waited = _on_node_for(pod.raw, cluster)
    if waited < (_JUST_NOW if cluster.target else _RECENT):
        return None
    for status in dig(pod.raw, "status", "initContainerStatuses", default=[]):
        if dig(status, "state", "running") and not status.get("ready"):
            logs = Inspect(["kubectl", "-n", pod.ref.namespace, "logs", pod.ref.name, "-c", status["name"]])
            return "an init container has not ended", f"{status['name']} runs, after {duration(waited)}", logs
    return "they have not started", f"has been on {_node(pod)} for {duration(waited)}", describe(pod.ref)


def _was_refused(pod: PendingPod, cluster: Cluster) -> bool:
    status, ago = pod.raw.get("status", {}), _on_node_for(pod.raw, cluster)
    refused = _REFUSAL.match(status.get("message", "")) or status.get("reason", "").startswith("OutOf")
    wanted = ago < _RECENT or (cluster.target is not None and cluster.target.ref == pod.ref)
    return (
        bool(refused)
        and status["phase"] == "Failed"
        and wanted
        and ago.total_seconds() >= cluster.pending_for
    )


def _refusals(pods: list[PendingPod], cluster: Cluster) -> Iterator[Finding]:
    short = [pod for pod in pods if pod.raw["status"].get("reason", "").startswith("OutOf")]
    there = {node: pods_on(node, cluster) or [] for node in sorted(set(map(_node, short)))[:MOST_NODES]}
    rivals = {pod: rival for pod in short if (rival := _rival(pod, there.get(_node(pod), []), cluster))}
    if rivals:
        yield _race(rivals, cluster)
    by_reason: dict[str, list[PendingPod]] = {}
    for pod in pods:
        if pod not in rivals:
            by_reason.setdefault(pod.raw["status"].get("reason", "no reason"), []).append(pod)
    for reason, group in by_reason.items():
        first = group[0]
        workload = cluster.workload_of(first)
        pinned = workload.ref.kind != "Pod" and workload.pod_spec.get("nodeName")
        yield POD_REFUSED_BY_KUBELET.finding(
            workload.ref,
            pods=group,
            severity="warning",
            title=f"The kubelet on {listing(sorted(set(map(_node, group))), most=2)} refused pods: {reason}",
            explanation=f"{workload.ref} sets nodeName, so no scheduler checked that they fit."
            if pinned
            else "They set nodeName and met no scheduler, or the node changed after they were placed.",
            evidence=[_refusal(first)],
            fixes=[Fix("See what the node has left.", describe(Ref("Node", "", _node(first))))],
        )


def _refusal(pod: PendingPod) -> Evidence:
    status = pod.raw["status"]
    return Evidence(str(pod.ref), _quote(status.get("reason", "Failed"), status.get("message", "")))


def _rival(pod: PendingPod, there: list[Obj], cluster: Cluster) -> Obj | None:
    """A pod that another scheduler put there at the same time. Profiles of one scheduler do not race."""
    own = [each.names for each in cluster.schedulers if pod.scheduler_name in each.names]
    names = {pod.scheduler_name, *(name for each in own for name in each)}
    when = _on_node_for(pod.raw, cluster)
    for other in there if pod.shows_scheduler else ():
        asks = any(dig(each, "resources", "requests") for each in other["spec"].get("containers", []))
        foreign = other["spec"].get("schedulerName", pod.scheduler_name) not in names
        if (
            foreign
            and asks
            and not Workload(other).static
            and abs(_on_node_for(other, cluster) - when) <= _AT_ONCE
        ):
            return other
    return None


def _race(rivals: dict[PendingPod, Obj], cluster: Cluster) -> Finding:
    pod = min(rivals, key=lambda each: _on_node_for(each.raw, cluster))
    rival, node = rivals[pod], Ref("Node", "", _node(pod))
    other = rival["spec"]["schedulerName"]
    return SCHEDULERS_RACE_FOR_NODE.finding(
        node,
        pods=rivals,
        severity="critical" if _on_node_for(pod.raw, cluster) < _JUST_NOW else "warning",
        confidence="likely",
        title=f"{listing(sorted([pod.scheduler_name, other]))} gave away the same room on {node.name}",
        explanation="Each counts free room by itself, so the kubelet refused the pod that came second.",
        evidence=[
            _refusal(pod),
            Evidence(str(Ref.of(rival)), f"was placed there by {other} at the same time"),
        ],
        fixes=[
            Fix(
                "Give each scheduler nodes of its own, or serve both names as profiles of one.",
                describe(node),
            )
        ],
    )
