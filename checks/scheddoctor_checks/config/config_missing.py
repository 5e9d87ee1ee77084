"""The config or Policy is not where the flag says."""

from collections.abc import Iterator
from pathlib import PurePosixPath

from scheddoctor.api import (
    Access,
    Cluster,
    Edit,
    Evidence,
    Finding,
    Fix,
    Grant,
    InFile,
    Manual,
    MountNodeFile,
    Patch,
    Ref,
    Restart,
    Rule,
    Scheduler,
    SetFlag,
    Stage,
    check,
    dig,
    listing,
)
from scheddoctor_checks.common_fixes import restore_default_scheduler
from scheddoctor_checks.config.mounts import why_file_is_missing

CONFIG_MISSING = Rule(
    "config-missing",
    """The config or Policy is not where the flag says.

    The path is one inside the container. A file on the node needs a `hostPath`
    mount, and a mounted ConfigMap's key is the file's name. A Policy that the
    scheduler fetches must be under the key `policy.cfg`, in `kube-system` unless
    `--policy-configmap-namespace` says otherwise.
    """,
)
_FLAGS = ("config", "policy-config-file")


@check(CONFIG_MISSING)
def mounted_files(scheduler: Scheduler, cluster: Cluster) -> Iterator[Finding]:
    policy = scheduler.policy if scheduler.release.has_flag(_FLAGS[1]) else None
    for flag, file in zip(_FLAGS, (scheduler.config.file, policy), strict=True):
        path = scheduler.command.value(flag)
        refusals = [
            (log, hit) for log, hit in scheduler.logged_at_exit("file-missing") if hit["path"] == path
        ]
        if not (file and path and file.text is None and (refusals or file.absent)) or scheduler.has_started:
            continue
        keys = list(dig(file.configmap_object, "data", default={}))
        edit: Edit = Manual(f"Create {file}, or point --{flag} at a file that exists.")
        why = f"It should come from {file}, which does not exist or is a directory."
        if file.storage == "image":
            why = "No volume is mounted at that path."
            edit = (
                MountNodeFile(scheduler, path)
                if scheduler.workload.static
                else Manual(f"Mount a volume with {path}.")
            )
        elif file.configmap_object:
            why = f"{file.configmap} has no key {file.path}, only {listing(keys) or 'an empty list'}."
            # With `subPath` or `items`, the key is not the file's name.
            if len(keys) == 1 and _shows_every_key(scheduler, path):
                edit = SetFlag(scheduler, flag, str(PurePosixPath(path).with_name(keys[0])))
        yield CONFIG_MISSING.finding(
            scheduler,
            blocks=Stage.START,
            title=f"{scheduler.name} cannot start: {path} is not there",
            explanation=why,
            location=scheduler.command.get(flag),
            evidence=[Evidence.of_log(*line) for line in refusals[:1]],
            fixes=[Fix("Give it the file.", edit), *restore_default_scheduler(scheduler, cluster)],
        )


def _shows_every_key(scheduler: Scheduler, path: str) -> bool:
    mounts, folder = scheduler.container.get("volumeMounts", []), PurePosixPath(path).parent
    whole = {
        mount["name"]
        for mount in mounts
        if PurePosixPath(mount["mountPath"]) == folder and "subPath" not in mount
    }
    volumes = scheduler.workload.pod_spec.get("volumes", [])
    return any(each["name"] in whole and not dig(each, "configMap", "items") for each in volumes)


@check(CONFIG_MISSING)
def policy_configmap(scheduler: Scheduler, cluster: Cluster) -> Iterator[Finding]:
    file = scheduler.policy
    ref = file.configmap if file and file.storage == "api" and file.absent else None
    if (
        file is None
        or ref is None
        or scheduler.has_started
        or not scheduler.release.has_flag("policy-configmap")
    ):
        return
    texts = dig(file.configmap_object, "data", default={})
    edits: list[Edit] = [Manual(f"Create {ref}, with the Policy under the key {file.path}.")]
    why, namespace = f"There is no {ref}.", ref.namespace
    if file.configmap_object:
        why = f"It reads only the key {file.path}, and {ref} has {listing(texts) or 'none'}."
        edits = (
            [Patch(file.configmap_object, ("data", file.path), *texts.values())] if len(texts) == 1 else edits
        )
    elif len(others := cluster.list("ConfigMap", fields=f"metadata.name={ref.name}")) == 1:
        namespace = Ref.of(others[0]).namespace
        why += f" There is one in {namespace}."
        edits = [SetFlag(scheduler, "policy-configmap-namespace", namespace)]
    edits += [Grant(scheduler, [Access("get", "configmaps", namespace, ref.name)]), Restart(scheduler)]
    yield CONFIG_MISSING.finding(
        scheduler,
        blocks=Stage.START,
        title=f"{scheduler.name} cannot start: it does not find its Policy",
        explanation=why,
        location=InFile(file),
        fixes=[Fix("Put the Policy where it looks, and let it read that.", *edits)],
    )


@check(CONFIG_MISSING)
def unmounted_config(scheduler: Scheduler, cluster: Cluster) -> Iterator[Finding]:
    # Upstream's image holds no config. One that only took its name may.
    if cluster.evidence.has_runtime_state or not scheduler.release.is_upstream:
        return
    policy = scheduler.policy if scheduler.release.has_flag("policy-config-file") else None
    for flag, file in zip(_FLAGS, (scheduler.config.file, policy), strict=True):
        if (
            file
            and file.storage == "image"
            and (lack := why_file_is_missing(scheduler, cluster, file.path, built_in=False))
        ):
            yield CONFIG_MISSING.finding(
                scheduler,
                blocks=Stage.START,
                confidence="likely",
                title=f"{scheduler.name} cannot start: {file.path} is not there",
                explanation=lack[0],
                location=scheduler.command.get(flag),
                fixes=[Fix("Give it the file.", lack[1])],
            )
