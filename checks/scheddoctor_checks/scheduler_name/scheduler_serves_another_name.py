"""A scheduler runs under another name than pods use."""

from collections.abc import Iterator

from scheddoctor.api import (
    DEFAULT_SCHEDULER,
    Cluster,
    Edit,
    Evidence,
    Finding,
    Fix,
    Manual,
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
    for name in scheduler.intended_names:
        pods = [pod for pod in scheduler.waiting if pod.scheduler_name == name]
        # With its names unknown, only silence from a scheduler that works shows the mismatch.
        shown = scheduler.names_complete or _seen_to_work(scheduler)
        if not shown or not any(pod.overdue for pod in pods):
            continue
        serves = f'serves "{listing(scheduler.names)}"' if scheduler.names else "serves another name"
        yield SCHEDULER_SERVES_ANOTHER_NAME.finding(
            scheduler,
            blocks=Stage.SERVE,
            pods=pods,
            confidence="confirmed" if scheduler.names_complete and name == scheduler.name else "likely",
            title=f'{scheduler.name} {serves}, but pods ask for "{name}"',
            explanation="The name that a scheduler serves comes from its config, not from its workload."
            + (
                " As it is, it competes with the default scheduler."
                if DEFAULT_SCHEDULER in scheduler.names
                else ""
            ),
            evidence=[Evidence(str(scheduler.config.file or scheduler.ref), serves)]
            if scheduler.names
            else [],
            fixes=[Fix(f'Make it serve "{name}".', _serve(scheduler, name))],
        )


def _seen_to_work(scheduler: Scheduler) -> bool:
    """With a ConfigMap or a log that could not be read, the cause may as well be in that."""
    unread = (scheduler.config.file and scheduler.config.file.configmap) or not any(
        log.lines for log in scheduler.logs
    )
    return scheduler.active and scheduler.is_kube_scheduler and not unread


def _serve(scheduler: Scheduler, name: str) -> Edit:
    config = scheduler.config
    if not scheduler.is_kube_scheduler:
        return SetFlag(scheduler, "scheduler-name", name)
    if config.file and config.data is None and scheduler.active:
        return Manual(f"In {config.file}, add a profile with schedulerName: {name}, and restart it.")
    profiles = dig(config.data, "profiles")
    if config.file and profiles and scheduler.names[0] != DEFAULT_SCHEDULER:
        # Other pods may use its present name, so that stays.
        return SetKey(
            scheduler, config.file, ("profiles", len(profiles)), profiles[0] | {"schedulerName": name}
        )
    return SetConfig(scheduler, "schedulerName", name)
