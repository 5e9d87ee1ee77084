"""Gangs, and the queues that their PodGroups are in."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

from scheddoctor.api import (
    DEFAULT_SCHEDULER,
    Cluster,
    Evidence,
    Finding,
    Fix,
    Kind,
    Manual,
    Obj,
    PendingPod,
    Ref,
    check,
    condition,
    count,
    dig,
    listing,
    owner_ref,
    quantity,
)
from scheddoctor_checks.lookups import Hold, by_name, describe, mark, readable, since
from scheddoctor_checks.queues import queues
from scheddoctor_checks.queues.batch_schedulers import (
    FULL_QUEUE,
    KAI_LIMITS,
    PRODUCTS,
    READS,
    VOLCANO,
    BatchScheduler,
)
from scheddoctor_checks.queues.gang_incomplete import GANG_INCOMPLETE
from scheddoctor_checks.queues.gang_waiting_for_room import GANG_WAITING_FOR_ROOM, gang_has_no_room
from scheddoctor_checks.queues.pod_group_missing import POD_GROUP_MISSING
from scheddoctor_checks.queues.queue_missing import queue_missing
from scheddoctor_checks.queues.queue_stopped import queue_stopped
from scheddoctor_checks.queues.request_exceeds_queue import request_exceeds_queue
from scheddoctor_checks.queues.waiting_in_queue import waiting_in_queue

RULES = (GANG_INCOMPLETE, POD_GROUP_MISSING, GANG_WAITING_FOR_ROOM)


def hold(pod: PendingPod, cluster: Cluster) -> Hold | None:
    # The stock scheduler ignores these labels, so there they count only when it speaks of a gang.
    heeded = pod.scheduler_name != DEFAULT_SCHEDULER or re.search(r"(?i)pod ?group|gang|sibling", pod.message)
    for product in PRODUCTS if heeded else ():
        if (name := mark(pod.raw, *product.gang_keys)) and (held := _gang(pod, name, product, cluster)):
            return held
    if full := next(filter(None, (re.search(pattern, pod.message) for pattern in FULL_QUEUE)), None):
        name = full.groupdict().get("queue", "")
        queue = f"the quota {name}" if name else f"a queue of {pod.scheduler_name}"
        return waiting_in_queue(queue, [Evidence(str(pod.ref), pod.message)])
    return None


@check(*queues.RULES, reads=READS)
def volcano_jobs(cluster: Cluster) -> Iterator[Finding]:
    """A Volcano Job gets no pods until its queue lets its PodGroup in."""
    if not cluster.evidence.has_runtime_state or cluster.target or not _is_served(VOLCANO.group, cluster):
        return
    for group in readable(cluster, VOLCANO.group, cluster.namespace):
        owners = dig(group, "metadata", "ownerReferences", default=[])
        of_job = any(each.get("apiVersion", "").startswith("batch.volcano.sh/") for each in owners)
        pending = dig(group, "status", "phase", default="Pending") == "Pending"
        if of_job and pending and (held := _queue(group, VOLCANO, cluster)):
            no_pods = Evidence(f"Volcano {owner_ref(group)}", "gets no pods while its PodGroup is Pending")
            yield replace(held, evidence=[no_pods, *held.evidence]).finding(Ref.of(group))


def _is_served(kind: Kind, cluster: Cluster) -> bool:
    return cluster.served(kind.api_version.partition("/")[0], kind.name, kind.plural) is not None


def _gang(pod: PendingPod, name: str, product: BatchScheduler, cluster: Cluster) -> Hold | None:
    ref, size = Ref("PodGroup", pod.ref.namespace, name), mark(pod.raw, *product.size_keys)
    if size.isdecimal():
        return _members(pod, ref, int(size), product, cluster)
    groups = by_name(cluster, product.group, ref.namespace) if _is_served(product.group, cluster) else None
    if groups is None:
        return None
    if group := groups.get(name):
        needed = dig(group, "spec", "minMember", default=0)
        queue, members = _queue(group, product, cluster), _members(pod, ref, needed, product, cluster)
        return min(filter(None, (queue, members)), key=lambda each: each.severity != "critical", default=None)
    return Hold(
        POD_GROUP_MISSING,
        "critical" if pod.age.total_seconds() >= cluster.pending_for else "info",
        f"Pods wait for {ref}, which does not exist",
        f"{product.name} places no pod whose PodGroup is missing.",
        [Evidence(f"{product.group.resource} in {ref.namespace}", listing(groups) or "there are none")],
        [Fix("Create it, or correct the name.", Manual(f"The pods name it in {product.gang_keys[0]}."))],
    )


@lru_cache(maxsize=64)
def _gangs(cluster: Cluster, namespace: str, product: BatchScheduler) -> dict[str, list[Obj]]:
    gangs: dict[str, list[Obj]] = {}
    for pod in (by_name(cluster, "Pod", namespace) or {}).values():
        if "deletionTimestamp" not in pod["metadata"] and dig(pod, "status", "phase") in product.counts:
            gangs.setdefault(mark(pod, *product.gang_keys), []).append(pod)
    return gangs


def _members(
    pod: PendingPod, gang: Ref, needed: int, product: BatchScheduler, cluster: Cluster
) -> Hold | None:
    members = _gangs(cluster, gang.namespace, product).get(gang.name) if needed > 1 else None
    if not members or (product.gathers_once and any(each["spec"].get("nodeName") for each in members)):
        return None
    if len(members) < needed:
        newest = min(since(each["metadata"].get("creationTimestamp"), cluster) for each in members)
        look = [describe(owner)] if (owner := owner_ref(pod.raw)) != pod.ref else []
        return Hold(
            GANG_INCOMPLETE,
            "critical" if newest.total_seconds() >= cluster.pending_for else "info",
            f"The gang {gang.path} has {len(members)} of the {needed} pods that it needs",
            f"{product.name} places none of them until all exist.",
            [Evidence("members", listing((each["metadata"]["name"] for each in members), most=3))],
            [
                Fix(f"Create {count(needed - len(members), 'more pod')}, or see what prevents that.", *look),
                Fix(f"If the job can work with {len(members)}, lower the gang's minimum."),
            ],
        )
    # Volcano writes Schedulable on a member that fits. The others say nothing of it.
    refused = next((each for each in members if _reason(each) == "Unschedulable"), None)
    if refused and (pod.unanswered or _reason(pod.raw) == "Schedulable"):
        return gang_has_no_room(gang.path, f"{product.name} places all {needed} pods or none.", refused)
    return None


def _reason(pod: Obj) -> str:
    return str(dig(condition(pod, "PodScheduled"), "reason", default=""))


def _queue(group: Obj, product: BatchScheduler, cluster: Cluster) -> Hold | None:
    gang, name = Ref.of(group), dig(group, "spec", "queue") or product.default_queue
    if not (product.queue and name):
        return None
    ref, known = Ref("Queue", "", name), by_name(cluster, product.queue)
    look, link = describe(ref, product.queue.resource), Evidence(str(gang), f"spec.queue is {name}")
    if known is not None and name not in known:
        return queue_missing(ref, known, f"the {product.name} queue in the workload", [link])
    queue = (known or {}).get(name, {})
    if (state := dig(queue, "status", "state")) in ("Closed", "Closing"):
        reopen = Manual(f"Use `vcctl queue operate`, with the action open and the name {name}.")
        remedy = "If whoever closed it agrees, open it."
        return queue_stopped(ref, state.lower(), [link], remedy, reopen, look)
    for entry in dig(group, "status", "schedulingConditions", default=[]):
        for reason in dig(entry, "reasons", default=[]):
            said = [Evidence(str(gang), reason.get("message") or reason.get("reason", ""))]
            if reason.get("reason") == "QueueDoesNotExist" and known is None:
                return queue_missing(ref, [], f"the {product.name} queue in the workload", said)
            if fields := KAI_LIMITS.get(reason.get("reason")):
                need, limit = (dig(reason, "details", "queueDetails", each, default={}) for each in fields)
                never = _beyond(need, limit, {})
                return request_exceeds_queue(gang, ref, said, look) if never else waiting_in_queue(ref, said)
    if dig(group, "status", "phase", default="Pending") != "Pending":
        return None  # Volcano has let it in.
    need, limit = dig(group, "spec", "minResources", default={}), dig(queue, "spec", "capability", default={})
    if over := _beyond(need, limit, {}):
        return request_exceeds_queue(gang, ref, [Evidence(str(gang), over)], look)
    over = _beyond(need, limit, dig(queue, "status", "allocated", default={}))
    return waiting_in_queue(ref, [Evidence(str(gang), over)]) if over else None


def _beyond(need: Obj, limit: Obj, used: Obj) -> str:
    """In words, the first resource that goes over. A limit of zero or less is no limit."""
    for name in sorted(need.keys() & limit.keys()):
        with suppress(ValueError):
            wanted, most, taken = (quantity.parse(each.get(name, 0)) for each in (need, limit, used))
            if 0 < most < wanted + taken:
                in_use = f", and {used[name]} is in use" if taken else ""
                return f"needs {need[name]} of {name}; the queue's limit is {limit[name]}{in_use}"
    return ""
