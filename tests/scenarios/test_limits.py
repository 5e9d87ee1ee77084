"""Whatever a limit or the deadline cuts short is listed as not checked."""

import copy
import threading
import time
from dataclasses import replace
from types import SimpleNamespace

import pytest

from scheddoctor.api import Cluster, Fix, PodShape, Ref, Rule, check
from scheddoctor.cli.source import is_inconclusive
from scheddoctor.engine import diagnosis
from scheddoctor.engine.catalog import Catalog
from scheddoctor.evidence import limits
from scheddoctor.evidence.queries import TAIL_BYTES, List, Logs
from scheddoctor.model import events, fitting, scheduler_loader
from scheddoctor.model.pending import UNBOUND
from tests.support.many_pods import with_many_pods
from tests.support.running import (
    altered,
    catalog,
    diagnose,
    diagnose_bundle,
    query_cache_of,
    read_bundle,
    recording,
    replay,
    request_of,
)

RULE = Rule("acme-test", "A rule for a test.")


def reasons(report):
    assert report["complete"] == (not report["notChecked"])
    return [entry["reason"] for entry in report["notChecked"]]


def with_event_limit(bundle, limit):
    """Returns the bundle as if each second read of events had had this limit."""
    outcomes = dict(bundle.outcomes)
    for query, outcome in bundle.outcomes.items():
        if isinstance(query, List) and query.limit == events.MAX_EVENTS:
            outcomes[replace(query, limit=limit)] = outcomes.pop(query)[:limit]
            assert len(outcome) > limit
    return replace(bundle, outcomes=outcomes)


def test_a_bundle_with_only_the_first_events_gives_no_all_clear():
    report = diagnose_bundle(with_event_limit(read_bundle(recording("job_behind_many_events")), 501))
    assert report["findings"] == []
    assert reasons(report) == [
        "read only the first 500 events that match reason=FailedCreate in job-behind-many-events"
    ]
    assert "save a new bundle" in report["notChecked"][0]["remedy"]


def test_events_beyond_the_highest_limit_give_no_all_clear(monkeypatch):
    bundle = with_event_limit(read_bundle(recording("job_behind_many_events")), 505)
    monkeypatch.setattr(events, "MAX_EVENTS", 505)
    (reason,) = reasons(diagnose_bundle(bundle))
    assert reason.startswith("read only the first 505 events")


def run_check(function, bundle=None, seconds=None):
    """Returns the report of one check, and the run's cache."""
    bundle = bundle or read_bundle(recording("name_typo"))
    query_cache = query_cache_of(bundle)
    if seconds:
        query_cache.limits.deadline = time.monotonic() + seconds
    checks = Catalog([check(RULE)(function)]) if function else catalog()
    return diagnosis.diagnose(query_cache, checks, request_of(bundle)), query_cache


@pytest.mark.parametrize(("limit", "expected"), [(3, []), (2, ["examined only 2 of the 3 letters"])])
def test_a_check_that_examines_only_some_items_is_reported(limit, expected):
    def letters(cluster: Cluster):
        assert cluster.at_most(limit, "abc", "letters") == list("abc")[:limit]
        yield from ()

    assert reasons(run_check(letters)[0]) == expected


def test_a_scheduler_with_too_many_pods_is_reported(monkeypatch):
    monkeypatch.setattr(scheduler_loader, "_MAX_INSTANCES", 0)
    expected = "examined only 0 of the 1 pods of Pod kube-system/kube-scheduler-node1"
    assert expected in reasons(replay(recording("healthy_stock_kubeadm")))


@pytest.mark.parametrize(("size", "is_cut_short"), [(TAIL_BYTES - 1, True), (4096 * 200, False)])
def test_a_log_is_reported_only_if_its_newest_lines_are_missing(size, is_cut_short):
    def with_long_lines(query, outcome):
        if not (isinstance(query, Logs) and outcome):
            return outcome
        line = f"{outcome.splitlines()[-1]} {'word ' * 1000}"[:4095] + "\n"
        return (line * 500)[:size]

    listed = reasons(replay(recording("healthy_stock_kubeadm"), with_long_lines))
    assert ["did not read the newest lines" in reason for reason in listed] == [True] * is_cut_short


