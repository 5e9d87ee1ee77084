"""Decides whether a batch scheduler's queue or quota keeps a PodGroup or a pod waiting."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from scheddoctor.api import (
    Cluster,
    Evidence,
    Finding,
    Kind,
    Obj,
    PendingPod,
    Ref,
    check,
    dig,
    owner_ref,
    quantity,
)
from scheddoctor_checks.kubectl_describe import describe
from scheddoctor_checks.lookups import objects_by_name, readable_objects
from scheddoctor_checks.queues.batch_schedulers import BATCH_SCHEDULER_KINDS, VOLCANO, BatchScheduler
from scheddoctor_checks.queues.queue_missing import QueueMissing
from scheddoctor_checks.queues.queue_rules import QUEUE_RULES
from scheddoctor_checks.queues.queue_stopped import QueueState, QueueStopped
from scheddoctor_checks.queues.request_exceeds_queue import RequestExceedsQueue
from scheddoctor_checks.queues.wait_reason import NotAdmitted
from scheddoctor_checks.queues.waiting_in_queue import Quota, UnnamedQueue, WaitingInQueue

_QUOTA_FULL_PATTERNS = (
    r"Insufficient quotas, quotaName: (?P<quota>[\w.-]+)",  # Koordinator
    r"Insufficient quotas, ",
    r"ElasticQuota (?P<quota>\S+) is more than Max",  # CapacityScheduling
    r"queue resource quota insufficient",  # Volcano
)
"""The messages that schedulers write on a pod when its quota is used up."""
_KAI_LIMIT_FIELDS = {
    "OverLimit": ("podGroupRequestedResources", "queueResourceLimits"),
    "NonPreemptibleOverQuota": ("podGroupRequestedNonPreemptibleResources", "queueDeservedResources"),
}
"""For each reason for which KAI holds a PodGroup back, the fields that have the request and the limit."""
_VOLCANO_CLOSED_STATES = {"Closed": QueueState.CLOSED, "Closing": QueueState.CLOSING}


class _Excess(NamedTuple):
    resource: str
    description: str


@check(*QUEUE_RULES, reads=BATCH_SCHEDULER_KINDS)
def volcano_jobs(cluster: Cluster) -> Iterator[Finding]:
    """Reports the Volcano Jobs that have no pods, because their queue has not admitted their PodGroup."""
    if not cluster.evidence.has_runtime_state or cluster.target or not VOLCANO.serves_pod_groups(cluster):
        return
    for pod_group in readable_objects(cluster, VOLCANO.pod_group_kind, cluster.namespace):
        if not (_belongs_to_volcano_job(pod_group) and _is_pending(pod_group)):
            continue
        if reason := queue_wait_reason(pod_group, VOLCANO, cluster):
            job = Evidence(
                f"Volcano {owner_ref(pod_group)}", "has no pods, because its PodGroup is still Pending"
            )
            yield replace(reason, evidence=[job, *reason.evidence]).finding(Ref.of(pod_group), pods=())


def quota_wait_reason(pod: PendingPod) -> WaitingInQueue | None:
    """Returns a reason if the scheduler's message on the pod says that its quota is used up."""
    for pattern in _QUOTA_FULL_PATTERNS:
        if match := re.search(pattern, pod.message):
            name = match.groupdict().get("quota")
            queue = Quota(name) if name else UnnamedQueue(pod.scheduler_name)
            return WaitingInQueue(queue, evidence=[Evidence(str(pod.ref), pod.message)])
    return None


