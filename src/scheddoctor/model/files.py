"""Follows a path in a container to where the file is kept: a ConfigMap, the node, or the image."""

from pathlib import PurePosixPath

from scheddoctor.config.file import File
from scheddoctor.evidence.queries import Unavailable
from scheddoctor.evidence.reader import ClusterReader
from scheddoctor.kube.objects import Obj, Ref, dig


def in_configmap(reader: ClusterReader, configmap: Ref, key: str) -> File:
    try:
        found = reader.get("ConfigMap", configmap.namespace, configmap.name)
    except Unavailable:
        return File("configmap", key, configmap)
    text = dig(found, "data", key)
    return File("configmap", key, configmap, text, text is None, found)


def on_node(reader: ClusterReader, path: str, *, content: bool = True) -> File:
    if not reader.evidence.has_node_files:
        return File("node", path)
    try:
        found = reader.node_file(path, content=content)
    except Unavailable:
        return File("node", path)
    if found is None:
        return File("node", path, absent=True)
    directory = found["directory"]
    return File("node", path, text=found["text"], absent=directory, local=found["local"], directory=directory)


def locate(
    reader: ClusterReader, namespace: str, spec: Obj, container: Obj, path: str, *, content: bool = True
) -> File:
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
        return on_node(reader, str(volume["hostPath"]["path"] / inside), content=content)
    sources = dig(volume, "projected", "sources", default=[volume])
    files = [_projected(reader, namespace, source.get("configMap"), str(inside)) for source in sources]
    # The file is missing only if no source could hold it.
    return min(files, key=lambda file: (file.text is None, file.absent), default=File("volume", path))


def _projected(reader: ClusterReader, namespace: str, source: Obj | None, name: str) -> File:
    if source is None:
        return File("volume", name)
    configmap = Ref("ConfigMap", namespace, source["name"])
    keys = {item["path"]: item["key"] for item in source.get("items", [])}
    if keys and name not in keys:
        return File("configmap", name, configmap, absent=True)
    return in_configmap(reader, configmap, keys.get(name, name))
