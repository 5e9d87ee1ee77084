"""The check for a scheduler whose container is OOMKilled."""

from collections.abc import Iterator
from datetime import timedelta

from scheddoctor.api import (
    Cluster,
    Evidence,
    Finding,
    Fix,
    Instance,
    Manual,
    Rule,
    Scheduler,
    SetContainer,
    Stage,
    check,
    dig,
    duration,
    parse_time,
    quantity,
)
from scheddoctor_checks.common_fixes import describe_workload

SCHEDULER_OUT_OF_MEMORY = Rule(
    "scheduler-out-of-memory",
    """The scheduler was killed because it ran out of memory (OOMKilled).

    A scheduler caches every pod, node and volume in the cluster, including the pods
    of other schedulers. Its memory use therefore grows with the size of the
    cluster, even if it schedules only a few pods.

    Raise the container's memory limit. If the container has no limit, the node ran
    out of memory: set a memory request that covers what the scheduler uses.
    """,
)
# A container that has recovered is still reported for this long after it was killed.
_REPORT_KILL_FOR = timedelta(hours=1)
_LIMIT_PATH = ("resources", "limits", "memory")
_LIMIT_MULTIPLIER = 4
_MINIMUM_LIMIT_MIB = 512
_MIB = 2**20


@check(SCHEDULER_OUT_OF_MEMORY)
def memory(scheduler: Scheduler, cluster: Cluster) -> Iterator[Finding]:
    killed = [
        instance for instance in scheduler.current_instances if _was_oom_killed_lately(instance, cluster)
    ]
    if not killed:
        return
    instance = killed[0]
    if limit := dig(scheduler.container, *_LIMIT_PATH):
        title = f"{scheduler.name} was OOMKilled at its memory limit of {limit}"
        new_limit = _raised_limit(str(limit))
        summary = f"Raise the memory limit of {describe_workload(scheduler)} from {limit} to {new_limit}."
        fix = Fix(summary, SetContainer(scheduler, _LIMIT_PATH, new_limit))
    else:
        title = f"{scheduler.name} was OOMKilled: its node ran out of memory"
        step = Manual(
            f"The container has no memory limit, so node {instance.node} itself ran out of memory. "
            "Set resources.requests.memory to at least what the scheduler uses."
        )
        fix = Fix(f"Request enough memory for the scheduler in {describe_workload(scheduler)}.", step)
    killed_ago = duration(_time_since_exit(instance, cluster))
    yield SCHEDULER_OUT_OF_MEMORY.finding(
        scheduler,
        blocks=Stage.START if instance.failure_log else None,
        title=title,
        explanation="A scheduler caches every pod, node and volume in the cluster, so it needs more memory "
        "as the cluster grows.",
        evidence=[Evidence(str(instance.ref), f"OOMKilled {killed_ago} ago")],
        fixes=[fix],
    )


def _was_oom_killed_lately(instance: Instance, cluster: Cluster) -> bool:
    if instance.last_exit.get("reason") != "OOMKilled":
        return False
    return instance.failure_log is not None or _time_since_exit(instance, cluster) < _REPORT_KILL_FOR


def _time_since_exit(instance: Instance, cluster: Cluster) -> timedelta:
    return cluster.now - (parse_time(instance.last_exit.get("finishedAt")) or cluster.now)


def _raised_limit(limit: str) -> str:
    try:
        limit_bytes = quantity.value(limit)
    except ValueError:
        limit_bytes = 0
    return f"{max(_MINIMUM_LIMIT_MIB, limit_bytes * _LIMIT_MULTIPLIER // _MIB)}Mi"
