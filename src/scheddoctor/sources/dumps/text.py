"""Reads a member as a stream of lines, and keeps of a log what the live source would ask for."""

import io
import re
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from scheddoctor.evidence.queries import TAIL_LINES, Unavailable
from scheddoctor.parsing.text import encoding
from scheddoctor.sources.dumps.archives import Member
from scheddoctor.sources.dumps.limits import TEXT_BYTES, TOTAL_BYTES, require

_HEAD_BYTES = 64 << 10
_LONGEST_LOG_LINE = 16 << 10
_PIECE = 1 << 20
_NO_LOG = re.compile(
    r"(Request log error|Create log request error|unable to retrieve container logs|Error from server)"
)


@dataclass(frozen=True)
class Excerpt:
    head: str
    tail: str

    @property
    def times(self) -> list[str]:
        """Those that `--timestamps` wrote. klog's own have no year and no zone."""
        return re.findall(r"^\d{4}-\d\d-\d\dT\S+", self.tail, re.MULTILINE)[-1:]


def lines(member: Member) -> Iterator[str]:
    """A very long line comes in pieces. A stray byte costs a character, not the file."""
    with member.open() as file:
        buffered = io.BufferedReader(file)  # type: ignore[type-var]
        text, size = io.TextIOWrapper(buffered, encoding(buffered.peek(2)), "replace"), 0
        while line := text.readline(_PIECE):
            size += len(line)
            require(member.name, size, TOTAL_BYTES)
            yield line


def whole_text(name: str, pieces: Iterable[str]) -> str:
    text = io.StringIO()
    for piece in pieces:
        require(name, text.tell() + len(piece), TEXT_BYTES)
        text.write(piece)
    return text.getvalue()


def excerpt(log: Iterable[str]) -> Excerpt | Unavailable:
    """What kubectl wrote in place of a log is no log."""
    head, tail = "", deque[str](maxlen=TAIL_LINES)
    for whole in log:
        line = whole[:_LONGEST_LOG_LINE].rstrip("\n") + "\n"
        head += line if len(head) < _HEAD_BYTES else ""
        tail.append(line)
    if _NO_LOG.match(head):
        return Unavailable("forbidden" if "forbidden" in head.lower() else "failed")
    return Excerpt(head, "".join(tail))
