"""The fixes that send pending pods to another scheduler."""

from scheddoctor.api import Cluster, Edit, Fix, Manual, PendingPod, Reassign, Ref, Workload, dig

# The `schedulerName` of these kinds is immutable, so the object is either copied or deleted and recreated.
_IMMUTABLE_KINDS = ("Pod", "Job")


def reassignment_fixes(summary: str, pods: list[PendingPod], new_name: str, cluster: Cluster) -> list[Fix]:
    """Return the fix that makes the pods' workloads ask for `new_name`.

    That fix copies a bare pod or a Job under another name. If there are any, a second fix recreates them.
    """
    edits: list[Edit] = []
    recreations: list[Edit] = []
    for workload, its_pods in _group_by_workload(pods, cluster):
        if step := _manual_step(workload, its_pods[0].scheduler_name, new_name):
            if step not in edits:  # Several pods may have the same owner.
                edits.append(step)
            continue
        edits.append(Reassign(workload, its_pods, new_name))
        if workload.ref.kind in _IMMUTABLE_KINDS:
            recreations.append(Reassign(workload, its_pods, new_name, replace=True))
    fixes = [Fix(summary, *edits)]
    if recreations:
        fixes.append(Fix("Keep the names, by deleting and creating again.", *recreations))
    return fixes


def _group_by_workload(pods: list[PendingPod], cluster: Cluster) -> list[tuple[Workload, list[PendingPod]]]:
    groups: dict[Ref, tuple[Workload, list[PendingPod]]] = {}
    for pod, workload in zip(pods, cluster.gather(cluster.workload_of, pods), strict=True):
        _, its_pods = groups.setdefault(workload.ref, (workload, []))
        its_pods.append(pod)
    return list(groups.values())


def _manual_step(workload: Workload, old_name: str, new_name: str) -> Manual | None:
    """Return the step for a person to take, if an edit of this workload would not change its pods."""
    ref = workload.ref
    has_unknown_owner = ref.kind == "Pod" and dig(workload.raw, "metadata", "ownerReferences")
    if has_unknown_owner:
        owner = workload.managed_by or f"the owner of {ref}"
        return Manual(f"Set schedulerName to {new_name} in {owner}.")
    if workload.pod_spec.get("schedulerName") != old_name:
        return Manual(f"{ref} does not ask for this name: a webhook sets it, or its rollout is stuck.")
    return None
