"""The check for a static pod that more than one file in the kubelet's manifests folder defines."""

from collections.abc import Iterator

from scheddoctor.api import Cluster, Evidence, Finding, Fix, Manual, Obj, Rule, Scheduler, check, listing

STATIC_POD_DEFINED_TWICE = Rule(
    "static-pod-defined-twice",
    """Several files in the kubelet's manifests directory define the same static pod.

    The kubelet reads every file in that directory whose name does not start with a
    dot, including backups such as `kube-scheduler.yaml.bak`. It runs the pod from
    only one of the files. If it picks the backup, your edits to the original have
    no effect.

    Move backups out of the directory. Only `scheddoctor lint` reports this finding,
    because the API does not show these files.
    """,
)
_MANIFEST_SUFFIXES = (".yaml", ".yml", ".json", ".manifest")


@check(STATIC_POD_DEFINED_TWICE)
def static_pod_copies(scheduler: Scheduler, cluster: Cluster) -> Iterator[Finding]:
    for folder, manifests in _manifests_by_folder(scheduler, cluster).items():
        original, *copies = sorted(manifests, key=_original_first)
        if not copies:
            continue
        yield STATIC_POD_DEFINED_TWICE.finding(
            scheduler,
            key=folder,
            severity="critical",
            title=f"{len(manifests)} files define the same static pod, {scheduler.name}",
            explanation="The kubelet reads every file in its manifests directory whose name does not start "
            f"with a dot, but runs the pod from only one file. Edits to {original} may have no effect.",
            evidence=[
                Evidence(str(manifests[file]["at"]), f"defines {scheduler.ref}")
                for file in (*copies, original)
            ],
            location=manifests[copies[0]]["at"],
            fixes=[
                Fix(
                    f"Keep only {original} as the manifest of {scheduler.name}.",
                    Manual(f"Move {listing(copies)} out of the manifests directory."),
                )
            ],
        )


def _manifests_by_folder(scheduler: Scheduler, cluster: Cluster) -> dict[str, dict[str, Obj]]:
    """Return the scheduler's static pod manifests by their folder, and then by their file's path."""
    folders: dict[str, dict[str, Obj]] = {}
    for manifest in cluster.static_manifests(scheduler.ref):
        if manifest["inFolder"]:
            folder = manifest["file"].rpartition("/")[0]
            folders.setdefault(folder, {})[manifest["file"]] = manifest
    return folders


def _original_first(file: str) -> tuple[bool, int, str]:
    """Return a sort key that puts the original first. A backup's name is the original's plus something."""
    return not file.endswith(_MANIFEST_SUFFIXES), len(file), file
