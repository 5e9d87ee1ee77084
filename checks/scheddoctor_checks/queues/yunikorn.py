"""YuniKorn, whose queues are not in the API, and whose gangs reserve their room with placeholder pods."""

import re
from functools import lru_cache

from scheddoctor.api import Cluster, Evidence, Obj, PendingPod, condition, dig, owner_ref
from scheddoctor_checks.lookups import Hold, by_name, describe, events_of, mark
from scheddoctor_checks.queues.gang_waiting_for_room import gang_has_no_room
from scheddoctor_checks.queues.queue_refuses_work import queue_refuses_work
from scheddoctor_checks.queues.waiting_in_queue import waiting_in_queue

_APPLICATION = ("applicationId", "yunikorn.apache.org/app-id", "spark-app-selector")
_TASK_GROUP = "yunikorn.apache.org/task-group-name"
_FULL = re.compile(r"does not fit in queue '([^']+)'|exceeds the available user quota")
_FREE = re.compile(r"has become schedulable in queue|fits in the available user quota")


def hold(pod: PendingPod, cluster: Cluster) -> Hold | None:
    if pod.scheduler_name != "yunikorn":
        return None
    name = mark(pod.raw, "yunikorn.apache.org/queue", "queue")
    if dig(condition(pod.raw, "PodScheduled"), "reason") == "SchedulingSkipped":
        return waiting_in_queue(_queue(name), [Evidence(str(pod.ref), pod.message or "SchedulingSkipped")])
    if not pod.unanswered:
        return None
    for event in events_of(pod.raw, cluster, "reason=Informational", "reason=ApplicationFailed"):
        message = event.get("message", "")
        said = [Evidence(str(pod.ref), message)]
        if event.get("reason") == "ApplicationFailed":
            return queue_refuses_work(owner_ref(pod.raw), "YuniKorn", said, describe(pod.ref))
        if full := _FULL.search(message):
            return waiting_in_queue(_queue(full[1] or name), said)
        if _FREE.search(message):
            break
    if not mark(pod.raw, _TASK_GROUP) or _is_placeholder(pod.raw):
        return None
    application = mark(pod.raw, *_APPLICATION)
    places = _placeholders(cluster, pod.ref.namespace).get(application, [])
    unplaced = [each for each in places if not each["spec"].get("nodeName")]
    reserved = f"YuniKorn has reserved {len(places) - len(unplaced)} of its {len(places)} places."
    return gang_has_no_room(application, reserved, unplaced[0]) if unplaced else None


def _queue(name: str) -> str:
    return f"YuniKorn's queue {name}" if name else "a queue of YuniKorn"


def _is_placeholder(pod: Obj) -> bool:
    return bool(pod["metadata"]["name"].startswith("tg-") and mark(pod, _TASK_GROUP))


@lru_cache(maxsize=64)
def _placeholders(cluster: Cluster, namespace: str) -> dict[str, list[Obj]]:
    found: dict[str, list[Obj]] = {}
    for pod in filter(_is_placeholder, (by_name(cluster, "Pod", namespace) or {}).values()):
        found.setdefault(mark(pod, *_APPLICATION), []).append(pod)
    return found