def queue_wait_reason(pod_group: Obj, product: BatchScheduler, cluster: Cluster) -> NotAdmitted | None:
    """Returns why the PodGroup's queue has not admitted it, or None if nothing shows that it has not."""
    name = dig(pod_group, "spec", "queue") or product.default_queue
    kind = product.queue_kind
    if not (kind and name):
        return None
    queue_ref = Ref("Queue", "", name)
    spec_evidence = [Evidence(str(Ref.of(pod_group)), f"was submitted to queue {name}")]
    queues = objects_by_name(cluster, kind)
    if queues is not None and name not in queues:
        return QueueMissing(queue_ref, existing_names=queues, named_by=product, evidence=spec_evidence)
    queue = queues[name] if queues else {}
    if state := _VOLCANO_CLOSED_STATES.get(dig(queue, "status", "state")):
        return QueueStopped.closed_in_volcano(queue_ref, kind, state, spec_evidence)
    for kai_reason in _kai_scheduling_reasons(pod_group):
        message = [
            Evidence(str(Ref.of(pod_group)), kai_reason.get("message") or kai_reason.get("reason", ""))
        ]
        # Where the queues were read, they outrank a condition that may be out of date.
        if kai_reason.get("reason") == "QueueDoesNotExist" and queues is None:
            return QueueMissing(queue_ref, named_by=product, evidence=message)
        if kai_reason.get("reason") in _KAI_LIMIT_FIELDS:
            return _kai_limit_reason(kai_reason, Ref.of(pod_group), queue_ref, kind, message)
    return _volcano_capability_reason(pod_group, queue, queue_ref, kind)


def _belongs_to_volcano_job(pod_group: Obj) -> bool:
    owners = dig(pod_group, "metadata", "ownerReferences", default=[])
    return any(owner.get("apiVersion", "").startswith("batch.volcano.sh/") for owner in owners)


def _is_pending(pod_group: Obj) -> bool:
    """A PodGroup leaves the Pending phase when Volcano admits it."""
    return bool(dig(pod_group, "status", "phase", default="Pending") == "Pending")


def _kai_scheduling_reasons(pod_group: Obj) -> Iterator[Obj]:
    for scheduling_condition in dig(pod_group, "status", "schedulingConditions", default=[]):
        yield from dig(scheduling_condition, "reasons", default=[])


def _kai_limit_reason(
    kai_reason: Obj, pod_group_ref: Ref, queue_ref: Ref, queue_kind: Kind, evidence: list[Evidence]
) -> NotAdmitted:
    """Tells a request that exceeds the queue's limit by itself from one that only finds the queue full."""
    request_field, limit_field = _KAI_LIMIT_FIELDS[kai_reason["reason"]]
    requests = dig(kai_reason, "details", "queueDetails", request_field, default={})
    limits = dig(kai_reason, "details", "queueDetails", limit_field, default={})
    if excess := _find_excess(requests, limits, allocated={}):
        inspect = describe(queue_ref, queue_kind.resource)
        return RequestExceedsQueue(pod_group_ref, queue_ref, inspect, excess.resource, evidence=evidence)
    return WaitingInQueue(queue_ref, evidence=evidence)


def _volcano_capability_reason(
    pod_group: Obj, queue: Obj, queue_ref: Ref, queue_kind: Kind
) -> NotAdmitted | None:
    """Compares a Pending PodGroup's `minResources` with its queue's `capability`."""
    if not _is_pending(pod_group):
        return None
    ref = Ref.of(pod_group)
    requests = dig(pod_group, "spec", "minResources", default={})
    limits = dig(queue, "spec", "capability", default={})
    if excess := _find_excess(requests, limits, allocated={}):
        inspect = describe(queue_ref, queue_kind.resource)
        return RequestExceedsQueue(
            ref, queue_ref, inspect, excess.resource, evidence=[Evidence(str(ref), excess.description)]
        )
    if excess := _find_excess(requests, limits, dig(queue, "status", "allocated", default={})):
        return WaitingInQueue(queue_ref, evidence=[Evidence(str(ref), excess.description)])
    return None


def _find_excess(requests: Obj, limits: Obj, allocated: Obj) -> _Excess | None:
    """Returns the first resource whose request does not fit under its limit, beside what is allocated.

    Returns None if all of them fit. A limit of zero or less means that there is no limit.
    """
    for resource in sorted(requests.keys() & limits.keys()):
        try:
            request = quantity.parse(requests[resource])
            limit = quantity.parse(limits[resource])
            used = quantity.parse(allocated.get(resource, 0))
        except ValueError:
            continue
        if 0 < limit < request + used:
            in_use = f", with {allocated[resource]} in use" if used else ""
            amounts = f"{resource}={requests[resource]}, and the queue's limit is {limits[resource]}{in_use}"
            return _Excess(resource, f"requests {amounts}")
    return None
