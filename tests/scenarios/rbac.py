"""Schedulers that lack RBAC permissions."""

from tests.scenarios import scenario
from tests.scenarios.parts import BATCH, NAMESPACE, OWN_LEASE, binding, install, named, profile, submit


@scenario(
    "permission-missing",
    says=(f"--resource-name={BATCH}", f"--serviceaccount={NAMESPACE}:{BATCH}"),
    never_says=("clusterrole",),
    ci=True,
)
def rbac_own_lease_not_in_resource_names(lab):
    install(lab, profile(leaderElection=OWN_LEASE))
    lab.wait_for_log(BATCH, "is forbidden")
    submit(lab, BATCH)


@scenario(
    "permission-missing",
    says=("pods/binding", "--clusterrole=system:kube-scheduler", "--clusterrole=system:volume-scheduler"),
    never_says=("secrets", "create clusterrole "),
)
def rbac_no_roles_at_all(lab):
    install(lab, profile(), roles=())
    lab.wait_for_log(BATCH, "is forbidden")
    submit(lab, BATCH)


@scenario("permission-missing", says=("lacks permission to create pods/binding",))
def rbac_may_not_bind(lab):
    rules = lab.get("clusterroles", "--field-selector=metadata.name=system:kube-scheduler")[0]["rules"]
    kept = [rule for rule in rules if "pods/binding" not in rule["resources"]]
    lab.apply(named("ClusterRole", None, "no-binding", "rbac.authorization.k8s.io/v1", rules=kept))
    install(lab, profile(), roles=("no-binding", "system:volume-scheduler"))
    submit(lab, BATCH)
    lab.wait_for_status("web-", "is forbidden")


@scenario("flag-unknown", "permission-missing", says=("volumeattachments",))
def rbac_none_behind_a_crash(lab):
    install(lab, profile(), "--frobnicate", roles=())
    lab.wait_for_crash(BATCH)
    submit(lab, BATCH)


@scenario(
    "role-binding-broken",
    says=(f"names ServiceAccount kube-system/{BATCH}, which does not exist", f"+ namespace: {NAMESPACE}"),
)
def rbac_binding_to_wrong_namespace(lab):
    wrong_binding = binding("system:kube-scheduler")
    wrong_binding["subjects"][0]["namespace"] = "kube-system"
    lab.apply(wrong_binding)
    install(lab, profile(), roles=("system:volume-scheduler",))
    lab.wait_for_log(BATCH, "is forbidden")
    submit(lab, BATCH)
