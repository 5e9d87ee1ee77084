"""Anonymizes the recordings that `make test` leaves out to save time. This needs no cluster."""

import pytest

from tests.scenarios import all_scenarios, representative_scenarios
from tests.support.anonymized import verify_anonymized

pytestmark = [pytest.mark.live, pytest.mark.ci]

ALREADY_TESTED = representative_scenarios()
SCENARIOS = [scenario for scenario in all_scenarios() if not scenario.user and scenario not in ALREADY_TESTED]


@pytest.mark.parametrize("scenario", SCENARIOS, ids=lambda scenario: scenario.name)
def test_anonymizing_hides_the_names_and_keeps_the_findings(scenario, tmp_path):
    verify_anonymized(scenario, tmp_path)
