"""What a scheduler really runs with: flags, file and defaults, by its release's precedence."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Literal

import yaml

from scheddoctor.config.command_line import CommandLine, Flag
from scheddoctor.config.file import File
from scheddoctor.config.policy_extenders import extenders_as_config
from scheddoctor.config.release import Release
from scheddoctor.knowledge import releases
from scheddoctor.knowledge.facts import settings
from scheddoctor.knowledge.validity import validity
from scheddoctor.kube.key_path import KeyPath, dotted, key_path
from scheddoctor.kube.objects import Obj, dig
from scheddoctor.text.spelling import nearest

CONFIG_GROUP = "kubescheduler.config.k8s.io"
CONFIG_KIND = "KubeSchedulerConfiguration"


@dataclass(frozen=True)
class Setting:
    value: Any
    origin: Literal["flag", "file", "default", "unknown"]


@dataclass(frozen=True)
class UnknownKey:
    path: KeyPath
    meant: str | None
    home: KeyPath = ()
    """Where it belongs, for a key that is spelt right and stands too far out."""
    value: Any = None


@dataclass(frozen=True)
class IgnoredSetting:
    """A value that the user wrote and the scheduler does not use: under a void flag, or a misspelt key."""

    key: str
    wanted: Any
    flag: Flag | None


class Config:
    """Keys are the config file's dotted paths; `knowledge/settings.yaml` lists those with a flag too."""

    def __init__(
        self,
        command: CommandLine,
        release: Release,
        file: File | None,
        refused: Collection[str],
        running: Obj | None = None,
    ) -> None:
        """`refused` has the keys that the log turned down; `running` is /configz, for a hidden file."""
        self._command = command
        self._release = release
        self.file = file
        written, self.syntax_error = file.parse() if file else (None, "")
        header = {"apiVersion": f"{CONFIG_GROUP}/{release.config_versions[-1]}", "kind": CONFIG_KIND}
        written = header | running if running else written
        self.kind: str = str(dig(written, "kind", default=""))
        self.kind_is_typo = self.kind == "KubeSchedulerConfig" or bool(nearest(self.kind, [CONFIG_KIND]))
        if written and self.kind == "Policy":  # Read as the config that it has to become.
            written = header | {"extenders": extenders_as_config(written, release)}
        elif self.kind and not self.kind_is_typo:
            written = None
        self.api_version: str = str(dig(written, "apiVersion", default=""))
        self.version = self.api_version.rpartition("/")[2]
        self.unknown_keys: list[UnknownKey] = []
        known = release.config_keys(self.schema_version)
        self._meant = _respell(written, (), "", known, self.unknown_keys) if written and known else written
        # A fork or a newer release may know keys that we do not: then only its log can tell.
        if not release.known:
            self.unknown_keys = [key for key in self.unknown_keys if key.meant or key.path[-1] in refused]
        is_fatal = partial(releases.unknown_key_is_fatal, self.schema_version, release.minor)
        self.strict = is_fatal()
        if self.strict:  # v1alpha2 is strict, except in its extenders.
            self.unknown_keys = [key for key in self.unknown_keys if is_fatal(dotted(key.path))]
            self.unknown_keys = [self._rehome(key, known) for key in self.unknown_keys]
        self.data: Obj | None = self._meant if self.strict else written
        """The file's content. A fatally misspelt key is read as meant, to see the faults behind it."""

    @property
    def schema_version(self) -> str:
        """The file's version, or the one that it has to become."""
        readable = self._release.config_versions
        return self.version if self.version in readable else readable[-1]

    @property
    def repeated_keys(self) -> list[KeyPath]:
        """Once for each time that a key is written over. The last one's value is in `data`."""
        try:
            text = (self.file and self.file.text) or ""
            root = next(yaml.compose_all(text.replace("\t", " "), yaml.SafeLoader), None)
            return list(_repeated(root, (), set())) if self.data else []
        except (yaml.YAMLError, RecursionError):
            return []

    def as_written(self, path: KeyPath) -> KeyPath:
        """A path in `data`, with its keys spelt as the file has them."""
        typos = {(key.path[:-1], key.meant): key.path[-1] for key in self.unknown_keys if self.strict}
        written: KeyPath = ()
        for step in path:
            written = (*written, typos.get((written, str(step)), step))
        return written

    def get(self, key: str) -> Setting:
        return self._resolve(key, self.data)

    @property
    def lease_key(self) -> tuple[str, str] | None:
        """The namespace and name of its leader lock. None with no election, or where that is unknown."""
        keys = ("leaderElect", "resourceNamespace", "resourceName")
        elects, namespace, name = (self.get(f"leaderElection.{key}").value for key in keys)
        return (str(namespace), str(name)) if elects and namespace and name else None

    @property
    def lock_type(self) -> str:
        """The one that it uses, or will once a type that its release rejects is put right."""
        written = self.get("leaderElection.resourceLock").value
        default = settings()["leaderElection.resourceLock"].default_in(self._release.minor)
        usable = written and not self._release.likely_rejects(self._release.span("lock types", str(written)))
        return str(written if usable else default)

    def deciding_flag(self, key: str, *, with_file: bool) -> Flag | None:
        """The flag that sets this key, if there is one and it counts."""
        for name, wins_from in settings()[key].flags.items():
            flag = self._command.get(name)
            # A rejected flag stops the scheduler; its value will move to where it counts.
            if flag and (not with_file or flag.rejected or (wins_from and self._release.minor >= wins_from)):
                return flag
        return None

    def key_of(self, flag: Flag) -> str | None:
        """The key that does this flag's work in the file."""
        return next((key for key, spec in settings().items() if flag.name in spec.flags), None)

    def path_of(self, key: str) -> KeyPath:
        """Where the file has this key, or should have it."""
        if key not in settings():
            return key_path(key)
        paths = self._paths(key)
        return next((path for path in paths if dig(self._meant, *path) is not None), paths[0])

    @property
    def ignored(self) -> list[IgnoredSetting]:
        found = []
        for key, spec in settings().items():
            used = self.get(key)
            flag = next(filter(None, map(self._command.get, spec.flags)), None)
            wanted = flag.known_value if flag else self._resolve(key, self._meant).value
            if wanted is not None and wanted != used.value:
                found.append(IgnoredSetting(key, wanted, flag))
        return found

    def _rehome(self, key: UnknownKey, known: frozenset[str]) -> UnknownKey:
        """Moves a top-level key into the one section that has it, as `schedulerName` into a profile."""
        sections = [path.partition(".")[0] for path in known if path.partition(".")[2] == dotted(key.path)]
        if key.meant or len(key.path) > 1 or len(sections) != 1 or self._meant is None:
            return key
        name, section = str(key.path[0]), sections[0].removesuffix("[]")
        listed = section != sections[0]
        holder = self._meant.get(section) or ([] if listed else {})
        entries: Any = holder if listed else [holder]
        if not isinstance(entries, list) or not all(isinstance(entry, dict) for entry in entries):
            return key
        free = [index for index, entry in enumerate(entries) if entry.get(name) in (None, key.value)]
        if not free and (name == "schedulerName" or not entries):  # Another name takes another profile.
            free, entries = [len(entries)], [*entries, {}]
        if not free:
            return key
        entries[free[0]][name] = key.value
        self._meant[section] = entries if listed else entries[0]
        return replace(key, home=(section, free[0], name) if listed else (section, name))

    def _paths(self, key: str) -> list[KeyPath]:
        known = self._release.config_keys(self.schema_version)
        options = settings()[key].keys
        return [key_path(path) for path in [p for p in options if p.replace("[0]", "[]") in known] or options]

    def _resolve(self, key: str, data: Obj | None) -> Setting:
        if flag := self.deciding_flag(key, with_file=self.file is not None):
            return Setting(flag.known_value, "unknown" if flag.known_value is None else "flag")
        if self.file and data is None:
            return Setting(None, "unknown")
        for path in self._paths(key):
            if (value := dig(data, *path)) not in (None, ""):
                # A quoted boolean is fatal, and is read as meant.
                quoted = key == "leaderElection.leaderElect" and isinstance(value, str)
                return Setting(value.lower() not in ("false", "no", "off") if quoted else value, "file")
        return Setting(settings()[key].default_in(self._release.minor), "default")


