"""A bundle as lines of text, so that it can leave a finished Job through its log."""

import base64
import hashlib
import re

from scheddoctor.errors import BadInput

# As text that is 5.4 MB, and the kubelet rotates a log at 10 MiB.
MOST_BYTES = 4_000_000
_WIDTH = 4096
# Each line names itself, so that timestamps, prefixes and other output around it do no harm.
_CHECKSUM = re.compile(rb"scheddoctor-bundle-sha256: (\w+)")
_DATA = re.compile(rb"scheddoctor-bundle: ([\w+/=]+)")


def wrap(data: bytes) -> str:
    text = base64.b64encode(data).decode()
    lines = (f"scheddoctor-bundle: {text[at : at + _WIDTH]}" for at in range(0, len(text), _WIDTH))
    return "\n".join([f"scheddoctor-bundle-sha256: {hashlib.sha256(data).hexdigest()}", *lines])


def unwrap(log: bytes, name: str) -> bytes | None:
    """The last bundle in a log, or None if it has none."""
    *before, text = _CHECKSUM.split(log)
    pieces = _DATA.findall(text)
    if not before and not pieces:
        return None
    try:
        data = base64.b64decode(b"".join(pieces))
    except ValueError:
        data = b""
    if not before or hashlib.sha256(data).hexdigest().encode() != before[-1]:
        raise BadInput(
            f"The bundle in {name} is cut short or was changed: its checksum does not match.",
            "Take the whole log: `kubectl logs job/NAME --tail=-1`.",
        )
    return data
