"""Checks the plugins that each profile enables."""

from collections.abc import Iterator

from scheddoctor.api import Cluster, Finding, Scheduler, check, validation
from scheddoctor_checks.config.plugin_set_invalid import PLUGIN_SET_INVALID, plugin_set_invalid
from scheddoctor_checks.config.plugin_unknown import PLUGIN_UNKNOWN, plugin_unknown
from scheddoctor_checks.config.problems import credible_problems, startup_errors


@check(PLUGIN_UNKNOWN, PLUGIN_SET_INVALID)
def enabled_plugins(scheduler: Scheduler, cluster: Cluster) -> Iterator[Finding]:
    if scheduler.config.file is None:
        return
    logged = [match for _, match in scheduler.find_in_exit_logs("plugin-unknown")]
    # "does not extend" means that the scheduler has the plugin, but not at that extension point.
    missing = {match["name"] for match in logged if match["how"].strip() != "does not extend"}
    predicted = validation.plugin_problems(scheduler.config, missing)
    set_errors = startup_errors(scheduler, "plugin-set")
    errors = [*startup_errors(scheduler, "plugin-unknown"), *set_errors]
    problems = credible_problems(scheduler, predicted, errors)
    if not problems:
        return

    names = [problem.unusable_plugin for problem in problems if problem.unusable_plugin is not None]
    names += [match["name"] for match in logged]
    if not names:
        yield plugin_set_invalid(scheduler, cluster, problems, errors)
        return
    yield plugin_unknown(scheduler, cluster, list(dict.fromkeys(names)), problems, errors)
    of_set = [problem for problem in predicted if problem.unusable_plugin is None]
    if set_problems := credible_problems(scheduler, of_set, set_errors):
        yield plugin_set_invalid(scheduler, cluster, set_problems, set_errors)
