"""Text that someone plants in a scheduler's log cannot widen a grant, or reach the terminal."""

import re
from dataclasses import replace

import pytest

from scheddoctor.api import Access, schedulers_may_need
from scheddoctor.evidence.queries import Logs, Review
from tests.support.running import altered, diagnose_bundle, read_bundle, recording, replay

DENIED_CSINODES = r'csinodes(\\?" in API group \\?")storage.k8s.io'


def edit_logs(edit):
    """Returns an `alter` function for `replay` that passes each log through `edit`."""
    return lambda query, outcome: edit(outcome) if isinstance(query, Logs) and outcome else outcome


def test_a_log_line_cannot_widen_a_grant():
    ask_for_secrets = edit_logs(lambda log: re.sub(DENIED_CSINODES, r"secrets\1", log))
    (finding,) = replay(recording("rbac_no_roles_at_all"), ask_for_secrets)["findings"]
    assert not re.search("secrets|csinodes", str(finding["fixes"]))


def test_a_plugins_custom_resource_is_named_in_the_steps_but_not_granted():
    ask_for_racks = edit_logs(lambda log: re.sub(DENIED_CSINODES, r"racks\1example.com", log))
    bundle = altered(read_bundle(recording("rbac_no_roles_at_all")), ask_for_racks)
    review = next(query for query in bundle.outcomes if isinstance(query, Review) and "batch" in query.user)
    bundle.outcomes[replace(review, access=Access("list", "racks.example.com"))] = False
    fix = diagnose_bundle(bundle)["findings"][0]["fixes"][0]
    assert "racks" in str(fix["steps"])
    assert "racks" not in str(fix["commands"])


@pytest.mark.parametrize(
    "access",
    [
        Access("get", "secrets", "kube-system", "a"),
        Access("create", "pods/exec"),
        Access("create", "pods"),
        Access("create", "clusterrolebindings.rbac.authorization.k8s.io"),
        Access("list", "configmaps"),
        Access("update", "configmaps", "kube-system"),
        Access("*", "pods"),
    ],
    ids=str,
)
def test_no_scheduler_needs_a_dangerous_permission(access):
    assert not schedulers_may_need(access)


def test_terminal_escapes_from_the_cluster_stay_text():
    plant_escapes = edit_logs(lambda log: log.replace("serving.crt", "\x1b]0;x\x07\x9b2J\u202e"))
    report = replay(recording("crash_with_no_known_signature"), plant_escapes)
    assert r"\x1b]0;x\x07\x9b2J\u202e" in report["findings"][0]["evidence"][0]["text"]
