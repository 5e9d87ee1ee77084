"""The check for a scheduler whose image is built for a different CPU architecture than its node's."""

from collections.abc import Iterator

from scheddoctor.api import Cluster, Evidence, Finding, Fix, Inspect, Rule, Scheduler, Stage, check
from scheddoctor_checks.common_fixes import describe_workload
from scheddoctor_checks.startup.restore_default import restore_default_scheduler

IMAGE_WRONG_ARCHITECTURE = Rule(
    "image-wrong-architecture",
    """The scheduler's image is built for a different CPU architecture than its node.

    The container fails with `exec format error`. Use an image that is built for the
    node's architecture, or run the scheduler only on nodes that match the image.
    """,
)


@check(IMAGE_WRONG_ARCHITECTURE)
def architecture(scheduler: Scheduler, cluster: Cluster) -> Iterator[Finding]:
    if not scheduler.failing_instances:
        return
    instance = scheduler.failing_instances[0]
    last_log_lines = [line.message for log in scheduler.logs for line in log.last_lines(1)]
    errors = [text for text in (instance.runtime_error, *last_log_lines) if "exec format error" in text]
    if not errors:
        return
    show_architecture = Inspect(["kubectl", "get", "node", instance.node, "-L", "kubernetes.io/arch"])
    yield IMAGE_WRONG_ARCHITECTURE.finding(
        scheduler,
        blocks=Stage.START,
        title=f"{scheduler.name} cannot start: its image is for the wrong CPU architecture",
        explanation=f"Node {instance.node} cannot run the binary in {scheduler.image}, because the binary "
        "is not built for the node's CPU architecture.",
        evidence=[Evidence(str(instance.ref), errors[0], logged=True)],
        fixes=[
            Fix(
                f"Look up the architecture of node {instance.node}, and give {describe_workload(scheduler)} "
                "an image that is built for that architecture.",
                show_architecture,
            ),
            *restore_default_scheduler(scheduler, cluster, image_at_fault=True),
        ],
    )
