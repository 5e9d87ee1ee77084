"""A read-only view of the plugin lists of a profile, whose values may be of any type."""

from collections.abc import Iterator
from dataclasses import dataclass

from scheddoctor.config.decoded_config import DecodedConfig
from scheddoctor.config.field_paths import list_entries
from scheddoctor.knowledge import releases
from scheddoctor.knowledge.validity import validity
from scheddoctor.kube.key_path import KeyPath
from scheddoctor.kube.objects import Obj


@dataclass(frozen=True)
class ProfileView:
    config: DecodedConfig
    path: KeyPath
    """The profile's path in the config. It is empty in v1alpha1, where the config itself is the profile."""

    def entries(self, *path: str) -> Iterator[tuple[KeyPath, Obj]]:
        """Yields the path and value of each entry of a list in this profile."""
        return list_entries(self.config.data, *self.path, *path)

    def enabled_names(self, point: str) -> list[object]:
        return [entry.get("name") for _, entry in self.entries("plugins", point, "enabled")]

    def disables(self, point: str, name: str) -> bool:
        names = [entry.get("name") for _, entry in self.entries("plugins", point, "disabled")]
        return (name in names or "*" in names) and self.config.release.has_behavior(
            "honours disabled plugins"
        )

    def runs_by_default(self, point: str, name: str) -> bool:
        """Returns whether a default plugin is left on. This holds for config versions without multiPoint."""
        if {name, f"{name} at {point}"} & set(validity().off_by_default):
            return False
        points = releases.plugin_points(name, self.config.release.minor) or ()
        return point in points and not self.disables(point, name)


def profiles_of(config: DecodedConfig) -> list[ProfileView]:
    if "profiles" not in config.fields:
        return [ProfileView(config, ())]
    return [ProfileView(config, path) for path, _ in list_entries(config.data, "profiles")]
