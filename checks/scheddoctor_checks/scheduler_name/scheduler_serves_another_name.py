"""The check for a scheduler that was set up for one `schedulerName`, but serves another."""

from collections.abc import Iterator

from scheddoctor.api import (
    DEFAULT_SCHEDULER,
    Cluster,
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
)
from scheddoctor_checks.scheduler_name.name_request import quoted_names
from scheddoctor_checks.scheduler_name.name_served_twice import NAME_SERVED_TWICE
from scheddoctor_checks.setting_wording import describe_setting

SCHEDULER_SERVES_ANOTHER_NAME = Rule(
    "scheduler-serves-another-name",
    """A scheduler's configured name differs from the pods' schedulerName.

    A scheduler gets its name from its config, not from the name of its Deployment
    or pod. If the config sets no name, the scheduler uses `default-scheduler`, and
    competes with the cluster's default scheduler for every ordinary pod.

    Set `profiles[].schedulerName` in the scheduler's config to the name that the
    pods use. In a `v1alpha1` config, the key is `schedulerName`.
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
        handles = f"handles schedulerName {quoted_names(scheduler.names)}"
        evidence = [Evidence(str(scheduler.config.file or scheduler.ref), f"the scheduler {handles}")]
    else:
        handles = "seems to handle another schedulerName"
        evidence = []
    explanation = (
        f"A scheduler gets its name from its config or flags, not from the name of its {scheduler.ref.kind}."
    )
    if DEFAULT_SCHEDULER in scheduler.names:
        explanation += (
            f" With its current name, {scheduler.name} competes with the default scheduler for pods."
        )
    return SCHEDULER_SERVES_ANOTHER_NAME.finding(
        scheduler,
        key=requested_name,
        # Serving the right name also ends any conflict over the wrong one.
        supersedes=[NAME_SERVED_TWICE],
        blocks=Stage.SERVE,
        pods=pods,
        confidence="confirmed" if scheduler.names_complete and requested_name == scheduler.name else "likely",
        title=f'{scheduler.name} {handles}, but pods have "{requested_name}"',
        explanation=explanation,
        evidence=evidence,
        fixes=[_fix(scheduler, requested_name)],
    )


def _fix(scheduler: Scheduler, name: str) -> Fix:
    config = scheduler.config
    setting = describe_setting(scheduler, "schedulerName", name, meaning="the scheduler's configured name")
    set_name = f"Set {setting}, so that it matches the pods' schedulerName."
    if not scheduler.is_kube_scheduler:
        return Fix(set_name, SetFlag(scheduler, "scheduler-name", name))
    add_profile = f"Add a profile with schedulerName {name} to {config.file}."
    if config.file and config.data is None and scheduler.active:
        return Fix(
            add_profile, Manual(f"Add the entry under profiles in that file, then restart {scheduler.name}.")
        )
    profiles = dig(config.data, "profiles")
    if config.file and profiles and scheduler.names[0] != DEFAULT_SCHEDULER:
        # Other pods may use its present name, so the first profile is copied and not renamed.
        new_profile = profiles[0] | {"schedulerName": name}
        return Fix(add_profile, SetKey(scheduler, config.file, ("profiles", len(profiles)), new_profile))
    return Fix(set_name, SetConfig(scheduler, "schedulerName", name))
