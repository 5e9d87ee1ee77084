"""Anonymizes one recording for each list of findings. `live/test_anonymize.py` does the others."""

import pytest

from tests.scenarios import representative_scenarios
from tests.support.anonymized import verify_anonymized


@pytest.mark.parametrize("scenario", representative_scenarios(), ids=lambda scenario: scenario.name)
def test_anonymizing_hides_the_names_and_keeps_the_findings(scenario, tmp_path):
    verify_anonymized(scenario, tmp_path)
