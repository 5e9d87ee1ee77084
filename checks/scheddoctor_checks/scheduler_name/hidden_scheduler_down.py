"""The finding for a built-in scheduler that has no pod and is silent. `unserved_names.py` detects it."""

from scheddoctor.api import Cluster, Finding, Fix, Inspect, Manual, Ref, Rule, Stage
from scheddoctor_checks.common_fixes import STATIC_POD_MANIFESTS, search_kubelet_log
from scheddoctor_checks.scheduler_name.name_request import NameRequest
from scheddoctor_checks.scheduler_name.silent_pods import has_waited_too_long

HIDDEN_SCHEDULER_DOWN = Rule(
    "hidden-scheduler-down",
    """A built-in scheduler has no pod, and is not scheduling.

    k3s, k0s, EKS, GKE and AKS run the default scheduler outside any pod, so a
    missing scheduler pod is normal there. This finding is reported only when pods
    also stay Pending with no scheduling event. On a cluster that runs its scheduler
    as a static pod, the same signs mean that the pod's manifest is missing or
    invalid.

    Read the scheduler's log on a control-plane node, or in your cloud provider's
    logs.
    """,
    symptom=True,
)


def build_finding(request: NameRequest, platform_hint: str | None, cluster: Cluster) -> Finding:
    """Build the finding. `platform_hint` says where the platform keeps its scheduler, if that is known."""
    waited_too_long = any(has_waited_too_long(pod, cluster) for pod in request.pods)
    return HIDDEN_SCHEDULER_DOWN.finding(
        Ref("Scheduler", "", request.name),
        key=request.name,
        blocks=Stage.SERVE,
        pods=request.pods,
        confidence="likely" if cluster.sees_all_schedulers and waited_too_long else "possible",
        title=f"{request.name} is not scheduling pods, and no pod was found for this scheduler",
        explanation=_explanation(request.name, platform_hint),
        evidence=request.evidence,
        fixes=[_fix(request.name, platform_hint)],
    )


def _explanation(name: str, platform_hint: str | None) -> str:
    if platform_hint:
        return (
            f"This platform runs {name} outside any pod, so the missing pod is normal. "
            "But pods are waiting with no scheduling event, so the scheduler seems to have stopped."
        )
    return (
        f"If this cluster runs {name} as a static pod, the pod's manifest is missing or invalid. "
        "If the platform runs the scheduler outside any pod, that process seems to have stopped."
    )


def _fix(name: str, platform_hint: str | None) -> Fix:
    if platform_hint:
        return Fix(f"Read the log of {name} to find out why it stopped.", Manual(f"{platform_hint}."))
    return Fix(
        f"Check that the static pod manifest of {name} exists, and that the kubelet accepts it.",
        Manual("On a control-plane node, list the manifests and search the kubelet's log for errors."),
        Inspect(["ls", "-l", STATIC_POD_MANIFESTS], on_node=True),
        search_kubelet_log("scheduler"),
    )
