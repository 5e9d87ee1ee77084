"""Judges one value as the scheduler would, and says what it was meant to be where that is evident."""

import ipaddress
import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from typing import Any

from scheddoctor.api import ValueLimit, nearest

_UNITS = {"ns": 1e-9, "us": 1e-6, "µs": 1e-6, "ms": 1e-3, "s": 1.0, "m": 60.0, "h": 3600.0}
_AMOUNT = r"(?:\d+\.?\d*|\.\d+)"
_PART = re.compile(rf"({_AMOUNT})({'|'.join(_UNITS)})")
_NUMBER = re.compile(rf"[-+]?{_AMOUNT}(?:[eE][-+]?\d+)?")
_SPELT_UNITS = {"": "s", "sec": "s", "second": "s", "min": "m", "minute": "m", "hour": "h"}
_TRUTHS = dict.fromkeys(("true", "yes", "on", "1", "enabled"), True) | dict.fromkeys(
    ("false", "no", "off", "0", "disabled"), False
)
_GO_BOOLEANS = ("1", "t", "T", "true", "True", "TRUE", "0", "f", "F", "false", "False", "FALSE")


@dataclass(frozen=True)
class Flaw:
    wants: str
    better: Any = None
    """None where nothing is evident."""


def seconds(value: Any) -> float | None:
    """Reads a duration as Go does."""
    if not isinstance(value, str) or not re.fullmatch(rf"[-+]?(0|(?:{_PART.pattern})+)", value):
        return None
    total = sum(float(amount) * _UNITS[unit] for amount, unit in _PART.findall(value))
    return -total if value.startswith("-") else total


def is_number(value: Any) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)


def _is_integer(value: Any, bits: int) -> bool:
    return is_number(value) and -(2 ** (bits - 1)) <= value < 2 ** (bits - 1) and value == int(value)


def _is_address(value: Any) -> bool:
    try:
        return bool(ipaddress.ip_address(str(value).strip()))
    except ValueError:
        return False


def _bare(value: Any) -> str:
    return str(value).strip("\"' ")


def _as_number(value: Any) -> float | int | None:
    text = _bare(value).removesuffix("%")
    if not _NUMBER.fullmatch(text):
        return None
    return int(float(text)) if float(text).is_integer() else float(text)


def _as_integer(value: Any) -> int | None:
    number = _as_number(value)
    return round(number) if number is not None and abs(number) < 2**31 - 1 else None


def _as_duration(value: Any) -> str | None:
    if isinstance(value, int) and value >= 10**8:  # A Policy counted in nanoseconds.
        return f"{value / 1e9:g}s"
    match = re.fullmatch(rf"({_AMOUNT}) ?([a-z]*?)s?", _bare(value))
    meant = match[1] + _SPELT_UNITS.get(match[2], match[2]) if match else _bare(value)
    return meant if seconds(meant) is not None else None


@dataclass(frozen=True)
class _Type:
    wants: str
    fits: Callable[[Any], bool]
    meant: Callable[[Any], Any]


_TYPES = {
    "any": _Type("", lambda _: True, lambda _: None),
    "boolean": _Type("true or false", lambda v: isinstance(v, bool), lambda v: _TRUTHS.get(_bare(v).lower())),
    "int32": _Type("a whole number of 32 bits", lambda v: _is_integer(v, 32), _as_integer),
    "int64": _Type("a whole number", lambda v: _is_integer(v, 64), _as_integer),
    "number": _Type("a number", is_number, _as_number),
    "duration": _Type("a duration with its unit", lambda v: seconds(v) is not None, _as_duration),
    "address": _Type("an IP address", _is_address, lambda v: "127.0.0.1" if v == "localhost" else None),
    "string": _Type(
        "a string", lambda v: isinstance(v, str | date), lambda v: str(v) if is_number(v) else None
    ),
}


def from_flag(text: str, kind: str) -> Any:
    """A flag's text as the value that a config would have. What does not parse stays text."""
    if kind == "boolean" and text in _GO_BOOLEANS:
        return text[0] in "1tT"
    if kind.startswith("int") and re.fullmatch(r"[-+]?(\d+|0[xX][\da-fA-F]+)", text):
        return int(text, 16 if "x" in text.lower() else 10)
    return float(text) if kind == "number" and _NUMBER.fullmatch(text) else text


def flaw(value: Any, kind: str, limit: ValueLimit | None) -> Flaw | None:
    wanted = _TYPES[kind]
    if wanted.fits(value):
        return _beyond(value, limit)
    meant = wanted.meant(value)
    still = None if meant is None else _beyond(meant, limit)
    return Flaw(wanted.wants, still.better if still else meant)


def _beyond(value: Any, limit: ValueLimit | None) -> Flaw | None:
    if limit is None:
        return None
    if limit.one_of and value not in limit.one_of:
        return Flaw(" or ".join(limit.one_of), nearest(str(value), limit.one_of))
    if limit.pattern and not re.fullmatch(limit.pattern, str(value)):
        return Flaw(limit.wants)
    if limit.least is not None and value < limit.least:
        return Flaw(f"at least {limit.least}", limit.least if limit.required else None)
    if limit.most is not None and value > limit.most:
        return Flaw(f"at most {limit.most}", limit.most)
    return None
