"""Compares our parser of quantities with kubectl's. This needs no cluster."""

import json
import subprocess

import pytest

from scheddoctor.kube.quantity import parse
from tests.support import lab
from tests.support.quantities import EXPONENTS, INVALID, PRINTED


@pytest.mark.live
@pytest.mark.ci
def test_kubectl_agrees():
    kubectl = lab.CACHE / "tools/bin/kubectl"
    if not kubectl.exists():
        lab.run(lab.SCRIPT, "install", lab.NEWEST)

    def quota(texts):
        hard = ",".join(f"q{index}={text}" for index, text in enumerate(texts))
        flags = [
            f"--hard={hard}",
            "--dry-run=client",
            "--validate=false",
            "-o=json",
            "--kubeconfig=/dev/null",
        ]
        return subprocess.run([kubectl, "create", "quota", "q", *flags], capture_output=True, check=False)

    texts = [*PRINTED, *EXPONENTS]
    hard = json.loads(quota(texts).stdout)["spec"]["hard"]
    printed = {text: hard[f"q{index}"] for index, text in enumerate(texts)}
    # kubectl echoes a few forms that it considers canonical, so those are compared by their values.
    assert {text: parse(printed[text]) for text in texts} == {text: parse(text) for text in texts}
    assert {text for text in PRINTED if printed[text] != PRINTED[text]} <= {"007", "1.G"}
    assert [text for text in INVALID if b"quantit" not in quota([text]).stderr] == []
