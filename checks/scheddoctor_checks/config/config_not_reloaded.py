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
    """The config changed after the scheduler started.

    kube-scheduler reads its config once. The file in its pod changes with the
    ConfigMap, but the process keeps the old settings until it restarts, perhaps at a
    bad moment. Restart it.
    """,
)


@check(CONFIG_NOT_RELOADED)
def reload(scheduler: Scheduler, cluster: Cluster) -> Iterator[Finding]:
    files = [file for file in (scheduler.config.file, scheduler.policy) if file and file.changed_at]
    if not scheduler.instances_with_old_config or not files:
        return
    file, instance = (
        max(files, key=lambda each: each.changed_at or cluster.now),
        scheduler.instances_with_old_config[0],
    )
    changed, started = (
        duration(cluster.now - (moment or cluster.now)) for moment in (file.changed_at, instance.started_at)
    )
    edits: list[Edit] = [Restart(scheduler)]
    lease, lock = scheduler.lease, scheduler.config.lease_key
    if lease and lock and lock != (lease.ref.namespace, lease.ref.name):
        edits.append(Grant(scheduler, lease.accesses(namespace=lock[0], name=lock[1])))
    stuck = any(pod.overdue for pod in scheduler.waiting)
    yield CONFIG_NOT_RELOADED.finding(
        scheduler,
        blocks=Stage.LEAD if stuck else None,
        pods=scheduler.waiting if stuck else (),
        # The time of a change does not say what changed: it may have been a label.
        severity=None if stuck else "info",
        confidence="likely" if stuck else "possible",
        title=f"{scheduler.name} has not restarted since its config's ConfigMap changed",
        explanation="It reads its config only when it starts, so it runs with the old settings.",
        evidence=[
            Evidence(str(file), f"changed {changed} ago"),
            Evidence(str(instance.ref), f"started {started} ago"),
        ],
        fixes=[Fix("Restart it.", *edits)],
    )
