"""A scheduler works, but pods arrive faster than it schedules them."""

from collections.abc import Iterator
from datetime import timedelta

from scheddoctor.api import (
    Backlog,
    Cluster,
    Evidence,
    Finding,
    PendingPod,
    Ref,
    Rule,
    Scheduler,
    check,
    count,
    duration,
)
from scheddoctor_checks.queues.pod_waits import WAIT_READS, pods_without_wait_reason
from scheddoctor_checks.scheduler_name.backlog_causes import find_cause, unknown_cause_without_pod

SCHEDULER_BACKLOG = Rule(
    "scheduler-backlog",
    """A scheduler is working, but is too slow for the pods that wait for it.

    A pod that waits for its turn has no condition and no event, so it looks as if
    the scheduler were down. But this scheduler has just bound or rejected other
    pods, which had waited too. The finding is a warning if the backlog will clear
    within 15 minutes at the present rate, and is otherwise critical.

    Each binding is a request to the API server, so a scheduler binds at most
    `clientConnection.qps` pods a second. The default is 50. `--kube-api-qps` sets
    the same limit, but is ignored with `--config`. A scheduler also calls its
    extenders for one pod at a time, so an extender that takes two seconds limits it
    to 30 pods a minute.

    Raise the limit, or make the extender faster. A restart alone does not help.
    """,
)
_TOLERABLE_TIME_TO_CLEAR = timedelta(minutes=15)


@check(SCHEDULER_BACKLOG, reads=WAIT_READS)
def backlogs(cluster: Cluster) -> Iterator[Finding]:
    waiting: dict[Scheduler | str, list[PendingPod]] = {
        scheduler: [pod for pod in scheduler.waiting if pod.scheduler_name in scheduler.names]
        for scheduler in cluster.schedulers
    }
    for scheduler, pods in (*waiting.items(), *cluster.pods_without_scheduler().items()):
        if any(pod.overdue for pod in pods) and (backlog := cluster.activity(scheduler).backlog):
            in_line = [pod for pod in pods_without_wait_reason(pods, cluster) if backlog.includes(pod)]
            if any(pod.overdue for pod in in_line):
                size = max(backlog.size - (len(pods) - len(in_line)), len(in_line))
                yield _finding(scheduler, backlog, in_line, size, cluster)


def _finding(
    scheduler: Scheduler | str, backlog: Backlog, pods: list[PendingPod], size: int, cluster: Cluster
) -> Finding:
    subject: Scheduler | Ref
    if isinstance(scheduler, Scheduler):
        subject, cause = scheduler, find_cause(scheduler, backlog, pods, cluster)
    else:
        subject, cause = Ref("Scheduler", "", scheduler), unknown_cause_without_pod(scheduler, cluster)
    rate = backlog.results_per_minute or cause.most_per_minute
    time_to_clear = timedelta(minutes=size / rate) if rate else None
    sentences = [_describe_rate(subject.name, backlog, cause.most_per_minute)]
    if time_to_clear is not None:
        sentences.append(
            f"At that rate the backlog will clear in about {duration(time_to_clear)}, if no more pods arrive."
        )
    if size > len(pods):
        sentences.append(f"{size - len(pods)} of the waiting pods are outside the scope of this report.")
    progress = (
        f"{cluster.activity(scheduler).describe(cluster.now)}; "
        f"pods now wait about {duration(backlog.last_wait)} for their turn"
    )
    is_tolerable = time_to_clear is not None and time_to_clear <= _TOLERABLE_TIME_TO_CLEAR
    return SCHEDULER_BACKLOG.finding(
        subject,
        pods=pods,
        severity="warning" if is_tolerable else "critical",
        confidence="confirmed" if cause.is_confirmed else "likely",
        title=f"{subject.name} is working, but slowly: it has a backlog of {count(size, 'pod')}",
        explanation=" ".join([*sentences, cause.explanation]),
        evidence=[Evidence(subject.name, progress), *cause.evidence],
        fixes=cause.fixes,
    )


def _describe_rate(name: str, backlog: Backlog, most_per_minute: float | None) -> str:
    if backlog.results_per_minute is None or backlog.bound_per_minute is None:
        if most_per_minute:
            return f"{name} can bind at most {_pods_a_minute(most_per_minute)}."
        return f"Too few of the pods that {name} has bound could be read to measure its rate."
    sentence = f"{name} binds about {_pods_a_minute(backlog.bound_per_minute)}"
    if rejected := round(backlog.results_per_minute - backlog.bound_per_minute):
        sentence += f", and finds no node for {rejected} more"
    return f"{sentence}."


def _pods_a_minute(rate: float) -> str:
    return f"{rate:.1f} pods a minute" if 0 < rate < 1 else f"{count(round(rate), 'pod')} a minute"
