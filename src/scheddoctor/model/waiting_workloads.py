"""Collects all the pods of the workloads that fit no node, so that a change is counted for all of them."""

import json
from collections.abc import Hashable, Sequence
from itertools import islice

from scheddoctor.evidence.queries import Unavailable
from scheddoctor.fit.answer import NodeFit, WorkloadChange
from scheddoctor.fit.placement.counting import MAX_EDITED_WORKLOADS, MAX_OTHER_PODS, WaitingPods
from scheddoctor.fit.placement.workload import Replicas, WaitingWorkload
from scheddoctor.fit.placement.workload_changes import workload_changes
from scheddoctor.fit.snapshot import PodOnNode, Snapshot
from scheddoctor.kube.fields import is_terminating
from scheddoctor.kube.objects import Obj, Ref
from scheddoctor.model.cluster import Cluster
from scheddoctor.model.pending import UNBOUND, PendingPod
from scheddoctor.model.pod_shapes import scheduling_inputs
from scheddoctor.model.workload import controller_of, owner_ref

_Evaluated = tuple[PendingPod, NodeFit]


def plan_workload_changes(
    pods: Sequence[tuple[PendingPod, NodeFit]], cluster: Cluster
) -> list[WorkloadChange]:
    """Returns the ways to schedule all the pods that wait for one reason, the one to recommend first.

    Pass one pod of each shape, with its answer from `evaluate_node_fit`. The changes are based on those of
    the first pod. Each is counted for every pending replica, with the rollout that it starts.
    """
    by_owner: dict[Ref, list[_Evaluated]] = {}
    for pod, fit in pods:
        by_owner.setdefault(owner_ref(pod.raw), []).append((pod, fit))
    groups = list(by_owner.values())
    workloads = [_workload(members, cluster) for members in groups[:MAX_EDITED_WORKLOADS]]
    workloads += _merged([pod for members in groups[MAX_EDITED_WORKLOADS:] for pod, _ in members], cluster)
    others = (
        shape.example.raw
        for shape in cluster.shapes
        if shape.example.message and owner_ref(shape.example.raw) not in by_owner
    )
    return workload_changes(WaitingPods(workloads, list(islice(others, MAX_OTHER_PODS + 1))), pods[0][1])


def count_replicas(pod: PendingPod, cluster: Cluster) -> int:
    """Returns how many pending pods are like this one. A rollout also affects those that are no target."""
    if controller_of(pod.raw):
        return _pending_by_owner(cluster).get(owner_ref(pod.raw), {}).get(_inputs(pod.raw), 1)
    sizes = cluster.memoize(
        "shape sizes", lambda: {shape.example: len(shape.pods) for shape in cluster.shapes}
    )
    return sizes.get(pod, 1)


def _inputs(pod: Obj) -> str:
    return json.dumps(scheduling_inputs(pod))


def _pending_by_owner(cluster: Cluster) -> dict[Ref, dict[str, int]]:
    """Returns the number of each owner's pending pods, by their scheduling inputs."""

    def count_pods() -> dict[Ref, dict[str, int]]:
        try:
            unbound = cluster.list_visible("Pod", fields=UNBOUND)[0]
        except Unavailable:
            unbound = []
        pods = {Ref.of(pod): pod for pod in (*unbound, *(pod.raw for pod in cluster.pending))}
        counts: dict[Ref, dict[str, int]] = {}
        for pod in pods.values():
            if controller_of(pod) and not is_terminating(pod):
                by_inputs, inputs = counts.setdefault(owner_ref(pod), {}), _inputs(pod)
                by_inputs[inputs] = by_inputs.get(inputs, 0) + 1
        return counts

    return cluster.memoize("pending pods by owner", count_pods)


def _distinct(members: Sequence[_Evaluated]) -> list[_Evaluated]:
    """Pods that differ only in the scheduler's message are separate shapes, but are counted together."""
    by_inputs: dict[str, _Evaluated] = {}
    for pod, fit in members:
        by_inputs.setdefault(_inputs(pod.raw), (pod, fit))
    return list(by_inputs.values())


def _workload(members: list[_Evaluated], cluster: Cluster) -> WaitingWorkload:
    first, first_fit = members[0]
    owner, workload = owner_ref(first.raw), cluster.workload_of(first)
    pending = [
        Replicas(pod.raw, count_replicas(pod, cluster), fit.changes) for pod, fit in _distinct(members)
    ]
    all_pending = sum(_pending_by_owner(cluster).get(owner, {}).values())
    return WaitingWorkload(
        kind=owner.kind,
        pending=pending,
        controller=workload.raw if workload.ref == owner else {},
        bound=_bound_by_owner(first_fit.snapshot).get(owner, []),
        other_pending=max(0, all_pending - sum(replicas.number for replicas in pending)),
    )


def _bound_by_owner(snapshot: Snapshot) -> dict[Ref, list[PodOnNode]]:
    def group() -> dict[Ref, list[PodOnNode]]:
        by_owner: dict[Ref, list[PodOnNode]] = {}
        for node, pod in snapshot.bound_pods:
            if not is_terminating(pod):
                by_owner.setdefault(owner_ref(pod), []).append((node, pod))
        return by_owner

    return snapshot.memoize("bound pods by owner", group)


def _merged(pods: list[PendingPod], cluster: Cluster) -> list[WaitingWorkload]:
    """Merges the pods that no fix edits, if they differ only in their owners and in unused labels."""
    alike: dict[Hashable, dict[Hashable, PendingPod]] = {}
    for pod in pods:
        inputs, spec = scheduling_inputs(pod.raw), pod.raw["spec"]
        uses_labels = "affinity" in spec or "topologySpreadConstraints" in spec
        key = json.dumps(
            inputs | {"owner": "", "annotations": None} | ({} if uses_labels else {"labels": None})
        )
        alike.setdefault(key, {})[owner_ref(pod.raw), json.dumps(inputs)] = pod
    groups = (list(by_owner.values()) for by_owner in alike.values())
    return [
        WaitingWorkload("", [Replicas(group[0].raw, sum(count_replicas(pod, cluster) for pod in group))])
        for group in groups
    ]
