"""`diagnose --target-version`, on recordings."""

import pytest

from tests.support.running import diagnose, recording


def ahead(name, release, *arguments):
    return diagnose("--from", recording(name), f"--target-version={release}", *arguments)


def added(name, release):
    """Today's findings stay as they are."""
    today, later = diagnose("--from", recording(name)).report, ahead(name, release).report
    assert [each for each in later["findings"] if each in today["findings"]] == today["findings"]
    assert later["schedulers"] == today["schedulers"]
    return [each for each in later["findings"] if each not in today["findings"]]


def test_what_only_the_target_refuses_is_a_warning():
    findings = added("case_1b_name_flag_ignored", "1.30")
    assert {"flag-removed", "config-version-unsupported"} <= {each["id"] for each in findings}
    for finding in findings:
        assert finding["title"].startswith("On 1.30, ")
        assert (finding["severity"], finding["affected"]["count"]) == ("warning", 0)
        (fix,) = finding["fixes"]
        assert fix["summary"].startswith("Not today")
        assert fix["steps"]
        assert not fix["commands"]


@pytest.mark.parametrize("name", ["healthy_stock_kubeadm", "crash_on_removed_name_flag", "name_typo"])
def test_the_same_release_adds_nothing(name):
    assert added(name, "1.34") == []


def test_exit_status_follows_fail_on():
    name = "healthy_extenders"  # Its config is v1, which came with 1.25.
    assert ahead(name, "1.24").status == 0
    assert ahead(name, "1.24", "--fail-on=warning").status == 1
    assert ahead(name, "1.33", "--fail-on=warning").status == 0


def test_a_config_on_the_node_is_no_all_clear():
    report = ahead("healthy_second_profile_in_node_file", "1.34").report
    assert "upgrade" in [gap["check"] for gap in report["notChecked"]]
