"""Finds out why a scheduler is slow, for `scheduler-backlog`."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

from scheddoctor.api import (
    Backlog,
    Cluster,
    Edit,
    Evidence,
    Extender,
    Fix,
    Inspect,
    Manual,
    PendingPod,
    Restart,
    Scheduler,
    SetConfig,
    listing,
)
from scheddoctor_checks.common_fixes import show_log
from scheddoctor_checks.setting_wording import describe_setting

_QPS, _BURST = "clientConnection.qps", "clientConnection.burst"
_DEFAULT_QPS = 50
_THROTTLING_IS_RECENT = timedelta(minutes=2)
_SHARE_OF_LIMIT = 0.7
"""A scheduler that reaches this share of its rate limit is held back by that limit."""
_SLOW_SECONDS_PER_POD = 0.2
"""kube-scheduler's own plugins take less than this for a pod, even on a large cluster."""
_LOOPBACK_HOSTS = ("localhost", "127.0.0.1", "::1")


@dataclass(frozen=True)
class BacklogCause:
    explanation: str
    fixes: Sequence[Fix]
    evidence: Sequence[Evidence] = ()
    is_confirmed: bool = False
    most_per_minute: float | None = None
    """The most pods that the scheduler can bind in a minute, if the cause sets a limit."""


def find_cause(
    scheduler: Scheduler, backlog: Backlog, pods: list[PendingPod], cluster: Cluster
) -> BacklogCause:
    return (
        _rate_limit(scheduler, backlog, cluster)
        or _slow_extender(scheduler, backlog, pods)
        or _unknown_cause(scheduler)
    )


def unknown_cause_without_pod(name: str, cluster: Cluster) -> BacklogCause:
    hint = cluster.hidden_scheduler_hint() if cluster.hidden_scheduler(name).built_in else None
    where_to_look = hint or f"Look for the log on the machine or service that runs {name}"
    return BacklogCause(
        f"No pod was found for {name}, so scheddoctor cannot read its log or its settings.",
        [
            Fix(
                f'Search the log of {name} for "client-side throttling". If that is there, raise {_QPS} in '
                "its config file, or --kube-api-qps if it has no config file.",
                Manual(f"{where_to_look}."),
            )
        ],
    )


def _unknown_cause(scheduler: Scheduler) -> BacklogCause:
    look_further = Manual(
        f"Also check whether {scheduler.name} gets enough CPU, and whether the API server or an admission "
        "webhook for pods/binding is slow."
    )
    leader = scheduler.leader
    return BacklogCause(
        "Nothing that scheddoctor could read shows what limits the rate.",
        [
            Fix(
                f"Read the log of {leader.ref if leader else scheduler.name} to see what it waits for.",
                look_further,
                *([show_log(leader)] if leader else []),
            )
        ],
    )


# The client's rate limit


def _rate_limit(scheduler: Scheduler, backlog: Backlog, cluster: Cluster) -> BacklogCause | None:
    qps, logged = _qps_in_effect(scheduler), _throttled_requests(scheduler, cluster)
    rate = backlog.results_per_minute
    is_at_limit = qps is not None and rate is not None and rate >= _SHARE_OF_LIMIT * 60 * qps
    if not (logged or is_at_limit):
        return None
    explanation = "The scheduler limits the rate of its own requests to the API server"
    if qps is not None:
        is_flag = scheduler.config.file is None
        explanation += f": {'--kube-api-qps' if is_flag else _QPS} is {qps:g}"
        explanation += (
            ", which is the default" if qps == _DEFAULT_QPS else f", and the default is {_DEFAULT_QPS}"
        )
    explanation += ". Each binding is one request."
    if scheduler.is_kube_scheduler and scheduler.config.file and scheduler.command.get("kube-api-qps"):
        explanation += " --kube-api-qps has no effect, because the scheduler runs with --config."
    return BacklogCause(
        explanation,
        [_raise_limit(scheduler, qps)],
        logged,
        is_confirmed=bool(logged),
        most_per_minute=qps and 60 * qps,
    )


def _qps_in_effect(scheduler: Scheduler) -> float | None:
    """Returns None if the limit is unknown, or is turned off by a negative value."""
    if not scheduler.is_kube_scheduler or scheduler.leader in scheduler.instances_with_old_config:
        return None
    try:
        qps = float(scheduler.config.get(_QPS).value) or _DEFAULT_QPS
    except (TypeError, ValueError):
        return None
    return qps if 0 < qps < math.inf else None


