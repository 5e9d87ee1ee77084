"""What one profile of a scheduler's config changes about its filters."""

from typing import Any

from scheddoctor.fit.world import FilterProfile
from scheddoctor.kube.objects import Obj, dig
from scheddoctor.model.pending import scheduler_name_of


def _entries(value: Any, *path: str) -> list[Obj]:
    """The config may be one that the scheduler refuses."""
    found = dig(value, *path)
    return [each for each in found if isinstance(each, dict)] if isinstance(found, list) else []


def _words(value: Any) -> frozenset[str]:
    return frozenset(map(str, value if isinstance(value, list) else ()))


def profile_of(config: Obj | None, name: str) -> FilterProfile:
    profile = next((each for each in _entries(config, "profiles") if scheduler_name_of(each) == name), {})
    args = {str(each.get("name")): each.get("args") for each in _entries(profile, "pluginConfig")}
    managed = [
        each for extender in _entries(config, "extenders") for each in _entries(extender, "managedResources")
    ]
    by_extenders = {str(each.get("name")) for each in managed if each.get("ignoredByScheduler")}

    def plugins(state: str) -> set[str]:
        points = ("multiPoint", "filter")
        return {
            str(each.get("name")) for point in points for each in _entries(profile, "plugins", point, state)
        }

    affinity = dig(args, "NodeAffinity", "addedAffinity", "requiredDuringSchedulingIgnoredDuringExecution")
    return FilterProfile(
        affinity if isinstance(affinity, dict) else None,
        _words(dig(args, "NodeResourcesFit", "ignoredResources")) | by_extenders,
        _words(dig(args, "NodeResourcesFit", "ignoredResourceGroups")),
        frozenset(plugins("disabled") - plugins("enabled")),
    )
