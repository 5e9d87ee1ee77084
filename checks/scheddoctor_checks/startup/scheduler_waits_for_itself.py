"""The check for a scheduler whose own pod template asks for that same scheduler."""

from collections.abc import Iterator

from scheddoctor.api import DEFAULT_SCHEDULER, Cluster, Finding, Fix, Patch, Rule, Scheduler, Stage, check

SCHEDULER_WAITS_FOR_ITSELF = Rule(
    "scheduler-waits-for-itself",
    """A scheduler's own pod asks for that same scheduler.

    Nothing can place the first pod. Leave `schedulerName` out of the scheduler's own
    pod template, so that the default scheduler places it.
    """,
)


@check(SCHEDULER_WAITS_FOR_ITSELF)
def own_pod(scheduler: Scheduler, cluster: Cluster) -> Iterator[Finding]:
    workload = scheduler.workload
    requested_name = workload.pod_spec.get("schedulerName")
    own_names = (*scheduler.names, *scheduler.intended_names)
    if requested_name == DEFAULT_SCHEDULER or requested_name not in own_names:
        return
    has_unscheduled_pod = any(not instance.node for instance in scheduler.current_instances)
    if scheduler.active or not has_unscheduled_pod:
        return
    use_default = Patch(workload.raw, (*workload.spec_path, "schedulerName"), DEFAULT_SCHEDULER)
    yield SCHEDULER_WAITS_FOR_ITSELF.finding(
        scheduler,
        blocks=Stage.START,
        title=f"{scheduler.name} waits for itself to place its own pod",
        explanation=f'Its pod template asks for "{requested_name}", which only this scheduler serves.',
        fixes=[Fix(f"Let {DEFAULT_SCHEDULER} place it.", use_default)],
    )
