"""The reasoning about bindings, on variations of the roles of a real cluster."""

from functools import cache

import pytest

from scheddoctor.evidence.queries import List
from scheddoctor.kube.objects import KINDS, Ref
from scheddoctor.kube.rbac import Access
from scheddoctor.model.bindings import BindingReviewer
from scheddoctor.model.identity import Identity
from tests.scenarios.parts import BATCH, NAMESPACE, named
from tests.scenarios.role_bindings import SCHEDULER_ROLE
from tests.support.running import diagnose, read_bundle, recording, replay_without

READER_ROLE = "extension-apiserver-authentication-reader"
OWN = {"kind": "ServiceAccount", "namespace": NAMESPACE, "name": BATCH}
MISPLACED = OWN | {"namespace": "elsewhere"}
SCHEDULING = [Access("list", "pods"), Access("list", "nodes"), Access("create", "pods/binding")]
AUTHENTICATION = [Access("get", "configmaps", "kube-system", "extension-apiserver-authentication")]
LEASE = [Access("update", "leases.coordination.k8s.io", "kube-system", BATCH)]
NODE_RULE = {"apiGroups": [""], "resources": ["nodes", "pods"], "verbs": ["list"]}
LEASE_RULE = {"apiGroups": ["coordination.k8s.io"], "resources": ["leases"], "verbs": ["update"]}


@cache
def real_objects():
    """Returns the roles and bindings that the API server creates."""
    outcomes = read_bundle(recording("rbac_no_roles_at_all")).outcomes
    queries = [List(KINDS["ClusterRole"]), List(KINDS["ClusterRoleBinding"])]
    queries += [List(KINDS[kind], "kube-system") for kind in ("Role", "RoleBinding")]
    return [obj for query in queries for obj in outcomes[query] if BATCH not in obj["metadata"]["name"]]


def bound(role, *subjects, namespace=None, kind="ClusterRole"):
    binding_kind = "RoleBinding" if namespace else "ClusterRoleBinding"
    role_ref = {"kind": kind, "name": role}
    return named(binding_kind, namespace, "placer", roleRef=role_ref, subjects=list(subjects or [OWN]))


def review(denied, *objects, in_use=False, is_kube_scheduler=True):
    identity = Identity(f"system:serviceaccount:{NAMESPACE}:{BATCH}", inferred=False)
    by_ref = {Ref.of(obj): obj for obj in (*real_objects(), *objects)}
    return BindingReviewer(by_ref, identity, BATCH, is_kube_scheduler, lambda _: in_use).review(denied)


def wanted(result):
    return [(entry.role.name, entry.namespace, entry.replaces is not None) for entry in result.wanted]


@pytest.mark.parametrize(
    ("binding", "in_place"),
    [
        (bound(READER_ROLE, namespace="kube-system"), True),
        (bound(f"{READER_ROLE}s", namespace="kube-system", kind="Role"), True),
        (bound(READER_ROLE, namespace=NAMESPACE, kind="Role"), False),
        (bound(READER_ROLE), False),
    ],
)
def test_a_namespaced_role_is_bound_in_its_own_namespace(binding, in_place):
    result = review(AUTHENTICATION, binding)
    assert [broken.meant_role for broken in result.broken] == [Ref("Role", "kube-system", READER_ROLE)]
    assert wanted(result) == [(READER_ROLE, "kube-system", in_place)]


@pytest.mark.parametrize(("role", "subject"), [(SCHEDULER_ROLE, MISPLACED), ("system:kube-sheduler", OWN)])
def test_a_binding_with_another_subject_is_never_edited(role, subject):
    other = {"kind": "User", "name": "system:kube-scheduler"}
    assert wanted(review(SCHEDULING, bound(role, subject))) == [(SCHEDULER_ROLE, "", True)]
    assert wanted(review(SCHEDULING, bound(role, subject, other))) == [(SCHEDULER_ROLE, "", False)]


