"""The config or Policy is not where the flag says."""

from collections.abc import Iterator
from pathlib import PurePosixPath

from scheddoctor.api import (
    Access,
    Cluster,
    Edit,
    Evidence,
    File,
    Finding,
    Fix,
    Grant,
    InFile,
    LogMatch,
    Manual,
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
from scheddoctor_checks.config.mounts import NO_VOLUME, mount_file, why_file_is_missing
from scheddoctor_checks.config.problems import startup_problem
from scheddoctor_checks.summary import Summary

CONFIG_MISSING = Rule(
    "config-missing",
    """The config or Policy is not where the flag says.

    The path is one inside the container. A file on the node needs a `hostPath`
    mount, and a mounted ConfigMap's key is the file's name. A Policy that the
    scheduler fetches must be under the key `policy.cfg`, in `kube-system` unless
    `--policy-configmap-namespace` says otherwise.
    """,
)


@check(CONFIG_MISSING)
def mounted_files(scheduler: Scheduler, cluster: Cluster) -> Iterator[Finding]:
    """Reports a file that is proven not to exist, or that the scheduler's log says it cannot open."""
    if scheduler.has_started:
        return
    for flag, file in _files_by_flag(scheduler).items():
        path = scheduler.command.value(flag)
        if not path or file.text is not None:
            continue
        logged = [
            (log, match)
            for log, match in scheduler.find_in_exit_logs("file-missing")
            if match["path"] == path
        ]
        if not (logged or file.absent):
            continue
        explanation, edit = _explain_missing_file(scheduler, flag, path, file)
        yield CONFIG_MISSING.finding(
            scheduler,
            key=path,
            blocks=Stage.START,
            title=f"{scheduler.name} {_problem(path)}",
            explanation=explanation,
            location=scheduler.command.get(flag),
            evidence=[Evidence.of_log(log, match) for log, match in logged[:1]],
            fixes=[Fix("Give it the file.", edit), *restore_default_scheduler(scheduler, cluster)],
        )


@check(CONFIG_MISSING)
def policy_configmap(scheduler: Scheduler, cluster: Cluster) -> Iterator[Finding]:
    """Reports a Policy that the scheduler fetches from the API, and that is not there."""
    file = scheduler.policy
    if file is None or file.storage != "api" or not file.absent or file.configmap is None:
        return
    if scheduler.has_started or not scheduler.release.has_flag("policy-configmap"):
        return
    configmap = file.configmap
    explanation, edit, namespace = _explain_missing_policy(scheduler, cluster, file, configmap)
    grant = Grant(scheduler, [Access("get", "configmaps", namespace, configmap.name)])
    yield CONFIG_MISSING.finding(
        scheduler,
        key=configmap,
        blocks=Stage.START,
        title=f"{scheduler.name} {startup_problem('it does not find its Policy')}",
        explanation=explanation,
        location=InFile(file),
        fixes=[Fix("Put the Policy where it looks, and let it read that.", edit, grant, Restart(scheduler))],
    )


@check(CONFIG_MISSING)
def unmounted_config(scheduler: Scheduler, cluster: Cluster) -> Iterator[Finding]:
    """Reports a file that no volume provides, for manifests, where there is no log to show that."""
    # Upstream's image holds no config, but a fork that took its name may. So this is only likely.
    if cluster.evidence.has_runtime_state or not scheduler.release.is_upstream:
        return
    for flag, file in _files_by_flag(scheduler).items():
        if file.storage != "image":
            continue
        if missing := why_file_is_missing(scheduler, cluster, file.path, built_in=False):
            yield CONFIG_MISSING.finding(
                scheduler,
                key=file.path,
                blocks=Stage.START,
                confidence="likely",
                title=f"{scheduler.name} {_problem(file.path)}",
                explanation=missing.explanation,
                location=scheduler.command.get(flag),
                fixes=[Fix("Give it the file.", missing.edit)],
            )


def from_log(match: LogMatch) -> Summary:
    return Summary(_problem(match["path"]), f"Mount {match['path']}, or correct the path.")


def _problem(path: str) -> str:
    return startup_problem(f"{path} is not there")


def _files_by_flag(scheduler: Scheduler) -> dict[str, File]:
    files = {}
    if scheduler.config.file:
        files["config"] = scheduler.config.file
    if scheduler.policy and scheduler.release.has_flag("policy-config-file"):
        files["policy-config-file"] = scheduler.policy
    return files


def _explain_missing_file(scheduler: Scheduler, flag: str, path: str, file: File) -> tuple[str, Edit]:
    """Returns why the container has no file at `path`, and the edit that provides it."""
    if file.storage == "image":
        return NO_VOLUME, mount_file(scheduler, path)
    edit: Edit = Manual(f"Create {file}, or point --{flag} at a file that exists.")
    if not file.configmap_object:
        return f"It should come from {file}, which does not exist or is a directory.", edit
    keys = list(dig(file.configmap_object, "data", default={}))
    if len(keys) == 1 and _keys_are_file_names(scheduler, PurePosixPath(path).parent):
        edit = SetFlag(scheduler, flag, str(PurePosixPath(path).with_name(keys[0])))
    return f"{file.configmap} has no key {file.path}, only {listing(keys) or 'an empty list'}.", edit


def _keys_are_file_names(scheduler: Scheduler, directory: PurePosixPath) -> bool:
    """Returns whether the directory is a volume without `subPath` or `items`, which can rename keys."""
    volume_names = {
        mount["name"]
        for mount in scheduler.container.get("volumeMounts", [])
        if PurePosixPath(mount["mountPath"]) == directory and "subPath" not in mount
    }
    volumes = scheduler.workload.pod_spec.get("volumes", [])
    return any(volume["name"] in volume_names and not dig(volume, "configMap", "items") for volume in volumes)


def _explain_missing_policy(
    scheduler: Scheduler, cluster: Cluster, file: File, configmap: Ref
) -> tuple[str, Edit, str]:
    """Returns why the Policy is not found, the edit that provides it, and its namespace after that."""
    edit: Edit = Manual(f"Create {configmap}, with the Policy under the key {file.path}.")
    if file.configmap_object:
        data = dig(file.configmap_object, "data", default={})
        if len(data) == 1:
            edit = Patch(file.configmap_object, ("data", file.path), *data.values())
        explanation = f"It reads only the key {file.path}, and {configmap} has {listing(data) or 'none'}."
        return explanation, edit, configmap.namespace
    same_name = cluster.list("ConfigMap", fields=f"metadata.name={configmap.name}")
    if len(same_name) != 1:
        return f"There is no {configmap}.", edit, configmap.namespace
    namespace = Ref.of(same_name[0]).namespace
    edit = SetFlag(scheduler, "policy-configmap-namespace", namespace)
    return f"There is no {configmap}. There is one in {namespace}.", edit, namespace
