"""Decides why Kueue has not admitted a Workload. Until it does, it gates the pods or suspends the Job."""

import re
from collections.abc import Hashable, Iterator
from dataclasses import replace

from scheddoctor.api import (
    Cluster,
    Evidence,
    Finding,
    Kind,
    Obj,
    PendingPod,
    Ref,
    check,
    condition,
    dig,
    listing,
    owner_ref,
)
from scheddoctor_checks.kubectl_describe import describe
from scheddoctor_checks.lookups import objects_by_name, readable_objects
from scheddoctor_checks.queues.kueue_workload_deactivated import (
    KUEUE_WORKLOAD_DEACTIVATED,
    WorkloadDeactivated,
)
from scheddoctor_checks.queues.metadata import label_or_annotation
from scheddoctor_checks.queues.queue_missing import NO_QUEUE_NAME, QueueMissing
from scheddoctor_checks.queues.queue_refuses_work import QueueRefusesWork
from scheddoctor_checks.queues.queue_rules import QUEUE_RULES
from scheddoctor_checks.queues.queue_stopped import QueueState, QueueStopped
from scheddoctor_checks.queues.request_exceeds_queue import RequestExceedsQueue
from scheddoctor_checks.queues.wait_reason import NotAdmitted
from scheddoctor_checks.queues.waiting_in_queue import WaitingInQueue

_API_GROUP = "kueue.x-k8s.io"
_WORKLOAD = Kind("Workload", f"{_API_GROUP}/v1beta2", "workloads")
_LOCAL_QUEUE = Kind("LocalQueue", f"{_API_GROUP}/v1beta2", "localqueues")
_CLUSTER_QUEUE = Kind("ClusterQueue", f"{_API_GROUP}/v1beta2", "clusterqueues")
KUEUE_KINDS = (_WORKLOAD, _LOCAL_QUEUE, _CLUSTER_QUEUE)

_KINDS_WITH_GATED_PODS = ("Pod", "StatefulSet", "LeaderWorkerSet")
"""Kueue lets these create their pods and gates the pods. It suspends every other kind of owner."""
_QUEUE_PROBLEM = re.compile(
    r"(?P<kind>LocalQueue|ClusterQueue) (?P<name>\S+) (?:doesn't exist|is (?P<state>inactive|stopped))"
)
_RESOURCE_OVER_QUOTA = re.compile(r"insufficient quota for (?P<resource>\S+) in flavor")
_RESOURCE_WITHOUT_QUOTA = re.compile(r"resource (?P<resource>\S+) unavailable in ClusterQueue")


@check(*QUEUE_RULES, KUEUE_WORKLOAD_DEACTIVATED, reads=KUEUE_KINDS)
def suspended_jobs(cluster: Cluster) -> Iterator[Finding]:
    """Reports the jobs that have no pods because Kueue keeps them suspended, one finding for each cause."""
    if not cluster.evidence.has_runtime_state:
        return
    by_cause: dict[Hashable, dict[Ref, NotAdmitted]] = {}
    for job, workload in _unadmitted_workloads(cluster).items():
        is_suspended = job.kind not in (_WORKLOAD.name, *_KINDS_WITH_GATED_PODS)
        if is_suspended and _matches_target(job, cluster):
            reason = _why_not_admitted(workload, job, cluster)
            by_cause.setdefault((type(reason), reason.key), {})[job] = reason
    for reasons_by_job in by_cause.values():
        first_job, reason = next(iter(reasons_by_job.items()))
        jobs = Evidence("Suspended by Kueue, with no pods", listing(reasons_by_job, most=3))
        subject = cluster.target.ref if cluster.target else first_job
        yield replace(reason, evidence=[jobs, *reason.evidence]).finding(subject, pods=())


def kueue_wait_reason(pod: PendingPod, cluster: Cluster) -> NotAdmitted | None:
    """Returns why Kueue keeps its gate on the pod, or None if no unadmitted Workload covers the pod."""
    if not any(gate.startswith(f"{_API_GROUP}/") for gate in pod.gates):
        return None
    workload_name = label_or_annotation(pod.raw, f"{_API_GROUP}/workload", f"{_API_GROUP}/pod-group-name")
    workloads = _unadmitted_workloads(cluster)
    workload = workloads.get(pod.ref) or workloads.get(Ref("Workload", pod.ref.namespace, workload_name))
    return _why_not_admitted(workload, owner_ref(pod.raw), cluster) if workload else None


