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
from scheddoctor_checks.setting_wording import describe_setting
from scheddoctor_checks.summary import Summary

LOCK_TYPE_UNSUPPORTED = Rule(
    "lock-type-unsupported",
    """The scheduler's version does not support its resourceLock.

    Kubernetes 1.24 removed the `resourceLock` types `endpoints` and `configmaps`,
    and 1.28 removed `endpointsleases` and `configmapsleases`. What counts is the
    kube-scheduler version in the image, not the version of the cluster.

    Set `leaderElection.resourceLock` to `leases`.
    """,
)
_RESOURCE_LOCK = "leaderElection.resourceLock"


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
    setting = describe_setting(scheduler, _RESOURCE_LOCK, "leases", meaning="the leader election lock type")
    yield LOCK_TYPE_UNSUPPORTED.finding(
        scheduler,
        blocks=Stage.START,
        title=f"{scheduler.name} {_problem(resource_lock)}",
        explanation=f"The kube-scheduler in {scheduler.describe_image()} does not support this type of "
        "leader election lock, so it exits at startup.",
        evidence=[Evidence.of_log(log, match) for log, match in errors[:1]],
        fixes=[Fix(f"Set {setting}.", SetConfig(scheduler, _RESOURCE_LOCK, "leases"))],
    )


def from_log(match: LogMatch) -> Summary:
    """Words the finding for a `lock-type` line of a log without a pod. That signature captures no type."""
    return Summary(_problem(None), f"Set {_RESOURCE_LOCK} to leases in the scheduler's config.")


def _release_rejects(scheduler: Scheduler, resource_lock: object) -> bool:
    if not resource_lock or not scheduler.is_kube_scheduler:
        return False
    if scheduler.config.get("leaderElection.leaderElect").value is False:
        return False
    release = scheduler.release
    return release.rejects(release.range_of("lock types", str(resource_lock)))


def _problem(resource_lock: object) -> str:
    value = f'resourceLock "{resource_lock}"' if resource_lock else "the configured resourceLock"
    return f"cannot start: its version does not support {value}"
