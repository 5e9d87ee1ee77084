"""The work grows no faster than the number of Pending pods, and what is printed does not grow with it."""

import cProfile
import pstats

import pytest

from scheddoctor.engine.diagnosis import diagnose
from scheddoctor.evidence.queries import Get
from scheddoctor.render import render
from tests.support.many_pods import GROWTH_CASES, with_many_pods
from tests.support.running import catalog, diagnose_bundle, query_cache_of, read_bundle, recording, request_of


def multiplied(scenario, layout, number):
    return with_many_pods(read_bundle(recording(scenario)), layout, number)


def diagnose_and_count_calls(bundle):
    profile = cProfile.Profile()
    report = profile.runcall(diagnose_bundle, bundle)
    return report, pstats.Stats(profile).total_calls


@pytest.mark.parametrize("case", GROWTH_CASES)
def test_each_further_pod_costs_the_same_and_prints_nothing(case):
    diagnose_bundle(multiplied(*GROWTH_CASES[case], 110))  # This fills the caches of the process.
    (few, few_calls), (_, more_calls), (most, most_calls) = (
        diagnose_and_count_calls(multiplied(*GROWTH_CASES[case], number)) for number in (110, 220, 330)
    )
    assert sum(finding["affected"]["count"] for finding in most["findings"]) >= 330
    assert most_calls - more_calls < 1.05 * (more_calls - few_calls)
    for output_format in ("text", "markdown", "html"):
        assert len(render(most, output_format)) < 1.05 * len(render(few, output_format))


def test_a_fix_for_many_pods_says_how_many_it_covers():
    (finding,) = diagnose_bundle(multiplied("name_typo", "bare", 200))["findings"]
    for fix in finding["fixes"]:
        assert "The commands cover only 5 of the 200 pods." in fix["summary"]
        assert fix["diff"].count("--- Pod") == 5
        assert "get pods -A --field-selector=spec.schedulerName=" in fix["commands"][-1]


@pytest.mark.parametrize(("number", "patched"), [(20, 20), (21, 5)])
def test_a_fix_is_whole_up_to_twenty_objects(number, patched):
    (finding,) = diagnose_bundle(multiplied("name_typo", "workloads", number))["findings"]
    fix = finding["fixes"][0]
    assert fix["diff"].count("--- Deployment") == patched
    assert ("only 5 of the 21 objects, and 5 of their 21 pods" in fix["summary"]) == (number == 21)


def test_the_findings_that_are_not_printed_are_counted_and_are_in_the_json():
    report = diagnose_bundle(multiplied(*GROWTH_CASES["bare pods, a finding each"], 40))
    assert render(report, "json").count('"id": "pod-unschedulable"') == 40
    for output_format in ("text", "markdown", "html"):
        assert "Only the first 30 of 40 findings are shown" in " ".join(render(report, output_format).split())


def test_many_workloads_are_not_read_one_by_one():
    bundle = multiplied("name_typo", "workloads", 100)
    query_cache = query_cache_of(bundle)
    diagnose(query_cache, catalog(), request_of(bundle))
    gets = [query for query in query_cache.asked() if isinstance(query, Get) and query.topic == "deployments"]
    assert len(gets) <= 20
