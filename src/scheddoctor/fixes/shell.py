"""Quotes words for bash, and chooses the flags of kubectl commands."""

import shlex
from collections.abc import Sequence

_USER_FLAGS = ("--as", "--as-group", "--user")


def quote(word: str) -> str:
    """Quotes a word for bash. The result is always one line, so that a command can be copied whole."""
    if word.isprintable():
        return shlex.quote(word)
    # Latin-1 maps each UTF-8 byte to one character, so the escapes are of bytes, as $'...' expects.
    escaped = word.encode().decode("latin-1").encode("unicode_escape").decode()
    return "$'" + escaped.replace("'", "\\'") + "'"


def join(*words: str) -> str:
    return " ".join(map(quote, words))


def without_user_flags(kubectl_flags: Sequence[str]) -> list[str]:
    """Drops the flags that choose the user, for commands that somebody else is to run.

    `kubectl_flags` alternates between flags and their values.
    """
    kept = []
    for flag, value in zip(kubectl_flags[::2], kubectl_flags[1::2], strict=False):
        if flag not in _USER_FLAGS:
            kept += [flag, value]
    return kept