def test_nominated_nodes_beyond_the_limit_are_reported():
    def nominate_each_for_another_node(query, outcome):
        if not (isinstance(query, List) and query.fields == UNBOUND):
            return outcome
        pods = copy.deepcopy(outcome)
        for number, pod in enumerate(pods):
            pod["status"]["nominatedNodeName"] = f"node-{number}"
        return pods

    bundle = with_many_pods(read_bundle(recording("fit_too_much_cpu")), "replicas", 51)
    report = diagnose_bundle(altered(bundle, nominate_each_for_another_node))
    assert reasons(report) == ["examined only 50 of the 51 nodes that a pod is nominated for"]


@pytest.mark.parametrize(("name", "is_cut_short"), [("fit_too_much_cpu", True), ("fit_cordoned", False)])
def test_unexamined_nodes_are_reported_only_if_they_could_fit_the_pod(name, is_cut_short, monkeypatch):
    monkeypatch.setattr(fitting, "_MAX_EXAMINED_NODES", 0)
    listed = reasons(replay(recording(name)))
    assert [reason.startswith("read the pods of only 0 of") for reason in listed] == [True] * is_cut_short


@pytest.fixture
def clock(monkeypatch):
    """The clock of the deadline. It stands still, unless a test moves `now`."""
    fake = SimpleNamespace(now=time.monotonic(), monotonic=lambda: fake.now)
    monkeypatch.setattr(limits, "time", fake)
    return fake


def finding(number):
    return RULE.finding(
        Ref("Node", "", f"n{number}"), title="A fault", explanation="", fixes=[Fix("Fix it.")]
    )


def test_findings_before_the_deadline_are_kept_and_the_first_get_fixes(clock):
    def endless(cluster: Cluster):
        for number in range(1000):
            clock.now += 400 * (number >= 3)
            yield finding(number)

    report, _ = run_check(endless, seconds=600)
    assert [len(each["fixes"]) for each in report["findings"]] == [1, 1, 1, 0, 0]
    assert reasons(report) == [
        "time ran out before the check endless had finished",
        "time ran out before the fixes of 2 findings were written",
    ]


def test_no_check_starts_after_the_deadline_and_finding_nothing_is_inconclusive(clock):
    calls = []

    def slow(shape: PodShape, cluster: Cluster):
        calls.append(shape)
        clock.now += 1000
        yield from ()

    bundle = with_many_pods(read_bundle(recording("name_typo")), "distinct", 100)
    report, query_cache = run_check(slow, bundle, seconds=600)
    assert len(calls) <= 16  # So many run at once.
    assert reasons(report) == ["time ran out before the check slow had finished"]
    assert is_inconclusive(query_cache)


def test_a_check_that_only_reads_is_stopped_too(clock):
    reads = []

    def rereads(cluster: Cluster):
        for _ in range(1000):
            reads.append(cluster.list("Deployment"))
            clock.now += 400
        yield from ()

    assert reasons(run_check(rereads, seconds=600)[0]) == [
        "time ran out before the check rereads had finished"
    ]
    assert len(reads) == 2


def test_a_check_that_never_returns_does_not_hold_the_report_back():
    release = threading.Event()

    def stuck(cluster: Cluster):
        release.wait()
        yield finding(0)

    report, _ = run_check(stuck, seconds=0.1)
    release.set()
    assert reasons(report) == ["time ran out before the check stuck had finished"]


def test_pods_that_were_not_compared_with_the_nodes_in_time_are_still_reported(clock, monkeypatch):
    def slow_fit(*arguments, fit_pod=fitting.fit_pod):
        clock.now += 100
        return fit_pod(*arguments)

    monkeypatch.setattr(fitting, "fit_pod", slow_fit)
    bundle = with_many_pods(read_bundle(recording("fit_too_much_cpu")), "distinct", 20)
    report, _ = run_check(None, bundle, seconds=600)
    assert "time ran out before 15 of 20 groups of pods were compared with the nodes" in reasons(report)
    assert report["verdict"].startswith("At least 20 pods cannot be scheduled")
    assert report["findings"][0]["id"] == "no-node-fits"
    assert sum(each["affected"]["count"] for each in report["findings"]) == 20


def test_only_a_timeout_that_was_given_applies_to_files(clock):
    clock.now += 1000
    assert diagnose("--from", recording("name_typo")).finding_ids == ["scheduler-name-typo"]
    run = diagnose("--from", recording("name_typo"), "--timeout=10s")
    assert (run.status, [entry["check"] for entry in run.report["notChecked"]]) == (3, ["timeout"])
