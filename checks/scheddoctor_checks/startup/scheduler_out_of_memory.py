"""The scheduler is killed for its use of memory."""

from collections.abc import Iterator
from datetime import timedelta

from scheddoctor.api import (
    Cluster,
    Evidence,
    Finding,
    Fix,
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
_RECENT = timedelta(hours=1)
_LEAST_MIB = 512


def _raised(limit: str) -> str:
    try:
        size = quantity.value(limit)
    except ValueError:
        size = 0
    return f"{max(_LEAST_MIB, size * 4 >> 20)}Mi"


@check(SCHEDULER_OUT_OF_MEMORY)
def memory(scheduler: Scheduler, cluster: Cluster) -> Iterator[Finding]:
    def ago(ended: object) -> timedelta:
        return cluster.now - (parse_time(ended) or cluster.now)

    killed = [each for each in scheduler.current if each.last_exit.get("reason") == "OOMKilled"]
    killed = [each for each in killed if each.failure or ago(each.last_exit.get("finishedAt")) < _RECENT]
    if not killed:
        return
    instance, limit = killed[0], dig(scheduler.container, "resources", "limits", "memory")
    fix = Fix(
        "Give it room.",
        Manual(f"It has no limit, so {instance.node} ran out. Request the memory that it uses."),
    )
    if limit:
        raised = _raised(str(limit))
        fix = Fix(
            f"Raise the limit to {raised}.",
            SetContainer(scheduler, ("resources", "limits", "memory"), raised),
        )
    yield SCHEDULER_OUT_OF_MEMORY.finding(
        scheduler,
        blocks=Stage.START if instance.failure else None,
        title=f"{scheduler.name} runs out of memory" + (f" at its limit of {limit}" if limit else ""),
        explanation="It caches all of the cluster's pods, nodes and volumes, and so grows with the cluster.",
        evidence=[
            Evidence(
                str(instance.ref), f"OOMKilled {duration(ago(instance.last_exit.get('finishedAt')))} ago"
            )
        ],
        fixes=[fix],
    )
