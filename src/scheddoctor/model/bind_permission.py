"""Recognizes a scheduler by its permission to bind pods, where nothing in its pod spec identifies it."""

from scheddoctor.evidence.queries import Unavailable
from scheddoctor.evidence.reader import ClusterReader
from scheddoctor.knowledge.products import is_lookalike
from scheddoctor.kube.objects import Ref, dig
from scheddoctor.kube.rbac import Access
from scheddoctor.model.identity import service_account_of, user_name_of
from scheddoctor.model.workload import Workload


def may_bind_pods(reader: ClusterReader, workload: Workload) -> bool:
    """Whether the workload's ServiceAccount is known to be allowed to bind pods, and is no cluster admin."""
    user = user_name_of(service_account_of(workload))
    try:
        if not reader.allows(user, (), Access("create", "pods/binding")):
            return False
        # Many operators run as cluster admins, so permission to do everything is no sign of a scheduler.
        return not reader.allows(user, (), Access("*", "*.*"))
    except Unavailable:
        return False


def workloads_that_may_bind_pods(reader: ClusterReader, workloads: list[Workload]) -> list[Workload]:
    """Reviews only the ServiceAccounts that a ClusterRoleBinding names, which rules most workloads out."""
    if not reader.evidence.has_access_reviews:
        return []  # Evidence without access reviews seldom has all the RBAC objects either.
    subjects = _cluster_role_binding_subjects(reader)
    candidates = [
        workload
        for workload in workloads
        if service_account_of(workload) in subjects and _could_be_scheduler(workload)
    ]
    candidates = _without_idle_duplicates(candidates)
    answers = reader.gather(lambda workload: may_bind_pods(reader, workload), candidates)
    return [workload for workload, may_bind in zip(candidates, answers, strict=True) if may_bind]


def _cluster_role_binding_subjects(reader: ClusterReader) -> set[Ref]:
    """Returns the ServiceAccounts that ClusterRoleBindings name. No other kind of subject has a namespace."""
    try:
        bindings = reader.list("ClusterRoleBinding")
    except Unavailable:
        return set()
    return {
        Ref("ServiceAccount", subject["namespace"], subject["name"])
        for binding in bindings
        for subject in dig(binding, "subjects", default=[])
        if "namespace" in subject
    }


def _could_be_scheduler(workload: Workload) -> bool:
    """Rules out static pods, which have no ServiceAccount, and images that are known not to be schedulers."""
    images = [container.get("image", "") for container in workload.pod_spec.get("containers", [])]
    return not workload.is_static_pod and not any(is_lookalike(image) for image in images)


def _without_idle_duplicates(workloads: list[Workload]) -> list[Workload]:
    """Drops each workload that is scaled to zero while another with the same ServiceAccount is not."""
    accounts_in_use = {service_account_of(workload) for workload in workloads if workload.replicas}
    return [
        workload
        for workload in workloads
        if workload.replicas or service_account_of(workload) not in accounts_in_use
    ]
