import pytest

from tests.scenarios.pending import RECORDINGS, all_cases
from tests.support.running import diagnose

CASES = all_cases()


@pytest.mark.parametrize("case", CASES, ids=lambda each: each.name)
def test_recording(case):
    case.verify(diagnose("--from", case.bundle))


def test_every_recording_has_a_case():
    assert set(RECORDINGS.iterdir()) == {each.bundle for each in CASES}
