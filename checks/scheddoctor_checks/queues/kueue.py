"""Kueue, which gates pods and suspends Jobs until it admits their Workload."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from scheddoctor.api import (
    Cluster,
    Evidence,
    Finding,
    Fix,
    Kind,
    Obj,
    Patch,
    PendingPod,
    Ref,
    check,
    condition,
    dig,
    listing,
    owner_ref,
)
from scheddoctor_checks.lookups import Hold, by_name, describe, mark, readable
from scheddoctor_checks.queues import queues
from scheddoctor_checks.queues.kueue_workload_deactivated import KUEUE_WORKLOAD_DEACTIVATED
from scheddoctor_checks.queues.queue_missing import queue_missing
from scheddoctor_checks.queues.queue_refuses_work import queue_refuses_work
from scheddoctor_checks.queues.queue_stopped import queue_stopped
from scheddoctor_checks.queues.request_exceeds_queue import request_exceeds_queue
from scheddoctor_checks.queues.waiting_in_queue import waiting_in_queue

RULES = (KUEUE_WORKLOAD_DEACTIVATED,)
_GROUP = "kueue.x-k8s.io"
READS = (_WORKLOAD, _LOCAL, _CLUSTER) = tuple(
    Kind(name, f"{_GROUP}/v1beta2", f"{name.lower()}s") for name in ("Workload", "LocalQueue", "ClusterQueue")
)


def hold(pod: PendingPod, cluster: Cluster) -> Hold | None:
    if not any(gate.startswith(f"{_GROUP}/") for gate in pod.gates):
        return None
    name = mark(pod.raw, f"{_GROUP}/workload", f"{_GROUP}/pod-group-name")
    index = _unadmitted(cluster)
    workload = index.get(pod.ref) or index.get(Ref("Workload", pod.ref.namespace, name))
    return _judge(workload, owner_ref(pod.raw), cluster) if workload else None


@check(*queues.RULES, KUEUE_WORKLOAD_DEACTIVATED, reads=READS)
def suspended_jobs(cluster: Cluster) -> Iterator[Finding]:
    alike: dict[str, list[tuple[Ref, Hold]]] = {}
    for ref, workload in _unadmitted(cluster).items() if cluster.evidence.has_runtime_state else ():
        # These have pods, which are gated.
        if ref.kind in ("Workload", "Pod", "StatefulSet", "LeaderWorkerSet") or not _is_wanted(ref, cluster):
            continue
        held = _judge(workload, ref, cluster)
        alike.setdefault(held.title, []).append((ref, held))
    for group in alike.values():
        ref, held = group[0]
        suspended = Evidence("suspended, with no pods", listing((each for each, _ in group), most=3))
        subject = cluster.target.ref if cluster.target else ref
        yield replace(held, evidence=[suspended, *held.evidence]).finding(subject)


def _is_wanted(job: Ref, cluster: Cluster) -> bool:
    target = cluster.target.ref if cluster.target else job
    of_cronjob = target.kind == "CronJob" and job.kind == "Job" and job.name.rpartition("-")[0] == target.name
    return target == job or of_cronjob


def _served(kind: Kind, cluster: Cluster) -> Kind | None:
    return cluster.served(_GROUP, kind.name, kind.plural)


@lru_cache(maxsize=2)
def _unadmitted(cluster: Cluster) -> dict[Ref, Obj]:
    """Each under its own name, and under those of its owners."""
    kind = _served(_WORKLOAD, cluster)
    index: dict[Ref, Obj] = {}
    for workload in readable(cluster, kind, cluster.namespace) if kind else []:
        over = "deletionTimestamp" in workload["metadata"]
        if not (over or _is(workload, "Admitted") or _is(workload, "Finished")):
            ref = Ref.of(workload)
            owners = dig(workload, "metadata", "ownerReferences", default=[])
            refs = [ref, *(Ref(each["kind"], ref.namespace, each["name"]) for each in owners)]
            index |= dict.fromkeys(refs, workload)
    return index


def _is(obj: Obj, kind: str) -> bool:
    return bool(dig(condition(obj, kind), "status") == "True")


def _says(obj: Obj, kind: str) -> list[Evidence]:
    message = dig(condition(obj, kind), "message")
    return [Evidence(str(Ref.of(obj)), message)] if message else []


def _judge(workload: Obj, work: Ref, cluster: Cluster) -> Hold:
    ref, said = Ref.of(workload), _says(workload, "QuotaReserved")
    look = describe(ref, _WORKLOAD.resource)
    if dig(workload, "spec", "active") is False:
        return Hold(
            KUEUE_WORKLOAD_DEACTIVATED,
            "warning",
            f"Work in {ref.namespace} has been deactivated in Kueue",
            "It is not queued while its spec.active is false.",
            _says(workload, "Evicted") or said,
            [Fix("See why. To queue it again, set spec.active to true.", look)],
        )
    local = Ref("LocalQueue", ref.namespace, dig(workload, "spec", "queueName") or "(none named)")
    if _is(workload, "QuotaReserved"):
        checks = dig(workload, "status", "admissionChecks", default=[])
        open_ones = [each for each in checks if each.get("state") != "Ready"]
        evidence = [
            Evidence(f"AdmissionCheck {each['name']}", each.get("message") or each.get("state", ""))
            for each in open_ones
        ]
        held = waiting_in_queue(local, evidence or _says(workload, "Admitted"), "Its quota is reserved.")
        return replace(held, title=f"Work in {local} waits for Kueue's admission checks")
    if broken := _broken_queue(local, said, cluster):
        return broken
    reason, message = (
        dig(condition(workload, "QuotaReserved"), key, default="") for key in ("reason", "message")
    )
    # Where the queues cannot be read, the Workload still says what is wrong with them.
    if found := re.match(r"(Local|Cluster)Queue (\S+) (doesn't exist|is (inactive|stopped))", message):
        queue = local if found[1] == "Local" else Ref("ClusterQueue", "", found[2])
        if found[4]:
            return queue_stopped(queue, found[4], said, "Ask its owner why.", look)
        return queue_missing(queue, [], "the queue's name", said)
    if reason in ("ExceedsMaxQuota", "NoMatchingFlavor") or _never_fits(message):
        return request_exceeds_queue(work, local, said, look)
    if reason == "Misconfigured" or "doesn't match ClusterQueue selector" in message:
        return queue_refuses_work(work, local, said, look)
    return waiting_in_queue(local, said or [Evidence(str(ref), "Kueue has not considered it yet")])


def _never_fits(message: str) -> bool:
    """Older releases give every case the reason Pending. One flavor that is only busy is enough."""
    small, busy = (
        set(re.findall(rf"insufficient {quota} for \S+ in flavor ([\w.-]+)", message))
        for quota in ("quota", "unused quota")
    )
    return "unavailable in ClusterQueue" in message or (bool(small) and busy <= small)


def _broken_queue(local: Ref, said: list[Evidence], cluster: Cluster) -> Hold | None:
    ref, named_in = local, f"the label {_GROUP}/queue-name"
    for kind in (_LOCAL, _CLUSTER):
        known = by_name(cluster, _served(kind, cluster) or kind, ref.namespace)
        if known is None:
            return None
        if (queue := known.get(ref.name)) is None:
            return queue_missing(ref, known, named_in, said)
        if (policy := dig(queue, "spec", "stopPolicy", default="None")) != "None":
            evidence = [Evidence(str(ref), f"spec.stopPolicy is {policy}")]
            resume = Patch(queue, ("spec", "stopPolicy"), "None")
            return queue_stopped(ref, "stopped", evidence, "If whoever stopped it agrees, resume it.", resume)
        # A LocalQueue is inactive only through its ClusterQueue, which says why.
        if kind is _CLUSTER and dig(condition(queue, "Active"), "status") == "False":
            look = describe(ref, kind.resource)
            return queue_stopped(ref, "inactive", _says(queue, "Active"), "Supply what it lacks.", look)
        ref = Ref("ClusterQueue", "", dig(queue, "spec", "clusterQueue", default=""))
        named_in = f"spec.clusterQueue of {local}"
    return None
