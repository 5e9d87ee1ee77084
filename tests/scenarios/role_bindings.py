"""Schedulers whose bindings are wrong, and near misses in which a similar binding is not to blame."""

from tests.scenarios import scenario
from tests.scenarios.parts import BATCH, NAMESPACE, OWN_LEASE, binding, install, named, profile, submit

SCHEDULER_ROLE, VOLUME_ROLE = "system:kube-scheduler", "system:volume-scheduler"
BROKEN = "role-binding-broken critical confirmed"
# The diff of a new ClusterRole, which lists the permissions one by one, has this.
WRITTEN_RULES = "+kind: ClusterRole +metadata"


def _bound(role, *, name="placer", namespace=None, role_kind="ClusterRole", subjects=None):
    obj = binding(role, namespace)
    obj["metadata"]["name"] = name
    obj["roleRef"]["kind"] = role_kind
    return obj | {"subjects": subjects or obj["subjects"]}


def _account(namespace, name=BATCH):
    return {"kind": "ServiceAccount", "namespace": namespace, "name": name}


def _install_with(lab, *objects, settings=None, roles=(VOLUME_ROLE,), **options):
    lab.apply(*objects)
    install(lab, settings or profile(), roles=roles, **options)
    lab.wait_for_log(BATCH, "nodes is forbidden")
    submit(lab, BATCH)


@scenario(
    BROKEN,
    says=(
        "ClusterRoleBinding placer refers to a role that does not exist",
        "- name: system:kube-sheduler + name: system:kube-scheduler",
        f"--resource-name={BATCH}",
    ),
    never_says=(WRITTEN_RULES,),
    ci=True,
)
def binding_to_misspelt_role(lab):
    """The scheduler's own Lease is not in the built-in role, so the same fix grants it."""
    _install_with(lab, _bound("system:kube-sheduler"), settings=profile(leaderElection=OWN_LEASE))


@scenario(
    BROKEN,
    says=(
        f"refers to Role {NAMESPACE}/{SCHEDULER_ROLE}, which does not exist",
        f"RoleBinding {NAMESPACE}/volumes: applies only in namespace {NAMESPACE}",
        f"--clusterrole={SCHEDULER_ROLE}",
        f"--clusterrole={VOLUME_ROLE}",
    ),
    never_says=(WRITTEN_RULES,),
)
def binding_in_one_namespace(lab):
    to_a_role = _bound(SCHEDULER_ROLE, namespace=NAMESPACE, role_kind="Role")
    _install_with(lab, to_a_role, _bound(VOLUME_ROLE, name="volumes", namespace=NAMESPACE), roles=())


@scenario(
    BROKEN,
    says=(
        f"names ServiceAccount {NAMESPACE}/my-scheduler, which does not exist",
        f"names User {BATCH}, instead of",
        "Correct ClusterRoleBinding placer.",
    ),
    never_says=(WRITTEN_RULES, "clusterrolebinding/volumes"),
)
def binding_to_wrong_name_and_kind(lab):
    """The API cannot tell whether a user exists, so the binding that names one is left as it is."""
    _install_with(
        lab,
        _bound(SCHEDULER_ROLE, subjects=[_account(NAMESPACE, "my-scheduler")]),
        _bound(VOLUME_ROLE, name="volumes", subjects=[{"kind": "User", "name": BATCH}]),
        roles=(),
    )


@scenario(BROKEN, says=("it also refers to ClusterRole kube-scheduler",), never_says=(WRITTEN_RULES,))
def binding_with_wrong_role_and_subject(lab):
    _install_with(lab, _bound("kube-scheduler", subjects=[_account("default")]))


@scenario(
    BROKEN,
    says=("ClusterRole cluster-admin allows more than a scheduler needs", f"--clusterrole={SCHEDULER_ROLE}"),
    never_says=("clusterrolebinding/placer",),
)
def binding_to_cluster_admin_is_not_repaired(lab):
    _install_with(lab, _bound("cluster-admin", subjects=[_account("kube-system")]))


@scenario(
    "role-binding-broken critical likely",
    says=("include ClusterRole batch-rules, apply that role", f"--clusterrole={SCHEDULER_ROLE}"),
)
def binding_to_role_that_was_never_created(lab):
    _install_with(lab, _bound("batch-rules"))


@scenario(
    BROKEN,
    says=(f"Set serviceAccountName to {BATCH}", f"--serviceaccount={NAMESPACE}:{BATCH}"),
    never_says=(f"--serviceaccount={NAMESPACE}:default",),
)
def binding_to_account_that_the_pods_do_not_use(lab):
    settings = profile(leaderElection=OWN_LEASE)
    _install_with(lab, _bound(SCHEDULER_ROLE), settings=settings, spec={"serviceAccountName": "default"})


@scenario(
    "permission-missing",
    says=(f"--clusterrole={SCHEDULER_ROLE}",),
    never_says=("clusterrolebinding/placer", WRITTEN_RULES),
)
def binding_of_another_installation_is_left_alone(lab):
    theirs = _bound(SCHEDULER_ROLE, subjects=[_account("kube-system")])
    _install_with(lab, named("ServiceAccount", "kube-system", BATCH), theirs)


@scenario(
    "permission-missing", says=(f"--resource-name={BATCH}",), never_says=("placer", "clusterrolebinding")
)
def binding_left_over_is_not_the_cause(lab):
    lab.apply(_bound("psp:privileged"), _bound("view", namespace=NAMESPACE))
    install(lab, profile(leaderElection=OWN_LEASE))
    lab.wait_for_log(BATCH, "is forbidden")
    submit(lab, BATCH)
