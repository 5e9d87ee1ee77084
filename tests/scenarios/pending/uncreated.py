"""Workloads whose pods the real API server refuses."""

from tests.scenarios.parts import named, pod_spec, workload
from tests.scenarios.pending import case
from tests.scenarios.pending.by_hand import create, job, wait_until_shown
from tests.scenarios.pending.nodes import container, web


def _quota(lab, ns, pods):
    create(lab, named("ResourceQuota", ns, "team", spec={"hard": {"pods": str(pods)}}))
    wait_until_shown(lab, ns, "resourcequotas", '"used"')


def _dead_webhook(ns):
    """Its Service does not exist, so the API server calls nothing."""
    hook = {
        "name": "policy.lab.test",
        "clientConfig": {"service": {"namespace": ns, "name": "policy"}},
        "rules": [
            {"apiGroups": [""], "apiVersions": ["v1"], "operations": ["CREATE"], "resources": ["pods"]}
        ],
        "objectSelector": {"matchLabels": {"app": "checked"}},
        "sideEffects": "None",
        "admissionReviewVersions": ["v1"],
    }
    return named(
        "ValidatingWebhookConfiguration", None, ns, "admissionregistration.k8s.io/v1", webhooks=[hook]
    )


@case(
    *["pods-not-created critical"] * 5,
    "pod-webhook-failing critical",
    says=(
        "2 workloads cannot create pods: ResourceQuota uncreated-for-each-reason/team has no room",
        "maximum cpu usage per Container is 1",
        'DaemonSet uncreated-for-each-reason/agent cannot create pods: they violate Pod Security "baseline',
        "the webhook policy.lab.test does not answer",
        "there is no PriorityClass gold",
        "create serviceaccount reporter",
    ),
    ci=True,
)
def uncreated_for_each_reason(lab, ns):
    lab.kubectl("label", "namespace", ns, "pod-security.kubernetes.io/enforce=baseline")
    limits = [{"type": "Container", "max": {"cpu": "1"}}]
    create(lab, _dead_webhook(ns), named("LimitRange", ns, "small", spec={"limits": limits}))
    _quota(lab, ns, 0)
    large = container() | {"resources": {"limits": {"cpu": "2"}}}
    create(
        lab,
        web(ns),
        job(ns, "import"),
        web(ns, large, "large", "ReplicaSet"),
        workload(ns, "agent", pod_spec(hostPID=True), "DaemonSet"),
        web(ns, name="checked"),
        web(ns, name="db", kind="StatefulSet", priorityClassName="gold"),
        web(ns, name="report", serviceAccountName="reporter"),
    )
    wait_until_shown(lab, ns, "events", "import-", "maximum cpu", "PodSecurity", "PriorityClass")
    wait_until_shown(lab, ns, "deployments", "exceeded quota", "calling webhook", "not found", "looking up")


@case("pods-not-created critical", says=("Use reporter",), arguments=("deployment/web",), mended=True)
def uncreated_by_a_typo(lab, ns):
    """Only the target is reported."""
    other = web(ns, name="other", priorityClassName="gold")
    create(lab, named("ServiceAccount", ns, "reporter"), web(ns, serviceAccountName="reportr"), other)
    wait_until_shown(lab, ns, "deployments", "looking up", "no PriorityClass")


@case("pods-not-created warning", says=("still has 1 pod at work",))
def uncreated_in_a_rollout(lab, ns):
    _quota(lab, ns, 1)
    create(lab, web(ns))
    wait_until_shown(lab, ns, "deployments", '"readyReplicas": 1')
    lab.kubectl("-n", ns, "rollout", "restart", "deployment/web")
    wait_until_shown(lab, ns, "deployments", "exceeded quota")


@case()
def uncreated_no_longer(lab, ns):
    """The events outlive the fault."""
    uses = {"serviceAccountName": "late"}
    create(
        lab,
        web(ns, **uses),
        web(ns, name="db", kind="StatefulSet", **uses),
        job(ns, "import", pod_spec(**uses)),
    )
    wait_until_shown(lab, ns, "events", 'pods \\"web-', "db-0", 'pods \\"import-')
    create(lab, named("ServiceAccount", ns, "late"))
    wait_until_shown(lab, ns, "jobs,statefulsets", '"active": 1', '"readyReplicas": 1')
    lab.kubectl("-n", ns, "rollout", "status", "deployment/web")
