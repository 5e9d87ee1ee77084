"""Explains from a manifest why a container lacks a file. In a running cluster, the log shows that."""

from typing import NamedTuple

from scheddoctor.api import Cluster, Edit, Manual, MountNodeFile, Scheduler, locate_file

NO_VOLUME = "No volume is mounted at that path."


class MissingFile(NamedTuple):
    explanation: str
    edit: Edit
    """The edit that gives the container the file."""


def why_file_is_missing(
    scheduler: Scheduler, cluster: Cluster, path: str, *, built_in: bool
) -> MissingFile | None:
    """Returns why the container has no file at `path`, or None if it may have one. The file is never opened.

    `built_in` says whether the image itself may contain the file.
    """
    pod_spec = scheduler.workload.pod_spec
    file = locate_file(cluster, scheduler.ref.namespace, pod_spec, scheduler.container, path, content=False)
    if file.absent:
        state = "is a directory" if file.directory else "does not exist"
        return MissingFile(f"It should come from {file}, which {state}.", Manual(f"Put the file at {file}."))
    if file.storage == "image" and not built_in:
        return MissingFile(NO_VOLUME, mount_file(scheduler, path))
    return None


def mount_file(scheduler: Scheduler, path: str) -> Edit:
    if scheduler.workload.is_static_pod:
        return MountNodeFile(scheduler, path)
    return Manual(f"Mount a volume with {path}.")
