"""Reads what one profile of a KubeSchedulerConfiguration changes about the filters.

The config may be one that the scheduler rejects, so any field can have the wrong type.
"""

from scheddoctor.fit.node_selectors import REQUIRED
from scheddoctor.fit.snapshot import FilterProfile
from scheddoctor.kube.fields import get_list, get_strings
from scheddoctor.kube.objects import Obj, dig
from scheddoctor.model.pending import scheduler_name_of


def filter_profile(config: Obj | None, scheduler_name: str) -> FilterProfile:
    profile = _find_profile(config, scheduler_name)
    args = {str(plugin.get("name")): plugin.get("args") for plugin in get_list(profile, "pluginConfig")}
    added_affinity = dig(args, "NodeAffinity", "addedAffinity", REQUIRED)
    ignored_resources = get_strings(args, "NodeResourcesFit", "ignoredResources")
    return FilterProfile(
        added_affinity=added_affinity if isinstance(added_affinity, dict) else None,
        ignored_resources=frozenset(ignored_resources + _resources_left_to_extenders(config)),
        ignored_resource_groups=frozenset(get_strings(args, "NodeResourcesFit", "ignoredResourceGroups")),
        disabled_plugins=_filter_plugins(profile, "disabled") - _filter_plugins(profile, "enabled"),
    )


def _find_profile(config: Obj | None, scheduler_name: str) -> Obj:
    profiles = dig(config, "profiles")
    if isinstance(profiles, list):
        for profile in profiles:
            if isinstance(profile, dict) and scheduler_name_of(profile) == scheduler_name:
                return profile
    return {}


def _resources_left_to_extenders(config: Obj | None) -> list[str]:
    return [
        str(resource.get("name"))
        for extender in get_list(config, "extenders")
        for resource in get_list(extender, "managedResources")
        if resource.get("ignoredByScheduler")
    ]


def _filter_plugins(profile: Obj, state: str) -> frozenset[str]:
    """Returns the plugins that the profile lists as `enabled` or `disabled` where that affects filtering."""
    return frozenset(
        str(plugin.get("name"))
        for extension_point in ("multiPoint", "filter")
        for plugin in get_list(profile, "plugins", extension_point, state)
    )
