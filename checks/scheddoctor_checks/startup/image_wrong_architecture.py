"""The check for a scheduler whose image is built for a different CPU architecture than its node's."""

from collections.abc import Iterator

from scheddoctor.api import Cluster, Evidence, Finding, Fix, Inspect, Rule, Scheduler, Stage, check
from scheddoctor_checks.common_fixes import restore_default_scheduler

IMAGE_WRONG_ARCHITECTURE = Rule(
    "image-wrong-architecture",
    """The image is built for another processor.

    The kernel answers `exec format error`. Use an image that is built for the node's
    architecture, or keep the scheduler on nodes that match it.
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
        title=f"{scheduler.name} cannot start: its image is not built for {instance.node}",
        explanation=f"The node's kernel cannot run the binary in {scheduler.image}.",
        evidence=[Evidence(str(instance.ref), errors[0], logged=True)],
        fixes=[
            Fix("Use an image for the node's architecture.", show_architecture),
            *restore_default_scheduler(scheduler, cluster),
        ],
    )
