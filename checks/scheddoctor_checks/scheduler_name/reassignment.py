"""The fixes that send pending pods to another scheduler."""

from dataclasses import replace

from scheddoctor.api import Cluster, Edit, Fix, Manual, PendingPod, Reassign, Ref, Workload, dig, listing

# The `schedulerName` of these kinds is immutable, so the object is either copied or deleted and recreated.
_IMMUTABLE_KINDS = ("Pod", "Job")


def reassignment_fixes(pods: list[PendingPod], new_name: str, cluster: Cluster) -> list[Fix]:
    """Return the fix that gives the pods' workloads the `schedulerName` `new_name`.

    That fix copies a bare pod or a Job under another name. If there are any, a second fix recreates them.
    There is no fix if none of the workloads is the source of the pods' present name.
    """
    old_name = pods[0].scheduler_name
    steps: list[Edit] = []
    changes: list[Reassign] = []
    owners: dict[object, None] = {}
    for workload, its_pods in _group_by_workload(pods, cluster):
        if workload.ref.kind == "Pod" and dig(workload.raw, "metadata", "ownerReferences"):
            owner = workload.managed_by or f"the owner of {workload.ref}"
            if owner not in owners:  # Several pods may have the same owner.
                owners[owner] = None
                steps.append(Manual(f"Edit {owner}, and set the schedulerName of its pods to {new_name}."))
        elif workload.pod_spec.get("schedulerName") != old_name:
            steps.append(name_is_set_elsewhere(workload, old_name))
        else:
            changes.append(Reassign(workload, its_pods, new_name))
    refs = [change.workload.ref for change in changes]
    immutable = [ref for ref in refs if ref.kind in _IMMUTABLE_KINDS]
    edited = [*owners, *(ref for ref in refs if ref.kind not in _IMMUTABLE_KINDS)]
    if not immutable:
        return [Fix(_set_name(edited, new_name), *steps, *changes)] if edited else []

    start = f"{_set_name(edited, new_name)} " if edited else ""
    objects = listing(immutable, most=3)
    copies, names = ("a copy", "name") if len(immutable) == 1 else ("copies", "names")
    recreations = [
        replace(change, replace=change.workload.ref.kind in _IMMUTABLE_KINDS) for change in changes
    ]
    return [
        Fix(
            f"{start}Create {copies} of {objects} with schedulerName {new_name}, because that field cannot "
            "be changed in an existing Pod or Job.",
            *steps,
            *changes,
        ),
        Fix(
            f"{start}Delete and recreate {objects} with schedulerName {new_name}, "
            f"to keep the original {names}.",
            *steps,
            *recreations,
        ),
    ]


def name_is_set_elsewhere(workload: Workload, name: str) -> Manual:
    """Return the step for a workload whose pods have a `schedulerName` that its template does not have."""
    return Manual(
        f'The pod template of {workload.ref} does not have schedulerName "{name}". Check whether a mutating '
        "webhook sets that name, or whether a stuck rollout has left pods from an older template."
    )


def _set_name(objects: list[object], name: str) -> str:
    return f"Set schedulerName to {name} in {listing(objects, most=3)}."


def _group_by_workload(pods: list[PendingPod], cluster: Cluster) -> list[tuple[Workload, list[PendingPod]]]:
    groups: dict[Ref, tuple[Workload, list[PendingPod]]] = {}
    for pod, workload in zip(pods, cluster.gather(cluster.workload_of, pods), strict=True):
        _, its_pods = groups.setdefault(workload.ref, (workload, []))
        its_pods.append(pod)
    return list(groups.values())
