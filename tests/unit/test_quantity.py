import json
import subprocess
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scheddoctor.kube.quantity import canonical, milli, parse, value
from tests.support import lab

# As written, and as Kubernetes prints it.
PRINTED = {
    "0.0Gi": "0",
    "0.1": "100m",
    "+.5": "500m",
    "-1.5": "-1500m",
    "007": "7",
    "1.G": "1G",
    "1000": "1k",
    "1024": "1024",
    "1000000u": "1",
    "0.1n": "1n",
    "-0.1n": "-1n",
    "1.0000000001": "1000000001n",
    "1000P": "1E",
    "10E": "10E",
    "1.5Gi": "1536Mi",
    "1024Ti": "1Pi",
    "0.5Ki": "512",
    "0.9765625Ki": "1k",
    "1.1Ki": "1126400m",
    "1.953125Ki": "2000",
    "8Ei": "9223372036854775807",
    "-9Ei": "-9223372036854775807",
    "Mi": "0",
    ".": "0",
}
EXPONENTS = {"1e3": 1000, "12E+2": 1200, "5e-1": Fraction(1, 2), "1e-30": Fraction(1, 10**9)}
REFUSED = [
    "1K",
    "1ki",
    "1mi",
    "1GB",
    "1 Gi",
    "1e",
    "1e1.5",
    "1e3Ki",
    "1.2.3",
    "--1",
    "1_0",
    "0x10",
    "Pi",
    "\u0661",
]


@pytest.mark.parametrize("written", PRINTED)
def test_printed_as_kubernetes_does(written):
    assert canonical(parse(written), binary=written.endswith("i")) == PRINTED[written]


def test_exponents_and_yaml_numbers():
    assert {written: parse(written) for written in EXPONENTS} == EXPONENTS
    assert (milli(0.1), milli(2), value(1e21), value("-1m")) == (100, 2000, 10**21, -1)
    assert parse("1e-999999999") == parse("1n")


@pytest.mark.parametrize("written", [*REFUSED, "", "1e999999999", True, float("nan"), float("inf")])
def test_refused(written):
    with pytest.raises(ValueError, match="not a quantity"):
        parse(written)


amounts = st.builds(
    lambda digits, unit: digits * unit,
    st.integers(-8000, 8000),
    st.sampled_from([*(Fraction(10) ** n for n in range(-9, 15)), *(Fraction(2**n) for n in range(51))]),
)


@given(amounts, st.booleans())
def test_what_is_printed_reads_back(amount, binary):
    assert parse(canonical(amount, binary=binary)) == amount


@given(amounts)
def test_rounding_goes_away_from_zero_by_less_than_one(amount):
    written = canonical(amount, binary=False)
    assert 0 <= abs(value(written)) - abs(amount) < 1
    assert 0 <= abs(milli(written)) - abs(amount) * 1000 < 1


@given(st.integers(0, 10**12), st.integers(-15, 15), st.integers(0, 12))
def test_moving_the_point_changes_nothing(number, exponent, places):
    digits = f"{number:013}"
    assert parse(f"{digits[: 13 - places]}.{digits[13 - places :]}e{exponent + places}") == parse(
        f"{number}e{exponent}"
    )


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
    # It echoes a few forms that it takes for canonical, so those are compared by their amounts.
    assert {text: parse(printed[text]) for text in texts} == {text: parse(text) for text in texts}
    assert {text for text in PRINTED if printed[text] != PRINTED[text]} <= {"007", "1.G"}
    assert [text for text in REFUSED if b"quantit" not in quota([text]).stderr] == []
