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

SCHEDULER_OUT_OF_MEMORY = Rule(
    "scheduler-out-of-memory",
    """The scheduler is killed for its use of memory.

    It caches every pod, node and volume of the cluster, whichever scheduler they are
    for, so it grows with the cluster and not with its own work. Raise its limit.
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
        title = f"{scheduler.name} runs out of memory at its limit of {limit}"
        new_limit = _raised_limit(str(limit))
        fix = Fix(f"Raise the limit to {new_limit}.", SetContainer(scheduler, _LIMIT_PATH, new_limit))
    else:
        title = f"{scheduler.name} runs out of memory"
        step = Manual(f"It has no limit, so {instance.node} ran out. Request the memory that it uses.")
        fix = Fix("Give it room.", step)
    killed_ago = duration(_time_since_exit(instance, cluster))
    yield SCHEDULER_OUT_OF_MEMORY.finding(
        scheduler,
        blocks=Stage.START if instance.failure_log else None,
        title=title,
        explanation="It caches all of the cluster's pods, nodes and volumes, and so grows with the cluster.",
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
