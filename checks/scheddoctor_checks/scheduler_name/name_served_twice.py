"""Two different schedulers serve one name."""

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
    # Other schedulers shard on purpose. One that is meant for another name has its own finding.
    if (
        scheduler.is_platform_default
        or scheduler.intended_names
        or not (scheduler.active and scheduler.is_kube_scheduler)
    ):
        return
    for other in cluster.schedulers:
        shared = [name for name in scheduler.names if name in other.names]
        # Of two added schedulers, the one that is called after the name keeps it.
        keeps = other.is_platform_default or (other.name in shared, scheduler.ref) > (
            scheduler.name in shared,
            other.ref,
        )
        if other is scheduler or not (shared and other.active and keeps):
            continue
        rename: Edit = Manual(f"Take {listing(shared)} out of {scheduler.config.file or 'its flags'}.")
        if scheduler.names == (DEFAULT_SCHEDULER,) or (
            len(scheduler.names) == 1 and scheduler.name not in shared
        ):
            rename = SetConfig(scheduler, "schedulerName", scheduler.name)
        yield NAME_SERVED_TWICE.finding(
            scheduler,
            title=f'{scheduler.name} and {other.name} both serve "{listing(shared)}"',
            explanation="They share no lock, so they race for each of those pods.",
            evidence=[
                Evidence(str(each.ref), f"is active, and serves {listing(each.names)}")
                for each in (scheduler, other)
            ],
            fixes=[Fix(f"Give {scheduler.name} a name of its own.", rename)],
        )
