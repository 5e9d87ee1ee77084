"""Workloads whose pods the real API server rejects."""

from tests.scenarios import namespace_scenario
from tests.scenarios.builders.controllers import create, job, wait_for_text
from tests.scenarios.builders.nodes import container, web
from tests.scenarios.parts import named, pod_spec, workload


def _create_quota(lab, namespace, pods):
    create(lab, named("ResourceQuota", namespace, "team", spec={"hard": {"pods": str(pods)}}))
    wait_for_text(lab, namespace, "resourcequotas", '"used"')


def _dead_webhook(namespace):
    """Returns a webhook whose Service does not exist, so the API server calls nothing."""
    hook = {
        "name": "policy.lab.test",
        "clientConfig": {"service": {"namespace": namespace, "name": "policy"}},
        "rules": [
            {"apiGroups": [""], "apiVersions": ["v1"], "operations": ["CREATE"], "resources": ["pods"]}
        ],
        "objectSelector": {"matchLabels": {"app": "checked"}},
        "sideEffects": "None",
        "admissionReviewVersions": ["v1"],
    }
    return named(
        "ValidatingWebhookConfiguration", None, namespace, "admissionregistration.k8s.io/v1", webhooks=[hook]
    )


@namespace_scenario(
    *["pods-not-created critical"] * 5,
    "pod-webhook-failing critical",
    says=(
        "2 workloads in namespace uncreated-for-each-reason cannot create pods: they would exceed",
        "Raise the limit on pods in ResourceQuota uncreated-for-each-reason/team.",
        'pass the Pod Security check "host namespaces"',
        "Change the cpu requests and limits of ReplicaSet",
        "Create Service uncreated-for-each-reason/policy again",
        "maximum cpu usage per Container is 1",
        'DaemonSet uncreated-for-each-reason/agent cannot create pods: they violate Pod Security "baseline',
        "calls to webhook policy.lab.test fail",
        "PriorityClass gold does not exist",
        "create serviceaccount reporter",
    ),
    ci=True,
)
def uncreated_for_each_reason(lab, namespace):
    lab.kubectl("label", "namespace", namespace, "pod-security.kubernetes.io/enforce=baseline")
    limits = [{"type": "Container", "max": {"cpu": "1"}}]
    create(lab, _dead_webhook(namespace), named("LimitRange", namespace, "small", spec={"limits": limits}))
    _create_quota(lab, namespace, 0)
    large = container() | {"resources": {"limits": {"cpu": "2"}}}
    create(
        lab,
        web(namespace),
        job(namespace, "import"),
        web(namespace, large, "large", "ReplicaSet"),
        workload(namespace, "agent", pod_spec(hostPID=True), "DaemonSet"),
        web(namespace, name="checked"),
        web(namespace, name="db", kind="StatefulSet", priorityClassName="gold"),
        web(namespace, name="report", serviceAccountName="reporter"),
    )
    wait_for_text(lab, namespace, "events", "import-", "maximum cpu", "PodSecurity", "PriorityClass")
    wait_for_text(
        lab, namespace, "deployments", "exceeded quota", "calling webhook", "not found", "looking up"
    )


@namespace_scenario(
    "pods-not-created critical",
    says=("from reportr to reporter",),
    arguments=("deployment/web",),
    fix_schedules_a_pod=True,
)
def uncreated_by_a_typo(lab, namespace):
    """Only the target is reported."""
    other = web(namespace, name="other", priorityClassName="gold")
    create(
        lab,
        named("ServiceAccount", namespace, "reporter"),
        web(namespace, serviceAccountName="reportr"),
        other,
    )
    wait_for_text(lab, namespace, "deployments", "looking up", "no PriorityClass")


@namespace_scenario(
    "pods-not-created warning", says=("still has 1 existing pod", "or scale down other workloads")
)
def uncreated_in_a_rollout(lab, namespace):
    _create_quota(lab, namespace, 1)
    create(lab, web(namespace))
    wait_for_text(lab, namespace, "deployments", '"readyReplicas": 1')
    lab.kubectl("-n", namespace, "rollout", "restart", "deployment/web")
    wait_for_text(lab, namespace, "deployments", "exceeded quota")


@namespace_scenario()
def uncreated_no_longer(lab, namespace):
    """The fault has been fixed, but its events are still there."""
    account = {"serviceAccountName": "late"}
    create(
        lab,
        web(namespace, **account),
        web(namespace, name="db", kind="StatefulSet", **account),
        job(namespace, "import", pod_spec(**account)),
    )
    wait_for_text(lab, namespace, "events", 'pods \\"web-', "db-0", 'pods \\"import-')
    create(lab, named("ServiceAccount", namespace, "late"))
    wait_for_text(lab, namespace, "jobs,statefulsets", '"active": 1', '"readyReplicas": 1')
    lab.kubectl("-n", namespace, "rollout", "status", "deployment/web")
