"""`diagnose --target-version`, on recordings."""

import pytest

from tests.support.running import diagnose, recording


def diagnose_for_release(name, release, *arguments):
    return diagnose("--from", recording(name), f"--target-version={release}", *arguments)


def added_findings(name, release):
    """Returns the findings that the target release adds, and asserts that today's are unchanged."""
    today, later = diagnose("--from", recording(name)).report, diagnose_for_release(name, release).report
    assert [finding for finding in later["findings"] if finding in today["findings"]] == today["findings"]
    assert later["schedulers"] == today["schedulers"]
    return [finding for finding in later["findings"] if finding not in today["findings"]]


def test_a_fault_on_the_target_release_only_is_a_warning():
    findings = added_findings("case_1b_name_flag_ignored", "1.30")
    assert {"flag-removed", "config-version-unsupported"} <= {finding["id"] for finding in findings}
    for finding in findings:
        assert finding["title"].startswith("On 1.30, ")
        assert (finding["severity"], finding["affected"]["count"]) == ("warning", 0)
        (fix,) = finding["fixes"]
        assert fix["summary"].startswith("Do this during the upgrade to 1.30, not before.")
        assert fix["steps"]
        assert not fix["commands"]


@pytest.mark.parametrize("name", ["healthy_stock_kubeadm", "crash_on_removed_name_flag", "name_typo"])
def test_the_same_release_adds_nothing(name):
    assert added_findings(name, "1.34") == []


def test_exit_status_follows_fail_on():
    name = "healthy_extenders"  # Its config is v1, which came with 1.25.
    assert diagnose_for_release(name, "1.24").status == 0
    assert diagnose_for_release(name, "1.24", "--fail-on=warning").status == 1
    assert diagnose_for_release(name, "1.33", "--fail-on=warning").status == 0


def test_a_config_on_the_node_is_no_all_clear():
    report = diagnose_for_release("healthy_second_profile_in_node_file", "1.34").report
    assert "upgrade" in [entry["check"] for entry in report["notChecked"]]
