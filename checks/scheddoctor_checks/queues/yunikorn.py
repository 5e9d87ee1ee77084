"""Decides whether YuniKorn keeps a pod waiting for its queue or its gang.

YuniKorn's queues are not in the API, so their state is read from the pod's condition and events. A gang
reserves its nodes with placeholder pods.
"""

import re

from scheddoctor.api import Cluster, Evidence, Obj, PendingPod, condition, dig, owner_ref
from scheddoctor_checks.kubectl_describe import describe
from scheddoctor_checks.lookups import objects_by_name
from scheddoctor_checks.object_events import events_about
from scheddoctor_checks.queues.gang_waiting_for_room import PlaceholdersUnscheduled
from scheddoctor_checks.queues.metadata import label_or_annotation
from scheddoctor_checks.queues.queue_refuses_work import QueueRefusesWork
from scheddoctor_checks.queues.wait_reason import NotAdmitted, WaitReason
from scheddoctor_checks.queues.waiting_in_queue import UnnamedQueue, WaitingInQueue, YuniKornQueue

_APPLICATION_KEYS = ("applicationId", "yunikorn.apache.org/app-id", "spark-app-selector")
_QUEUE_KEYS = ("yunikorn.apache.org/queue", "queue")
_TASK_GROUP_KEY = "yunikorn.apache.org/task-group-name"
_QUOTA_FULL = re.compile(r"does not fit in queue '(?P<queue>[^']+)'|exceeds the available user quota")
_QUOTA_FREE = re.compile(r"has become schedulable in queue|fits in the available user quota")


def yunikorn_wait_reason(pod: PendingPod, cluster: Cluster) -> WaitReason | None:
    """Returns why YuniKorn keeps the pod waiting, or None if neither its queue nor its gang does."""
    if pod.scheduler_name != "yunikorn":
        return None
    if dig(condition(pod.raw, "PodScheduled"), "reason") == "SchedulingSkipped":
        message = Evidence(
            str(pod.ref), pod.message or "its PodScheduled condition has the reason SchedulingSkipped"
        )
        return WaitingInQueue(_queue_of(pod), evidence=[message])
    if not pod.unanswered:
        return None
    return _reason_from_events(pod, cluster) or _reason_from_placeholders(pod, cluster)


def _queue_of(pod: PendingPod) -> YuniKornQueue | UnnamedQueue:
    name = label_or_annotation(pod.raw, *_QUEUE_KEYS)
    return YuniKornQueue(name) if name else UnnamedQueue("YuniKorn")


def _reason_from_events(pod: PendingPod, cluster: Cluster) -> NotAdmitted | None:
    """The newest event about the pod's application or quota decides."""
    for event in events_about(pod.raw, cluster, "reason=Informational", "reason=ApplicationFailed"):
        message = event.get("message", "")
        evidence = [Evidence(str(pod.ref), message)]
        if event.get("reason") == "ApplicationFailed":
            return QueueRefusesWork.failed_in_yunikorn(
                owner_ref(pod.raw), message, describe(pod.ref), evidence
            )
        if match := _QUOTA_FULL.search(message):
            queue = YuniKornQueue(match["queue"]) if match["queue"] else _queue_of(pod)
            return WaitingInQueue(queue, evidence=evidence)
        if _QUOTA_FREE.search(message):
            return None
    return None


def _reason_from_placeholders(pod: PendingPod, cluster: Cluster) -> PlaceholdersUnscheduled | None:
    """A member of a gang waits until each of the gang's placeholders has a node."""
    if not label_or_annotation(pod.raw, _TASK_GROUP_KEY) or _is_placeholder(pod.raw):
        return None
    application = label_or_annotation(pod.raw, *_APPLICATION_KEYS)
    placeholders = _placeholders(application, pod.ref.namespace, cluster)
    unscheduled = [placeholder for placeholder in placeholders if not placeholder["spec"].get("nodeName")]
    return PlaceholdersUnscheduled(application, len(placeholders), unscheduled) if unscheduled else None


def _is_placeholder(pod: Obj) -> bool:
    return bool(pod["metadata"]["name"].startswith("tg-") and label_or_annotation(pod, _TASK_GROUP_KEY))


def _placeholders(application: str, namespace: str, cluster: Cluster) -> list[Obj]:
    def group_by_application() -> dict[str, list[Obj]]:
        applications: dict[str, list[Obj]] = {}
        for pod in (objects_by_name(cluster, "Pod", namespace) or {}).values():
            if _is_placeholder(pod):
                applications.setdefault(label_or_annotation(pod, *_APPLICATION_KEYS), []).append(pod)
        return applications

    return cluster.memoize((_placeholders, namespace), group_by_application).get(application, [])
