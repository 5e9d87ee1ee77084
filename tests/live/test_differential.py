"""`lint` and the real binary must agree on whether a scheduler starts. The binary is the truth."""

import subprocess

import pytest

from tests.support.scheduler_mutations import BUILDS, CASES_PER_BUILD, ROOT, SEED, generate
from tests.support.scheduler_starts import binary_starts, lint_objections

# CI runs one build that decodes its config leniently, and one that is strict.
IN_CI = (BUILDS[1], BUILDS[-1])


@pytest.mark.live
@pytest.mark.parametrize(
    "build", [pytest.param(build, marks=[pytest.mark.ci] if build in IN_CI else []) for build in BUILDS]
)
def test_lint_agrees_with_the_binary(build, tmp_path):
    subprocess.run([ROOT / "lab/cluster.sh", "install", build], check=True)
    outcomes, disagreements = [], []
    for case in generate(build, CASES_PER_BUILD, SEED):
        starts, output = binary_starts(case, tmp_path)
        objections = [finding["explanation"] for finding in lint_objections(case, tmp_path)]
        outcomes.append(starts)
        if starts == bool(objections):
            disagreements.append(f"{case}\nlint: {objections}\nthe binary: {output[:600]}")
    print(f"{build}: {outcomes.count(True)} start, {outcomes.count(False)} do not")
    assert not disagreements, "\n\n".join(disagreements)
    assert min(outcomes.count(True), outcomes.count(False)) >= CASES_PER_BUILD // 5
