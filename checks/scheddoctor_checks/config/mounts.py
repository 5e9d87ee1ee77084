"""Explains from a manifest why a container lacks a file. In a running cluster, the log shows that."""

from typing import NamedTuple

from scheddoctor.api import Cluster, File, Fix, Manual, MountNodeFile, Scheduler, locate_file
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
