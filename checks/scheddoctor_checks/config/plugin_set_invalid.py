"""A profile enables a plugin twice, or lacks a required one. `enabled_plugins.py` detects it."""

from collections.abc import Sequence

from scheddoctor.api import Cluster, Finding, LogMatch, Rule, Scheduler, validation
from scheddoctor_checks.config.problems import StartupError, problems_finding, startup_problem
from scheddoctor_checks.summary import Summary

PLUGIN_SET_INVALID = Rule(
    "plugin-set-invalid",
    """A profile enables a plugin twice, or lacks a vital one.

    Each profile needs one queue sort plugin and a bind plugin, which
    `disabled: [{name: "*"}]` takes away with the rest. Up to v1beta1, a default
    plugin must be disabled before it is enabled again with another weight.
    """,
)
_CAUSE = "its set of plugins is not valid"


def plugin_set_invalid(
    scheduler: Scheduler,
    cluster: Cluster,
    problems: Sequence[validation.Problem],
    errors: Sequence[StartupError],
) -> Finding:
    file = scheduler.config.file
    return problems_finding(
        PLUGIN_SET_INVALID, scheduler, cluster, cause=_CAUSE, problems=problems, errors=errors, file=file
    )


def from_log(match: LogMatch) -> Summary:
    return Summary(startup_problem(_CAUSE), "Correct the profile's plugins.")
