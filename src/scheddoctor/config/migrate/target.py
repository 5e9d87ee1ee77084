"""The release to write for, and what to tell the user on the way."""

from scheddoctor.config.migrate.tables import TABLES
from scheddoctor.config.release import Release
from scheddoctor.errors import BadInput
from scheddoctor.knowledge import releases

GROUP = "kubescheduler.config.k8s.io"


class TargetRelease:
    def __init__(self, minor: int) -> None:
        if minor < releases.OLDEST:
            raise BadInput(f"Cannot migrate to 1.{minor}: the oldest known release is 1.{releases.OLDEST}.")
        self.release = Release(minor, certain=True, is_upstream=True)
        self.version = self.release.config_versions[-1]
        self.keys = self.release.config_keys(self.version)
        self.notes: list[str] = []
        if minor > releases.NEWEST:
            self.note(f"1.{minor} is newer than 1.{releases.NEWEST}, the last release that was measured.")

    def note(self, text: str) -> None:
        if text not in self.notes:
            self.notes.append(text)

    def drop(self, what: str) -> None:
        advice = TABLES.advice.get(what.rpartition(" ")[2], "")
        self.note(f"Dropped {what}: it has no equivalent in {self.release}. {advice}".rstrip())

    def lacks(self, plugin: str) -> bool:
        """False for an out-of-tree plugin, which only the user's own build can judge."""
        refused = plugin in releases.refused_plugins(self.version)
        return refused or self.release.likely_rejects(releases.plugins().get(plugin))

    def successor(self, plugin: str) -> str | None:
        """The plugin that does this one's job: itself, if it is still there."""
        if not self.lacks(plugin):
            return plugin
        heir = (TABLES.renamed_plugins | TABLES.absorbed_plugins).get(plugin)
        return heir and self.successor(heir)
