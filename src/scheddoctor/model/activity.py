"""Works out whether a scheduler is doing work, from the pods that it has lately bound or rejected."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import pairwise
from statistics import median

from scheddoctor.evidence.reader import ClusterReader
from scheddoctor.kube.objects import Obj, Ref, condition, dig, parse_time
from scheddoctor.model.events import MAX_EVENTS, event_reporter, event_time, reporting_instance
from scheddoctor.model.extender import parse_failed_extender_call
from scheddoctor.model.instance import Instance
from scheddoctor.model.pending import (
    BOUND_AND_NOT_RUNNING,
    UNBOUND,
    PendingPod,
    is_unanswered,
    scheduler_name_of,
)
from scheddoctor.model.workload import Workload, owner_ref
from scheddoctor.text.wording import duration

_RECENT = timedelta(minutes=10)
_RATE_WINDOW = timedelta(minutes=1)
# A scheduler that has pods to work on may be silent for a few of its usual gaps between results.
_GAPS_OF_SILENCE = 3
_MIN_SILENCE, _MAX_SILENCE = timedelta(seconds=15), timedelta(minutes=2)
_LONG_WAIT = timedelta(seconds=10)
_MIN_RESULTS_FOR_RATE = 3
_RESULTS_TO_JUDGE = 10
_MAX_NAMESPACES = 3


@dataclass(frozen=True)
class Result:
    """A scheduler bound a pod, or found that no node fits it. An error, such as an extender's, is neither."""

    pod: Ref
    time: datetime
    is_binding: bool
    created_at: datetime | None = None
    """When the pod was created. An event does not say."""
    priority: int = 0
    reporter: str = ""
    """The `reportingInstance` of the event, which ends with the scheduler's hostname. A pod does not say."""


@dataclass(frozen=True)
class Backlog:
    """The pods that wait for their turn, because a scheduler that works does not keep up with them."""

    size: int
    """How many pods have no result yet. This includes those outside the user's scope, if they can be read."""
    last_wait: timedelta
    """How long the pod that the scheduler handled last had waited."""
    results_per_minute: float | None
    """How many pods the scheduler binds or rejects in a minute. None if too few results could be read."""
    bound_per_minute: float | None
    """How many of those pods it binds."""
    longest_wait: timedelta
    lowest_priority: int
    """With `longest_wait`, this describes the last few pods that the scheduler handled."""

    def includes(self, pod: PendingPod) -> bool:
        """Whether the pod waits for its turn. If much newer pods of its priority had theirs, it does not."""
        is_outranked = pod.raw["spec"].get("priority", 0) < self.lowest_priority
        return is_outranked or pod.age <= 2 * self.longest_wait + _MAX_SILENCE


@dataclass(frozen=True)
class Activity:
    """What a scheduler was seen to do in the last ten minutes."""

    working: bool = False
    """Whether it still binds or rejects pods. False proves nothing, because it may have had no pods."""
    last_result: Result | None = None
    backlog: Backlog | None = None
    """Its backlog, if it is working and the pods that it handles have all had to wait."""
    reported_by: Instance | None = None
    """The running pod that the scheduler's newest event came from, if there is one."""

    def describe(self, now: datetime) -> str:
        """Returns a phrase such as `last scheduled a pod 5s ago (shop/web)`, or "" if nothing was seen."""
        if self.last_result is None:
            return ""
        result = self.last_result
        action = "scheduled a pod" if result.is_binding else "found no node for a pod"
        return f"last {action} {duration(now - result.time)} ago ({result.pod.path})"


