"""Several replicas run, and none waits for a leader."""

from collections.abc import Iterator

from scheddoctor.api import (
    Cluster,
    Edit,
    Evidence,
    Finding,
    Fix,
    Lease,
    Rule,
    Scheduler,
    SetConfig,
    SetFlag,
    check,
)
from scheddoctor_checks.common_fixes import own_lease

REPLICAS_WITHOUT_ELECTION = Rule(
    "replicas-without-election",
    """Several replicas run, and none waits for a leader.

    Each places the same pods from its own picture of the nodes. They overfill nodes,
    whose kubelets then refuse pods with `OutOfcpu`. Turn the election on, with a lock
    of its own.
    """,
)


def _turn_election_on(scheduler: Scheduler) -> list[Edit] | None:
    """None unless it is known to be off."""
    config = scheduler.config
    if not scheduler.is_kube_scheduler:
        flag, lock = scheduler.command.get("leader-elect"), scheduler.product and scheduler.product.lock
        is_off = lock and (flag.known_value if flag else lock["elects"]) is False
        return [SetFlag(scheduler, "leader-elect", "true")] if is_off else None
    if config.get("leaderElection.leaderElect").value is not False:
        return None
    namespace = config.get("leaderElection.resourceNamespace").value or "kube-system"
    lock_of_its_own = own_lease(scheduler, Lease.planned(config.lock_type, namespace, ""))
    turn_on = SetConfig(scheduler, "leaderElection.leaderElect", True)
    return [turn_on] if scheduler.is_platform_default else [turn_on, *lock_of_its_own]


@check(REPLICAS_WITHOUT_ELECTION)
def replicas_elect(scheduler: Scheduler, cluster: Cluster) -> Iterator[Finding]:
    copies = len(scheduler.instances) if scheduler.workload.static else scheduler.workload.replicas
    if copies < 2 or (edits := _turn_election_on(scheduler)) is None:
        return
    yield REPLICAS_WITHOUT_ELECTION.finding(
        scheduler,
        title=f"{copies} replicas of {scheduler.name} place pods at once, with no election",
        explanation="Each has its own picture of the nodes, so together they overfill them.",
        evidence=[Evidence(str(scheduler.config.file or scheduler.ref), "the election is off")],
        fixes=[Fix("Let them elect a leader.", *edits)],
    )
