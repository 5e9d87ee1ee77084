"""Resource quantities, such as `500m` and `1.5Gi`, read and printed by Kubernetes' rules."""

import math
import re
from fractions import Fraction
from functools import lru_cache

Written = str | int | float

_FORM = re.compile(r"([-+]?)(\d*)(?:\.(\d*))?(?:([KMGTPE]i|[numkMGTPE]?)|[eE]([-+]?\d+))", re.ASCII)
_DECIMAL = dict(zip(["n", "u", "m", "", *"kMGTPE"], range(-9, 19, 3), strict=True))
_BINARY = dict(zip(["", "Ki", "Mi", "Gi", "Ti", "Pi", "Ei"], range(0, 61, 10), strict=True))
_NANO = 10**9
_INT64 = 2**63 - 1
# Kubernetes sets no such bound, but `1e999999999` would take minutes to work out.
_MOST_DIGITS = 1000


@lru_cache(maxsize=4096, typed=True)  # A cluster's pods share few values.
def parse(text: Written) -> Fraction:
    """Raises `ValueError` for what the API server refuses, and for more than a thousand digits."""
    written = str(text).strip()
    found = _FORM.fullmatch(written) if 0 < len(written) <= _MOST_DIGITS else None
    if not found:
        raise ValueError(f"not a quantity: {written[:40]!r}")
    sign, whole, part, suffix, power = found.groups("")
    exponent, shift = int(power or _DECIMAL.get(suffix, 0)), _BINARY.get(suffix, 0)
    # Upstream reads a missing number as zero, but only on its fast path: `Mi` is 0, and `Pi` an error.
    if exponent > _MOST_DIGITS or (not whole + part and (exponent < -9 or shift > 40)):
        raise ValueError(f"not a quantity: {written[:40]!r}")
    scale = Fraction(10) ** (max(exponent, -2 * _MOST_DIGITS) - len(part))
    amount = Fraction(_round_up((int(whole + part or 0) << shift) * scale * _NANO), _NANO)
    if shift:
        amount = min(amount, Fraction(_INT64))
    return -amount if sign == "-" else amount


@lru_cache(maxsize=4096, typed=True)
def value(q: Written) -> int:
    """Returns whole units, rounded away from zero. Unlike upstream, it does not overflow."""
    return _round_up(parse(q))


@lru_cache(maxsize=4096, typed=True)
def milli(q: Written) -> int:
    """Returns thousandths, rounded away from zero. Unlike upstream, it does not overflow."""
    return _round_up(parse(q) * 1000)


def canonical(amount: Fraction | int, *, binary: bool) -> str:
    """Formats with the largest suffix that loses nothing. `binary` applies to whole amounts from 1024 up."""
    nanos = _round_up(amount * _NANO)
    if not nanos:
        return "0"
    whole, rest = divmod(nanos, _NANO)
    if binary and not rest and abs(whole) >= 1024:
        suffix = next(name for name, shift in reversed(_BINARY.items()) if whole % (1 << shift) == 0)
        return f"{whole >> _BINARY[suffix]}{suffix}"
    exponent = -9
    while nanos % 1000 == 0:
        nanos, exponent = nanos // 1000, exponent + 3
    return f"{nanos}{next((name for name, power in _DECIMAL.items() if power == exponent), f'e{exponent}')}"


def _round_up(amount: Fraction | int) -> int:
    return math.ceil(amount) if amount > 0 else math.floor(amount)
