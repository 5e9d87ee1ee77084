"""Decides whether a pod waits for its gang: for the PodGroup, its queue, or the other members."""

import re

from scheddoctor.api import DEFAULT_SCHEDULER, Cluster, Obj, PendingPod, Ref, condition, dig
from scheddoctor_checks.lookups import objects_by_name
from scheddoctor_checks.queues.batch_queues import queue_wait_reason
from scheddoctor_checks.queues.batch_schedulers import BATCH_SCHEDULERS, BatchScheduler
from scheddoctor_checks.queues.gang_incomplete import GangIncomplete
from scheddoctor_checks.queues.gang_waiting_for_room import MemberUnschedulable
from scheddoctor_checks.queues.metadata import key_in_use, label_or_annotation
from scheddoctor_checks.queues.pod_group_missing import PodGroupMissing
from scheddoctor_checks.queues.wait_reason import WaitReason
from scheddoctor_checks.queues.waiting_in_queue import WaitingInQueue
from scheddoctor_checks.timestamps import time_since

_MENTIONS_GANG = re.compile(r"(?i)pod ?group|gang|sibling")


def gang_wait_reason(pod: PendingPod, cluster: Cluster) -> WaitReason | None:
    """Returns why the pod's gang keeps it waiting, or None if it has no gang or the gang is not the cause."""
    # The upstream scheduler ignores gang labels. So under its name, they count only if its message mentions
    # a gang.
    if pod.scheduler_name == DEFAULT_SCHEDULER and not _MENTIONS_GANG.search(pod.message):
        return None
    for product in BATCH_SCHEDULERS:
        if name := label_or_annotation(pod.raw, *product.gang_name_keys):
            gang = Ref("PodGroup", pod.ref.namespace, name)
            if reason := _reason_in_gang(pod, gang, product, cluster):
                return reason
    return None


def _reason_in_gang(
    pod: PendingPod, gang: Ref, product: BatchScheduler, cluster: Cluster
) -> WaitReason | None:
    min_member_on_pod = label_or_annotation(pod.raw, *product.min_member_keys)
    if min_member_on_pod.isdecimal():
        return _member_reason(pod, gang, int(min_member_on_pod), product, cluster, pod_group=None)
    if not product.serves_pod_groups(cluster):
        return None
    pod_groups = objects_by_name(cluster, product.pod_group_kind, gang.namespace)
    if pod_groups is None:
        return None
    if gang.name not in pod_groups:
        overdue = pod.age.total_seconds() >= cluster.pending_for
        gang_name_key = key_in_use(pod.raw, *product.gang_name_keys)
        return PodGroupMissing(gang, product, gang_name_key, existing_names=pod_groups, overdue=overdue)
    pod_group = pod_groups[gang.name]
    queue_reason = queue_wait_reason(pod_group, product, cluster)
    min_member = dig(pod_group, "spec", "minMember", default=0)
    member_reason = _member_reason(pod, gang, min_member, product, cluster, pod_group)
    # A full queue clears by itself, so members that are overdue matter more.
    lacks_members = isinstance(member_reason, GangIncomplete) and member_reason.overdue
    if lacks_members and isinstance(queue_reason, WaitingInQueue):
        return member_reason
    return queue_reason or member_reason


def _member_reason(
    pod: PendingPod,
    gang: Ref,
    min_member: int,
    product: BatchScheduler,
    cluster: Cluster,
    pod_group: Obj | None,
) -> WaitReason | None:
    """Returns a reason if the gang has too few members, or if another member fits no node."""
    if min_member <= 1:
        return None
    members = _members(gang, product, cluster)
    has_started = any(member["spec"].get("nodeName") for member in members)
    if not members or (product.waits_only_at_start and has_started):
        return None
    if len(members) < min_member:
        youngest = min(time_since(member["metadata"].get("creationTimestamp"), cluster) for member in members)
        overdue = youngest.total_seconds() >= cluster.pending_for
        return GangIncomplete(gang, product, pod, members, min_member, overdue, pod_group)
    # Volcano writes the reason Schedulable on a member that fits. The other products write nothing on it.
    if pod.unanswered or _pod_scheduled_reason(pod.raw) == "Schedulable":
        for member in members:
            if _pod_scheduled_reason(member) == "Unschedulable":
                return MemberUnschedulable(gang, product, min_member, member)
    return None


def _members(gang: Ref, product: BatchScheduler, cluster: Cluster) -> list[Obj]:
    """Returns the pods that count toward the gang's minimum. The list is empty if they cannot be read."""

    def group_by_gang() -> dict[str, list[Obj]]:
        gangs: dict[str, list[Obj]] = {}
        for pod in (objects_by_name(cluster, "Pod", gang.namespace) or {}).values():
            is_terminating = "deletionTimestamp" in pod["metadata"]
            if not is_terminating and dig(pod, "status", "phase") in product.member_phases:
                gangs.setdefault(label_or_annotation(pod, *product.gang_name_keys), []).append(pod)
        return gangs

    return cluster.memoize((_members, gang.namespace, product), group_by_gang).get(gang.name, [])


def _pod_scheduled_reason(pod: Obj) -> str:
    return str(dig(condition(pod, "PodScheduled"), "reason", default=""))