def test_the_default_schedulers_binding_is_never_blamed():
    identity = Identity("system:serviceaccount:kube-system:kube-scheduler", inferred=False)
    objects = {Ref.of(obj): obj for obj in real_objects()}
    result = BindingReviewer(objects, identity, "kube-scheduler", True, lambda _: False).review(SCHEDULING)
    assert (result.broken, wanted(result)) == ([], [(SCHEDULER_ROLE, "", False)])


@pytest.mark.parametrize(
    "rule",
    [
        {"apiGroups": [""], "resources": ["secrets"], "verbs": ["get"]},
        {"apiGroups": [""], "resources": ["pods/exec"], "verbs": ["get"]},
        {"apiGroups": [""], "resources": ["pods"], "verbs": ["create"]},
        {"apiGroups": [""], "resources": ["configmaps"], "verbs": ["update"]},
        {"apiGroups": ["*"], "resources": ["*"], "verbs": ["list"]},
        {"apiGroups": ["rbac.authorization.k8s.io"], "resources": ["clusterroles"], "verbs": ["bind"]},
    ],
    ids=str,
)
def test_a_role_that_allows_too_much_is_never_bound(rule):
    def roles_bound(*rules):
        role = named("ClusterRole", None, "own", rules=list(rules))
        return [entry.role.name for entry in review(SCHEDULING, role, bound("own", MISPLACED)).wanted]

    assert roles_bound(NODE_RULE) == ["own"]
    assert roles_bound(NODE_RULE, rule) == [SCHEDULER_ROLE]


def test_a_role_with_the_rules_of_a_cluster_role_is_named_but_cannot_be_repaired():
    role = named("Role", NAMESPACE, "own", rules=[NODE_RULE])
    result = review(SCHEDULING, role, bound("own", namespace=NAMESPACE, kind="Role"))
    assert [broken.needs_cluster_scope for broken in result.broken] == [True]
    assert wanted(result) == [(SCHEDULER_ROLE, "", False)]


def test_a_role_binding_that_was_meant_for_one_namespace_is_not_widened():
    assert review(SCHEDULING, bound("view", namespace=NAMESPACE)).broken == []


def test_the_binding_for_a_lease_is_repaired_too():
    role = named("Role", "kube-system", "own-lease", rules=[LEASE_RULE])
    result = review(LEASE, role, bound("own-lease", namespace="kube-system"))
    assert wanted(result) == [("own-lease", "kube-system", True)]


@pytest.mark.parametrize(("role", "is_blamed"), [("leader-election", True), ("psp-restricted", False)])
def test_a_missing_role_is_blamed_for_a_lease_only_if_its_name_fits(role, is_blamed):
    assert bool(review(LEASE, bound(role, namespace="kube-system", kind="Role")).broken) == is_blamed


def test_the_role_of_a_scheduler_with_a_similar_name_is_no_typo():
    theirs = named("ClusterRole", None, "cpu-scheduler", rules=[NODE_RULE])
    assert [broken.meant_role for broken in review(SCHEDULING, theirs, bound("gpu-scheduler")).broken] == [
        None
    ]


def test_a_built_in_role_is_bound_only_for_a_kube_scheduler_that_has_nothing_like_it():
    assert wanted(review(SCHEDULING)) == [(SCHEDULER_ROLE, "", False)]
    assert wanted(review(SCHEDULING[1:])) == []
    assert wanted(review(SCHEDULING, is_kube_scheduler=False)) == []


@pytest.mark.parametrize("topic", ["clusterroles", "clusterrolebindings", "serviceaccounts"])
def test_no_binding_is_blamed_on_what_cannot_be_read(topic):
    (finding,) = replay_without(recording("rbac_binding_to_wrong_namespace"), topic)["findings"]
    (fix,) = finding["fixes"]
    assert finding["id"] == "permission-missing"
    assert " create " in fix["script"]
    assert " patch clusterrolebinding" not in fix["script"]


def test_the_missing_permissions_are_still_reported_on_their_own():
    bundle = recording("binding_to_misspelt_role")
    (cause,) = diagnose("--from", bundle).report["findings"]
    (effect,) = diagnose("--from", bundle, "--only", "permission-missing").report["findings"]
    assert (effect["id"], effect["fixes"]) == ("permission-missing", cause["fixes"])
