"""The checks for a scheduler that has neither a kubeconfig nor a ServiceAccount token."""

from collections.abc import Iterator

from scheddoctor.api import (
    Cluster,
    Edit,
    Evidence,
    File,
    Finding,
    Fix,
    Flag,
    InFile,
    LogMatch,
    Manual,
    MountNodeFile,
    Patch,
    Rule,
    Scheduler,
    SetConfig,
    Stage,
    check,
    dig,
    locate_file,
    parse_time,
)
from scheddoctor_checks.common_fixes import KUBEADM_KUBECONFIG, describe_workload
from scheddoctor_checks.config.mounts import (
    directory_on_node,
    logs_a_directory,
    provide_file,
    why_file_is_missing,
    why_it_is_empty,
)
from scheddoctor_checks.startup.api_client import KUBECONFIG_KEY, uses_service_account
from scheddoctor_checks.startup.kubelet_probes import PROBE_FIELDS
from scheddoctor_checks.summary import Summary

KUBECONFIG_MISSING = Rule(
    "kubeconfig-missing",
    """The scheduler has neither a kubeconfig nor a ServiceAccount token.

    An ordinary pod authenticates to the API server with the token of its
    ServiceAccount. A static pod gets no token, so it needs a kubeconfig that is
    mounted from the node. A scheduler that runs with `--config` ignores
    `--kubeconfig`, so set `clientConnection.kubeconfig` in the config file instead.

    A kubeconfig that is empty counts as none. The usual cause is a `hostPath` volume
    of type `FileOrCreate`, as in kubeadm's manifest: the kubelet creates an empty
    file if the path does not exist on the node.

    Without credentials, the scheduler exits immediately. Its probes then fail with
    "connection refused". That looks like a wrong port, but it is only a result of
    the exit.
    """,
)
_PROBLEM = "cannot start: it has no kubeconfig"


def from_log(match: LogMatch) -> Summary:
    """Return the wording for a `no-kubeconfig` line in a log that came without its pod."""
    return Summary(_PROBLEM, "Give the scheduler a kubeconfig, or mount a ServiceAccount token in its pod.")


@check(KUBECONFIG_MISSING)
def kubeconfig(scheduler: Scheduler, cluster: Cluster) -> Iterator[Finding]:
    """Report a scheduler that exited for lack of a kubeconfig, or a static pod that is given none."""
    if scheduler.has_started or not scheduler.is_kube_scheduler or scheduler.command.get("master"):
        return
    configured_path = scheduler.config.get(KUBECONFIG_KEY).value
    not_mounted = [
        Evidence.of_log(log, match)
        for log, match in scheduler.find_in_exit_logs("file-missing")
        if match["path"] == configured_path
    ]
    not_given = [Evidence.of_log(log, match) for log, match in scheduler.find_in_exit_logs("no-kubeconfig")]
    # A static pod never gets a token, so its manifest shows the fault without a log.
    is_static_without_kubeconfig = scheduler.workload.is_static_pod and uses_service_account(scheduler)
    if unusable := _empty_or_directory(scheduler, cluster, not_mounted):
        yield unusable
    elif not_mounted:
        explanation = f"The scheduler's kubeconfig, {_wanted_path(scheduler)}, is not in its container."
        yield _build_finding(scheduler, explanation, not_mounted)
    elif (not_given and not configured_path) or is_static_without_kubeconfig:
        yield _build_finding(scheduler, _why_none_is_given(scheduler), not_given)


