"""Explains from a container's volumes why it lacks a file, or has an empty file or a directory instead."""

from pathlib import PurePosixPath
from typing import NamedTuple

from scheddoctor.api import (
    Cluster,
    Evidence,
    File,
    Fix,
    Manual,
    MountNodeFile,
    Scheduler,
    dig,
    listing,
    locate_file,
)
from scheddoctor_checks.common_fixes import describe_workload


class MissingFile(NamedTuple):
    explanation: str
    fix: Fix


def why_file_is_missing(
    scheduler: Scheduler, cluster: Cluster, path: str, *, built_in: bool
) -> MissingFile | None:
    """Returns why the container has no file at `path`, or None if it may have one. The file is never opened.

    `built_in` says whether the image itself may contain the file.
    """
    pod_spec = scheduler.workload.pod_spec
    file = locate_file(cluster, scheduler.ref.namespace, pod_spec, scheduler.container, path, content=False)
    if file.absent:
        return absent_source(path, file)
    if file.storage == "image" and not built_in:
        return not_mounted(scheduler, path)
    return None


def absent_source(path: str, file: File) -> MissingFile:
    """Describes a `path` in the container whose volume does not provide the file."""
    if file.directory:
        state, summary = "is a directory", f"Replace the directory {file} with a file."
    else:
        state, summary = "does not exist", f"Create {file}."
    step = Manual(f"If the file is stored somewhere else, correct the volume that provides {path} instead.")
    return MissingFile(f"The file is mounted from {file}, which {state}.", Fix(summary, step))


def not_mounted(scheduler: Scheduler, path: str) -> MissingFile:
    """Describes a `path` in the container that no volume provides."""
    workload = describe_workload(scheduler)
    if scheduler.workload.is_static_pod:
        fix = Fix(f"Mount {path} from the node into {workload}.", MountNodeFile(scheduler, path))
    else:
        step = Manual("Put the file in a ConfigMap or Secret, and add a volume and a volumeMount for it.")
        fix = Fix(f"Mount a volume that provides {path} into {workload}.", step)
    return MissingFile(f"No volume of the scheduler's container provides {path}.", fix)


def is_created_if_missing(file: File) -> bool:
    """Returns whether the kubelet makes an empty file where the node does not have this one."""
    return _own_host_path_type(file) == "FileOrCreate"


def _own_host_path_type(file: File) -> str | None:
    """Returns the type of the hostPath volume that mounts just this file, or None if there is none."""
    host_path = dig(file.volume, "hostPath", "path")
    if host_path is None or PurePosixPath(host_path) != PurePosixPath(file.path):
        return None
    return str(dig(file.volume, "hostPath", "type", default=""))


def why_it_is_empty(file: File) -> str:
    """Returns an empty string if the volume does not explain it."""
    if not is_created_if_missing(file):
        return ""
    return (
        "Its hostPath volume has type FileOrCreate, so the kubelet creates an empty file if the path does "
        "not exist. The file was probably never copied to the node, or the path is wrong."
    )


def why_it_is_a_directory(file: File) -> str:
    """Returns an empty string if the volume does not explain it."""
    if dig(file.mount, "subPath"):
        return "The kubelet creates a directory for a subPath that does not exist in its volume."
    reason = {
        "DirectoryOrCreate": "has type DirectoryOrCreate, so the kubelet",
        "": "has no type, so the container runtime",
    }.get(str(_own_host_path_type(file)))
    return f"Its hostPath volume {reason} creates a directory if the path does not exist." if reason else ""


def provide_file(scheduler: Scheduler, file: File, content: str, *, is_directory: bool = False) -> Fix:
    """Returns the fix for an empty file or a directory. Only a person has the `content` for the file."""
    nodes = sorted({instance.node for instance in scheduler.failing_instances})
    place = f"{file.path} on {listing(nodes)}" if file.storage == "node" and nodes else str(file)
    steps = []
    if file.storage == "node":
        steps.append("If the node has the file at another path, correct the hostPath volume instead.")
    elif file.configmap:
        steps.append("If a tool such as Helm fills it in, check the value or the file that the tool reads.")
    if _own_host_path_type(file) not in (None, "File"):
        steps.append("Set the volume's type to File, so that the kubelet reports a missing file.")
    summary = (
        f"Replace the directory {place} with {content}." if is_directory else f"Put {content} in {place}."
    )
    return Fix(summary, *map(Manual, steps))


def logs_a_directory(evidence: Evidence) -> bool:
    """Returns whether a `file-missing` line says that the path is a directory."""
    return "is a directory" in evidence.text


def directory_on_node(scheduler: Scheduler, file: File, content: str) -> MissingFile:
    explanation = f"{file} is a directory, not a file. {why_it_is_a_directory(file)}"
    return MissingFile(explanation.strip(), provide_file(scheduler, file, content, is_directory=True))
