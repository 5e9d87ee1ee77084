"""Every finding id has a test in which it fires."""

import re
import subprocess
import sys

from tests.scenarios import all_scenarios
from tests.support.paths import REPOSITORY, TESTS
from tests.support.running import catalog


def unit_tests_that_mention(rule_id):
    """Returns the test files that have the id in their name or text, with hyphens or underscores."""
    pattern = re.compile(rule_id.replace("-", "[-_]"), re.IGNORECASE)
    paths = (TESTS / "unit").rglob("test_*.py")
    return {path for path in paths if pattern.search(path.name) or pattern.search(path.read_text())}


def rules_fired_by(test_files, folder):
    """Runs test files in a process of their own. Returns the ids of the rules that fired."""
    if not test_files:
        return set()
    output = folder / "fired-rules"
    options = [f"--fired-rules={output}", f"--basetemp={folder / 'tmp'}", "-p", "no:cacheprovider"]
    command = [sys.executable, "-m", "pytest", *options, *sorted(test_files)]
    result = subprocess.run(command, cwd=REPOSITORY, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    return set(output.read_text().split())


def test_every_rule_fires_in_a_scenario_or_a_unit_test(tmp_path):
    in_scenarios = {rule_id for scenario in all_scenarios() for rule_id in (*scenario.finds, *scenario.folds)}
    others = catalog().rules.keys() - in_scenarios
    test_files = {path for rule_id in others for path in unit_tests_that_mention(rule_id)}
    untested = others - rules_fired_by(test_files, tmp_path)
    assert not untested, (
        f"No test shows {sorted(untested)} firing. Add a scenario, or a test under tests/unit that names "
        "the id and makes it fire, for example through scheddoctor.testing.run. See docs/testing.md."
    )
