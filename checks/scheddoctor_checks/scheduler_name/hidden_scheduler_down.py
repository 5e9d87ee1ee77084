"""The finding for a built-in scheduler that has no pod and is silent. `unserved_names.py` detects it."""

from scheddoctor.api import Cluster, Edit, Finding, Fix, Inspect, Manual, Ref, Rule, Stage
from scheddoctor_checks.common_fixes import STATIC_POD_MANIFESTS, search_kubelet_log
from scheddoctor_checks.scheduler_name.name_request import NameRequest
from scheddoctor_checks.scheduler_name.silent_pods import has_waited_too_long

HIDDEN_SCHEDULER_DOWN = Rule(
    "hidden-scheduler-down",
    """A scheduler that has no pod has stopped answering.

    k3s, k0s, EKS, GKE and AKS run the default scheduler where the API does not show
    it. That is no fault. It counts as down only when pods go unanswered. On other
    clusters the same picture means that its static pod's manifest is gone or is
    not valid.

    Its log is on the control-plane node, or with the provider.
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
        title=f"{request.name} is not answering, and no pod of it is in view",
        explanation="Some platforms run it outside the API, so having no pod is no fault. Leaving pods "
        "unanswered is. Where it should be a static pod, its manifest is gone or is not valid.",
        evidence=request.evidence,
        fixes=[Fix("Find out why it stopped.", *_investigation_steps(platform_hint))],
    )


def _investigation_steps(platform_hint: str | None) -> list[Edit]:
    if platform_hint:
        return [Manual(f"{platform_hint}.")]
    return [
        Manual(
            "On a control-plane node, check that its manifest is there, and what the kubelet makes of it."
        ),
        Inspect(["ls", "-l", STATIC_POD_MANIFESTS], on_node=True),
        search_kubelet_log("scheduler"),
    ]