def _empty_or_directory(
    scheduler: Scheduler, cluster: Cluster, not_mounted: list[Evidence]
) -> Finding | None:
    """Report a kubeconfig whose path exists in the container, but is an empty file or a directory."""
    path = scheduler.config.get(KUBECONFIG_KEY).value
    logged = [evidence for evidence in not_mounted if logs_a_directory(evidence)]
    is_directory = bool(logged)
    for log, match in scheduler.find_in_exit_logs("no-kubeconfig")[:1]:
        logged = [Evidence.of_log(log, match)]
        if match["purpose"]:
            path = scheduler.command.value(f"{match['purpose']}-kubeconfig")
    if not (logged and path and isinstance(path, str)) or _config_changed_since_exit(scheduler):
        return None
    pod_spec = scheduler.workload.pod_spec
    file = locate_file(cluster, scheduler.ref.namespace, pod_spec, scheduler.container, path, content=False)
    if is_directory and file.storage != "node":
        return None
    if is_directory:
        state = "is a directory"
        explanation, fix = directory_on_node(scheduler, file, "the scheduler's kubeconfig")
    else:
        state = "is empty" if why_it_is_empty(file) or file.is_blank else "is empty or incomplete"
        explanation = f"{file} is empty, or selects no cluster with a server. {why_it_is_empty(file)}".strip()
        fix = provide_file(scheduler, file, "the scheduler's kubeconfig")
    return KUBECONFIG_MISSING.finding(
        scheduler,
        blocks=Stage.START,
        title=f"{scheduler.name} cannot start: its kubeconfig {state}",
        explanation=explanation,
        evidence=logged[:1],
        fixes=_fixes_for_unusable_file(scheduler, file, path, fix),
    )


def _config_changed_since_exit(scheduler: Scheduler) -> bool:
    """Return whether the failed run may have had a config that named no kubeconfig, or another one."""
    changed_at = scheduler.config.file and scheduler.config.file.changed_at
    exits = [parse_time(instance.last_exit.get("finishedAt")) for instance in scheduler.failing_instances]
    return bool(changed_at and all(exited_at and exited_at < changed_at for exited_at in exits))


def _fixes_for_unusable_file(scheduler: Scheduler, file: File, path: str, provide: Fix) -> list[Fix]:
    workload = scheduler.workload
    if not workload.is_static_pod:
        is_main_kubeconfig = path == scheduler.config.get(KUBECONFIG_KEY).value
        return [provide, _use_service_account(scheduler)] if is_main_kubeconfig else [provide]
    layout = workload.static_pod_layout
    if layout is None or layout.name != "kubeadm":
        return [provide]
    if file.path == KUBEADM_KUBECONFIG:
        step = Manual(
            f"Remove {file.path}, and run `kubeadm init phase kubeconfig scheduler` with the --config or the "
            "flags that the cluster was created with."
        )
        return [Fix(f"Have kubeadm generate {file} again.", step)]
    if dig(file.volume, "hostPath", "path") != file.path:
        return [provide]
    host_path = (*workload.spec_path, "volumes", workload.pod_spec["volumes"].index(file.volume), "hostPath")
    edits = [Patch(workload.raw, (*host_path, "path"), KUBEADM_KUBECONFIG)]
    if dig(file.volume, "hostPath", "type"):  # The manifest may lack the field that a patch would replace.
        edits.append(Patch(workload.raw, (*host_path, "type"), "File"))
    summary = (
        f"Mount kubeadm's {KUBEADM_KUBECONFIG} in place of {file.path} in {describe_workload(scheduler)}."
    )
    use_default = Fix(summary, *edits)
    # An added scheduler may have been meant to have credentials of its own.
    return [use_default, provide] if scheduler.is_platform_default else [provide, use_default]


def _build_finding(scheduler: Scheduler, explanation: str, log_lines: list[Evidence]) -> Finding:
    if any(probe in scheduler.container for probe in PROBE_FIELDS):
        explanation += " The probes fail because the scheduler has exited, not because their port is wrong."
    return KUBECONFIG_MISSING.finding(
        scheduler,
        blocks=Stage.START,
        title=f"{scheduler.name} {_PROBLEM}",
        explanation=explanation,
        evidence=log_lines[:1],
        fixes=[_fix(scheduler)],
    )


