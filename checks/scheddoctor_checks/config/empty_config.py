"""Recognizes a config file that is empty. The scheduler's own error says only that the kind is missing."""

from scheddoctor.api import (
    CONFIG_KIND,
    Cluster,
    Edit,
    Evidence,
    File,
    FillConfig,
    Finding,
    Fix,
    InFile,
    Rule,
    Scheduler,
    SetConfig,
    Stage,
)
from scheddoctor_checks.config.mounts import is_created_if_missing, provide_file, why_it_is_empty
from scheddoctor_checks.config.problems import startup_errors, startup_problem, validator_applies
from scheddoctor_checks.startup.restore_default import restore_default_scheduler

EMPTY = "its config file is empty"
_LAST_MINOR_THAT_PANICS = 16


def empty_config_finding(rule: Rule, scheduler: Scheduler, cluster: Cluster, file: File) -> Finding | None:
    logged = _logged(scheduler, "config-empty")
    is_certain = True
    if file.text is not None:
        logged = logged or [error.evidence for error in startup_errors(scheduler, "config-invalid")]
        if not (file.is_blank and (logged or validator_applies(scheduler))):
            return None
    elif not logged:
        logged, is_certain = _signs_in_old_release(scheduler, file), False
        if not logged:
            return None
    cause = EMPTY if is_certain else f"{EMPTY}, or has no apiVersion and kind"
    state = "has no settings" if file.text else "is empty" if is_certain else "seems to be empty"
    fixes = [provide_file(scheduler, file, f"the scheduler's {CONFIG_KIND}")]
    if not scheduler.has_started:
        fixes += restore_default_scheduler(scheduler, cluster) or _minimal_config(scheduler, cluster, file)
    return rule.finding(
        scheduler,
        blocks=None if scheduler.has_started else Stage.START,
        confidence="confirmed" if is_certain else "likely",
        title=f"{scheduler.name} {startup_problem(cause, is_running=scheduler.has_started)}",
        explanation=f"{file} {state}. {why_it_is_empty(file)}".strip(),
        evidence=logged[:1],
        location=InFile(file),
        fixes=fixes,
    )


def _logged(scheduler: Scheduler, signature: str) -> list[Evidence]:
    return [Evidence.of_log(log, match) for log, match in scheduler.find_in_exit_logs(signature)]


def _signs_in_old_release(scheduler: Scheduler, file: File) -> list[Evidence]:
    """Old releases accept a file without a kind, but give none of its settings a default, and then fail."""
    # A panic can have any cause, so it counts only where the kubelet may have made the file.
    if scheduler.release.minor <= _LAST_MINOR_THAT_PANICS and is_created_if_missing(file):
        return _logged(scheduler, "nil-pointer")
    return _logged(scheduler, "config-no-defaults")


def _minimal_config(scheduler: Scheduler, cluster: Cluster, file: File) -> list[Fix]:
    """Returns the fix that starts the scheduler with default settings, where those are safe."""
    if not cluster.evidence.has_runtime_state or file.storage not in ("node", "configmap"):
        return []
    # The config turns leader election off, because the scheduler may have no Lease of its own.
    has_copies = any(other.name == scheduler.name for other in cluster.schedulers if other is not scheduler)
    is_alone = len(scheduler.instances) == 1 and scheduler.workload.replicas == 1 and not has_copies
    has_credentials = not scheduler.workload.is_static_pod or scheduler.command.value("kubeconfig")
    if scheduler.is_platform_default or not (is_alone and has_credentials):
        return []
    name = (*scheduler.intended_names, scheduler.name)[0]
    if any(name in other.names for other in cluster.schedulers if other is not scheduler):
        return []
    edits: list[Edit] = [
        FillConfig(scheduler),
        SetConfig(scheduler, "schedulerName", name),
        SetConfig(scheduler, "leaderElection.leaderElect", False),
    ]
    summary = (
        f"If you do not have the config, write a minimal one for schedulerName {name}. "
        "It has the default plugins, no extenders and no leader election."
    )
    return [Fix(summary, *edits)]
