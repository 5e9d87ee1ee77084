"""A scheduler keeps exiting, for a reason not known."""

from collections.abc import Iterator

from scheddoctor.api import Cluster, Evidence, Finding, Fix, Rule, Scheduler, Stage, check
from scheddoctor_checks.common_fixes import restore_default_scheduler, show_log

SCHEDULER_CRASHING = Rule(
    "scheduler-crashing",
    """A scheduler keeps exiting, for a reason not known.

    No check recognised the cause, so the finding shows how the container ended and
    the last fatal lines of its log. Failed probes are a consequence when the process
    exits by itself.
    """,
    symptom=True,
)


@check(SCHEDULER_CRASHING)
def crash(scheduler: Scheduler, cluster: Cluster) -> Iterator[Finding]:
    instance = next(iter(scheduler.failing), None)
    if instance is None or instance.failure is None:
        return
    log = instance.failure
    last_lines = [Evidence(log.source, line.message) for line in log.last_lines(2)]
    silence = "it left no log" if log.whole else "its log could not be read"
    said = "its last words are below" if last_lines else silence
    probes = [event for event in scheduler.warnings if event.get("reason") == "Unhealthy"]
    yield SCHEDULER_CRASHING.finding(
        scheduler,
        blocks=Stage.START,
        title=f"{scheduler.name} keeps crashing",
        explanation=f"No known fault matches; {said}. If the cause has just been put right, the kubelet "
        "tries again within five minutes.",
        evidence=[
            *last_lines,
            *map(Evidence.of_instance, scheduler.failing),
            *(Evidence("failed probe", event["message"]) for event in probes[:1]),
        ],
        fixes=[
            Fix("Read the whole log.", show_log(instance)),
            *restore_default_scheduler(scheduler, cluster),
        ],
    )
