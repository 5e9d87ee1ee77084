"""The check for two different schedulers that both serve one `schedulerName`."""

from collections.abc import Iterator

from scheddoctor.api import (
    DEFAULT_SCHEDULER,
    Cluster,
    Edit,
    Evidence,
    Finding,
    Fix,
    Manual,
    Rule,
    Scheduler,
    SetConfig,
    check,
    listing,
)

NAME_SERVED_TWICE = Rule(
    "name-served-twice",
    """Two different schedulers serve one name.

    Both take every pod that asks for it, and the faster one wins, so a pod may miss
    the rules that it was meant for. A second scheduler with no `schedulerName` in its
    config serves `default-scheduler`.
    """,
)


@check(NAME_SERVED_TWICE)
def unique_names(scheduler: Scheduler, cluster: Cluster) -> Iterator[Finding]:
    """Report a name conflict on the scheduler that should give the name up."""
    # Schedulers other than kube-scheduler may share a name on purpose, to shard its pods.
    if scheduler.is_platform_default or not (scheduler.active and scheduler.is_kube_scheduler):
        return
    for other in cluster.schedulers:
        if other is scheduler or not other.active:
            continue
        shared_names = [name for name in scheduler.names if name in other.names]
        if shared_names and _should_give_way(scheduler, other, shared_names):
            yield _build_finding(scheduler, other, shared_names)


def _should_give_way(scheduler: Scheduler, other: Scheduler, shared_names: list[str]) -> bool:
    """Return whether `other` has the better claim to the names.

    The cluster's own scheduler comes first, then a workload that is called after one of the names. The order
    of the two refs breaks a tie.
    """
    if other.is_platform_default:
        return True
    if (other.name in shared_names) != (scheduler.name in shared_names):
        return other.name in shared_names
    return other.ref < scheduler.ref


def _build_finding(scheduler: Scheduler, other: Scheduler, shared_names: list[str]) -> Finding:
    return NAME_SERVED_TWICE.finding(
        scheduler,
        # The static pods of one scheduler on several control-plane nodes share a name, and make one finding.
        key=(other.name, tuple(shared_names)),
        title=f'{scheduler.name} and {other.name} both serve "{listing(shared_names)}"',
        explanation="They share no lock, so they race for each of those pods.",
        evidence=[
            Evidence(str(rival.ref), f"is active, and serves {listing(rival.names)}")
            for rival in (scheduler, other)
        ],
        fixes=[Fix(f"Give {scheduler.name} a name of its own.", _edit_to_rename(scheduler, shared_names))],
    )


def _edit_to_rename(scheduler: Scheduler, shared_names: list[str]) -> Edit:
    can_take_workload_name = len(scheduler.names) == 1 and scheduler.name not in shared_names
    if can_take_workload_name or scheduler.names == (DEFAULT_SCHEDULER,):
        return SetConfig(scheduler, "schedulerName", next(iter(scheduler.intended_names), scheduler.name))
    return Manual(f"Take {listing(shared_names)} out of {scheduler.config.file or 'its flags'}.")
