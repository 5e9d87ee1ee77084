"""A plugin's arguments are not valid."""

from collections.abc import Callable, Iterator
from typing import Any

from scheddoctor.api import Cluster, Finding, KeyPath, Rule, Scheduler, check, dig
from scheddoctor_checks.config.enabled_plugins import is_default, is_disabled, listed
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
from scheddoctor_checks.config.schema import Schema
from scheddoctor_checks.config.values import is_number

PLUGIN_ARGS_INVALID = Rule(
    "plugin-args-invalid",
    """A plugin's arguments are not valid.

    An entry of `pluginConfig` has a key that the plugin lacks in this release, or a
    value of the wrong type or out of range, or is the second for its plugin. The
    scheduler exits before it does anything.

    Arguments of plugins that are not upstream's are judged only by the log.
    """,
)


@check(PLUGIN_ARGS_INVALID)
def plugin_arguments(scheduler: Scheduler, cluster: Cluster) -> Iterator[Finding]:
    file = scheduler.config.file
    if file is None:
        return
    refused = startup_errors(scheduler, "plugin-args")
    found = [fault for profile in profiles(scheduler) for fault in _of_profile(scheduler, profile)]
    if faults := believed(scheduler, found, refused):
        yield report(
            PLUGIN_ARGS_INVALID, scheduler, cluster, "a plugin rejects its arguments", faults, refused, file
        )


def _of_profile(scheduler: Scheduler, profile: KeyPath) -> Iterator[ConfigProblem]:
    release, version = scheduler.release, scheduler.config.schema_version
    fields, earlier = release.plugin_args(version), list[Any]()
    for path, entry in entries(scheduler.config.data, *profile, "pluginConfig"):
        name = str(entry.get("name"))
        if name in [each.get("name") for each in earlier] and profile:
            edits = change(scheduler, path, None) if entry in earlier else []
            yield fault_at(path, f"is a second entry for {name}", edits, name)
        elif name in release.refused_plugins(version) and name in release.names("plugins"):
            yield fault_at(path, f"is for {name}, which {version} lacks", change(scheduler, path, None), name)
        elif name in fields:
            looked_at = _is_looked_at(scheduler, profile, name)
            schema = Schema(scheduler, fields, release.refuses_unknown_args(version), looked_at)
            if looked_at or schema.strict:  # Otherwise only the plugin itself decodes them.
                yield from schema.faults(entry.get("args"), (*path, "args"), name)
            if looked_at and name in _RULES:
                yield from _RULES[name](scheduler, (*path, "args"))
        earlier.append(entry)


def _is_looked_at(scheduler: Scheduler, profile: KeyPath, name: str) -> bool:
    if scheduler.release.has_behavior("checks arguments of disabled plugins"):
        return True
    return any(
        name in listed(scheduler, profile, point, "enabled")
        or (is_default(scheduler, name, point) and not is_disabled(scheduler, profile, point, name))
        for point in scheduler.release.plugin_points(name) or ()
    )


def _has(scheduler: Scheduler, argument: str) -> bool:
    return argument in scheduler.release.plugin_args(scheduler.config.schema_version)


def _fit(scheduler: Scheduler, args: KeyPath) -> Iterator[ConfigProblem]:
    if not _has(scheduler, "NodeResourcesFit.scoringStrategy"):
        return
    data, strategy = scheduler.config.data, (*args, "scoringStrategy")
    shape = (*strategy, "requestedToCapacityRatio", "shape")
    if dig(data, *strategy, "type") == "RequestedToCapacityRatio" and not dig(data, *shape):
        yield fault_at(shape, "is missing")
    points = [point for _, point in entries(data, *shape) if is_number(point.get("utilization"))]
    rising = sorted({point["utilization"]: point for point in points}.items())
    if points != [point for _, point in rising]:
        edits = change(scheduler, shape, [point for _, point in rising]) if len(rising) == len(points) else []
        yield fault_at(shape, "must rise in utilization", edits)


def _balanced(scheduler: Scheduler, args: KeyPath) -> Iterator[ConfigProblem]:
    seen = []
    for path, resource in entries(scheduler.config.data, *args, "resources"):
        if resource.get("name") in seen:
            yield fault_at(path, f"names {resource.get('name')} again", change(scheduler, path, None))
        seen.append(resource.get("name"))


def _preemption(scheduler: Scheduler, args: KeyPath) -> Iterator[ConfigProblem]:
    paths = [(*args, key) for key in ("minCandidateNodesPercentage", "minCandidateNodesAbsolute")]
    if all(dig(scheduler.config.data, *path) == 0 for path in paths):
        yield fault_at(paths[1], "may not be 0 when the percentage is", change(scheduler, paths[1], 1))


def _spread(scheduler: Scheduler, args: KeyPath) -> Iterator[ConfigProblem]:
    config, kind = scheduler.config, (*args, "defaultingType")
    constraints = list(entries(config.data, *args, "defaultConstraints"))
    default = "List" if config.schema_version == "v1beta1" else "System"
    has_kind = _has(scheduler, "PodTopologySpread.defaultingType")
    if has_kind and constraints and dig(config.data, *kind, default=default) == "System":
        yield fault_at(kind, "must be List beside defaultConstraints", change(scheduler, kind, "List"))
    for path, constraint in constraints:
        if constraint.get("labelSelector") is not None:
            at = (*path, "labelSelector")
            yield fault_at(at, "is not allowed: each pod's own is used", change(scheduler, at, None))


_RULES: dict[str, Callable[[Scheduler, KeyPath], Iterator[ConfigProblem]]] = {
    "NodeResourcesFit": _fit,
    "NodeResourcesBalancedAllocation": _balanced,
    "DefaultPreemption": _preemption,
    "PodTopologySpread": _spread,
}
