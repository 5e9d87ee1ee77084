"""Decodes a file's bytes, and defines the types that name a line of it."""

import codecs
import re
from dataclasses import dataclass

from scheddoctor.errors import BadInput

# A line can start with a BOM, if several files were joined into one.
_LINE_END = re.compile("\r\n?\ufeff?|\n\ufeff")


@dataclass(frozen=True, order=True)
class Location:
    """A line of a file, counted from 1."""

    file: str
    line: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


@dataclass(frozen=True)
class Origin:
    """The line of a file on which a text starts. The text may be only a part of the file."""

    file: str
    line: int = 1
    keeps_lines: bool = True
    """Whether each line of the text is a line of the file. That is not so for a quoted string."""

    def at(self, line_offset: int) -> Location:
        """Returns the location of a line of the text, counted from 0."""
        return Location(self.file, self.line + line_offset if self.keeps_lines else self.line)

    def after(self, line_count: int) -> "Origin":
        """Returns the origin of the text that remains after this many lines."""
        return Origin(self.file, self.at(line_count).line, self.keeps_lines)


class Malformed(BadInput, ValueError):
    """An error at a line of a file. The parser's errors never quote a value, as it may be a token."""

    def __init__(self, where: Location, cause: str, hint: str = "") -> None:
        super().__init__(f"{where}: {cause}.", hint)
        self.where, self.cause = where, cause


class InvalidYaml(Malformed):
    """A YAML syntax error."""

    def __init__(self, where: Location, problem: str, hint: str = "") -> None:
        super().__init__(where, f"not valid YAML: {problem}", hint)
        self.problem = problem


def detect_encoding(first_bytes: bytes) -> str:
    """Returns a file's codec. PowerShell's `>` writes UTF-16, and Windows editors add a BOM to UTF-8."""
    is_utf16 = first_bytes.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return "utf-16" if is_utf16 else "utf-8-sig"


def decode(file: str, raw: bytes) -> str:
    """Returns a file's text, with Unix line ends."""
    try:
        return _LINE_END.sub("\n", raw.decode(detect_encoding(raw)))
    except UnicodeDecodeError as error:
        where = Location(file, raw.count(b"\n", 0, error.start) + 1)
        raise Malformed(where, "the file is not UTF-8 or UTF-16 text", "Save the file as UTF-8.") from None
