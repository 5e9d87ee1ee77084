"""A profile enables a plugin twice, or lacks a required one. `enabled_plugins.py` detects it."""

from collections.abc import Sequence

from scheddoctor.api import Cluster, Finding, LogMatch, Rule, Scheduler, validation
from scheddoctor_checks.config.problems import StartupError, problems_finding, startup_problem
from scheddoctor_checks.summary import Summary

PLUGIN_SET_INVALID = Rule(
    "plugin-set-invalid",
    """A profile enables a plugin twice, or has no queue sort or bind plugin.

    Each profile needs exactly one queue sort plugin and at least one bind plugin.
    `disabled: [{name: "*"}]` also disables the default ones, PrioritySort and
    DefaultBinder, so enable them again.

    In config versions up to v1beta1, enabling a default plugin registers it twice.
    To change its weight, list it under both `disabled` and `enabled`.
    """,
)
_CAUSE = "a profile's list of plugins is not valid"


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
    return Summary(
        startup_problem(_CAUSE),
        "In the scheduler's config file, enable each plugin only once, and keep one queue sort plugin "
        "and at least one bind plugin.",
    )