def _matches_target(job: Ref, cluster: Cluster) -> bool:
    """Returns whether the job is the user's target or a run of it. With no target, every job matches."""
    if cluster.target is None:
        return True
    target = cluster.target.ref
    if target.kind == "CronJob" and job.kind == "Job":
        return job.name.rpartition("-")[0] == target.name
    return job == target


def _served_version(kind: Kind, cluster: Cluster) -> Kind | None:
    return cluster.served_kind(_API_GROUP, kind.name, kind.plural)


def _unadmitted_workloads(cluster: Cluster) -> dict[Ref, Obj]:
    """Returns the Workloads that wait for admission, each under its own Ref and those of its owners."""

    def build_index() -> dict[Ref, Obj]:
        kind = _served_version(_WORKLOAD, cluster)
        if kind is None:
            return {}
        index: dict[Ref, Obj] = {}
        for workload in filter(_waits_for_admission, readable_objects(cluster, kind, cluster.namespace)):
            ref = Ref.of(workload)
            index[ref] = workload
            for owner in dig(workload, "metadata", "ownerReferences", default=[]):
                index[Ref(owner["kind"], ref.namespace, owner["name"])] = workload
        return index

    return cluster.memoize(_unadmitted_workloads, build_index)


def _waits_for_admission(workload: Obj) -> bool:
    is_terminating = "deletionTimestamp" in workload["metadata"]
    return not (
        is_terminating or _has_condition(workload, "Admitted") or _has_condition(workload, "Finished")
    )


def _has_condition(obj: Obj, condition_type: str, status: str = "True") -> bool:
    return bool(dig(condition(obj, condition_type), "status") == status)


def _quote_condition(obj: Obj, condition_type: str) -> list[Evidence]:
    """Returns the condition's message as evidence. The list is empty if there is no message."""
    message = dig(condition(obj, condition_type), "message")
    return [Evidence(str(Ref.of(obj)), message)] if message else []


def _why_not_admitted(workload: Obj, owner: Ref, cluster: Cluster) -> NotAdmitted:
    """`owner` is the Job or other object that the Workload was made for."""
    ref = Ref.of(workload)
    if dig(workload, "spec", "active") is False:
        evidence = _quote_condition(workload, "Evicted") or _quote_condition(workload, "QuotaReserved")
        return WorkloadDeactivated(ref, describe(ref, _WORKLOAD.resource), evidence=evidence)
    local_queue = Ref("LocalQueue", ref.namespace, dig(workload, "spec", "queueName") or NO_QUEUE_NAME)
    if _has_condition(workload, "QuotaReserved"):
        evidence = _quote_pending_admission_checks(workload) or _quote_condition(workload, "Admitted")
        return WaitingInQueue(local_queue, quota_reserved=True, evidence=evidence)
    return _reason_from_queues(workload, local_queue, cluster) or _reason_from_status(
        workload, owner, local_queue, cluster
    )


def _quote_pending_admission_checks(workload: Obj) -> list[Evidence]:
    return [
        Evidence(
            f"AdmissionCheck {entry['name']}", entry.get("message") or entry.get("state") or "has not passed"
        )
        for entry in dig(workload, "status", "admissionChecks", default=[])
        if entry.get("state") != "Ready"
    ]


def _job_of(workload: Obj, cluster: Cluster) -> Obj | None:
    owner = owner_ref(workload)
    return cluster.get_optional(owner) if owner.kind == "Job" else None


