"""Users with few rights, clusters that they look at, and what each must be told."""

from dataclasses import dataclass

from scheddoctor.engine.catalog import load_catalog
from scheddoctor.job.rbac import rules
from tests.scenarios import TESTS, extenders, leases, names, permissions
from tests.scenarios.parts import (
    BATCH,
    NAMESPACE,
    allow_own_lease,
    crashes,
    extender,
    extender_container,
    install,
    named,
    profile,
    submit,
    wait_until_running,
)

RBAC = "rbac.authorization.k8s.io"
RBAC_OBJECTS = ("roles", "rolebindings", "clusterroles", "clusterrolebindings")
# Each may read all that helps, but this.
LACKS = {
    "no-logs": ("pods/log",),
    "no-reviews": ("subjectaccessreviews",),
    "no-rbac": ("subjectaccessreviews", *RBAC_OBJECTS),
    "no-leases": ("leases",),
    "no-nodes": ("nodes",),
    "no-port-forward": ("pods/portforward",),
}
# Each has the built-in `view` role in these namespaces.
VIEWS = {"views-shop": ("shop",), "views-scheduler": (NAMESPACE,)}
USERS = (*VIEWS, *LACKS)


def create_users(lab):
    def bound(user, role, namespace=None):
        kind = "RoleBinding" if namespace else "ClusterRoleBinding"
        subject, ref = {"kind": "User", "name": user}, {"kind": "ClusterRole", "name": role}
        return named(
            kind, namespace, user, f"{RBAC}/v1", roleRef=ref | {"apiGroup": RBAC}, subjects=[subject]
        )

    everything = rules(load_catalog().checks, port_forward=True)
    everything.append({"apiGroups": [RBAC], "resources": RBAC_OBJECTS, "verbs": ["list"]})
    objects = [bound(user, "view", each) for user, namespaces in VIEWS.items() for each in namespaces]
    for user, lacks in LACKS.items():
        left = [
            rule | {"resources": [each for each in rule["resources"] if each not in lacks]}
            for rule in everything
        ]
        role = named(
            "ClusterRole", None, user, f"{RBAC}/v1", rules=[rule for rule in left if rule["resources"]]
        )
        objects += [role, bound(user, user)]
    lab.apply(*objects)


def _healthy(lab):
    allow_own_lease(lab)
    settings = profile(leaderElection=permissions.OWN_LEASE, extenders=[extender("127.0.0.1:8888")])
    install(lab, settings, sidecars=[extender_container(8888)])
    submit(lab, BATCH)
    wait_until_running(lab, "web-", 2)


@dataclass(frozen=True)
class State:
    name: str
    build: object
    finds: str
    """What a user who can read all that matters is told: `id confidence`, or nothing."""
    but: dict
    """What the others are told. Each of these reports is incomplete."""

    def recording(self, user):
        return TESTS / "recordings" / "rights" / f"{self.name}-{user}.tar.gz"

    def verify(self, user, run):
        report = run.report
        told = ", ".join(f"{each['id']} {each['confidence']}" for each in report["findings"])
        assert told == self.but.get(user, self.finds), run.text
        assert (run.status, report["complete"]) == (int(bool(told)), user not in self.but), run.text
        assert ("could not be read" in report["verdict"]) == (user in self.but)
        assert len(report["notChecked"]) == (user in self.but), run.text
        for gap in report["notChecked"]:
            assert f"--user={user}" in gap["commands"][-1] and "--as" not in str(gap["commands"])
        for fix in (fix for finding in report["findings"] for fix in finding["fixes"]):
            changes = [each for each in fix["commands"] if " logs " not in each and " describe " not in each]
            assert not changes or (fix["needsAdmin"] and "--as" not in str(changes)), run.text
        unwell = {each["name"] for each in report["schedulers"] if each["health"] == "healthy"} & {BATCH}
        assert not (unwell and self.finds), run.text


UNSEEN = "pods-unanswered possible"
STATES = [
    State(
        "healthy",
        _healthy,
        "",
        dict.fromkeys((*VIEWS, "no-logs", "no-rbac", "no-leases", "no-port-forward"), ""),
    ),
    State(
        "lease",
        leases.lease_of_default_scheduler,
        held := "lease-held-by-another-scheduler confirmed",
        {
            "views-shop": UNSEEN,
            "views-scheduler": "lease-held-by-another-scheduler likely",
            "no-logs": held,
            "no-reviews": held,
            "no-rbac": held,
            "no-leases": "lease-held-by-another-scheduler likely",
        },
    ),
    State(
        "rbac",
        permissions.rbac_own_lease_not_in_resource_names,
        denied := "permission-missing confirmed",
        {
            "views-shop": UNSEEN,
            **dict.fromkeys(("views-scheduler", "no-reviews", "no-rbac"), "permission-missing likely"),
            "no-logs": denied,
            "no-leases": denied,
        },
    ),
    State(
        "crash",
        lambda lab: crashes(lab, profile(), "--frobnicate"),
        flag := "flag-unknown confirmed",
        {"views-shop": UNSEEN, **dict.fromkeys(("views-scheduler", "no-logs", "no-rbac", "no-leases"), flag)},
    ),
    State(
        "extender",
        extenders.extender_sidecar_on_another_port,
        refused := "extender-unreachable confirmed",
        {
            "views-shop": "pod-unschedulable confirmed",
            "views-scheduler": "",
            "no-port-forward": "extender-unreachable likely",
            **dict.fromkeys(("no-logs", "no-rbac", "no-leases"), refused),
        },
    ),
    State(
        "gone",
        names.name_default_scheduler_gone,
        down := "hidden-scheduler-down likely",
        {"views-shop": UNSEEN, "views-scheduler": "", "no-nodes": down, "no-leases": down},
    ),
]
