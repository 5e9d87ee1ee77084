"""Plugins that a profile enables, and that the scheduler cannot run."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from scheddoctor.api import (
    Cluster,
    Edit,
    Finding,
    Fix,
    KeyPath,
    Manual,
    Scheduler,
    check,
    dig,
    listing,
    nearest,
)
from scheddoctor_checks.config.plugin_set_invalid import PLUGIN_SET_INVALID
from scheddoctor_checks.config.plugin_unknown import PLUGIN_UNKNOWN
from scheddoctor_checks.config.problems import (
    ConfigProblem,
    believed,
    change,
    entries,
    fault_at,
    profiles,
    report,
    startup_errors,
)

_EVERYWHERE = "multiPoint"


@dataclass(frozen=True)
class _Enabled:
    profile: KeyPath
    point: str
    path: KeyPath
    name: str


def listed(scheduler: Scheduler, profile: KeyPath, point: str, which: str) -> list[object]:
    """The names under `enabled` or `disabled`."""
    found = entries(scheduler.config.data, *profile, "plugins", point, which)
    return [entry.get("name") for _, entry in found]


def is_disabled(scheduler: Scheduler, profile: KeyPath, point: str, name: str) -> bool:
    named = any(each in (name, "*") for each in listed(scheduler, profile, point, "disabled"))
    return named and scheduler.release.has_behavior("honours disabled plugins")


def is_default(scheduler: Scheduler, name: str, point: str) -> bool:
    """In the config versions that have no multiPoint."""
    release = scheduler.release
    off = {name, f"{name} at {point}"} & {*release.validation_rules.off_by_default}
    return not off and point in (release.plugin_points(name) or ())


def _points(scheduler: Scheduler) -> list[str]:
    """Those whose plugins it looks up."""
    release, version = scheduler.release, scheduler.config.schema_version
    if not release.has_behavior("runs plugins at every point"):
        return list(release.validation_rules.first_points)
    fields = (field.rpartition(".") for field in release.config_keys(version))
    points = {key for parent, _, key in fields if parent.endswith("plugins")}
    return sorted(points - {*release.validation_rules.dropped_points.get(version, ())})


def _enabled(scheduler: Scheduler) -> Iterator[_Enabled]:
    for profile in profiles(scheduler):
        for point in _points(scheduler):
            for path, entry in entries(scheduler.config.data, *profile, "plugins", point, "enabled"):
                yield _Enabled(profile, point, path, str(entry.get("name") or ""))


@check(PLUGIN_UNKNOWN, PLUGIN_SET_INVALID)
def enabled_plugins(scheduler: Scheduler, cluster: Cluster) -> Iterator[Finding]:
    file = scheduler.config.file
    if file is None:
        return
    refused = [*startup_errors(scheduler, "plugin-unknown"), *startup_errors(scheduler, "plugin-set")]
    plugins = list(_enabled(scheduler))
    unusable = {each: fault for each in plugins if (fault := _unusable(scheduler, each))}
    # One finding has all the edits, as each that removes an entry moves those after it.
    found = [unusable.get(each) or _twice(scheduler, each) for each in plugins]
    found += [fault for profile in profiles(scheduler) for fault in _vital(scheduler, profile)]
    faults = believed(scheduler, filter(None, found), refused)
    names = {each.name: None for each, fault in unusable.items() if fault in faults}
    names |= {hit["name"]: None for _, hit in scheduler.logged_at_exit("plugin-unknown")}
    if faults and names:
        cause = f"it cannot enable the plugin {listing(names, most=2)}"
        other = [fix for name in names for fix in _other_image(scheduler, name)]
        yield report(PLUGIN_UNKNOWN, scheduler, cluster, cause, faults, refused, file, other[:1])
    elif faults:
        yield report(
            PLUGIN_SET_INVALID, scheduler, cluster, "its set of plugins is not valid", faults, refused, file
        )


def _unusable(scheduler: Scheduler, plugin: _Enabled) -> ConfigProblem | None:
    release, name = scheduler.release, plugin.name
    said = {
        hit["how"].strip() for _, hit in scheduler.logged_at_exit("plugin-unknown") if hit["name"] == name
    }
    gone = release.known and name in release.refused_plugins(scheduler.config.schema_version)
    if said - {"does not extend"} or gone or release.rejects(release.span("plugins", name)):
        return _absent(scheduler, plugin)
    points = release.plugin_points(name)
    if points is None or plugin.point in (*points, _EVERYWHERE):
        return None
    text = f"{name} is no {plugin.point} plugin: it runs at {listing(sorted(points - {_EVERYWHERE}))}"
    return ConfigProblem(text, name, change(scheduler, plugin.path, None))


def _absent(scheduler: Scheduler, plugin: _Enabled) -> ConfigProblem:
    release, name = scheduler.release, plugin.name
    fault = ConfigProblem(
        f'it has no plugin "{name}"', name or "plugin", change(scheduler, plugin.path, None)
    )
    if image := release.validation_rules.out_of_tree.get(name):
        return replace(fault, advice=f"That is in {image}. Without it, its rules no longer hold for pods.")
    if strategy := release.validation_rules.strategies.get(name):
        return replace(fault, advice=f"Set NodeResourcesFit's scoringStrategy.type to {strategy} instead.")
    if release.span("plugins", name):
        return replace(
            fault, advice=f"Other releases have it, but not {scheduler.config.schema_version} on {release}."
        )
    meant = nearest(name, release.names("plugins"))
    if meant is None:
        return fault
    renamed = replace(plugin, name=meant)
    siblings = listed(scheduler, plugin.profile, plugin.point, "enabled")
    usable = meant not in siblings and not (_unusable(scheduler, renamed) or _twice(scheduler, renamed))
    edits = change(scheduler, (*plugin.path, "name"), meant) if usable else fault.edits
    return replace(fault, edits=edits, advice=f"The nearest is {meant}.")


def _other_image(scheduler: Scheduler, name: str) -> list[Fix]:
    image = scheduler.release.validation_rules.out_of_tree.get(name)
    step = Manual(f"Install {image} by its own guide, which adds the CRDs and rights that {name} needs.")
    return [Fix(f"Or keep {name}, and run the image that has it.", step)] if image else []


def _twice(scheduler: Scheduler, plugin: _Enabled) -> ConfigProblem | None:
    name, profile, point = plugin.name, plugin.profile, plugin.point
    before = entries(scheduler.config.data, *plugin.path[:-1])
    if any(path < plugin.path and entry.get("name") == name for path, entry in before):
        return ConfigProblem(
            f"{name} is enabled twice at {point}", name, change(scheduler, plugin.path, None)
        )
    appends = scheduler.config.schema_version in scheduler.release.validation_rules.appending_versions
    if appends and is_default(scheduler, name, point) and not is_disabled(scheduler, profile, point, name):
        text = f"{name} is enabled at {point}, where it is already on by default"
        if scheduler.release.has_behavior("honours disabled plugins"):
            return ConfigProblem(text, name, _append(scheduler, profile, point, "disabled", name))
        return ConfigProblem(text, name, change(scheduler, plugin.path, None))
    return None


def _append(scheduler: Scheduler, profile: KeyPath, point: str, which: str, name: str) -> list[Edit]:
    path = (*profile, "plugins", point, which)
    there = dig(scheduler.config.data, *path)
    return change(scheduler, (*path, len(there) if isinstance(there, list) else 0), {"name": name})


def _vital(scheduler: Scheduler, profile: KeyPath) -> Iterator[ConfigProblem]:
    release = scheduler.release
    for point, name in release.validation_rules.essential.items():
        if release.likely_rejects(release.span("plugins", name)) or listed(
            scheduler, profile, point, "enabled"
        ):
            continue
        everywhere = listed(scheduler, profile, _EVERYWHERE, "enabled")
        # A plugin that is not upstream's may fill the place.
        filled = any(each == name or not release.span("plugins", str(each)) for each in everywhere)
        dropped = _EVERYWHERE in _points(scheduler) and is_disabled(scheduler, profile, _EVERYWHERE, name)
        if is_disabled(scheduler, profile, point, name) or (dropped and not filled):
            edits = _append(scheduler, profile, point, "enabled", name)
            clue = "bind plugin" if point == "bind" else "queue sort"
            yield fault_at((*profile, "plugins"), f"leaves no {point} plugin", edits, clue)
