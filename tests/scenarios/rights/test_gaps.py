"""What a gap in the evidence must not turn a recorded fault into."""

import pytest

from scheddoctor.errors import CannotDiagnose
from scheddoctor.evidence.queries import List, Unavailable
from scheddoctor.model.pending import UNBOUND
from scheddoctor.render.phrases import node_table
from tests.scenarios.pending import RECORDINGS
from tests.scenarios.rights.test_replay import BY_NAME
from tests.support.running import recording, replay


def without(path, *topics, why="forbidden"):
    return replay(path, lambda query, outcome: Unavailable(why, "ann") if query.topic in topics else outcome)


def told(report):
    return [f"{each['id']} {each['severity']} {each['confidence']}" for each in report["findings"]]


@pytest.mark.parametrize(
    ("name", "topics", "expected"),
    [
        ("lease_taken_from_default_scheduler", ["leases"], "lease-held-by-another-scheduler critical likely"),
        ("rbac_own_lease_not_in_resource_names", ["leases", "logs"], "permission-missing critical confirmed"),
        ("name_typo", ["configmaps"], "pods-unanswered critical possible"),
        (
            "others_unknown_scheduler_found_by_right_to_bind",
            ["rbac"],
            "scheduler-not-found critical possible",
        ),
    ],
)
def test_the_finding_that_is_left(name, topics, expected):
    assert told(without(recording(name), *topics)) == [expected]


def test_the_holder_of_an_unread_lock_is_told_by_its_log():
    (finding,) = without(recording("lease_taken_from_default_scheduler"), "leases")["findings"]
    assert "has taken the lock" in finding["title"] and " delete pod " in finding["fixes"][0]["commands"][-1]


def test_a_scheduler_whose_extenders_are_unknown_is_not_healthy():
    schedulers = without(recording("extender_replies_500"), "configmaps")["schedulers"]
    assert {each["name"]: each["health"] for each in schedulers}["batch-scheduler"] == "unknown"


def test_failed_discovery_is_a_gap():
    report = without(RECORDINGS / "kueue_broken.tar.gz", "discovery", why="failed")
    assert [each["check"] for each in report["notChecked"]] == ["discovery"]


def test_rejected_credentials_are_one_gap():
    report = without(recording("healthy_stock_kubeadm"), "logs", "leases", "events", why="rejected")
    assert [each["check"] for each in report["notChecked"]] == ["credentials"]


def test_a_failure_in_the_users_own_namespace_is_not_passed_over():
    def fail(query, outcome):
        is_own = isinstance(query, List) and (query.namespace, query.fields) == ("shop", UNBOUND)
        return Unavailable("failed", "HTTP 500") if is_own else outcome

    with pytest.raises(CannotDiagnose, match="HTTP 500"):
        replay(BY_NAME["healthy"].recording("views-shop"), fail)


def test_a_missing_claim_is_found_without_the_nodes():
    assert told(without(RECORDINGS / "volume_claim_missing.tar.gz", "nodes")) == [
        "no-node-fits critical likely"
    ]


def test_without_the_nodes_pods_only_the_scheduler_is_quoted():
    def forbid(query, outcome):
        on_a_node = isinstance(query, List) and query.fields.startswith("spec.nodeName=a")
        return Unavailable("forbidden") if on_a_node else outcome

    report = replay(RECORDINGS / "fit_too_much_cpu.tar.gz", forbid)
    assert (told(report), report["complete"]) == (["pod-unschedulable critical confirmed"], False)


def test_the_table_calls_nothing_ok_on_a_node_whose_pods_were_not_read():
    def forbid(query, outcome):
        on_big = isinstance(query, List) and query.fields.startswith("spec.nodeName=big")
        return Unavailable("forbidden") if on_big else outcome

    (finding,) = replay(RECORDINGS / "fit_table_keeps_every_reason.tar.gz", forbid)["findings"]
    (row,) = (row for row in node_table(finding) if row[0].startswith("big"))
    assert (row[0], "ok" in row) == ("big (pods not read)", False)
