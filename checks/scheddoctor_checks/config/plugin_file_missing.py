"""A plugin's own file is not in the container."""

from collections.abc import Iterator
from dataclasses import dataclass

from scheddoctor.api import Cluster, Evidence, Finding, InFile, KeyPath, Rule, Scheduler, Stage, check
from scheddoctor_checks.config.mounts import why_file_is_missing
from scheddoctor_checks.config.problems import startup_problem

PLUGIN_FILE_MISSING = Rule(
    "plugin-file-missing",
    """A file that a plugin reads is missing from the scheduler's container.

    Some plugins read a file of their own at startup. For example, crane-scheduler's
    Dynamic plugin reads the file that `policyConfigPath` names. That path is inside
    the container, so the file needs a volume mount even if it is next to the
    scheduler's config on the node.

    Only `scheddoctor lint` reports this finding.
    """,
)
# No image contains the file that one of these arguments names. Any other plugin's file may be built in.
_NEVER_BUILT_IN = ("policyConfigPath",)


@dataclass(frozen=True)
class _PluginFile:
    plugin: str
    argument: str
    path: str


@check(PLUGIN_FILE_MISSING)
def plugin_files(scheduler: Scheduler, cluster: Cluster) -> Iterator[Finding]:
    config_file = scheduler.config.file
    if cluster.evidence.has_runtime_state or not scheduler.is_kube_scheduler or config_file is None:
        return
    for file, key_path in _files_in_plugin_args(scheduler).items():
        missing = why_file_is_missing(
            scheduler, cluster, file.path, built_in=file.argument not in _NEVER_BUILT_IN
        )
        if missing:
            yield PLUGIN_FILE_MISSING.finding(
                scheduler,
                key=(file.plugin, file.path),
                blocks=Stage.START,
                confidence="likely",
                title=f"{scheduler.name} {startup_problem(f'plugin {file.plugin} cannot find {file.path}')}",
                explanation=f"The plugin's {file.argument} is a path inside the container. "
                + missing.explanation,
                evidence=[Evidence(str(config_file), f"{file.argument}: {file.path}")],
                location=InFile(config_file, key_path),
                fixes=[missing.fix],
            )


def _files_in_plugin_args(scheduler: Scheduler) -> dict[_PluginFile, KeyPath]:
    """Maps each file that a plugin's argument names to the first place where the config names it."""
    files: dict[_PluginFile, KeyPath] = {}
    for entry_path, entry in scheduler.config.plugin_configs:
        arguments = entry.get("args")
        if not isinstance(arguments, dict):
            continue
        for argument, value in arguments.items():
            if str(argument).lower().endswith(("configpath", "configfile")) and str(value).startswith("/"):
                file = _PluginFile(str(entry.get("name")), argument, value)
                files.setdefault(file, (*entry_path, "args", argument))
    return files
