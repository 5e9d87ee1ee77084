"""`lint` and the real binary must agree on whether a scheduler starts. The binary is the truth."""

import os
import subprocess
from pathlib import Path

import pytest
import yaml

from tests.live.differential.cases import generate
from tests.live.differential.judges import binary_starts, lint_objections

ROOT = Path(__file__).parents[3]
BUILDS = yaml.safe_load((ROOT / "tools/releases/input.yaml").read_text())["builds"]
# CI runs one build that decodes its config leniently, and one that is strict.
IN_CI = (BUILDS[1], BUILDS[-1])
CASES_PER_BUILD = 40
SEED = int(os.getenv("DIFFERENTIAL_SEED", "1"))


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


def test_there_are_enough_cases():
    assert len({str(case) for build in BUILDS for case in generate(build, CASES_PER_BUILD, SEED)}) >= 500


@pytest.mark.parametrize(
    "image",
    [
        "registry.k8s.io/scheduler-plugins/kube-scheduler:v0.34.0",
        "registry.k8s.io/kube-scheduler@sha256:ab",
        "acme/kube-scheduler:latest",
    ],
)
def test_with_no_log_a_fork_or_an_unknown_release_gets_no_finding(image, tmp_path):
    for case in generate(BUILDS[-1], CASES_PER_BUILD, SEED):
        # A fork whose tag names its release reads that release's config versions and no others.
        allowed = {"config-version-unsupported"} if "v0.34" in image else set()
        assert {finding["id"] for finding in lint_objections(case, tmp_path, image)} <= allowed, case
