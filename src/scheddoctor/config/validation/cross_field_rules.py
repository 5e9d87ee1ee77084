"""The rules of a config that involve more than one field."""

from collections.abc import Iterator

from scheddoctor.config.field_paths import list_entries
from scheddoctor.config.validation.problem import Problem, ValueChange, problem_at, removal
from scheddoctor.config.validation.values import is_number
from scheddoctor.kube.objects import Obj, dig

_DEFAULT_INITIAL_BACKOFF_SECONDS = 1
_DEFAULT_MAX_BACKOFF_SECONDS = 10


def cross_field_problems(data: Obj) -> Iterator[Problem]:
    yield from _profile_name_problems(data)
    yield from _backoff_problems(data)
    yield from extender_problems(data)


def extender_problems(data: Obj) -> Iterator[Problem]:
    """Yields the problems among the extenders of a config or a Policy."""
    yield from _extender_weight_problems(data)
    yield from _bind_verb_problems(data)
    yield from _managed_resource_problems(data)


def score_weight_problems(data: Obj) -> Iterator[Problem]:
    """Yields each weight that makes the running total of a profile's score weights negative.

    The scheduler then reports an overflow at the next plugin. A config version that has multiPoint always
    has a next plugin, and only such a version may be passed.
    """
    for profile_path, _ in list_entries(data, "profiles"):
        total = 0
        for entry_path, entry in list_entries(data, *profile_path, "plugins", "score", "enabled"):
            weight = entry.get("weight") or 1
            total += weight if is_number(weight) else 1
            if total < 0:
                path = (*entry_path, "weight")
                yield problem_at(
                    path, f"is {weight}, but must be at least 0", removal(path), log_keyword="overflow"
                )
                break


def _profile_name_problems(data: Obj) -> Iterator[Problem]:
    profiles = list(list_entries(data, "profiles"))
    earlier: list[Obj] = []
    for path, profile in profiles:
        name = profile.get("schedulerName")
        if name == "" or (name is None and len(profiles) > 1):
            yield problem_at(path, "needs a schedulerName", log_keyword="schedulerName")
        elif any(other.get("schedulerName") == name for other in earlier):
            is_redundant = profile in earlier or len(profile) == 1
            suggestions = [removal(path)] if is_redundant else []
            yield problem_at(
                path,
                f'has the same schedulerName as an earlier profile, "{name}"',
                *suggestions,
                log_keyword="Duplicate",
            )
        earlier.append(profile)


def _backoff_problems(data: Obj) -> Iterator[Problem]:
    initial = dig(data, "podInitialBackoffSeconds", default=_DEFAULT_INITIAL_BACKOFF_SECONDS)
    maximum = dig(data, "podMaxBackoffSeconds", default=_DEFAULT_MAX_BACKOFF_SECONDS)
    if is_number(initial) and is_number(maximum) and maximum < initial:
        path = ("podMaxBackoffSeconds",)
        predicate = f"is {maximum}, but must be at least podInitialBackoffSeconds, which is {initial}"
        yield problem_at(path, predicate, ValueChange(path, initial))


def _extender_weight_problems(data: Obj) -> Iterator[Problem]:
    for extender_path, extender in list_entries(data, "extenders"):
        weight = dig(extender, "weight", default=0)
        if extender.get("prioritizeVerb") and is_number(weight) and weight <= 0:
            path = (*extender_path, "weight")
            yield problem_at(
                path, "must be positive when the extender has a prioritizeVerb", ValueChange(path, 1)
            )


def _bind_verb_problems(data: Obj) -> Iterator[Problem]:
    binders = [path for path, extender in list_entries(data, "extenders") if extender.get("bindVerb")]
    for path in binders[1:]:
        yield problem_at(
            path, "has a bindVerb, but only one extender may have one", log_keyword="implement bind"
        )


def _managed_resource_problems(data: Obj) -> Iterator[Problem]:
    managed = []
    for extender_path, _ in list_entries(data, "extenders"):
        for path, resource in list_entries(data, *extender_path, "managedResources"):
            name = resource.get("name")
            if name in managed:
                yield problem_at(path, f"is {name}, which an earlier managedResources entry already lists")
            managed.append(name)
