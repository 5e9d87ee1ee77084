"""The check for a scheduler in a crash loop. The finding is a symptom, shown when no cause explains it."""

from collections.abc import Iterator

from scheddoctor.api import Cluster, Evidence, Finding, Fix, Rule, Scheduler, Stage, check
from scheddoctor_checks.common_fixes import show_log
from scheddoctor_checks.startup.kubelet_probes import failed_probe_events
from scheddoctor_checks.summary import Summary

SCHEDULER_CRASHING = Rule(
    "scheduler-crashing",
    """The scheduler keeps crashing, and no check recognizes the cause.

    The finding shows how the container exited, and the last lines of its log. Read
    the full log to find the cause. If the scheduler exits by itself, its failed
    probes are a result of the crash, not the cause.
    """,
    symptom=True,
)
_PROBLEM = "keeps crashing"


def from_log() -> Summary:
    """Return the wording for an unrecognised fatal line in a log that came without its pod."""
    return Summary(_PROBLEM, "Look for the cause in the quoted error, and in the log lines before it.")


@check(SCHEDULER_CRASHING)
def crash(scheduler: Scheduler, cluster: Cluster) -> Iterator[Finding]:
    instance = next(iter(scheduler.failing_instances), None)
    if instance is None or instance.failure_log is None:
        return
    log = instance.failure_log
    last_lines = [Evidence(log.source, line.message) for line in log.last_lines(2)]
    if last_lines:
        about_log = "The scheduler's last log lines are quoted below."
    elif log.is_complete:
        about_log = "The scheduler exited without writing a log."
    else:
        about_log = "The scheduler's log could not be read."
    yield SCHEDULER_CRASHING.finding(
        scheduler,
        blocks=Stage.START,
        title=f"{scheduler.name} {_PROBLEM}",
        explanation=f"scheddoctor does not recognize the cause. {about_log} If you have just fixed the "
        "cause, the kubelet will restart the container within five minutes.",
        evidence=[
            *last_lines,
            *map(Evidence.of_instance, scheduler.failing_instances),
            *(Evidence("failed probe", event["message"]) for event in failed_probe_events(scheduler)[:1]),
        ],
        fixes=[Fix(f"Read the full log of pod {instance.ref.path} to find the cause.", show_log(instance))],
    )
