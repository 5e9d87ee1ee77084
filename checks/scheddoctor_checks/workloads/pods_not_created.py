"""A workload lacks pods, because the API server rejects them. `uncreated_pods.py` detects it."""

from collections.abc import Collection

from scheddoctor.api import Cluster, Create, Finding, Fix, Inspect, Patch, Ref, Rule, Workload, nearest
from scheddoctor_checks.lookups import objects_by_name
from scheddoctor_checks.workloads.admission_errors import AdmissionCause, AdmissionError
from scheddoctor_checks.workloads.admission_fixes import admission_fix, name_workloads
from scheddoctor_checks.workloads.failed_create import FailedCreate, failed_create_finding
from scheddoctor_checks.workloads.wording import steps_to_change_template

PODS_NOT_CREATED = Rule(
    "pods-not-created",
    """A workload cannot create its pods, because the API server rejects them.

    A ResourceQuota, a LimitRange, Pod Security, an admission policy or a webhook
    forbids the pods, or the pods refer to a ServiceAccount, PriorityClass or
    RuntimeClass that does not exist. The pods never exist, so none is Pending and
    no scheduler is involved. The finding is only a warning while the workload still
    has other pods, as in a stuck rollout.

    The workload's controller waits longer after each failure. Once you have fixed
    the cause, the next attempt can take up to 17 minutes.
    """,
)

_PROBLEMS = {
    AdmissionCause.QUOTA_EXCEEDED: "they would exceed ResourceQuota {name}",
    AdmissionCause.QUOTA_NEEDS_RESOURCES: "ResourceQuota {name} requires requests or limits",
    AdmissionCause.LIMIT_RANGE: "they violate a LimitRange",
    AdmissionCause.POD_SECURITY: 'they violate Pod Security "{name}"',
    AdmissionCause.WEBHOOK_DENIED: "webhook {name} denies them",
    AdmissionCause.POLICY_DENIED: "admission policy {name} denies them",
    AdmissionCause.UNKNOWN: "the API server rejects them",
}
"""The end of the title, as a template with the error's `name`."""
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
    problem = _PROBLEMS[error.cause].format(name=error.name)
    fixes = [admission_fix(error, failures)]
    return failed_create_finding(PODS_NOT_CREATED, subject, error, failures, problem=problem, fixes=fixes)


def _missing_object_finding(
    subject: Ref, error: AdmissionError, failures: list[FailedCreate], cluster: Cluster
) -> Finding:
    """Returns the finding for pods that name a ServiceAccount or a class that did not exist."""
    missing = Ref(_MISSING_KINDS[error.cause], error.namespace, error.name)
    existing = objects_by_name(cluster, missing.kind, missing.namespace)
    exists_now = missing.name in (existing or {})
    if exists_now:
        problem = f"{missing.kind} {missing.name} was missing at the last attempt"
        fixes = [Fix(f"Wait for the next attempt, which can take up to 17 minutes. {missing} exists now.")]
    else:
        problem = f"{missing.kind} {missing.name} does not exist"
        fixes = _missing_object_fixes(missing, existing, [failure.workload for failure in failures])
    return failed_create_finding(
        PODS_NOT_CREATED, subject, error, failures, problem=problem, fixes=fixes, is_resolved=exists_now
    )


def _missing_object_fixes(
    missing: Ref, existing_names: Collection[str] | None, workloads: list[Workload]
) -> list[Fix]:
    """`existing_names` is None if the objects of that kind could not be read."""
    field = _POD_SPEC_FIELDS[missing.kind]
    refs = [workload.ref for workload in workloads]
    suggestion = nearest(missing.name, existing_names or ())
    new_name = suggestion or f"the name of an existing {missing.kind}"
    change = f"Change {field} of {name_workloads(refs)} from {missing.name} to {new_name}."
    if suggestion and all(_can_patch(workload, field, missing.name) for workload in workloads):
        patches = [Patch(workload.raw, (*workload.spec_path, field), suggestion) for workload in workloads]
        return [Fix(change, *patches)]
    if missing.kind == "ServiceAccount" and not suggestion:
        summary = f"Create {missing}. It has no RBAC permissions of its own until you bind a role to it."
        return [Fix(summary, Create(missing))]
    create = Fix(f"Create {missing}.")
    if existing_names is not None and not existing_names:
        return [create]
    namespace_flag = ["-n", missing.namespace] if missing.namespace else []
    list_existing = Inspect(["kubectl", *namespace_flag, "get", missing.kind.lower()])
    return [Fix(change, *steps_to_change_template(refs), list_existing), create]


def _can_patch(workload: Workload, field: str, wrong_name: str) -> bool:
    """Returns whether the pod template has the wrong name and can be changed. A Job's is immutable."""
    return workload.ref.kind != "Job" and workload.pod_spec.get(field) == wrong_name
