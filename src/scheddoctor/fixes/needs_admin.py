"""Whether the user who ran the diagnosis may carry out a fix."""

from collections.abc import Iterator

from scheddoctor.fixes.draft import Draft
from scheddoctor.fixes.grants import roles_for
from scheddoctor.kube.objects import KINDS, Ref
from scheddoctor.kube.rbac import Access
from scheddoctor.model.cluster import Cluster
from scheddoctor.model.workload import Workload


def needs_admin(draft: Draft, cluster: Cluster) -> bool:
    return False in cluster.gather(cluster.user_may, dict.fromkeys(_takes(draft)))


def _to(verb: str, ref: Ref) -> Iterator[Access]:
    if ref.kind in KINDS:
        yield Access(verb, KINDS[ref.kind].resource, ref.namespace, "" if verb == "create" else ref.name)


def _edit(workload: Workload) -> Iterator[Access]:
    if workload.static:  # Its manifest is on a node, where those who may not change a Node have no shell.
        return _to("patch", Ref("Node", "", ""))
    return _to("create" if workload.ref.kind in ("Pod", "Job") else "patch", workload.ref)


def _takes(draft: Draft) -> Iterator[Access]:
    for ref in draft.created:
        yield from _to("create", ref)
    for role in (role for accesses in draft.grants.values() for role in roles_for(accesses)):
        yield from _to(
            "create", Ref("RoleBinding" if role.namespace else "ClusterRoleBinding", role.namespace, "")
        )
    if draft.unreviewed:
        yield from _to("create", Ref("ClusterRoleBinding", "", ""))
    for file, change in draft.files.items():
        yield from _to("update", file.configmap) if file.configmap else ()
        yield from _edit(change.scheduler.workload)
    edited = [*map(Workload, draft.originals.values()), *(each.workload for each in draft.reassigned)]
    for workload in (*edited, *(scheduler.workload for scheduler in draft.restarted)):
        yield from _edit(workload)
    for stop in draft.stopped:
        yield from _to("delete", stop.pod)
    for look in draft.inspections:
        namespace = look.argv[look.argv.index("-n") + 1] if "-n" in look.argv else ""
        if look.on_node:
            yield from _to("patch", Ref("Node", "", ""))
        elif "logs" in look.argv:
            yield Access("get", "pods/log", namespace)
