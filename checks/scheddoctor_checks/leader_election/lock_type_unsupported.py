"""The release rejects this type of leader lock."""

from collections.abc import Iterator

from scheddoctor.api import Cluster, Evidence, Finding, Fix, Rule, Scheduler, SetConfig, Stage, check

LOCK_TYPE_UNSUPPORTED = Rule(
    "lock-type-unsupported",
    """The release rejects this type of leader lock.

    Locks on Endpoints and ConfigMaps went in 1.24, and the types that bridged them
    to Leases in 1.28. The release inside the image decides. Use `leases`.
    """,
)
_TYPE = "leaderElection.resourceLock"


@check(LOCK_TYPE_UNSUPPORTED)
def lock_type(scheduler: Scheduler, cluster: Cluster) -> Iterator[Finding]:
    config, release = scheduler.config, scheduler.release
    written, refusals = config.get(_TYPE).value, scheduler.logged_at_exit("lock-type")
    elects = scheduler.is_kube_scheduler and config.get("leaderElection.leaderElect").value is not False
    rejected = written and elects and release.rejects(release.span("lock types", str(written)))
    if scheduler.has_started or not (rejected or (refusals and written != "leases")):
        return
    yield LOCK_TYPE_UNSUPPORTED.finding(
        scheduler,
        blocks=Stage.START,
        title=f"{scheduler.name} cannot start: it rejects the lock type {written or 'in its config'}",
        explanation=f"{scheduler.describe_image(starts_sentence=True)} does not elect a leader "
        "on that kind of object.",
        evidence=[Evidence.of_log(*line) for line in refusals[:1]],
        fixes=[Fix("Set leaderElection.resourceLock to leases.", SetConfig(scheduler, _TYPE, "leases"))],
    )
