"""A plugin's own file is not in the container."""

from collections.abc import Iterator

from scheddoctor.api import Cluster, Evidence, Finding, Fix, InFile, KeyPath, Rule, Scheduler, Stage, check
from scheddoctor_checks.config.mounts import why_file_is_missing
from scheddoctor_checks.config.problems import entries

PLUGIN_FILE_MISSING = Rule(
    "plugin-file-missing",
    """A plugin's own file is not in the container.

    Some plugins read a second file as they start, such as the `policyConfigPath` of
    crane's Dynamic. The path is one inside the container, so a file that lies beside
    the config on the node still needs a mount of its own. Only `lint` sees this.
    """,
)
# No image ships these. Any other plugin's file may be built in.
_NEVER_BUILT_IN = ("policyConfigPath",)


def _plugin_files(scheduler: Scheduler) -> dict[tuple[str, str, str], KeyPath]:
    """Maps each plugin, argument and file path to the first place where the config has it."""
    data = scheduler.config.data
    found: dict[tuple[str, str, str], KeyPath] = {}
    for profile in [(), *(path for path, _ in entries(data, "profiles"))]:
        for path, entry in entries(data, *profile, "pluginConfig"):
            arguments = entry.get("args")
            for key, value in arguments.items() if isinstance(arguments, dict) else ():
                if str(key).lower().endswith(("configpath", "configfile")) and str(value).startswith("/"):
                    found.setdefault((str(entry.get("name")), key, value), (*path, "args", key))
    return found


@check(PLUGIN_FILE_MISSING)
def plugin_files(scheduler: Scheduler, cluster: Cluster) -> Iterator[Finding]:
    if cluster.evidence.has_runtime_state or not scheduler.is_kube_scheduler:
        return
    for (plugin, key, path), written_at in _plugin_files(scheduler).items():
        if lack := why_file_is_missing(scheduler, cluster, path, built_in=key not in _NEVER_BUILT_IN):
            yield PLUGIN_FILE_MISSING.finding(
                scheduler,
                blocks=Stage.START,
                confidence="likely",
                title=f"{scheduler.name} cannot start: {plugin} will not find {path}",
                explanation=f"The plugin reads its {key} inside the container. {lack[0]}",
                evidence=[Evidence(str(scheduler.config.file), f"{key}: {path}")],
                location=InFile(scheduler.config.file, written_at) if scheduler.config.file else None,
                fixes=[Fix("Give it the file.", lack[1])],
            )
