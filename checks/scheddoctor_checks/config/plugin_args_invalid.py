"""A plugin's arguments are not valid."""

from collections.abc import Iterator

from scheddoctor.api import Cluster, Finding, LogMatch, Rule, Scheduler, check, validation
from scheddoctor_checks.config.problems import (
    credible_problems,
    problems_finding,
    startup_errors,
    startup_problem,
)
from scheddoctor_checks.summary import Summary

PLUGIN_ARGS_INVALID = Rule(
    "plugin-args-invalid",
    """A plugin's arguments are not valid.

    An entry of `pluginConfig` has a key that the plugin lacks in this release, or a
    value of the wrong type or out of range, or is the second for its plugin. The
    scheduler exits before it does anything.

    Arguments of plugins that are not upstream's are judged only by the log.
    """,
)
_CAUSE = "a plugin rejects its arguments"


@check(PLUGIN_ARGS_INVALID)
def plugin_arguments(scheduler: Scheduler, cluster: Cluster) -> Iterator[Finding]:
    file = scheduler.config.file
    if file is None:
        return
    errors = startup_errors(scheduler, "plugin-args")
    if problems := credible_problems(scheduler, validation.plugin_args_problems(scheduler.config), errors):
        yield problems_finding(
            PLUGIN_ARGS_INVALID, scheduler, cluster, cause=_CAUSE, problems=problems, errors=errors, file=file
        )


def from_log(match: LogMatch) -> Summary:
    return Summary(startup_problem(_CAUSE), "Correct its pluginConfig.")
