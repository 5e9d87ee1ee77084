"""Flags or keys have no effect, and that stops pods."""

from collections.abc import Iterator

from scheddoctor.api import (
    Cluster,
    Edit,
    Evidence,
    Finding,
    Fix,
    Grant,
    IgnoredSetting,
    RenameKey,
    Rule,
    Scheduler,
    SetConfig,
    Stage,
    check,
    dotted,
    listing,
)
from scheddoctor_checks.common_fixes import own_lease
from scheddoctor_checks.config.config_key_unknown import CONFIG_KEY_UNKNOWN
from scheddoctor_checks.leader_election.lease_held_by_another_scheduler import (
    LEASE_HELD_BY_ANOTHER_SCHEDULER,
    LeaseConflict,
    conflict_evidence,
    election_is_ignored,
    lease_conflict,
)
from scheddoctor_checks.scheduler_name.scheduler_serves_another_name import SCHEDULER_SERVES_ANOTHER_NAME

SETTINGS_IGNORED = Rule(
    "settings-ignored",
    """Flags or keys have no effect, and that stops pods.

    With `--config`, kube-scheduler ignores `--scheduler-name` and `--kubeconfig`,
    and up to 1.21 the `--leader-elect` flags too. The file's value wins, or the
    file's default where it has none. Up to 1.17 a misspelt key in the file is
    dropped as well. Neither gives a warning.

    The scheduler then serves `default-scheduler`, or waits for the default
    scheduler's lock. Put the values in the file, under the right keys.
    """,
)


def _lost_lock(scheduler: Scheduler, cluster: Cluster) -> LeaseConflict | None:
    shared = lease_conflict(scheduler, cluster)
    return shared if shared and not shared.won and election_is_ignored(scheduler) else None


def harmful(scheduler: Scheduler, cluster: Cluster) -> list[IgnoredSetting]:
    """An ignored value that agrees with the file, or that makes no difference, is no fault."""
    if not scheduler.is_kube_scheduler:
        return []
    lost = _lost_lock(scheduler, cluster)

    def matters(ignored: IgnoredSetting) -> bool:
        if ignored.key != "schedulerName":
            return lost is not None and ignored.key.startswith("leaderElection.")
        stuck = any(pod.overdue and pod.scheduler_name == ignored.wanted for pod in scheduler.waiting)
        origin = scheduler.config.get(ignored.key).origin
        shown = origin == "file" or scheduler.active or lost is not None
        return ignored.wanted in scheduler.intended_names and (origin == "default" or (stuck and shown))

    return [ignored for ignored in scheduler.config.ignored if matters(ignored)]


@check(SETTINGS_IGNORED)
def ignored_settings(scheduler: Scheduler, cluster: Cluster) -> Iterator[Finding]:
    config, ignored = scheduler.config, harmful(scheduler, cluster)
    if not ignored or config.file is None:
        return
    lost = _lost_lock(scheduler, cluster)
    flags = [each.flag for each in ignored if each.flag]
    typos = {key.path: key.meant for key in config.unknown_keys if key.meant and not config.strict}
    misnamed = any(each.key == "schedulerName" for each in ignored)
    serves = f'serves "{listing(scheduler.names)}"' if scheduler.names else "serves another name"

    reasons = [f"With --config, {scheduler.release} ignores {listing(flags)}."] if flags else []
    reasons += [
        f'The file misspells {meant} as "{dotted(path)}", which is dropped.' for path, meant in typos.items()
    ]
    reasons += (
        ["The file cannot be read from here, but its effect shows."] if config.file.text is None else []
    )
    effects = [f"waits for {lost.lease.ref}, which {lost.rival_name} holds"] if lost else []
    effects += [serves if scheduler.names or not lost else "may serve another name"] if misnamed else []

    edits: list[Edit] = [RenameKey(scheduler, config.file, path, meant) for path, meant in typos.items()]
    edits += [edit for each in ignored for edit in _apply(scheduler, each, lost)]
    effects_of_this = [LEASE_HELD_BY_ANOTHER_SCHEDULER] if lost else []
    effects_of_this += [SCHEDULER_SERVES_ANOTHER_NAME] if misnamed else []
    effects_of_this += [CONFIG_KEY_UNKNOWN] if len(typos) == len(config.unknown_keys) else []
    cause = "--config voids its flags" if flags else "a config key is misspelt"
    yield SETTINGS_IGNORED.finding(
        scheduler,
        blocks=Stage.LEAD if lost else Stage.SERVE,
        confidence="likely" if config.data is None else "confirmed",
        title=f"{scheduler.name} {f'waits for the lock of {lost.rival_name}' if lost else serves}: {cause}",
        explanation=f"{' '.join(reasons)} So it {', and '.join(effects)}.",
        evidence=conflict_evidence(scheduler, lost, cluster)
        if lost
        else [Evidence(str(config.file), serves)],
        supersedes=effects_of_this,
        fixes=[Fix(f"Put {listing(_describe(scheduler, each) for each in ignored)} in the file.", *edits)],
    )


def _needs_election(scheduler: Scheduler, ignored: IgnoredSetting) -> bool:
    return ignored.key == "leaderElection.leaderElect" and scheduler.workload.replicas > 1


def _describe(scheduler: Scheduler, ignored: IgnoredSetting) -> str:
    if _needs_election(scheduler, ignored):
        return "a lock of its own (its replicas need an election)"
    return f"{dotted(scheduler.config.path_of(ignored.key))}: {str(ignored.wanted).lower()}"


def _apply(scheduler: Scheduler, ignored: IgnoredSetting, lost: LeaseConflict | None) -> list[Edit]:
    if lost and _needs_election(scheduler, ignored):
        return [SetConfig(scheduler, ignored.key, True), *own_lease(scheduler, lost.lease)]
    edit = SetConfig(scheduler, ignored.key, ignored.wanted)
    if lost and ignored.key == "leaderElection.resourceName":
        return [edit, Grant(scheduler, lost.lease.accesses(ignored.wanted))]
    return [edit]
