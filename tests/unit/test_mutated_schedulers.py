"""The cases of the differential test, and what `lint` says of them without a real binary."""

import pytest

from tests.support.scheduler_mutations import BUILDS, CASES_PER_BUILD, SEED, generate
from tests.support.scheduler_starts import lint_objections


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
