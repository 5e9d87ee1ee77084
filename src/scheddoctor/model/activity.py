"""Works out whether a scheduler is doing work, from the pods that it has lately bound or rejected."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import pairwise
from statistics import median

from scheddoctor.evidence.reader import ClusterReader
from scheddoctor.kube.fields import is_terminating
from scheddoctor.kube.objects import Obj
from scheddoctor.model.instance import Instance
from scheddoctor.model.pending import UNBOUND, PendingPod, is_unanswered, scheduler_name_of
from scheddoctor.model.scheduling_results import (
    LONG_WAIT,
    Result,
    has_scheduling_error,
    results_in_events,
    results_in_logs,
    results_in_pods,
)
from scheddoctor.text.wording import duration

_RECENT = timedelta(minutes=10)
_RATE_WINDOW = timedelta(minutes=1)
# A scheduler that has pods to work on may be silent for a few of its usual gaps between results.
_GAPS_OF_SILENCE = 3
_MIN_SILENCE, _MAX_SILENCE = timedelta(seconds=15), timedelta(minutes=2)
_SHORTEST_MEASURABLE_WAIT = timedelta(seconds=2)
"""A pod's timestamps are in whole seconds."""
_MIN_RESULTS_FOR_RATE = 3
_RESULTS_TO_JUDGE = 10


@dataclass(frozen=True)
class Backlog:
    """The pods that wait for their turn, because a scheduler that works does not keep up with them."""

    size: int
    """How many pods have no result yet. This includes those outside the user's scope, if they can be read."""
    last_wait: timedelta
    """How long the last pod that had to wait for the scheduler waited."""
    results_per_minute: float | None
    """How many pods the scheduler binds or rejects in a minute. None if too few results could be read."""
    bound_per_minute: float | None
    """How many of those pods it binds."""
    longest_wait: timedelta
    lowest_priority: int
    """With `longest_wait`, this describes the last few pods that the scheduler handled."""

    def includes(self, pod: PendingPod) -> bool:
        """Whether the pod waits for its turn. If much newer pods of its priority had theirs, it does not."""
        is_outranked = pod.priority < self.lowest_priority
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
    """The running pod that the scheduler's newest event or log line came from, if there is one."""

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

    Results up to `since` do not count, because the scheduler has stopped or restarted after them.
    """
    now = reader.now
    since = max(since, now - _RECENT) if since else now - _RECENT
    own_pods = [pod for pod in pending if pod.scheduler_name in names]
    unbound = _unbound_pods(reader, names, own_pods)
    reported = [*results_in_events(reader, names, instances), *results_in_logs(instances)]
    reported = [result for result in reported if result.time > since]
    in_pods, can_measure = results_in_pods(reader, unbound, reported)
    # A pod has the API server's time of its result, so it replaces other reports of the same result.
    by_pod = {(each.pod, each.is_binding): each for each in (*reported, *in_pods) if each.time > since}
    results = sorted(by_pod.values(), key=lambda result: (result.time, result.pod))
    if not results:
        return Activity()
    reported_by = _newest_instance(reported)

    arrivals = [now - pod.age for pod in own_pods if pod.overdue or has_scheduling_error(pod.raw)]
    if not arrivals:  # No pod shows that the scheduler has stopped since.
        return Activity(True, results[-1], None, reported_by)
    delayed = _delayed_results(results, min(arrivals), now)
    if not _keeps_going(results, min(arrivals), now):
        # A scheduler that promptly handled a newer pod has not stopped at the pods that are left.
        got_past = any(each.created_at and each.created_at > max(arrivals) for each in results)
        return Activity(got_past and not delayed, results[-1], None, reported_by)
    backlog = _backlog(delayed, results if can_measure else [], unbound, now) if delayed else None
    return Activity(True, results[-1], backlog, reported_by)


def _newest_instance(results: list[Result]) -> Instance | None:
    newest = max((each for each in results if each.instance), key=lambda each: each.time, default=None)
    return newest.instance if newest else None


def _unbound_pods(reader: ClusterReader, names: Collection[str], in_scope: list[PendingPod]) -> list[Obj]:
    """A pod also waits behind the pods of other namespaces, so this looks beyond the user's scope."""
    everywhere = reader.list_optional("Pod", fields=UNBOUND) if any(pod.overdue for pod in in_scope) else None
    if everywhere is None:
        return [pod.raw for pod in in_scope]
    return [pod for pod in everywhere if scheduler_name_of(pod["spec"]) in names and not is_terminating(pod)]


def _keeps_going(results: list[Result], waiting_since: datetime, now: datetime) -> bool:
    """Whether results have come since pods began to wait, and have not stopped for longer than usual."""
    times = sorted({result.time for result in results if result.time > waiting_since})[-_RESULTS_TO_JUDGE:]
    if not times:
        return False
    gaps = [(later - earlier).total_seconds() for earlier, later in pairwise(times)]
    usual_gap = timedelta(seconds=median(gaps) if gaps else 0)
    return now - times[-1] <= min(max(_GAPS_OF_SILENCE * usual_gap, _MIN_SILENCE), _MAX_SILENCE)


def _delayed_results(results: list[Result], waiting_since: datetime, now: datetime) -> list[Result]:
    """Returns the latest results for which pods waited long. There are none if most came promptly."""
    long_wait = max(min(LONG_WAIT, (now - waiting_since) / 3), _SHORTEST_MEASURABLE_WAIT)
    # A pod that was rejected before it was bound has waited for a node, and not for the scheduler.
    rejected = {result.pod for result in results if not result.is_binding}
    latest = [
        result
        for result in results
        if result.created_at and not (result.is_binding and result.pod in rejected)
        if result.time >= waiting_since + long_wait  # Even a slow scheduler is quick for the first pods.
    ][-_RESULTS_TO_JUDGE:]
    delayed = [result for result in latest if result.wait >= long_wait]
    return delayed if 2 * len(delayed) >= len(latest) else []


def _backlog(delayed: list[Result], results: list[Result], unbound: list[Obj], now: datetime) -> Backlog:
    results_per_minute, bound_per_minute = _rates(results, now)
    return Backlog(
        size=sum(map(is_unanswered, unbound)),
        last_wait=delayed[-1].wait,
        results_per_minute=results_per_minute,
        bound_per_minute=bound_per_minute,
        longest_wait=max(result.wait for result in delayed),
        lowest_priority=min(result.priority for result in delayed),
    )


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
