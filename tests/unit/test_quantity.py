"""Parsing, rounding and printing of resource quantities."""

from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scheddoctor.kube.quantity import canonical, milli, parse, value
from tests.support.quantities import EXPONENTS, INVALID, PRINTED


@pytest.mark.parametrize("written", PRINTED)
def test_printed_as_kubernetes_does(written):
    assert canonical(parse(written), binary=written.endswith("i")) == PRINTED[written]


def test_exponents_and_yaml_numbers():
    assert {written: parse(written) for written in EXPONENTS} == EXPONENTS
    assert (milli(0.1), milli(2), value(1e21), value("-1m")) == (100, 2000, 10**21, -1)
    assert parse("1e-999999999") == parse("1n")


@pytest.mark.parametrize("written", [*INVALID, "", "1e999999999", True, float("nan"), float("inf")])
def test_an_invalid_quantity_is_rejected(written):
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
