"""The two mechanisms that all replays rely on: tolerating unrecorded queries, and failing on a crash."""

from dataclasses import replace

import pytest

from scheddoctor import testing
from scheddoctor.api import Cluster, Kind, Ref, Rule, check
from scheddoctor.engine import catalog as catalog_module
from tests.scenarios import ExpectedFinding, all_scenarios
from tests.support.cassettes import replay_cassette
from tests.support.check_monitor import CheckCrashed
from tests.support.running import catalog, diagnose, replay_without, scheddoctor
from tests.support.stale_recordings import print_stale_recordings

SCENARIO = next(scenario for scenario in all_scenarios() if scenario.name == "case_4b_misspelt_flag")
WIDGET = Kind("Widget", "example.com/v1", "widgets")
WIDGET_FOUND = Rule("widget-found", "There is a Widget.")


@check(WIDGET_FOUND, reads=[WIDGET])
def widgets(cluster: Cluster):
    for widget in cluster.list(WIDGET):
        yield WIDGET_FOUND.finding(Ref.of(widget), title="There is a Widget", explanation="")


@pytest.fixture
def add_check(monkeypatch):
    """A function that adds a check to those that the command line loads."""

    def add(new_check):
        checks = [*catalog().checks, new_check]
        monkeypatch.setattr(catalog_module, "Catalog", lambda: replace(catalog(), checks=list(checks)))

    return add


def test_a_replay_tolerates_a_query_that_its_recording_lacks(add_check):
    add_check(widgets)
    SCENARIO.verify(diagnose("--from", SCENARIO.bundle))
    SCENARIO.verify(replay_cassette(SCENARIO))


def test_users_are_told_what_a_bundle_lacks(add_check):
    add_check(widgets)
    report = diagnose("--from", SCENARIO.bundle, strict=True).report
    assert not report["complete"]
    assert "widgets" in [entry["check"] for entry in report["notChecked"]]


def test_a_finding_that_needs_the_missing_answer_still_fails_its_scenario(add_check):
    add_check(widgets)
    expecting_widget = replace(SCENARIO, expected=(*SCENARIO.expected, ExpectedFinding("widget-found")))
    with pytest.raises(AssertionError, match="widget-found"):
        expecting_widget.verify(diagnose("--from", SCENARIO.bundle))


def test_a_recorded_failure_is_not_tolerated():
    assert not replay_without(SCENARIO.bundle, "logs")["complete"]


def test_stale_recordings_are_named_with_the_query_and_the_command(add_check, capsys):
    add_check(widgets)
    print_stale_recordings([SCENARIO])
    lines = capsys.readouterr().out.splitlines()
    assert f"tests/recordings/scenarios/{SCENARIO.name}.tar.gz" in lines
    assert f"tests/cassettes/{SCENARIO.name}.yaml" in lines
    assert lines.count("  lacks List(kind=Widget)") == 2
    assert lines.count(f"  make record ONLY={SCENARIO.name}") == 2


def test_a_built_in_check_that_raises_fails_the_test(add_check, tmp_path):
    def crashing(cluster: Cluster):
        raise KeyError("spec")

    crashing.__module__ = "scheddoctor_checks.crashing"
    crashing_check = check(WIDGET_FOUND)(crashing)
    add_check(crashing_check)
    config = tmp_path / "config.yaml"
    config.write_text("apiVersion: kubescheduler.config.k8s.io/v1\nkind: KubeSchedulerConfiguration\n")
    with pytest.raises(CheckCrashed, match="crashing raised KeyError"):
        diagnose("--from", SCENARIO.bundle)
    with pytest.raises(CheckCrashed):
        scheddoctor("lint", config)
    with pytest.raises(CheckCrashed):
        testing.run(SCENARIO.bundle, crashing_check)
