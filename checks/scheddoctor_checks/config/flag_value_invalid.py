"""A flag has a value that the scheduler rejects."""

from collections.abc import Iterator

from scheddoctor.api import Cluster, Finding, LogMatch, Rule, Scheduler, check, validation
from scheddoctor_checks.config.problems import (
    credible_problems,
    problems_finding,
    startup_errors,
    startup_problem,
)
from scheddoctor_checks.summary import Summary

FLAG_VALUE_INVALID = Rule(
    "flag-value-invalid",
    """A flag has a value that the scheduler rejects.

    A boolean is `true` or `false`, a duration needs its unit, and quotes inside
    `command` or `args` are part of the value, as no shell removes them.

    `--feature-gates` takes only the gates of the image's release. A gate is removed
    a few releases after its feature became permanent, so this often follows an
    upgrade. Leave such a gate out.
    """,
)
_CAUSE = "a flag has a bad value"


@check(FLAG_VALUE_INVALID)
def flag_values(scheduler: Scheduler, cluster: Cluster) -> Iterator[Finding]:
    if scheduler.has_started:
        return
    errors = startup_errors(scheduler, "flag-value")
    logged_errors = "\n".join(error.evidence.text for error in errors)
    predicted = validation.flag_value_problems(scheduler.config, scheduler.command, logged_errors)
    if problems := credible_problems(scheduler, predicted, errors):
        yield problems_finding(
            FLAG_VALUE_INVALID, scheduler, cluster, cause=_CAUSE, problems=problems, errors=errors, file=None
        )


def from_log(match: LogMatch) -> Summary:
    return Summary(startup_problem(_CAUSE), "Correct that value.")
