"""The check for a scheduler in a crash loop. The finding is a symptom, shown when no cause explains it."""

from collections.abc import Iterator

from scheddoctor.api import Cluster, Evidence, Finding, Fix, Rule, Scheduler, Stage, check
from scheddoctor_checks.common_fixes import restore_default_scheduler, show_log
from scheddoctor_checks.startup.kubelet_probes import failed_probe_events
from scheddoctor_checks.summary import Summary

SCHEDULER_CRASHING = Rule(
    "scheduler-crashing",
    """A scheduler keeps exiting, for a reason not known.

    No check recognised the cause, so the finding shows how the container ended and
    the last fatal lines of its log. Failed probes are a consequence when the process
    exits by itself.
    """,
    symptom=True,
)
_PROBLEM = "keeps crashing"


def from_log() -> Summary:
    """Return the wording for an unrecognised fatal line in a log that came without its pod."""
    return Summary(_PROBLEM, "Start from its last words.")


@check(SCHEDULER_CRASHING)
def crash(scheduler: Scheduler, cluster: Cluster) -> Iterator[Finding]:
    instance = next(iter(scheduler.failing_instances), None)
    if instance is None or instance.failure_log is None:
        return
    log = instance.failure_log
    last_lines = [Evidence(log.source, line.message) for line in log.last_lines(2)]
    if last_lines:
        about_log = "its last words are below"
    elif log.is_complete:
        about_log = "it left no log"
    else:
        about_log = "its log could not be read"
    yield SCHEDULER_CRASHING.finding(
        scheduler,
        blocks=Stage.START,
        title=f"{scheduler.name} {_PROBLEM}",
        explanation=f"No known fault matches; {about_log}. If the cause has just been put right, the kubelet "
        "tries again within five minutes.",
        evidence=[
            *last_lines,
            *map(Evidence.of_instance, scheduler.failing_instances),
            *(Evidence("failed probe", event["message"]) for event in failed_probe_events(scheduler)[:1]),
        ],
        fixes=[
            Fix("Read the whole log.", show_log(instance)),
            *restore_default_scheduler(scheduler, cluster),
        ],
    )
