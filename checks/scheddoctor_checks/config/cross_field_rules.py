"""What a config must keep to across its fields."""

from collections.abc import Iterator
from typing import Any

from scheddoctor.api import RemoveKey, Scheduler, dig
from scheddoctor_checks.config.problems import ConfigProblem, change, entries, fault_at
from scheddoctor_checks.config.values import is_number

_DEFAULT_BACKOFFS = {"podInitialBackoffSeconds": 1, "podMaxBackoffSeconds": 10}


def broken_rules(scheduler: Scheduler) -> Iterator[ConfigProblem]:
    config = scheduler.config
    fields = scheduler.release.config_keys(config.schema_version)
    data = {key: value for key, value in (config.data or {}).items() if key in fields}
    for rule in (_profile_names, _backoff, _extender_weights, _binders, _managed_resources):
        yield from rule(scheduler, data)


def repeated_keys(scheduler: Scheduler) -> Iterator[ConfigProblem]:
    config = scheduler.config
    for path in config.repeated_keys if config.strict else ():
        # Of two sections, neither is evidently the one to lose.
        plain = config.file and not isinstance(dig(config.data, *path), dict | list)
        edits = [RemoveKey(scheduler, config.file, path)] if plain and config.file else []
        yield fault_at(path, "is written twice", edits)


def _profile_names(scheduler: Scheduler, data: dict[str, Any]) -> Iterator[ConfigProblem]:
    profiles = list(entries(data, "profiles"))
    for index, (path, profile) in enumerate(profiles):
        name, earlier = profile.get("schedulerName"), [each for _, each in profiles[:index]]
        if name == "" or (name is None and len(profiles) > 1):
            yield fault_at(path, "needs a schedulerName", clue="schedulerName")
        elif name in [each.get("schedulerName") for each in earlier]:
            adds_nothing = profile in earlier or len(profile) == 1
            edits = change(scheduler, path, None) if adds_nothing else []
            yield fault_at(path, f'is a second profile named "{name}"', edits, "Duplicate")


def _backoff(scheduler: Scheduler, data: dict[str, Any]) -> Iterator[ConfigProblem]:
    first, most = (dig(data, key, default=default) for key, default in _DEFAULT_BACKOFFS.items())
    if is_number(first) and is_number(most) and most < first:
        path = ("podMaxBackoffSeconds",)
        problem = f"is {most}, and must be at least podInitialBackoffSeconds, {first}"
        yield fault_at(path, problem, change(scheduler, path, first))


def _extender_weights(scheduler: Scheduler, data: dict[str, Any]) -> Iterator[ConfigProblem]:
    for path, extender in entries(data, "extenders"):
        weight = dig(extender, "weight", default=0)
        if extender.get("prioritizeVerb") and is_number(weight) and weight <= 0:
            at = (*path, "weight")
            yield fault_at(at, "must be positive beside a prioritizeVerb", change(scheduler, at, 1))


def _binders(scheduler: Scheduler, data: dict[str, Any]) -> Iterator[ConfigProblem]:
    binders = [path for path, extender in entries(data, "extenders") if extender.get("bindVerb")]
    for path in binders[1:]:
        yield fault_at(path, "has a bindVerb, which only one extender may have", clue="implement bind")


def _managed_resources(scheduler: Scheduler, data: dict[str, Any]) -> Iterator[ConfigProblem]:
    seen = []
    for extender, _ in entries(data, "extenders"):
        for path, resource in entries(data, *extender, "managedResources"):
            if resource.get("name") in seen:
                yield fault_at(path, f"names {resource.get('name')}, which is managed already")
            seen.append(resource.get("name"))
