"""What the live tests of all three scenario setups share."""

import pytest

from tests.support.reports import command_blocks
from tests.support.running import diagnose


def scenario_param(value, scenario):
    """Returns a pytest parameter with the scenario's test id, and with the `ci` marker if it has one."""
    return pytest.param(value, id=scenario.live_test_id, marks=[pytest.mark.ci] if scenario.ci else [])


def diagnose_and_save(scenario, folder, *arguments, env, record):
    """Diagnoses the cluster, and asserts that the saved bundle answers every query. Returns the live run."""
    bundle = folder / scenario.bundle.name
    run = diagnose("--save", bundle, *arguments, env=env, strict=True)
    if record:
        scenario.bundle.write_bytes(bundle.read_bytes())
    assert diagnose("--from", bundle, strict=True).stdout == run.stdout
    # The tests paste these scripts, so the text report must have exactly their lines.
    assert [script for script in command_blocks(run.report) if f"\n{script}\n" not in f"{run.text}\n"] == []
    return run
