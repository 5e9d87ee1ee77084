"""A profile enables a plugin that the image lacks. `enabled_plugins.py` detects it."""

from collections.abc import Sequence

from scheddoctor.api import Cluster, Finding, Fix, LogMatch, Manual, Rule, Scheduler, listing, validation
from scheddoctor_checks.config.plugin_set_invalid import PLUGIN_SET_INVALID
from scheddoctor_checks.config.problems import StartupError, problems_finding, startup_problem
from scheddoctor_checks.summary import Summary

PLUGIN_UNKNOWN = Rule(
    "plugin-unknown",
    """A profile enables a plugin that the image lacks.

    Plugins are compiled in. The name is misspelt, was removed from this release,
    belongs to another image (Coscheduling is in scheduler-plugins), or stands under
    an extension point that the plugin does not have. A name under `disabled` is
    never looked up.

    Correct the name, run the image that has the plugin, or stop enabling it.
    """,
)


def plugin_unknown(
    scheduler: Scheduler,
    cluster: Cluster,
    names: Sequence[str],
    problems: Sequence[validation.Problem],
    errors: Sequence[StartupError],
) -> Finding:
    """Returns the finding for the plugins in `names`. Its fix corrects every problem in the plugin lists.

    Those edits have to be in one fix, because removing an entry changes the index of the entries after it.
    """
    return problems_finding(
        PLUGIN_UNKNOWN,
        scheduler,
        cluster,
        cause=_cause(names),
        problems=problems,
        errors=errors,
        file=scheduler.config.file,
        other_fixes=_run_another_image(names),
        supersedes=[PLUGIN_SET_INVALID],
    )


def from_log(match: LogMatch) -> Summary:
    return Summary(startup_problem(_cause([match["name"]])), f"Correct or remove {match['name']}.")


def _cause(names: Sequence[str]) -> str:
    return f"it cannot enable the plugin {listing(names, most=2)}"


def _run_another_image(names: Sequence[str]) -> list[Fix]:
    """Returns a fix for the first plugin that a known image has, if there is one."""
    for name in names:
        if image := validation.image_with_plugin(name):
            step = Manual(
                f"Install {image} by its own guide, which adds the CRDs and rights that {name} needs."
            )
            return [Fix(f"Or keep {name}, and run the image that has it.", step)]
    return []