def _ignored_flag_value(scheduler: Scheduler) -> str | None:
    """Return the value of --kubeconfig, if --config overrides that flag."""
    return scheduler.command.value("kubeconfig") if scheduler.config.file else None


def _wanted_path(scheduler: Scheduler) -> str:
    """Return the path of the kubeconfig that the scheduler was meant to read, or else kubeadm's."""
    return scheduler.config.get(KUBECONFIG_KEY).value or _ignored_flag_value(scheduler) or KUBEADM_KUBECONFIG


def _why_none_is_given(scheduler: Scheduler) -> str:
    if _ignored_flag_value(scheduler):
        return (
            "The scheduler ignores --kubeconfig when it runs with --config, and its config file does not "
            f"set {KUBECONFIG_KEY}."
        )
    if scheduler.workload.is_static_pod:
        return "No kubeconfig is set for the scheduler, and a static pod does not get a ServiceAccount token."
    return "No kubeconfig is set for the scheduler, and its pod has no ServiceAccount token."


def _fix(scheduler: Scheduler) -> Fix:
    path = _wanted_path(scheduler)
    edits: list[Edit] = [SetConfig(scheduler, KUBECONFIG_KEY, path)]
    # A manifest that passes --kubeconfig is assumed to mount that file already.
    if _ignored_flag_value(scheduler):
        return Fix(f"Set {KUBECONFIG_KEY} to {path} in {scheduler.config.file}.", *edits)
    if scheduler.workload.is_static_pod:
        summary = (
            f"Mount {path} from the node into {describe_workload(scheduler)}, and use it as the kubeconfig."
        )
        return Fix(summary, *edits, MountNodeFile(scheduler, path))
    return _use_service_account(scheduler)


def _use_service_account(scheduler: Scheduler) -> Fix:
    workload = scheduler.workload
    names_kubeconfig = bool(scheduler.config.get(KUBECONFIG_KEY).value)
    edits: list[Edit] = []
    changes = []
    if names_kubeconfig:
        edits.append(SetConfig(scheduler, KUBECONFIG_KEY, ""))
        changes.append("clear the kubeconfig path")
    # A scheduler that names no kubeconfig has already looked for a token, and found none.
    if not names_kubeconfig or workload.pod_spec.get("automountServiceAccountToken") is False:
        edits.append(Patch(workload.raw, (*workload.spec_path, "automountServiceAccountToken"), True))
        changes.append("set automountServiceAccountToken to true")
    return Fix(f"Make {scheduler.ref} use its ServiceAccount token: {' and '.join(changes)}.", *edits)


@check(KUBECONFIG_MISSING)
def kubeconfig_file(scheduler: Scheduler, cluster: Cluster) -> Iterator[Finding]:
    """Report, from manifests alone, a kubeconfig path at which the container would have no file."""
    if cluster.evidence.has_runtime_state or not scheduler.is_kube_scheduler:
        return
    setting = scheduler.config.get(KUBECONFIG_KEY)
    path = setting.value
    if not isinstance(path, str) or not path:
        return
    missing = why_file_is_missing(scheduler, cluster, path, built_in=not scheduler.release.is_upstream)
    if missing is None:
        return
    config_line = Evidence(str(scheduler.config.file), f"kubeconfig: {path}")
    yield KUBECONFIG_MISSING.finding(
        scheduler,
        blocks=Stage.START,
        title=f"{scheduler.name} cannot start: its kubeconfig {path} is missing",
        explanation=missing.explanation,
        location=_location_of_path(scheduler),
        evidence=[config_line] if setting.origin == "file" else [],
        fixes=[missing.fix],
    )


def _location_of_path(scheduler: Scheduler) -> InFile | Flag | None:
    """Return the config key or the flag that sets the kubeconfig's path."""
    config = scheduler.config
    if config.file and config.get(KUBECONFIG_KEY).origin == "file":
        return InFile(config.file, config.path_of(KUBECONFIG_KEY))
    return scheduler.command.get("kubeconfig")