def _throttled_requests(scheduler: Scheduler, cluster: Cluster) -> list[Evidence]:
    """Cites the leader's log. A standby is throttled too while it starts, but that delays no pod."""
    leader = scheduler.leader
    if leader is None:
        return []
    recent = [
        match
        for match in leader.log.find("write-throttled")
        if match.line.time is None or cluster.now - match.line.time < _THROTTLING_IS_RECENT
    ]
    recent.sort(key=lambda match: "/binding" not in match.line.message)
    return [Evidence.of_log(leader.log, match) for match in recent[:1]]


def _raise_limit(scheduler: Scheduler, qps: float | None) -> Fix:
    if not scheduler.is_kube_scheduler:
        return Fix(
            f"Raise the limit that {scheduler.name} puts on its requests to the API server.",
            Manual("Look for the setting in its documentation. It is often called --kube-api-qps."),
        )
    if scheduler.leader in scheduler.instances_with_old_config:
        return Fix(
            f"Check {_QPS} in {scheduler.config.file}, and restart {scheduler.name}, which started before "
            "that config last changed.",
            Restart(scheduler),
        )
    new_qps = _DEFAULT_QPS if qps and qps <= _DEFAULT_QPS / 2 else 2 * math.ceil(max(qps or 0, _DEFAULT_QPS))
    summary = f"Set {describe_setting(scheduler, _QPS, str(new_qps), meaning='--kube-api-qps')}"
    edits: list[Edit] = [SetConfig(scheduler, _QPS, new_qps)]
    burst = str(scheduler.config.get(_BURST).value)
    if not (burst.isdigit() and int(burst) >= 2 * new_qps):
        summary += f", and the burst to {2 * new_qps}"
        edits.append(SetConfig(scheduler, _BURST, 2 * new_qps))
    return Fix(f"{summary}.", *edits)


# Extenders


def _slow_extender(scheduler: Scheduler, backlog: Backlog, pods: list[PendingPod]) -> BacklogCause | None:
    """A scheduler logs nothing about a slow call that succeeds, so the extender is found by elimination."""
    rate = backlog.results_per_minute
    if not rate or 60 / rate < _SLOW_SECONDS_PER_POD:
        return None
    extenders = [extender for extender in scheduler.extenders if _delays(extender, pods)]
    if not extenders:
        return None
    which = f"the extender{'s' if len(extenders) > 1 else ''} at {listing(each.url for each in extenders)}"
    explanation = (
        f"The scheduler handles one pod at a time, and takes about {60 / rate:.1f}s for each. "
        f"For each pod it waits for {which}, which is the likely cause."
    )
    fixes = [
        Fix(
            f"Find out why {which} is slow, and make it answer faster.",
            _extender_log(scheduler, extenders[0]),
        )
    ]
    if unrestricted := [extender.url for extender in extenders if not extender.managed_resources]:
        fixes.append(
            Fix(
                "If only some pods need the extender, have the scheduler call it only for those.",
                Manual(
                    f"Add managedResources to the entry for {listing(unrestricted)} in {extenders[0].file}, "
                    "with the resources that those pods request. Then restart the scheduler."
                ),
            )
        )
    return BacklogCause(explanation, fixes)


def _delays(extender: Extender, pods: list[PendingPod]) -> bool:
    """A bind call runs in the background, so it does not hold up the next pod."""
    is_in_cycle = extender.options.get("filterVerb") or extender.options.get("prioritizeVerb")
    return bool(is_in_cycle) and any(extender.handles(pod.raw["spec"]) for pod in pods)


def _extender_log(scheduler: Scheduler, extender: Extender) -> Edit:
    leader = scheduler.leader
    if leader and extender.host in _LOOPBACK_HOSTS and len(leader.pod["spec"]["containers"]) > 1:
        pod = leader.ref
        return Inspect(["kubectl", "-n", pod.namespace, "logs", pod.name, "--all-containers", "--tail=50"])
    return Manual(
        f"Check the log and the CPU use of whatever listens on port {extender.port} at {extender.host}."
    )
