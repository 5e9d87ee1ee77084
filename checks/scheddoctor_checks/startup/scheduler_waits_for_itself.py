"""The check for a scheduler whose own pod template asks for that same scheduler."""

from collections.abc import Iterator

from scheddoctor.api import DEFAULT_SCHEDULER, Cluster, Finding, Fix, Patch, Rule, Scheduler, Stage, check

SCHEDULER_WAITS_FOR_ITSELF = Rule(
    "scheduler-waits-for-itself",
    """The scheduler's own pod has a schedulerName that only this scheduler handles.

    The scheduler cannot run until its pod is scheduled, and no other scheduler will
    schedule that pod. Remove `schedulerName` from the scheduler's own pod template,
    or set it to `default-scheduler`.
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
        title=f"{scheduler.name} cannot start: it would have to schedule its own pod",
        explanation=f"The pod template of {scheduler.ref} has schedulerName: {requested_name}. Only this "
        "scheduler handles that name, and it cannot run until its pod is scheduled.",
        fixes=[
            Fix(
                f"Set schedulerName to {DEFAULT_SCHEDULER} in the pod template of {scheduler.ref}.",
                use_default,
            )
        ],
    )
