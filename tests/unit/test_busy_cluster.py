"""Severity and order, on recordings of clusters of 20 nodes."""

from tests.support.reports import BUSY_CLUSTER, OUTAGE
from tests.support.running import diagnose, scheddoctor

NORMAL_DAY = BUSY_CLUSTER / "normal_day.tar.gz"


def subjects(report, severity):
    return [finding["subject"]["name"] for finding in report["findings"] if finding["severity"] == severity]


def test_a_normal_day_exits_0_with_one_warning_for_each_dead_node():
    run = diagnose("--from", NORMAL_DAY)
    assert run.status == 0
    assert subjects(run.report, "warning") == ["general-c3", "spot-3"]
    assert subjects(run.report, "info") == ["placeholder"]


def test_what_is_not_a_scheduling_fault_shows_only_its_title_and_fix():
    short = scheddoctor("diagnose", "--from", NORMAL_DAY).stdout
    assert (short.count("Fix:"), short.count("Evidence:")) == (2, 0)
    assert "Add --full to see the details of findings 1 to 3." in short
    assert scheddoctor("diagnose", "--from", NORMAL_DAY, "--full").stdout.count("Evidence:") == 3
    assert "Evidence:" in scheddoctor("diagnose", "--from", NORMAL_DAY, "node/spot-3").stdout


def test_a_broken_scheduler_comes_first_then_priority_then_the_number_of_pods():
    critical = subjects(diagnose("--from", OUTAGE).report, "critical")
    assert critical[:5] == ["batch-scheduler", "batch-scheduler", "postgres", "toy", "etl"]


def test_a_dead_node_that_a_pod_waits_for_is_one_finding_with_its_daemon_set_pod():
    report = diagnose("--from", BUSY_CLUSTER / "three_faults.tar.gz").report
    assert subjects(report, "critical") == ["batch-scheduler", "postgres", "api"]
    assert subjects(report, "warning") == ["general-c3", "spot-3"]
    pods = report["findings"][1]["affected"]["pods"]
    assert [pod.rpartition("-")[0] for pod in pods] == ["data/postgres", "monitoring/node-exporter"]
    assert report["verdict"].startswith("5 pods cannot be scheduled")
