"""Each check reports a true fault on its own. Only the engine decides which findings are shown together."""

import pytest

from scheddoctor.engine.runner import run_checks
from tests.scenarios import all_scenarios
from tests.support.running import catalog, diagnose, load_cluster, recording

# Each entry has a recording, its cause, and an effect that the cause supersedes.
SUPERSEDED = [
    ("case_1a_misspelt_election_key", "settings-ignored", "lease-held-by-another-scheduler"),
    ("case_1a_misspelt_election_key", "settings-ignored", "config-key-unknown"),
    ("case_1b_name_flag_ignored", "settings-ignored", "scheduler-serves-another-name"),
]
# One scenario for each finding id keeps this fast. The replay tests prove that the full run reports the id.
SCENARIO_BY_FINDING_ID = {
    finding_id: scenario for scenario in all_scenarios() for finding_id in scenario.finds
}


def finding_ids(bundle, *arguments):
    return [finding["id"] for finding in diagnose("--from", bundle, *arguments).report["findings"]]


@pytest.mark.parametrize(("name", "cause", "effect"), SUPERSEDED)
def test_a_superseded_finding_is_hidden_only_beside_its_cause(name, cause, effect):
    bundle = recording(name)
    assert finding_ids(bundle) == [cause]
    assert finding_ids(bundle, "--only", effect) == [effect]
    assert effect in finding_ids(bundle, "--skip", cause)


@pytest.mark.parametrize("finding_id", sorted(SCENARIO_BY_FINDING_ID))
def test_only_reports_what_the_full_run_reports(finding_id):
    assert finding_id in finding_ids(SCENARIO_BY_FINDING_ID[finding_id].bundle, "--only", finding_id)


def test_no_permissions_are_granted_to_a_misspelt_service_account():
    """This holds without `service-account-missing`, because the grant would be wrong in any report."""
    only = ("--only", "permission-missing")
    assert finding_ids(recording("start_with_misspelt_service_account"), *only) == []
    assert finding_ids(recording("start_without_service_account"), *only) == ["permission-missing"]


@pytest.mark.parametrize(
    ("name", "topic"),
    [("lease_namespace_missing", "namespaces"), ("start_without_service_account", "serviceaccounts")],
)
def test_the_model_reads_a_shared_fact_only_when_a_check_asks(name, topic):
    cluster = load_cluster(recording(name))

    def topics_read():
        return {query.topic for query in cluster._query_cache.asked()}

    assert topic not in topics_read()
    run_checks(catalog().checks, cluster)
    assert topic in topics_read()
