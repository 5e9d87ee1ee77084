"""Reads and edits the plugin lists of one profile, in place."""

from scheddoctor.config.migrate.tables import TABLES
from scheddoctor.kube.objects import Obj, dig


class ProfileEditor:
    def __init__(self, data: Obj) -> None:
        self.data = data

    def points(self) -> list[str]:
        return list(self.data.get("plugins", {}))

    def listed(self, point: str, side: str) -> dict[str, Obj]:
        """The `enabled` or `disabled` entries, by name."""
        return {entry["name"]: entry for entry in dig(self.data, "plugins", point, side, default=[])}

    def names(self) -> list[str]:
        lists = [self.listed(point, side) for point in self.points() for side in ("enabled", "disabled")]
        configured = [entry["name"] for entry in self.data.get("pluginConfig", [])]
        return sorted({*configured, *(name for each in lists for name in each)} - {"*"})

    def disables(self, point: str, name: str) -> bool:
        return bool({name, "*"} & self.listed(point, "disabled").keys())

    def inherits(self, point: str, name: str) -> bool:
        """Whether the defaults or multiPoint offer the plugin to this extension point."""
        default = name in TABLES.defaults[point] and not self.disables("multiPoint", name)
        return default or name in self.listed("multiPoint", "enabled")

    def runs(self, point: str, name: str) -> bool:
        inherited = self.inherits(point, name) and not self.disables(point, name)
        return inherited or name in self.listed(point, "enabled")

    def add(self, point: str, side: str, name: str, weight: int = 0) -> None:
        """The scheduler refuses a plugin that is listed twice, so the greater weight stays."""
        entries = self.data.setdefault("plugins", {}).setdefault(point, {}).setdefault(side, [])
        if name not in self.listed(point, side):
            entries.append({"name": name})
        entry = self.listed(point, side)[name]
        if weight > entry.get("weight", 0):
            entry["weight"] = weight

    def take(self, point: str, side: str, name: str) -> Obj | None:
        entry = self.listed(point, side).get(name)
        if entry:
            plugins = self.data["plugins"]
            plugins[point][side] = [other for other in plugins[point][side] if other["name"] != name]
            plugins[point] = {key: entries for key, entries in plugins[point].items() if entries}
            if not plugins[point]:
                del plugins[point]
        return entry

    def args(self, name: str) -> Obj:
        """A plugin's arguments, created if it has none."""
        configs = self.data.setdefault("pluginConfig", [])
        if not any(entry["name"] == name for entry in configs):
            configs.append({"name": name})
        args: Obj = next(entry for entry in configs if entry["name"] == name).setdefault("args", {})
        return args

    def remove(self, name: str) -> Obj:
        """Every mention of a plugin. Returns the arguments that it had."""
        for point in self.points():
            self.take(point, "enabled", name)
            self.take(point, "disabled", name)
        args = self.args(name)
        self.data["pluginConfig"] = [entry for entry in self.data["pluginConfig"] if entry["name"] != name]
        return args
