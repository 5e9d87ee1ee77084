"""Finds schedulers that nothing in their spec gives away, by their right to bind pods."""

from scheddoctor.evidence.door import Door
from scheddoctor.evidence.ledger import gather
from scheddoctor.evidence.objects import dig
from scheddoctor.evidence.questions import Access, Unavailable
from scheddoctor.knowledge.products import is_lookalike
from scheddoctor.model.workload import Workload


def _account(workload: Workload) -> tuple[str, str]:
    return workload.ref.namespace, workload.pod_spec.get("serviceAccountName", "default")


def may_bind(door: Door, workload: Workload) -> bool:
    user = "system:serviceaccount:{}:{}".format(*_account(workload))
    try:
        # An administrator's rights say nothing: many operators have them.
        return door.allows(user, (), Access("create", "pods/binding")) and not door.allows(
            user, (), Access("*", "*.*")
        )
    except Unavailable:
        return False


def binders(door: Door, workloads: list[Workload]) -> list[Workload]:
    """Reviews only the accounts that a ClusterRoleBinding names, as most workloads have none."""
    if door.attached:
        return []  # They hold no reviews, and seldom all of RBAC.
    try:
        bindings = door.list("ClusterRoleBinding")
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
    allowed = gather(lambda workload: may_bind(door, workload), candidates)
    return [workload for workload, binds in zip(candidates, allowed, strict=True) if binds]