def _reason_from_queues(workload: Obj, local_ref: Ref, cluster: Cluster) -> NotAdmitted | None:
    """Follows the Workload to its LocalQueue and ClusterQueue, and returns the first fault in them.

    Returns None if both work, or if they cannot be read.
    """
    message = _quote_condition(workload, "QuotaReserved")
    local_queues = _queues_by_name(_LOCAL_QUEUE, local_ref.namespace, cluster)
    if local_queues is None:
        return None
    if local_ref.name not in local_queues:
        return QueueMissing(
            local_ref,
            existing_names=local_queues,
            named_by=Ref.of(workload),
            job=_job_of(workload, cluster),
            evidence=message,
        )
    local_queue = local_queues[local_ref.name]
    if _has_stop_policy(local_queue):
        return QueueStopped.by_stop_policy(local_queue)

    cluster_ref = Ref("ClusterQueue", "", dig(local_queue, "spec", "clusterQueue", default=""))
    cluster_queues = _queues_by_name(_CLUSTER_QUEUE, "", cluster)
    if cluster_queues is None:
        return None
    if cluster_ref.name not in cluster_queues:
        return QueueMissing(cluster_ref, existing_names=cluster_queues, named_by=local_ref, evidence=message)
    cluster_queue = cluster_queues[cluster_ref.name]
    if _has_stop_policy(cluster_queue):
        return QueueStopped.by_stop_policy(cluster_queue)
    # A LocalQueue is inactive only because its ClusterQueue is, and only the ClusterQueue says why.
    if _has_condition(cluster_queue, "Active", status="False"):
        why = dig(condition(cluster_queue, "Active"), "message", default="")
        return QueueStopped.inactive(
            cluster_ref, _CLUSTER_QUEUE, why, _quote_condition(cluster_queue, "Active")
        )
    return None


def _queues_by_name(kind: Kind, namespace: str, cluster: Cluster) -> dict[str, Obj] | None:
    return objects_by_name(cluster, _served_version(kind, cluster) or kind, namespace)


def _has_stop_policy(queue: Obj) -> bool:
    return bool(dig(queue, "spec", "stopPolicy", default="None") != "None")


def _reason_from_status(workload: Obj, owner: Ref, local_queue: Ref, cluster: Cluster) -> NotAdmitted:
    """Interprets the Workload's QuotaReserved condition."""
    reason = dig(condition(workload, "QuotaReserved"), "reason", default="")
    message = dig(condition(workload, "QuotaReserved"), "message", default="")
    evidence = _quote_condition(workload, "QuotaReserved")
    inspect = describe(Ref.of(workload), _WORKLOAD.resource)
    # The message says what is wrong with a queue even to a user who may not read the queues.
    if problem := _QUEUE_PROBLEM.match(message):
        queue = local_queue if problem["kind"] == "LocalQueue" else Ref("ClusterQueue", "", problem["name"])
        if problem["state"]:
            return QueueStopped.reported_by_workload(queue, QueueState(problem["state"]), inspect, evidence)
        return QueueMissing(queue, evidence=evidence)
    cluster_queue = _name_cluster_queue(local_queue, cluster)
    if reason in ("ExceedsMaxQuota", "NoMatchingFlavor") or _exceeds_every_flavor(message):
        without_quota = _RESOURCE_WITHOUT_QUOTA.search(message)
        match = without_quota or _RESOURCE_OVER_QUOTA.search(message)
        return RequestExceedsQueue(
            owner,
            local_queue,
            inspect,
            resource=match["resource"] if match else "",
            has_quota=not without_quota,
            quota_owner=cluster_queue,
            evidence=evidence,
        )
    if "doesn't match ClusterQueue selector" in message:
        return QueueRefusesWork.namespace_not_selected(owner, local_queue, cluster_queue, inspect, evidence)
    if reason == "Misconfigured":
        return QueueRefusesWork.misconfigured(owner, local_queue, inspect, evidence)
    not_considered = Evidence(str(Ref.of(workload)), "Kueue has not tried to admit this Workload yet")
    return WaitingInQueue(local_queue, evidence=evidence or [not_considered])


def _name_cluster_queue(local_queue: Ref, cluster: Cluster) -> str:
    """Returns a phrase for the ClusterQueue behind a LocalQueue, which has its name if that can be read."""
    local_queues = _queues_by_name(_LOCAL_QUEUE, local_queue.namespace, cluster)
    name = dig(local_queues, local_queue.name, "spec", "clusterQueue")
    return f"ClusterQueue {name}" if name else f"the ClusterQueue behind {local_queue}"


def _exceeds_every_flavor(message: str) -> bool:
    """Returns whether the message shows that the Workload would not fit even in an empty queue.

    The message is needed because older releases of Kueue give the reason Pending in every case. If any
    ResourceFlavor is only busy and not too small, the Workload can still be admitted.
    """
    if "unavailable in ClusterQueue" in message:
        return True
    too_small = set(re.findall(r"insufficient quota for \S+ in flavor ([\w.-]+)", message))
    busy = set(re.findall(r"insufficient unused quota for \S+ in flavor ([\w.-]+)", message))
    return bool(too_small) and busy <= too_small
