"""A scheduler has neither a kubeconfig nor a token."""

from collections.abc import Iterator

from scheddoctor.api import (
    Cluster,
    Edit,
    Evidence,
    Finding,
    Fix,
    Flag,
    InFile,
    MountNodeFile,
    Patch,
    Rule,
    Scheduler,
    SetConfig,
    Stage,
    check,
)
from scheddoctor_checks.common_fixes import KUBEADM_KUBECONFIG
from scheddoctor_checks.config.mounts import why_file_is_missing

KUBECONFIG_MISSING = Rule(
    "kubeconfig-missing",
    """A scheduler has neither a kubeconfig nor a token.

    An ordinary pod reaches the API server with its ServiceAccount's token. A static
    pod gets none, so it needs a kubeconfig, mounted from the node. With `--config`
    the path must be in the file, as `clientConnection.kubeconfig`: the flag is then
    ignored.

    The process exits at once. Its refused probes look like a port problem, but are
    only a consequence.
    """,
)
_KEY = "clientConnection.kubeconfig"


@check(KUBECONFIG_MISSING)
def kubeconfig(scheduler: Scheduler, cluster: Cluster) -> Iterator[Finding]:
    if scheduler.has_started or not scheduler.is_kube_scheduler or scheduler.command.get("master"):
        return
    workload, configured = scheduler.workload, scheduler.config.get(_KEY).value
    no_token = workload.static or workload.pod_spec.get("automountServiceAccountToken") is False
    complaints = scheduler.logged_at_exit("no-kubeconfig")
    unmounted = [
        (log, hit) for log, hit in scheduler.logged_at_exit("file-missing") if hit["path"] == configured
    ]
    if not (unmounted or (complaints and not configured) or (workload.static and configured == "")):
        return
    voided = scheduler.command.value("kubeconfig") if scheduler.config.file else None
    path = configured or voided or KUBEADM_KUBECONFIG
    edits: list[Edit] = [SetConfig(scheduler, _KEY, path)]
    if unmounted:
        why = f"Its kubeconfig, {path}, is not mounted."
    elif voided:
        why = "With --config it ignores --kubeconfig, and the file does not name one."
    else:
        pod = "a static pod gets" if workload.static else "its pod has"
        why = f"It was given no kubeconfig, and {pod} no ServiceAccount token."
    if workload.static:
        summary = f"Give it {path}, mounted from the node."
        edits += [] if voided else [MountNodeFile(scheduler, path)]
    elif voided:
        summary = "Name the kubeconfig in the file."
    else:
        summary, edits = (
            "Let it use its ServiceAccount.",
            [SetConfig(scheduler, _KEY, "")] if configured else [],
        )
        if no_token or not configured:
            edits.append(Patch(workload.raw, (*workload.spec_path, "automountServiceAccountToken"), True))
    probed = any(
        probe in scheduler.container for probe in ("livenessProbe", "readinessProbe", "startupProbe")
    )
    yield KUBECONFIG_MISSING.finding(
        scheduler,
        blocks=Stage.START,
        title=f"{scheduler.name} cannot start: it has no kubeconfig",
        explanation=why
        + (
            " Its probes are refused only because it has exited: the port is not the fault." if probed else ""
        ),
        evidence=[Evidence.of_log(*line) for line in (unmounted or complaints)[:1]],
        fixes=[Fix(summary, *edits)],
    )


def _where_set(scheduler: Scheduler) -> InFile | Flag | None:
    config = scheduler.config
    if config.file and config.get(_KEY).origin == "file":
        return InFile(config.file, config.path_of(_KEY))
    return scheduler.command.get("kubeconfig")


@check(KUBECONFIG_MISSING)
def kubeconfig_file(scheduler: Scheduler, cluster: Cluster) -> Iterator[Finding]:
    if cluster.evidence.has_runtime_state or not scheduler.is_kube_scheduler:
        return
    setting = scheduler.config.get("clientConnection.kubeconfig")
    path = setting.value
    if not isinstance(path, str) or not path:
        return
    if lack := why_file_is_missing(scheduler, cluster, path, built_in=not scheduler.release.is_upstream):
        named = [Evidence(str(scheduler.config.file), f"kubeconfig: {path}")]
        yield KUBECONFIG_MISSING.finding(
            scheduler,
            blocks=Stage.START,
            title=f"{scheduler.name} cannot start: its kubeconfig, {path}, is not there",
            explanation=lack[0],
            location=_where_set(scheduler),
            evidence=named if setting.origin == "file" else [],
            fixes=[Fix("Give it the file.", lack[1])],
        )
