"""Turns bytes into text, and names a place in it."""

import codecs
import re
from dataclasses import dataclass

from scheddoctor.errors import BadInput

_LINE_END = re.compile("\r\n?\ufeff?|\n\ufeff")  # A BOM starts a line where files were joined.


@dataclass(frozen=True, order=True)
class Location:
    file: str
    line: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


@dataclass(frozen=True)
class Origin:
    """Where a text starts in its file."""

    file: str
    line: int = 1
    verbatim: bool = True
    """False in a quoted string, whose lines are not the file's."""

    def at(self, lines_in: int) -> Location:
        return Location(self.file, self.line + lines_in * self.verbatim)

    def after(self, lines_in: int) -> "Origin":
        return Origin(self.file, self.at(lines_in).line, self.verbatim)


class Malformed(BadInput, ValueError):
    """A fault at a line. The reader's causes never quote a value, which may be a token."""

    def __init__(self, where: Location, cause: str, hint: str = "") -> None:
        super().__init__(f"{where}: {cause}.", hint)
        self.where, self.cause = where, cause


def encoding(start: bytes) -> str:
    """PowerShell's `>` writes UTF-16, and Windows editors add a BOM."""
    return "utf-16" if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8-sig"


def decode(file: str, raw: bytes) -> str:
    try:
        return _LINE_END.sub("\n", raw.decode(encoding(raw)))
    except UnicodeDecodeError as error:
        where = Location(file, raw.count(b"\n", 0, error.start) + 1)
        raise Malformed(where, "this is not UTF-8 or UTF-16 text", "Save it as UTF-8.") from None