def observe_activity(
    reader: ClusterReader,
    names: Collection[str],
    pending: list[PendingPod],
    *,
    instances: Collection[Instance] = (),
    since: datetime | None = None,
) -> Activity:
    """Returns the activity under these scheduler names, or that of `instances` if their names are unknown.

    Results up to `since` do not count, because the scheduler has stopped or restarted after them. Every read
    here is optional: a result that cannot be read only leaves the scheduler unproven.
    """
    since = max(since or datetime.min.replace(tzinfo=reader.now.tzinfo), reader.now - _RECENT)
    own_pods = [pod for pod in pending if pod.scheduler_name in names]
    events = [result for result in _results_in_events(reader, names, instances) if result.time > since]
    unbound = _unbound_pods(reader, names, own_pods)
    in_pods = _results_in_pods(reader, names, unbound, events)
    # A pod has the API server's time of its result, so it replaces an event about the same result.
    by_pod = {
        (result.pod, result.is_binding): result for result in (*events, *in_pods) if result.time > since
    }
    results = sorted(by_pod.values(), key=lambda result: (result.time, result.pod))
    if not results:
        return Activity()
    arrivals = [reader.now - pod.age for pod in own_pods if pod.overdue]
    keeps_going = bool(arrivals) and _keeps_going(results, min(arrivals), reader.now)
    # A scheduler that got to a newer pod has not stopped at the pods that are overdue.
    got_past = not arrivals or any(
        result.created_at and result.created_at > max(arrivals) for result in results
    )
    backlog = _backlog(results, unbound, reader.now) if keeps_going else None
    is_caught_up = got_past and not (arrivals and _were_kept_waiting(results))
    return Activity(keeps_going or is_caught_up, results[-1], backlog, _newest_reporter(events, instances))


def _keeps_going(results: list[Result], waiting_since: datetime, now: datetime) -> bool:
    """Whether results have come since pods began to wait, and have not stopped for longer than usual."""
    times = [result.time for result in results if result.time > waiting_since][-_RESULTS_TO_JUDGE:]
    if not times:
        return False
    gaps = [(later - earlier).total_seconds() for earlier, later in pairwise(times)]
    usual_gap = timedelta(seconds=median(gaps) if gaps else 0)
    return now - times[-1] <= min(max(_GAPS_OF_SILENCE * usual_gap, _MIN_SILENCE), _MAX_SILENCE)


def _latest_waits(results: list[Result]) -> list[tuple[timedelta, int]]:
    """Returns how long each of the last pods had waited for its first result, with the pod's priority."""
    # A pod that was rejected before has waited for a node, and not for the scheduler.
    rejected = {result.pod for result in results if not result.is_binding}
    return [
        (result.time - result.created_at, result.priority)
        for result in results
        if result.created_at and not (result.is_binding and result.pod in rejected)
    ][-_RESULTS_TO_JUDGE:]


def _were_kept_waiting(results: list[Result]) -> bool:
    """Whether at least half of the pods that the scheduler handled last had waited long for it."""
    waits = _latest_waits(results)
    return bool(waits) and 2 * sum(wait >= _LONG_WAIT for wait, _ in waits) >= len(waits)


def _backlog(results: list[Result], unbound: list[Obj], now: datetime) -> Backlog | None:
    if not _were_kept_waiting(results):
        return None
    waits, priorities = zip(*_latest_waits(results), strict=True)
    size = sum(map(is_unanswered, unbound))
    return Backlog(size, waits[-1], *_rates(results, now), max(waits), min(priorities))


def _rates(results: list[Result], now: datetime) -> tuple[float | None, float | None]:
    """Returns the results in a minute, and the bindings among them."""
    if len(results) < _MIN_RESULTS_FOR_RATE:
        return None, None
    # The first results are left out, because a rate limiter lets a burst of requests through at once.
    window = min(_RATE_WINDOW, (now - results[0].time) * 0.75)
    window = max(window, now - results[-_MIN_RESULTS_FOR_RATE].time, timedelta(seconds=1))
    counted = [result for result in results if now - result.time <= window]
    minutes = window / timedelta(minutes=1)
    bound = sum(result.is_binding for result in counted)
    return len(counted) / minutes, bound / minutes


def _newest_reporter(events: list[Result], instances: Collection[Instance]) -> Instance | None:
    for event in sorted(events, key=lambda event: event.time, reverse=True):
        if instance := _instance_that_reported(event.reporter, instances):
            return instance
    return None


# Reading the results


