"""The check for a scheduler that was set up for one `schedulerName`, but serves another."""

from collections.abc import Iterator

from scheddoctor.api import (
    DEFAULT_SCHEDULER,
    Cluster,
    Edit,
    Evidence,
    Finding,
    Fix,
    Manual,
    PendingPod,
    Rule,
    Scheduler,
    SetConfig,
    SetFlag,
    SetKey,
    Stage,
    check,
    dig,
    listing,
)
from scheddoctor_checks.scheduler_name.name_served_twice import NAME_SERVED_TWICE

SCHEDULER_SERVES_ANOTHER_NAME = Rule(
    "scheduler-serves-another-name",
    """A scheduler runs under another name than pods use.

    The name that a scheduler serves comes from its config, not from its Deployment
    or pod. With none given it serves `default-scheduler`, and competes with the
    real one for every ordinary pod.

    Set `profiles[].schedulerName` in its config (`schedulerName` in `v1alpha1`).
    """,
)


@check(SCHEDULER_SERVES_ANOTHER_NAME)
def served_name(scheduler: Scheduler, cluster: Cluster) -> Iterator[Finding]:
    # When its names are unknown, only silence from a scheduler that works shows the mismatch.
    if not (scheduler.names_complete or _is_seen_to_work(scheduler)):
        return
    for name in scheduler.intended_names:
        pods = [pod for pod in scheduler.waiting if pod.scheduler_name == name]
        if any(pod.overdue for pod in pods):
            yield _build_finding(scheduler, name, pods)


def _is_seen_to_work(scheduler: Scheduler) -> bool:
    """Return whether a kube-scheduler is active, with no unread ConfigMap or log that may hide a fault.

    This is called only when its names are unknown, so a config in a ConfigMap is one that was not read.
    """
    config_is_in_configmap = scheduler.config.file and scheduler.config.file.configmap
    has_log = any(log.lines for log in scheduler.logs)
    return scheduler.active and scheduler.is_kube_scheduler and has_log and not config_is_in_configmap


def _build_finding(scheduler: Scheduler, requested_name: str, pods: list[PendingPod]) -> Finding:
    if scheduler.names:
        serves = f'serves "{listing(scheduler.names)}"'
        evidence = [Evidence(str(scheduler.config.file or scheduler.ref), serves)]
    else:
        serves = "serves another name"
        evidence = []
    explanation = "The name that a scheduler serves comes from its config, not from its workload."
    if DEFAULT_SCHEDULER in scheduler.names:
        explanation += " As it is, it competes with the default scheduler."
    return SCHEDULER_SERVES_ANOTHER_NAME.finding(
        scheduler,
        key=requested_name,
        # Serving the right name also ends any conflict over the wrong one.
        supersedes=[NAME_SERVED_TWICE],
        blocks=Stage.SERVE,
        pods=pods,
        confidence="confirmed" if scheduler.names_complete and requested_name == scheduler.name else "likely",
        title=f'{scheduler.name} {serves}, but pods ask for "{requested_name}"',
        explanation=explanation,
        evidence=evidence,
        fixes=[Fix(f'Make it serve "{requested_name}".', _edit_to_serve(scheduler, requested_name))],
    )


def _edit_to_serve(scheduler: Scheduler, name: str) -> Edit:
    config = scheduler.config
    if not scheduler.is_kube_scheduler:
        return SetFlag(scheduler, "scheduler-name", name)
    if config.file and config.data is None and scheduler.active:
        return Manual(f"In {config.file}, add a profile with schedulerName: {name}, and restart it.")
    profiles = dig(config.data, "profiles")
    if config.file and profiles and scheduler.names[0] != DEFAULT_SCHEDULER:
        # Other pods may use its present name, so the first profile is copied and not renamed.
        new_profile = profiles[0] | {"schedulerName": name}
        return SetKey(scheduler, config.file, ("profiles", len(profiles)), new_profile)
    return SetConfig(scheduler, "schedulerName", name)
