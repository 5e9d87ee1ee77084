"""A workload lacks pods, because the API server refuses them. `uncreated_pods.py` detects it."""

from dataclasses import dataclass

from scheddoctor.api import Cluster, Create, Finding, Fix, Inspect, Patch, Ref, Rule, Workload, nearest
from scheddoctor_checks.kubectl_describe import describe
from scheddoctor_checks.lookups import objects_by_name
from scheddoctor_checks.workloads.admission_errors import AdmissionCause, AdmissionError
from scheddoctor_checks.workloads.failed_create import FailedCreate, failed_create_finding

PODS_NOT_CREATED = Rule(
    "pods-not-created",
    """A workload lacks pods, because the API server refuses them.

    A ResourceQuota, a LimitRange, Pod Security or a webhook forbids them, or they name
    a ServiceAccount, PriorityClass or RuntimeClass that does not exist. No pod is
    Pending, and no scheduler has a part in it. It is a warning while other pods of the
    workload work, as in a rollout that fails.

    The controller tries again ever more slowly, up to 17 minutes apart.
    """,
)


@dataclass(frozen=True)
class _Wording:
    problem: str
    """The end of the title, as a template with the error's `name` and `namespace`."""
    advice: str
    resource_to_describe: str = ""
    """The resource that the fix describes. Without one, the fix describes the workload."""


_WORDING = {
    AdmissionCause.QUOTA_EXCEEDED: _Wording(
        "ResourceQuota {namespace}/{name} has no room",
        "Free some of the quota, ask for less, or have it raised.",
        "resourcequota",
    ),
    AdmissionCause.QUOTA_NEEDS_RESOURCES: _Wording(
        "ResourceQuota {namespace}/{name} demands requests or limits",
        "Set those that it names on each container, or give defaults in a LimitRange.",
        "resourcequota",
    ),
    AdmissionCause.LIMIT_RANGE: _Wording(
        "a LimitRange in {namespace} forbids their resources",
        "Bring the requests and limits within its range.",
        "limitrange",
    ),
    AdmissionCause.POD_SECURITY: _Wording(
        'they violate Pod Security "{name}" in {namespace}',
        "Change the pod template as the message says. A lower level would weaken the whole namespace.",
    ),
    AdmissionCause.WEBHOOK_DENIED: _Wording(
        "the webhook {name} denies them",
        "Change the pod template as the message says, or ask the webhook's owner.",
    ),
    AdmissionCause.POLICY_DENIED: _Wording(
        "the admission policy {name} denies them",
        "Change the pod template as the message says, or ask the policy's owner.",
    ),
    AdmissionCause.UNKNOWN: _Wording(
        "the API server refuses them in {namespace}", "Put right what the message says."
    ),
}
_MISSING_KINDS = {
    AdmissionCause.SERVICE_ACCOUNT_MISSING: "ServiceAccount",
    AdmissionCause.PRIORITY_CLASS_MISSING: "PriorityClass",
    AdmissionCause.RUNTIME_CLASS_MISSING: "RuntimeClass",
}
_POD_SPEC_FIELDS = {
    "ServiceAccount": "serviceAccountName",
    "PriorityClass": "priorityClassName",
    "RuntimeClass": "runtimeClassName",
}


def pods_not_created_finding(
    error: AdmissionError, failures: list[FailedCreate], cluster: Cluster
) -> Finding:
    subject = cluster.target.ref if cluster.target else failures[0].workload.ref
    if error.cause in _MISSING_KINDS:
        return _missing_object_finding(subject, error, failures, cluster)
    wording = _WORDING[error.cause]
    if wording.resource_to_describe:
        names = [error.name] if error.name else []
        inspect = Inspect(
            ["kubectl", "-n", error.namespace, "describe", wording.resource_to_describe, *names]
        )
    else:
        inspect = describe(failures[0].workload.ref)
    problem = wording.problem.format(name=error.name, namespace=error.namespace)
    fix = Fix(wording.advice, inspect)
    return failed_create_finding(PODS_NOT_CREATED, subject, error, failures, problem=problem, fix=fix)


def _missing_object_finding(
    subject: Ref, error: AdmissionError, failures: list[FailedCreate], cluster: Cluster
) -> Finding:
    """Returns the finding for pods that name a ServiceAccount or a class that did not exist."""
    missing = Ref(_MISSING_KINDS[error.cause], error.namespace, error.name)
    existing = objects_by_name(cluster, missing.kind, missing.namespace) or {}
    exists_now = missing.name in existing
    if exists_now:
        problem = f"{missing} was missing at the last try"
        fix = Fix("It exists now. The controller tries again within 17 minutes.")
    else:
        problem = f"there is no {missing}"
        workloads = [failure.workload for failure in failures]
        fix = _missing_object_fix(missing, nearest(missing.name, existing), workloads)
    return failed_create_finding(
        PODS_NOT_CREATED, subject, error, failures, problem=problem, fix=fix, is_resolved=exists_now
    )


def _missing_object_fix(missing: Ref, suggestion: str | None, workloads: list[Workload]) -> Fix:
    """`suggestion` is the name of an existing object, for which the missing name may be a typo."""
    field = _POD_SPEC_FIELDS[missing.kind]
    if suggestion and all(_can_patch(workload, field, missing.name) for workload in workloads):
        patches = [Patch(workload.raw, (*workload.spec_path, field), suggestion) for workload in workloads]
        return Fix(f"Use {suggestion}.", *patches)
    if missing.kind == "ServiceAccount" and not suggestion:
        return Fix("Create it. It has no rights until it is given some.", Create(missing))
    correction = f"set {field} to {suggestion}" if suggestion else f"correct {field}"
    namespace_flag = ["-n", missing.namespace] if missing.namespace else []
    list_existing = Inspect(["kubectl", *namespace_flag, "get", missing.kind.lower()])
    return Fix(f"Have it created, or {correction}.", list_existing)


def _can_patch(workload: Workload, field: str, wrong_name: str) -> bool:
    """Returns whether the pod template has the wrong name and can be changed. A Job's is immutable."""
    return workload.ref.kind != "Job" and workload.pod_spec.get(field) == wrong_name
