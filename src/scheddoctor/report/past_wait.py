"""Says how long a target's pod waited before it was scheduled, and why."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from scheddoctor.kube.objects import Obj, Ref, condition, dig, parse_time
from scheddoctor.kube.selectors import format_selector, label_selector
from scheddoctor.model.cluster import Cluster
from scheddoctor.model.events import MAX_EVENTS, event_time
from scheddoctor.model.workload import Workload
from scheddoctor.text.wording import duration

_SHORTEST_WAIT = timedelta(seconds=10)
_EVENT_TTL = timedelta(hours=1)
"""The API server's default for --event-ttl."""
_MAX_MESSAGE_LENGTH = 300


@dataclass(frozen=True)
class _Wait:
    pod: Obj
    start: datetime
    end: datetime

    @property
    def length(self) -> timedelta:
        return self.end - self.start


def describe_past_wait(target: Workload, cluster: Cluster) -> list[str]:
    """Returns sentences about the target's pod that waited longest. There are none if no pod waited long."""
    shortest = max(_SHORTEST_WAIT, timedelta(seconds=cluster.pending_for))
    waits = [wait for pod in _pods_of(target, cluster) if (wait := _wait_of(pod)) and wait.length >= shortest]
    if target.ref.kind != "Pod":  # A workload's old pods say little about why the user asks now.
        waits = [wait for wait in waits if cluster.now - wait.end < _EVENT_TTL]
    if not waits:
        return []
    wait = max(waits, key=lambda wait: wait.length)
    sentence = (
        f"{Ref.of(wait.pod)} waited {duration(wait.length)} to be scheduled, "
        f"until {duration(cluster.now - wait.end)} ago."
    )
    if len(waits) > 1:
        sentence += f" It waited longest of the {len(waits)} pods of {target.ref} that had to wait."
    return [sentence, _reason(wait, cluster)]


def _pods_of(target: Workload, cluster: Cluster) -> list[Obj]:
    if target.ref.kind == "Pod":
        return [target.raw]
    selector = label_selector(dig(target.raw, "spec", "selector"))
    if not selector or cluster.pending:  # The findings on the pods that still wait say more.
        return []
    pods = cluster.list_optional("Pod", target.ref.namespace, labels=format_selector(*selector))
    return [pod for pod in pods or [] if target.owns(pod)]


def _wait_of(pod: Obj) -> _Wait | None:
    scheduled = condition(pod, "PodScheduled")
    start = parse_time(pod["metadata"].get("creationTimestamp"))
    end = parse_time(dig(scheduled, "lastTransitionTime"))
    if not start or not end or dig(scheduled, "status") != "True" or Workload(pod).is_static_pod:
        return None
    return _Wait(pod, start, end)


def _reason(wait: _Wait, cluster: Cluster) -> str:
    ref, uid = Ref.of(wait.pod), wait.pod["metadata"].get("uid")
    fields = f"involvedObject.kind=Pod,involvedObject.name={ref.name}"
    found = cluster.list_optional("Event", ref.namespace, fields=fields, limit=MAX_EVENTS)
    if found is None:
        return "Its events could not be read, so the reason is unknown."
    # A StatefulSet's earlier pod had the same name.
    events = [event for event in found if not uid or dig(event, "involvedObject", "uid", default=uid) == uid]
    failures = sorted(
        (event for event in events if event.get("reason") == "FailedScheduling"), key=event_time
    )
    if failures:
        return _describe_failures(failures, wait)
    if not any(event.get("reason") == "Scheduled" for event in events):
        if cluster.evidence.has_partial_lists:
            return "The files have none of its scheduling events, so the reason is unknown."
        return "Its scheduling events have expired, so the reason is unknown. By default they last an hour."
    if cluster.now - wait.start > _EVENT_TTL:
        return "The events from the start of the wait have expired, and the later ones give no reason."
    return (
        "The scheduler reported no failure. So the pod was held by a scheduling gate, a claim or a queue, "
        "or the scheduler was busy or not running."
    )


def _describe_failures(failures: list[Obj], wait: _Wait) -> str:
    """Quotes the reason that applied for longest. The last one may be only that a new node was not ready."""
    starts = [_first_seen(event) for event in failures]
    spans: dict[str, timedelta] = {}
    ordered = sorted(zip(starts, map(_message, failures), strict=True))
    for (start, message), (end, _) in zip(ordered, [*ordered[1:], (wait.end, "")], strict=True):
        spans[message] = spans.get(message, timedelta()) + end - start
    message = max(spans, key=lambda message: spans[message])
    span = min(max(spans[message], timedelta(seconds=1)), wait.length)
    when = "For most of that time" if span * 2 > wait.length else f"For {duration(span)} of that time"
    return f'{when}, the scheduler reported: "{message}".'


def _first_seen(event: Obj) -> datetime:
    return parse_time(event.get("eventTime")) or parse_time(event.get("firstTimestamp")) or event_time(event)


def _message(event: Obj) -> str:
    """Leaves out what kube-scheduler adds about the steps that it tried after no node fitted."""
    message = str(event.get("message", "")).partition(" preemption: ")[0]
    message = message.removesuffix(" no new claims to deallocate,").rstrip("., ")
    return message if len(message) <= _MAX_MESSAGE_LENGTH else f"{message[:_MAX_MESSAGE_LENGTH]}..."