def _repeated(node: yaml.Node | None, path: KeyPath, seen: set[int]) -> Iterator[KeyPath]:
    if id(node) in seen:  # An alias.
        return
    seen.add(id(node))
    if isinstance(node, yaml.SequenceNode):
        for index, item in enumerate(node.value):
            yield from _repeated(item, (*path, index), seen)
    elif isinstance(node, yaml.MappingNode):
        last = {str(key.value): item for key, item in node.value}
        for key, item in node.value:
            if last[str(key.value)] is item:
                yield from _repeated(item, (*path, str(key.value)), seen)
            elif key.value != "<<":
                yield (*path, str(key.value))


def _respell(value: Any, path: KeyPath, schema: str, known: frozenset[str], unknown: list[UnknownKey]) -> Any:
    """A copy with misspelt keys put right. Adds each key that the schema lacks to `unknown`."""
    if isinstance(value, list):
        return [_respell(item, (*path, i), f"{schema}[]", known, unknown) for i, item in enumerate(value)]
    names = {name for field in known for parent, _, name in [field.rpartition(".")] if parent == schema}
    if not isinstance(value, dict) or not names:
        return value
    respelt = {}
    for key, item in value.items():
        name = key if key in names else nearest(validity().renamed.get(key, str(key)), names - value.keys())
        if name != key:
            unknown.append(UnknownKey((*path, str(key)), name, value=item))
        if name:
            respelt[name] = _respell(item, (*path, key), f"{schema}.{name}".lstrip("."), known, unknown)
    return respelt
