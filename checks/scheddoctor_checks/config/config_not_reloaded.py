"""The config changed after the scheduler started."""

from collections.abc import Iterator

from scheddoctor.api import (
    Cluster,
    Edit,
    Evidence,
    Finding,
    Fix,
    Grant,
    Restart,
    Rule,
    Scheduler,
    Stage,
    check,
    duration,
)

CONFIG_NOT_RELOADED = Rule(
    "config-not-reloaded",
    """The scheduler's ConfigMap changed after the scheduler started.

    kube-scheduler reads its config only at startup. When the ConfigMap changes, the
    mounted file is updated, but the running process keeps the old settings. The new
    settings take effect at the next restart, which may come at an unexpected time.

    Restart the scheduler to apply the change.
    """,
)


@check(CONFIG_NOT_RELOADED)
def reload(scheduler: Scheduler, cluster: Cluster) -> Iterator[Finding]:
    files = [file for file in (scheduler.config.file, scheduler.policy) if file]
    changes = [(file.changed_at, file) for file in files if file.changed_at]
    if not scheduler.instances_with_old_config or not changes:
        return
    changed_at, file = max(changes, key=lambda change: change[0])
    instance = scheduler.instances_with_old_config[0]
    started_at = instance.started_at or cluster.now
    pods_are_stuck = any(pod.overdue for pod in scheduler.waiting)
    yield CONFIG_NOT_RELOADED.finding(
        scheduler,
        blocks=Stage.LEAD if pods_are_stuck else None,
        pods=scheduler.waiting if pods_are_stuck else (),
        # The time of a change does not show what changed. It may have been only a label.
        severity=None if pods_are_stuck else "info",
        confidence="likely" if pods_are_stuck else "possible",
        title=f"{scheduler.name} has not restarted since its ConfigMap changed",
        explanation="kube-scheduler reads its config only at startup, so it still runs with the settings "
        "from before the change.",
        evidence=[
            Evidence(str(file), f"changed {duration(cluster.now - changed_at)} ago"),
            Evidence(str(instance.ref), f"started {duration(cluster.now - started_at)} ago"),
        ],
        fixes=[
            Fix(
                f"Restart {scheduler.name}, so that it reads {file} again.",
                Restart(scheduler),
                *_grant_new_lease(scheduler),
            )
        ],
    )


def _grant_new_lease(scheduler: Scheduler) -> list[Edit]:
    """If the new config names another Lease, the scheduler needs permission to use that after the restart."""
    current, configured = scheduler.lease, scheduler.config.lease_key
    if not current or not configured or configured == (current.ref.namespace, current.ref.name):
        return []
    namespace, name = configured
    return [Grant(scheduler, current.required_permissions(namespace=namespace, name=name))]
