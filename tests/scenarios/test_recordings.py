"""The recordings as files: each belongs to a scenario, and each form gives the scenario's report."""

import pytest

from tests.scenarios import all_scenarios
from tests.support.cassettes import replay_cassette
from tests.support.paths import BUNDLES, CASSETTES, DUMPS
from tests.support.running import diagnose

WITH_CASSETTE = [scenario for scenario in all_scenarios() if scenario.has_cassette]


def test_recordings_and_scenarios_match():
    assert set(BUNDLES.iterdir()) == {scenario.bundle for scenario in all_scenarios()}
    assert set(CASSETTES.iterdir()) == {scenario.cassette for scenario in WITH_CASSETTE}
    assert set(DUMPS.iterdir()) == {scenario.dump_archive for scenario in WITH_CASSETTE}


@pytest.mark.parametrize("scenario", WITH_CASSETTE, ids=lambda scenario: scenario.name)
def test_the_http_traffic_gives_the_same_findings(scenario):
    scenario.verify(replay_cassette(scenario))


@pytest.mark.parametrize("scenario", WITH_CASSETTE, ids=lambda scenario: scenario.name)
def test_a_bundle_that_is_saved_again_gives_the_same_report(scenario, tmp_path):
    """The live tests save and replay a bundle for every scenario."""
    run = diagnose("--from", scenario.bundle, "--save", tmp_path / "again")
    assert diagnose("--from", tmp_path / "again").stdout == run.stdout
