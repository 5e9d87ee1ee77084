"""Builds bash commands, both as one line for programs and laid out for people."""

import re
import shlex
from collections.abc import Sequence
from dataclasses import dataclass

_USER_FLAGS = ("--as", "--as-group", "--as-uid", "--user")
_WIDTH = 77  # This leaves room in 80 columns for " &&" or a backslash.


def quote(word: str) -> str:
    """Quotes a word for bash. The result is always one line, so that a command can be copied whole."""
    if word.isprintable():
        return shlex.quote(word)
    # Latin-1 maps each UTF-8 byte to one character, so the escapes are of bytes, as $'...' expects.
    escaped = word.encode(errors="surrogateescape").decode("latin-1").encode("unicode_escape").decode()
    return "$'" + escaped.replace("'", "\\'") + "'"


def join(*words: str) -> str:
    return " ".join(map(quote, words))


@dataclass(frozen=True)
class Multiline:
    """A part of a command that people read on several lines."""

    one_line: str
    lines: str


Part = str | Multiline
"""Bash source that is already quoted, and is not split when a command is wrapped."""


def words(*unquoted: str) -> list[str]:
    """Quotes the words. A flag and the value that follows it become one part, so they stay on one line."""
    parts: list[str] = []
    for word in map(quote, unquoted):
        if parts and re.fullmatch(r"--?[\w-]+", parts[-1]) and not re.match(r"-.", word):
            parts[-1] += f" {word}"
        else:
            parts.append(word)
    return parts


@dataclass(frozen=True)
class Command:
    parts: Sequence[Part]
    stdin: str = ""
    """The lines of a here-document, without the last newline."""

    @property
    def one_line(self) -> str:
        line = " ".join(part if isinstance(part, str) else part.one_line for part in self.parts)
        return f"{line} <<<{quote(self.stdin)}" if self.stdin else line

    def laid_out(self, operator: str = "") -> str:
        """Returns the command on short lines. The `operator` goes before a here-document's text."""
        parts = [part if isinstance(part, str) else part.lines for part in self.parts]
        if not self.stdin:
            return _wrap(parts) + operator
        return "\n".join([_wrap([*parts, "<<'EOF'"]) + operator, self.stdin, "EOF"])


def _wrap(parts: Sequence[str]) -> str:
    text, *rest = parts
    for part in rest:
        joined_line = text.rpartition("\n")[2] + " " + part.partition("\n")[0]
        if len(joined_line) <= _WIDTH or part in ("|", "||", "&&"):
            text += f" {part}"
        elif text.endswith((" |", " ||", " &&")):  # Bash continues the line without a backslash.
            text += f"\n  {part}"
        else:
            text += f" \\\n  {part}"
    return text


def output_of(parts: Sequence[Part], *, prefix: str = "") -> list[Part]:
    """Returns the parts inside `"$(...)"`. The first part must be a program's name."""
    first, *middle, last = parts
    if isinstance(last, Multiline):
        return [f'{prefix}"$({first}', *middle, Multiline(f'{last.one_line})"', f'{last.lines})"')]
    return [f'{prefix}"$({first}', *middle, f'{last})"']


def chained(commands: Sequence[Command]) -> str:
    """Returns the commands as a block in which each runs only if those before it succeeded."""
    return "\n".join(
        command.laid_out("" if number == len(commands) else " &&")
        for number, command in enumerate(commands, 1)
    )


def as_one_command(commands: Sequence[Command]) -> Command:
    """Joins commands that share a variable, or that must not run after an earlier one has failed."""
    return Command([Multiline(" && ".join(command.one_line for command in commands), chained(commands))])


def without_user_flags(kubectl_flags: Sequence[str]) -> list[str]:
    """Drops the flags that choose the user, for commands that somebody else is to run.

    `kubectl_flags` alternates between flags and their values. A last flag may have no value.
    """
    pairs = (kubectl_flags[index : index + 2] for index in range(0, len(kubectl_flags), 2))
    return [word for pair in pairs if pair[0] not in _USER_FLAGS for word in pair]
