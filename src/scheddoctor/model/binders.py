"""Finds schedulers that nothing in their spec gives away, by their right to bind pods."""

from scheddoctor.evidence.queries import Unavailable
from scheddoctor.evidence.reader import ClusterReader
from scheddoctor.knowledge.products import is_lookalike
from scheddoctor.kube.objects import dig
from scheddoctor.kube.rbac import Access
from scheddoctor.model.workload import Workload


def _account(workload: Workload) -> tuple[str, str]:
    return workload.ref.namespace, workload.pod_spec.get("serviceAccountName", "default")


def may_bind(reader: ClusterReader, workload: Workload) -> bool:
    user = "system:serviceaccount:{}:{}".format(*_account(workload))
    try:
        # An administrator's rights say nothing: many operators have them.
        return reader.allows(user, (), Access("create", "pods/binding")) and not reader.allows(
            user, (), Access("*", "*.*")
        )
    except Unavailable:
        return False


def binders(reader: ClusterReader, workloads: list[Workload]) -> list[Workload]:
    """Reviews only the accounts that a ClusterRoleBinding names, as most workloads have none."""
    if not reader.evidence.has_access_reviews:
        return []  # They hold no reviews, and seldom all of RBAC.
    try:
        bindings = reader.list("ClusterRoleBinding")
    except Unavailable:
        return []
    bound = {
        (each.get("namespace"), each["name"])
        for binding in bindings
        for each in dig(binding, "subjects", default=[])
    }
    candidates = [
        workload
        for workload in workloads
        if _account(workload) in bound and not workload.static
        if not any(
            is_lookalike(container.get("image", "")) for container in workload.pod_spec.get("containers", [])
        )
    ]
    # Of workloads that share an account, one that is switched off is not the scheduler.
    in_use = {_account(workload) for workload in candidates if workload.replicas}
    candidates = [each for each in candidates if each.replicas or _account(each) not in in_use]
    allowed = reader.gather(lambda workload: may_bind(reader, workload), candidates)
    return [workload for workload, binds in zip(candidates, allowed, strict=True) if binds]
