"""The check for two different schedulers that both serve one `schedulerName`."""

from collections.abc import Iterator

from scheddoctor.api import (
    Cluster,
    Evidence,
    Finding,
    Fix,
    Manual,
    Rule,
    Scheduler,
    SetConfig,
    check,
)
from scheddoctor_checks.scheduler_name.name_request import quoted_names
from scheddoctor_checks.setting_wording import describe_setting

NAME_SERVED_TWICE = Rule(
    "name-served-twice",
    """Two different schedulers handle the same schedulerName.

    Both schedulers try to schedule every pod that has this `schedulerName`, and the
    faster one wins. A pod can therefore be scheduled without the rules that were
    meant for it. This often happens because a second scheduler has no
    `schedulerName` in its config, and so uses the name `default-scheduler`.

    Give each scheduler a different `schedulerName`.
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
        title=f"{scheduler.name} and {other.name} both handle schedulerName {quoted_names(shared_names)}",
        explanation="The two schedulers do not share a Lease, so both are active. They race to schedule "
        "the same pods, and either scheduler's rules may be applied.",
        evidence=[
            Evidence(str(each.ref), f"is active, and handles schedulerName {quoted_names(each.names)}")
            for each in (scheduler, other)
        ],
        fixes=[_rename(scheduler, other, shared_names)],
    )


def _rename(scheduler: Scheduler, other: Scheduler, shared_names: list[str]) -> Fix:
    new_name = next(iter(scheduler.intended_names), scheduler.name)
    purpose = f"so that only {other.name} handles {quoted_names(shared_names)}"
    if len(scheduler.names) == 1 and new_name not in other.names:
        setting = describe_setting(
            scheduler, "schedulerName", new_name, meaning="the scheduler's configured name"
        )
        return Fix(f"Set {setting}, {purpose}.", SetConfig(scheduler, "schedulerName", new_name))
    where = scheduler.config.file or f"the flags of {scheduler.ref}"
    return Fix(
        f"Change the schedulerName of {scheduler.name}, {purpose}.",
        Manual(f"In {where}, rename or remove {quoted_names(shared_names)}. Then restart {scheduler.name}."),
    )