def _results_in_events(
    reader: ClusterReader, names: Collection[str], instances: Collection[Instance]
) -> Iterator[Result]:
    for reason in ("FailedScheduling", "Scheduled"):
        for event in reader.list_optional("Event", fields=f"reason={reason}", limit=MAX_EVENTS) or []:
            name = event_reporter(event)
            hostname = reporting_instance(event).removeprefix(f"{name}-")
            is_own = name in names if names else _instance_that_reported(hostname, instances)
            if is_own and (reason == "Scheduled" or "nodes are" in event.get("message", "")):
                pod = Ref(
                    "Pod", *(dig(event, "involvedObject", key, default="") for key in ("namespace", "name"))
                )
                yield Result(pod, _time_received(event), reason == "Scheduled", reporter=hostname)


def _time_received(event: Obj) -> datetime:
    """Prefers the API server's clock to the scheduler's, which may be wrong. A repeat has only the latter."""
    is_repeat = event.get("series") or event.get("count", 1) > 1
    return (not is_repeat and parse_time(event["metadata"].get("creationTimestamp"))) or event_time(event)


def _instance_that_reported(hostname: str, instances: Collection[Instance]) -> Instance | None:
    return next((instance for instance in instances if hostname and instance.has_hostname(hostname)), None)


def _unbound_pods(reader: ClusterReader, names: Collection[str], in_scope: list[PendingPod]) -> list[Obj]:
    """A pod also waits behind the pods of other namespaces, so this looks beyond the user's scope."""
    everywhere = reader.list_optional("Pod", fields=UNBOUND) if in_scope else None
    if everywhere is None:
        return [pod.raw for pod in in_scope]
    return [pod for pod in everywhere if scheduler_name_of(pod["spec"]) in names]


def _results_in_pods(
    reader: ClusterReader, names: Collection[str], unbound: list[Obj], events: list[Result]
) -> Iterator[Result]:
    """Events are dropped under load, and a list of them may be cut short. A pod's condition is always set."""
    if not names:
        return
    waiting = [pod for pod in unbound if is_unanswered(pod)]
    in_events = {event.pod for event in events if event.is_binding}
    owners = {owner_ref(pod) for pod in waiting}
    for pod in (*unbound, *_bound_pods(reader, waiting, events)):
        scheduled = condition(pod, "PodScheduled") or {}
        time = parse_time(scheduled.get("lastTransitionTime"))
        created_at = parse_time(pod["metadata"].get("creationTimestamp"))
        if not time or not created_at or scheduler_name_of(pod["spec"]) not in names:
            continue
        is_binding = scheduled.get("status") == "True"
        if is_binding:
            # The kubelet sets the same condition on a pod that was created with a nodeName.
            counts = (
                Ref.of(pod) in in_events or owner_ref(pod) in owners or _was_bound_late(pod, time, created_at)
            )
        else:
            # Older releases give an extender's error the same reason.
            is_error = parse_failed_extender_call(scheduled.get("message", ""))
            counts = scheduled.get("reason") == "Unschedulable" and not is_error
        if counts:
            yield Result(Ref.of(pod), time, is_binding, created_at, pod["spec"].get("priority", 0))


def _was_bound_late(pod: Obj, bound_at: datetime, created_at: datetime) -> bool:
    return bound_at - created_at >= _LONG_WAIT and not Workload(pod).is_static_pod


def _bound_pods(reader: ClusterReader, waiting: list[Obj], events: list[Result]) -> Iterable[Obj]:
    """Reads the few namespaces in which the scheduler has most to do, because all pods would be too many."""
    if not waiting:
        return []
    busiest = Counter(Ref.of(pod).namespace for pod in waiting)
    newest = sorted(events, key=lambda event: event.time, reverse=True)[:1]
    namespaces = [event.pod.namespace for event in newest]
    namespaces += sorted(busiest, key=lambda namespace: (-busiest[namespace], namespace))
    waited_for = sorted({scheduler_name_of(pod["spec"]) for pod in waiting})
    lists = [("", BOUND_AND_NOT_RUNNING)] + [
        (namespace, f"spec.nodeName!=,spec.schedulerName={name}")
        for namespace in list(dict.fromkeys(namespaces))[:_MAX_NAMESPACES]
        for name in waited_for
    ]
    found = reader.gather(lambda each: reader.list_optional("Pod", each[0], fields=each[1]), lists)
    return [pod for pods in found for pod in pods or []]
