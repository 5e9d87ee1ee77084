"""What holds for every report, and for evidence that is missing or hostile."""

import gzip
import re
import subprocess
from dataclasses import replace

import click
import pytest

from scheddoctor.api import Access, schedulers_may_need
from scheddoctor.engine.catalog import load_catalog
from scheddoctor.engine.diagnosis import Request, diagnose, run_checks
from scheddoctor.evidence.cache import QueryCache
from scheddoctor.evidence.queries import Get, List, Logs, Review, Unavailable
from scheddoctor.model.cluster import BASELINE_KINDS, Cluster
from scheddoctor.model.pending import UNBOUND
from scheddoctor.render.text import render_text
from scheddoctor.sources.bundle import archive
from scheddoctor.sources.snapshot import Snapshot
from tests.scenarios import all_scenarios
from tests.support.running import recording, replay
from tools.docs import DEMO, DEMO_RECORDING, generated

CATALOG = load_catalog()
EVIDENCE = {"logs", "rbac", "leases", "endpoints", "events", "configmaps", "probes", "deployments", "pods"}
every_scenario = pytest.mark.parametrize("scenario", all_scenarios(), ids=lambda each: each.name)


@every_scenario
def test_the_report_is_stable_and_fit_to_read(scenario):
    report = replay(scenario.bundle)
    assert replay(scenario.bundle) == report
    fixes = [fix for finding in report["findings"] for fix in finding["fixes"]]
    commands = [command for fix in fixes for command in fix["commands"]]
    lines = click.unstyle(render_text(report, 80)).splitlines()
    assert {f"    {command}" for command in commands} <= set(lines)
    assert [
        line for line in lines if len(line) > 80 and line.strip() not in commands and " " in line.strip()
    ] == []
    subprocess.run(["bash", "-n"], input="\n".join(commands), text=True, check=True)
    assert all(finding["fixes"][0]["risk"] != "deletes" for finding in report["findings"] if finding["fixes"])


@every_scenario
def test_unreadable_evidence_gives_no_crash_no_false_alarm_and_no_all_clear(scenario):
    truth = replay(scenario.bundle)
    was_critical = any(finding["severity"] == "critical" for finding in truth["findings"])
    # A false alarm can come from any one gap, and a false all-clear is likeliest with nothing left.
    gaps = [{"logs"}, EVIDENCE] if was_critical else [*({topic} for topic in sorted(EVIDENCE)), EVIDENCE]
    for gap in gaps:

        def forbid(query, outcome, gap=gap):
            essential = isinstance(query, List) and query.fields == UNBOUND
            return Unavailable("forbidden") if query.topic in gap and not essential else outcome

        report = replay(scenario.bundle, forbid)
        assert not [entry for entry in report["notChecked"] if "it failed with" in entry["reason"]], gap
        assert any(finding["severity"] == "critical" for finding in report["findings"]) == was_critical, gap
        assert report["findings"] == truth["findings"] or not report["complete"], gap


@every_scenario
def test_checks_read_only_what_they_declare(scenario):
    saved = archive.read(scenario.bundle)
    query_cache, asked = QueryCache(Snapshot(saved.outcomes)), []
    ask = query_cache.ask
    query_cache.ask = lambda query: asked.append(query) or ask(query)
    cluster = Cluster(query_cache, Request.from_saved(saved.options).scope)
    for check in CATALOG.checks:
        run_checks([check], cluster)
        read = {query.kind.name for query in asked if isinstance(query, Get | List)}
        assert read <= BASELINE_KINDS | {kind.name for kind in check.reads}, check.name
        asked.clear()


@every_scenario
def test_recordings_hold_no_credentials(scenario):
    text = gzip.decompress(scenario.bundle.read_bytes()).decode()
    text += scenario.tape.read_text() if scenario.cassette else ""
    assert not re.search(
        r"PRIVATE KEY|eyJhbGciOi|LS0tLS1CRUdJTi|hunter2|(?i:authorization:\s+- bearer)", text
    )


def test_a_log_line_cannot_widen_a_grant():
    def pose(query, outcome):
        if isinstance(query, Logs) and outcome:
            outcome = re.sub(r'csinodes(\\?" in API group \\?")storage.k8s.io', r"secrets\1", outcome)
        return outcome

    (finding,) = replay(recording("rbac_no_roles_at_all"), pose)["findings"]
    assert not re.search("secrets|csinodes", str(finding["fixes"]))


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
def test_no_scheduler_needs(access):
    assert not schedulers_may_need(access)


def test_without_a_review_nothing_is_granted():
    report = replay(
        recording("lease_of_default_scheduler"),
        lambda q, o: Unavailable("forbidden") if isinstance(q, Review) else o,
    )
    fix = report["findings"][0]["fixes"][0]
    assert "create role" not in str(fix["commands"])
    assert "Make sure that ServiceAccount scheduling/batch-scheduler may" in fix["steps"][0]


def test_terminal_escapes_from_the_cluster_stay_text():
    def plant(query, outcome):
        return (
            outcome.replace("serving.crt", "\x1b]0;x\x07\x9b2J\u202e")
            if isinstance(query, Logs) and outcome
            else outcome
        )

    report = replay(recording("crash_with_no_known_signature"), plant)
    assert r"\x1b]0;x\x07\x9b2J\u202e" in report["findings"][0]["evidence"][0]["text"]


def test_a_forbidden_cluster_falls_back_on_the_contexts_namespace():
    saved = archive.read(recording("name_never_installed"))
    everywhere = next(each for each in saved.outcomes if isinstance(each, List) and each.fields == UNBOUND)
    outcomes = {**saved.outcomes, everywhere: Unavailable("forbidden")}
    outcomes[replace(everywhere, namespace="shop")] = saved.outcomes[everywhere]
    request = Request.from_saved(saved.options | {"home_namespace": "shop"})
    report = diagnose(QueryCache(Snapshot(outcomes)), CATALOG, request)
    assert (report["findings"][0]["affected"]["count"], report["complete"]) == (2, False)


def test_generated_files_are_current():
    """Run `make docs` when this fails."""
    assert DEMO.read_bytes() == DEMO_RECORDING.read_bytes()
    assert [path.name for path, text in generated().items() if path.read_text() != text] == []


def test_a_plugins_own_kind_is_reported_and_left_to_a_person():
    def own_kind(query, outcome):
        if isinstance(query, Logs) and outcome:
            return re.sub(r'csinodes(\\?" in API group \\?")storage.k8s.io', r"racks\1example.com", outcome)
        return outcome

    saved = archive.read(recording("rbac_no_roles_at_all"))
    outcomes = {query: own_kind(query, outcome) for query, outcome in saved.outcomes.items()}
    denied = next(each for each in outcomes if isinstance(each, Review) and "batch" in each.user)
    outcomes[replace(denied, access=Access("list", "racks.example.com"))] = False
    report = diagnose(QueryCache(Snapshot(outcomes)), CATALOG, Request.from_saved(saved.options))
    fix = report["findings"][0]["fixes"][0]
    assert ("racks" in str(fix["steps"]), "racks" in str(fix["commands"])) == (True, False)
