"""The scheduler's release rejects the value of `leaderElection.resourceLock`."""

from collections.abc import Iterator

from scheddoctor.api import (
    Cluster,
    Evidence,
    Finding,
    Fix,
    LogMatch,
    Rule,
    Scheduler,
    SetConfig,
    Stage,
    check,
)
from scheddoctor_checks.summary import Summary

LOCK_TYPE_UNSUPPORTED = Rule(
    "lock-type-unsupported",
    """The release rejects this type of leader lock.

    Locks on Endpoints and ConfigMaps went in 1.24, and the types that bridged them
    to Leases in 1.28. The release inside the image decides. Use `leases`.
    """,
)
_RESOURCE_LOCK = "leaderElection.resourceLock"
_ADVICE = f"Set {_RESOURCE_LOCK} to leases."


@check(LOCK_TYPE_UNSUPPORTED)
def lock_type(scheduler: Scheduler, cluster: Cluster) -> Iterator[Finding]:
    if scheduler.has_started:
        return
    resource_lock = scheduler.config.get(_RESOURCE_LOCK).value
    errors = scheduler.find_in_exit_logs("lock-type")
    # If the config already says `leases`, the error is from before that change.
    rejected_in_log = bool(errors) and resource_lock != "leases"
    if not (rejected_in_log or _release_rejects(scheduler, resource_lock)):
        return
    yield LOCK_TYPE_UNSUPPORTED.finding(
        scheduler,
        blocks=Stage.START,
        title=f"{scheduler.name} {_problem(resource_lock)}",
        explanation=f"{scheduler.describe_image(starts_sentence=True)} does not elect a leader "
        "on that kind of object.",
        evidence=[Evidence.of_log(log, match) for log, match in errors[:1]],
        fixes=[Fix(_ADVICE, SetConfig(scheduler, _RESOURCE_LOCK, "leases"))],
    )


def from_log(match: LogMatch) -> Summary:
    """Words the finding for a `lock-type` line of a log without a pod. That signature captures no type."""
    return Summary(_problem(None), _ADVICE)


def _release_rejects(scheduler: Scheduler, resource_lock: object) -> bool:
    if not resource_lock or not scheduler.is_kube_scheduler:
        return False
    if scheduler.config.get("leaderElection.leaderElect").value is False:
        return False
    release = scheduler.release
    return release.rejects(release.range_of("lock types", str(resource_lock)))


def _problem(resource_lock: object) -> str:
    return f"cannot start: it rejects the lock type {resource_lock or 'in its config'}"
