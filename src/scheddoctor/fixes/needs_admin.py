"""Decides whether the user who ran the diagnosis has the RBAC permissions to carry out a fix."""

from collections.abc import Iterator

from scheddoctor.findings.edits import Inspect
from scheddoctor.fixes.draft import Draft
from scheddoctor.kube.objects import KINDS, Ref
from scheddoctor.kube.rbac import Access
from scheddoctor.model.cluster import Cluster
from scheddoctor.model.workload import Workload

# RBAC says nothing about shells on nodes. A user who may not change a Node is assumed to have none.
_NODE_SHELL = Access("patch", KINDS["Node"].resource)


def needs_admin(draft: Draft, cluster: Cluster) -> bool:
    """Returns True if the user lacks a permission that the fix takes. An unknown answer does not count."""
    answers = cluster.gather(cluster.user_may, dict.fromkeys(_required_accesses(draft)))
    return False in answers


def _required_accesses(draft: Draft) -> Iterator[Access]:
    for ref in draft.created:
        yield from _to_act_on("create", ref)
    yield from _to_grant(draft)
    for file in draft.files:
        if file.configmap:
            yield from _to_act_on("update", file.configmap)
    for workload in _changed_workloads(draft):
        yield from _to_change(workload)
    for stop in draft.stopped:
        yield from _to_act_on("delete", stop.pod)
    for inspection in draft.inspections:
        yield from _to_inspect(inspection)


def _changed_workloads(draft: Draft) -> list[Workload]:
    return [
        *(change.scheduler.workload for change in draft.files.values()),
        *map(Workload, draft.originals.values()),
        *(reassignment.workload for reassignment in draft.reassigned),
        *(scheduler.workload for scheduler in draft.restarted),
    ]


def _to_act_on(verb: str, ref: Ref) -> Iterator[Access]:
    """Yields nothing for a custom kind, whose resource name is not known."""
    if ref.kind in KINDS:
        name = "" if verb == "create" else ref.name
        yield Access(verb, KINDS[ref.kind].resource, ref.namespace, name)


def _to_grant(draft: Draft) -> Iterator[Access]:
    for accesses in draft.grants.values():
        for access in accesses:
            binding_kind = "RoleBinding" if access.namespace else "ClusterRoleBinding"
            yield Access("create", KINDS[binding_kind].resource, access.namespace)
    for edit in draft.binds:
        namespace = edit.binding.namespace
        yield Access(
            "create", KINDS["RoleBinding" if namespace else "ClusterRoleBinding"].resource, namespace
        )
    if draft.unreviewed:
        yield Access("create", KINDS["ClusterRoleBinding"].resource)


def _to_change(workload: Workload) -> Iterator[Access]:
    if workload.is_static_pod:
        yield _NODE_SHELL
    elif workload.ref.kind in ("Pod", "Job"):  # Their pod spec is immutable, so they are created again.
        yield from _to_act_on("create", workload.ref)
    else:
        yield from _to_act_on("patch", workload.ref)


def _to_inspect(inspection: Inspect) -> Iterator[Access]:
    argv = inspection.argv
    if inspection.on_node:
        yield _NODE_SHELL
    elif "logs" in argv:
        namespace = argv[argv.index("-n") + 1] if "-n" in argv else ""
        yield Access("get", "pods/log", namespace)
