"""Finds the priority class with which a DaemonSet's pod would preempt other pods on its node.

Such a pod can run on only one node, so a new node does not help it.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from scheddoctor.fit.actions import EditKind
from scheddoctor.fit.answer import SuggestedChange
from scheddoctor.fit.context import FitContext
from scheddoctor.fit.failure import ResourceShortage
from scheddoctor.fit.filters.node_resources_fit import requests_to_check
from scheddoctor.fit.framework import FilterResult
from scheddoctor.fit.node_selectors import REQUIRED
from scheddoctor.fit.nodes import Node
from scheddoctor.fit.resources.requests import parse_amount, pod_request
from scheddoctor.fit.snapshot import Snapshot, namespace_of, pod_ref, priority_of
from scheddoctor.fit.wording import short_list
from scheddoctor.kube.fields import get_list, get_str, is_terminating, name_of
from scheddoctor.kube.objects import Obj, dig


class _PriorityClass(NamedTuple):
    value: int
    name: str


_NODE_CRITICAL = _PriorityClass(2_000_001_000, "system-node-critical")
"""The API server creates this class in every cluster."""
_REPLACES_ITS_PODS = ("ReplicaSet", "ReplicationController", "StatefulSet")


def raise_priority(result: FilterResult) -> SuggestedChange | None:
    """Returns the change, if the pod belongs to a DaemonSet and preemption would free all that it lacks."""
    context = result.context
    if not context.is_owned_by("DaemonSet") or not context.snapshot.profile.preempts:
        return None
    others = [failure for failure in result.failures if not isinstance(failure.unmet, ResourceShortage)]
    nodes = context.nodes.members(result.nodes_passing(others) & context.snapshot.examined)
    # The scheduler does not preempt if the pod's affinity depends on a pod that it could evict.
    if len(nodes) != 1 or dig(context.spec, "affinity", "podAffinity", REQUIRED):
        return None
    for priority_class in _classes_to_try(context):
        victims = _select_victims(context, nodes[0], priority_class.value)
        # The kubelet keeps a static pod running when the scheduler deletes its mirror pod.
        if victims is not None and not any(_owner_kind(pod) == "Node" for pod in victims):
            return _change(context, nodes[0], priority_class, victims)
    return None


def _classes_to_try(context: FitContext) -> Iterator[_PriorityClass]:
    """Yields the class that other DaemonSets use, if there is one, and then the built-in one."""
    snapshot = context.snapshot
    in_use = snapshot.memoize("class of DaemonSets", lambda: _highest_class_of_daemon_sets(snapshot))
    for priority_class in (in_use, _NODE_CRITICAL):
        if priority_class and priority_class.value > priority_of(context.pod):
            yield priority_class


def _highest_class_of_daemon_sets(snapshot: Snapshot) -> _PriorityClass | None:
    classes = (
        _PriorityClass(priority_of(pod), get_str(pod, "spec", "priorityClassName"))
        for _, pod in snapshot.bound_pods
        if _owner_kind(pod) == "DaemonSet" and not _never_preempts(pod)
    )
    return max(
        (found for found in classes if found.name and not found.name.startswith("system-")), default=None
    )


def _select_victims(context: FitContext, node: Node, priority: int) -> list[Obj] | None:
    """Returns the pods that DefaultPreemption would evict, or None if evicting all that it may is not enough.

    It removes every pod of lower priority. It then puts back each that still fits, the most important first.
    """
    spare = {
        resource: parse_amount(resource, node.allocatable.get(resource, 0)) - request
        for resource, request in requests_to_check(context).items()
    }

    def put_back(pod: Obj) -> bool:
        left = {name: amount - pod_request(pod, context.behavior, name) for name, amount in spare.items()}
        fits = min(left.values()) >= 0
        if fits:
            spare.update(left)
        return fits

    staying = [pod for pod in context.pods_on(node) if priority_of(pod) >= priority]
    if min(spare.values()) < 0 or not all(map(put_back, staying)):
        return None
    lower = [
        pod for pod in context.snapshot.bound_pods_by_node.get(node.name, []) if priority_of(pod) < priority
    ]
    return [pod for pod in sorted(lower, key=_most_important_first) if not put_back(pod)]


def _most_important_first(pod: Obj) -> tuple[int, bool, str, str]:
    """Orders pods by priority, and then by start time. A pod that has not started counts as the newest."""
    started = get_str(pod, "status", "startTime")
    return -priority_of(pod), not started, started, name_of(pod)


def _change(
    context: FitContext, node: Node, priority_class: _PriorityClass, victims: list[Obj]
) -> SuggestedChange:
    name = priority_class.name
    loss = "The DaemonSet's pods will preempt pods of lower priority whenever a node is full."
    if priority_class == _NODE_CRITICAL and namespace_of(context.pod) != "kube-system":
        loss += (
            " Some clusters, such as GKE, allow this class only in a namespace with a ResourceQuota for it."
        )
    edit = context.edit_spec(
        (EditKind.SET_PRIORITY_CLASS, name), f"set priorityClassName: {name}", {("priorityClassName",): name}
    )
    if unmovable := [pod_ref(pod).path for pod in victims if not _can_move(pod)]:
        loss += f" Evicting {short_list(unmovable)} may lose work, or leave a pod with nowhere to run."
    was_meant_to_yield = priority_of(context.pod) < 0 or _never_preempts(context.pod)
    return replace(
        edit,
        gives_up=loss,
        nodes=(node.name,),
        is_intended=not was_meant_to_yield and not unmovable,
        evicted=tuple(map(pod_ref, victims)),
    )


def _can_move(pod: Obj) -> bool:
    """Whether a controller would replace the pod, with no work lost and no volume to move."""
    volumes = get_list(pod, "spec", "volumes")
    has_claim = any("persistentVolumeClaim" in volume for volume in volumes)
    return is_terminating(pod) or (_owner_kind(pod) in _REPLACES_ITS_PODS and not has_claim)


def _owner_kind(pod: Obj) -> str:
    return next((get_str(owner, "kind") for owner in get_list(pod, "metadata", "ownerReferences")), "")


def _never_preempts(pod: Obj) -> bool:
    return get_str(pod, "spec", "preemptionPolicy") == "Never"
