"""Two files in the manifests folder define one pod."""

from collections.abc import Iterator

from scheddoctor.api import Cluster, Evidence, Finding, Fix, Manual, Obj, Rule, Scheduler, check, listing

STATIC_POD_DEFINED_TWICE = Rule(
    "static-pod-defined-twice",
    """Two files in the manifests folder define one pod.

    The kubelet reads every file there whose name does not start with a dot, whatever
    it ends in. It runs only one of the two, which may be the backup, so edits seem to
    have no effect.

    Keep backups outside the folder. Only `lint` sees this.
    """,
)
_SUFFIXES = (".yaml", ".yml", ".json", ".manifest")


@check(STATIC_POD_DEFINED_TWICE)
def static_pod_copies(scheduler: Scheduler, cluster: Cluster) -> Iterator[Finding]:
    folders: dict[str, dict[str, Obj]] = {}
    for manifest in cluster.static_manifests(scheduler.ref):
        if manifest["inFolder"]:
            folders.setdefault(manifest["file"].rpartition("/")[0], {})[manifest["file"]] = manifest
    for manifests in folders.values():
        # A backup's name is the original's with something added.
        kept, *copies = sorted(manifests, key=lambda file: (not file.endswith(_SUFFIXES), len(file), file))
        if not copies:
            continue
        yield STATIC_POD_DEFINED_TWICE.finding(
            scheduler,
            severity="critical",
            title=f"{len(manifests)} files define the static pod {scheduler.name}",
            explanation="The kubelet reads every file whose name has no leading dot, and runs only one of "
            f"these. Edits to {kept} may have no effect.",
            evidence=[
                Evidence(str(manifests[file]["at"]), f"defines {scheduler.ref}") for file in (*copies, kept)
            ],
            location=manifests[copies[0]]["at"],
            fixes=[Fix("Keep one.", Manual(f"Move {listing(copies)} out of the folder."))],
        )
