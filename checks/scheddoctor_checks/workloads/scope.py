"""Decides which pods and workloads the checks in this folder cover.

They cover the workloads that schedulers serve, and not the schedulers themselves. Their findings say that
the fault lies outside scheduling, which is untrue when the pod that is missing or stuck is a scheduler's.
"""

from scheddoctor.api import Cluster, Obj, Ref, Workload


def is_selected(obj: Obj, cluster: Cluster) -> bool:
    """Returns whether the object is in the user's namespace and target, and is not being deleted."""
    if "deletionTimestamp" in obj["metadata"]:
        return False
    if cluster.namespace and cluster.namespace != Ref.of(obj).namespace:
        return False
    return cluster.target is None or cluster.target.owns(obj)


def belongs_to_scheduler(obj: Obj, cluster: Cluster) -> bool:
    """Returns whether the object is a scheduler's own pod or workload."""
    if Workload(obj).is_static_pod:
        instances = (instance for scheduler in cluster.schedulers for instance in scheduler.instances)
        return any(instance.ref == Ref.of(obj) for instance in instances)
    return any(scheduler.workload.owns(obj) for scheduler in cluster.schedulers)
