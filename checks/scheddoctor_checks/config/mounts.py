"""Files that a manifest shows to be out of the container's reach. In a cluster, the log says so."""

from scheddoctor.api import Cluster, Edit, Manual, MountNodeFile, Scheduler, locate


def why_file_is_missing(
    scheduler: Scheduler, cluster: Cluster, path: str, *, built_in: bool
) -> tuple[str, Edit] | None:
    """Why the container has no such file, and what gives it one. The file is never opened."""
    workload = scheduler.workload
    file = locate(
        cluster, scheduler.ref.namespace, workload.pod_spec, scheduler.container, path, content=False
    )
    if file.absent:
        state = "is a directory" if file.directory else "does not exist"
        return f"It should come from {file}, which {state}.", Manual(f"Put the file at {file}.")
    if file.storage != "image" or built_in:
        return None
    mount = MountNodeFile(scheduler, path) if workload.static else Manual(f"Mount a volume with {path}.")
    return "No volume is mounted at that path.", mount
