"""The finding for pods that ask for a scheduler which is not installed. `unserved_names.py` detects it."""

from scheddoctor.api import DEFAULT_SCHEDULER, Cluster, Evidence, Finding, Fix, Inspect, Manual, Rule, Stage
from scheddoctor_checks.common_fixes import STATIC_POD_MANIFESTS, search_kubelet_log
from scheddoctor_checks.scheduler_name.name_request import NameRequest, all_served_names_are_known
from scheddoctor_checks.scheduler_name.reassignment import reassignment_fixes

SCHEDULER_NOT_FOUND = Rule(
    "scheduler-not-found",
    """Nobody serves the name that pods ask for.

    No pod, workload, Lease or recent event shows a scheduler of that name. It was
    never installed or has been removed, or it is a static pod that the API server
    refused: one that names a ServiceAccount, ConfigMap or Secret gets no mirror
    pod, and only the kubelet's log says so.

    Install or repair it. Sending the pods to another scheduler also places them,
    but skips whatever gang, quota or device rules they were meant to follow.
    """,
)


def build_finding(request: NameRequest, cluster: Cluster, *, was_served: bool) -> Finding:
    """Build the finding. `was_served` means that a Lease or an event shows that the scheduler once ran."""
    if was_served:
        title = f'Nobody serves "{request.name}" any more'
        history = "removed"
    else:
        title = f'Nobody serves "{request.name}", the scheduler that pods ask for'
        history = "never installed"
    names_are_known = all_served_names_are_known(cluster)
    verb = "is" if names_are_known else "could be told to be"
    unread_configs = [
        Evidence(str(scheduler.ref), "its config cannot be read: check that for the name too")
        for scheduler in cluster.schedulers
        if not scheduler.names_complete
    ]
    return SCHEDULER_NOT_FOUND.finding(
        request.workload.ref,
        key=request.name,
        blocks=Stage.START,
        pods=request.pods,
        confidence="likely" if names_are_known else "possible",
        title=title,
        explanation=f"No pod or workload {verb} that scheduler. It was {history}, or it is a static pod that "
        "names a ServiceAccount: such a pod never appears in the API.",
        evidence=[*request.evidence, *unread_configs],
        fixes=[_install(request.name), _use_default_scheduler(request, cluster)],
    )


def _install(name: str) -> Fix:
    return Fix(
        f"Install {name}. If it is meant to be a static pod, see why the API has none.",
        Manual("If its manifest has a serviceAccountName, remove that and give it a kubeconfig."),
        Inspect(["grep", "-rn", "serviceAccount", STATIC_POD_MANIFESTS], on_node=True),
        search_kubelet_log("mirror ?pod"),
    )


def _use_default_scheduler(request: NameRequest, cluster: Cluster) -> Fix:
    summary = (
        f"Use {DEFAULT_SCHEDULER} instead. That skips any gang, quota or device rules of {request.name}."
    )
    return reassignment_fixes(summary, request.pods, DEFAULT_SCHEDULER, cluster)[0]
