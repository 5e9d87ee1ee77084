"""A scheduler's own pod asks for that same scheduler."""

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
    workload, asked = scheduler.workload, scheduler.workload.pod_spec.get("schedulerName")
    unplaced = [instance for instance in scheduler.current if not instance.node]
    if asked == DEFAULT_SCHEDULER or asked not in (*scheduler.names, *scheduler.intended_names):
        return
    if unplaced and not scheduler.active:
        edit = Patch(workload.raw, (*workload.spec_path, "schedulerName"), DEFAULT_SCHEDULER)
        yield SCHEDULER_WAITS_FOR_ITSELF.finding(
            scheduler,
            blocks=Stage.START,
            title=f"{scheduler.name} waits for itself to place its own pod",
            explanation=f'Its pod template asks for "{asked}", which only this scheduler serves.',
            fixes=[Fix(f"Let {DEFAULT_SCHEDULER} place it.", edit)],
        )
