"""Writes the command that stops a fix if the values that it replaces have changed since the report.

A merge patch and `kubectl set` have no precondition of their own. `resourceVersion` would not do: it also
changes with an object's status, and with each earlier fix of the report.
"""

import json
import zlib
from collections.abc import Sequence
from typing import NamedTuple

from scheddoctor.fixes.kubectl import Kubectl, kind_and_name
from scheddoctor.fixes.patch import Difference, leaves
from scheddoctor.fixes.shell import Command, Part, output_of, quote
from scheddoctor.kube.key_path import KeyPath
from scheddoctor.kube.objects import Ref

_LONGEST_VALUE_SHOWN = 100


class Expectation(NamedTuple):
    ref: Ref
    changes: Sequence[Difference]
    """Their old values are expected."""


def can_guard(changes: Sequence[Difference]) -> bool:
    """Only scalars are compared, because kubectl's releases print lists and mappings differently."""
    return not any(isinstance(change.old, dict | list) for change in changes)


def guard_command(kubectl: Kubectl, expectations: Sequence[Expectation]) -> Command:
    parts: list[Part] = []
    for expectation in expectations:
        parts += [*_test(kubectl, expectation), "&&"]
    names = " or ".join(dict.fromkeys(kind_and_name(ref) for ref, _ in expectations))
    message = quote(f"{names} has changed: run scheddoctor again")
    return Command([*parts[:-1], "||", f"{{ echo {message}; false; }}"])


def _test(kubectl: Kubectl, expectation: Expectation) -> list[Part]:
    changes = [leaf for change in expectation.changes for leaf in leaves(change)]
    template = ",".join(jsonpath(change.path) for change in changes)
    expected = ",".join(_as_printed(change.old) for change in changes)
    get = [*kubectl.on("get", expectation.ref), f"-o jsonpath={quote(template)}"]
    if len(expected) > _LONGEST_VALUE_SHOWN or not expected.isprintable():
        get, expected = [*get, "|", "cksum"], cksum(expected.encode())
    *parts, last = output_of(get, prefix="test ")
    return [*parts, f"{last} = {quote(expected)}"]


def jsonpath(path: KeyPath) -> str:
    steps = (f"[{step}]" if isinstance(step, int) else "." + step.replace(".", r"\.") for step in path)
    return "{" + "".join(steps) + "}"


def _as_printed(value: object) -> str:
    if value is None:
        return ""
    return value if isinstance(value, str) else json.dumps(value)


def cksum(data: bytes) -> str:
    """Returns what `cksum` prints. It is the one checksum command that Linux and macOS both always have."""
    length = len(data).to_bytes((len(data).bit_length() + 7) // 8, "little")
    # POSIX's CRC is zlib's with the bits of each byte, and of the result, in the opposite order.
    crc = zlib.crc32(bytes(_reverse_bits(byte, 8) for byte in data + length), 0xFFFFFFFF)
    return f"{_reverse_bits(crc, 32)} {len(data)}"


def _reverse_bits(value: int, width: int) -> int:
    return int(f"{value:0{width}b}"[::-1], 2)
