"""Follows a path in a container to where the file is kept: a ConfigMap, the node, or the image."""

import re
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import PurePosixPath
from typing import Any, Literal

from scheddoctor.errors import BadInput
from scheddoctor.evidence.door import Door
from scheddoctor.evidence.objects import Obj, Ref, dig, parse_time
from scheddoctor.evidence.questions import Unavailable
from scheddoctor.reading.text import Malformed, Origin
from scheddoctor.reading.values import values

KeyPath = tuple[str | int, ...]


def key_path(dotted: str) -> KeyPath:
    """`profiles[0].schedulerName` as its steps."""
    return tuple(int(index) if index else key for index, key in re.findall(r"\[(\d+)\]|([^.\[]+)", dotted))


def dotted(path: KeyPath) -> str:
    return "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in path).removeprefix(".")


@dataclass(frozen=True)
class File:
    home: Literal["configmap", "api", "node", "image", "volume"]
    """`api` is a ConfigMap that the scheduler fetches itself, and `volume` any other kind of mount."""
    path: str
    """On the node for a node's file, the key for a ConfigMap's, else in the container."""
    configmap: Ref | None = None
    text: str | None = field(default=None, compare=False)
    """None when the API does not show it."""
    absent: bool = field(default=False, compare=False)
    """Proven not to exist."""
    holder: Obj | None = field(default=None, compare=False)
    """The ConfigMap, if it exists and could be read."""
    local: str = field(default="", compare=False)
    """Where `lint` found a node's file on this machine."""
    directory: bool = field(default=False, compare=False)
    """A directory stands in its place, so it is also `absent`."""

    def __str__(self) -> str:
        if self.local:
            return self.local
        if self.configmap:
            return f"{self.configmap} ({self.path})"
        return f"{self.path} " + {"node": "on the node", "image": "in the image"}.get(
            self.home, "in a volume"
        )

    @property
    def changed_at(self) -> datetime | None:
        """When the ConfigMap's data was last written, as far as the API server tracks that."""
        writes = dig(self.holder, "metadata", "managedFields", default=[])
        times = [parse_time(each.get("time")) for each in writes if "f:data" in each.get("fieldsV1", {})]
        return max(filter(None, times), default=None)

    def parse(self) -> tuple[Obj | None, str]:
        """Its content, or why it is not valid. Neither when it cannot be read."""
        if self.text is None:
            return None, ""
        try:
            data = load_document(self.text)
        except Malformed as error:
            return None, f"line {error.where.line}: {error.cause.removeprefix('not valid YAML: ')}"
        except ValueError:
            return None, ""  # Beyond this parser, which does not make it wrong for the scheduler's.
        return (data, "") if isinstance(data, dict) else (None, "it holds no settings")


def load_document(text: str) -> Any:
    """The first document, which is all that the scheduler reads."""
    try:
        return next((each for each in values(text, Origin(""), repeats=True) if each is not None), None)
    except Malformed:
        raise
    except BadInput as error:
        raise ValueError(error.message) from None  # A limit must not end the run.


def in_configmap(door: Door, configmap: Ref, key: str) -> File:
    try:
        found = door.get("ConfigMap", configmap.namespace, configmap.name)
    except Unavailable:
        return File("configmap", key, configmap)
    text = dig(found, "data", key)
    return File("configmap", key, configmap, text, text is None, found)


def on_node(door: Door, path: str, *, content: bool = True) -> File:
    if not door.from_files:
        return File("node", path)
    try:
        found = door.node_file(path, content=content)
    except Unavailable:
        return File("node", path)
    if found is None:
        return File("node", path, absent=True)
    directory = found["directory"]
    return File("node", path, text=found["text"], absent=directory, local=found["local"], directory=directory)


def locate(door: Door, namespace: str, spec: Obj, container: Obj, path: str, *, content: bool = True) -> File:
    """Without `content`, a node's file is not opened."""
    wanted = PurePosixPath(container.get("workingDir", "/"), path)
    mounts = [
        mount for mount in container.get("volumeMounts", []) if wanted.is_relative_to(mount["mountPath"])
    ]
    if not mounts:
        return File("image", path)
    mount = max(mounts, key=lambda mount: len(mount["mountPath"]))
    inside = PurePosixPath(mount.get("subPath", ""), wanted.relative_to(mount["mountPath"]))
    volume: Obj = next((volume for volume in spec.get("volumes", []) if volume["name"] == mount["name"]), {})
    if "hostPath" in volume:
        return on_node(door, str(volume["hostPath"]["path"] / inside), content=content)
    sources = dig(volume, "projected", "sources", default=[volume])
    files = [_projected(door, namespace, source.get("configMap"), str(inside)) for source in sources]
    # The file is missing only if no source could hold it.
    return min(files, key=lambda file: (file.text is None, file.absent), default=File("volume", path))


def _projected(door: Door, namespace: str, source: Obj | None, name: str) -> File:
    if source is None:
        return File("volume", name)
    configmap = Ref("ConfigMap", namespace, source["name"])
    keys = {item["path"]: item["key"] for item in source.get("items", [])}
    if keys and name not in keys:
        return File("configmap", name, configmap, absent=True)
    return in_configmap(door, configmap, keys.get(name, name))
