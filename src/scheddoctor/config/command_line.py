"""Finds the scheduler's binary and flags in a container's argv, through shells and other wrappers."""

import re
import shlex
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from pathlib import PurePosixPath

from scheddoctor.config.release import Release
from scheddoctor.knowledge import releases
from scheddoctor.text.scrub import MASK
from scheddoctor.text.spelling import nearest_flag

_SHELLS = {"sh", "bash", "ash", "dash"}
_WRAPPERS = {"exec", "env", "go-runner", "tini", "dumb-init", "nice", "nohup"}
_SHELL_TOKEN = re.compile(
    r"""(?P<skip>\\\n|\#[^\n]*|[\d&]?[<>]+[&|]?[ \t]*[^\s;&|()]*)
      | (?P<word>(?:\$\([^)]*\)|"(?:\\.|[^"\\])*"|'[^']*'|\\.|[^\s;&|()<>"'\\])+)
      | (?P<end>[;&|()\n])""",
    re.VERBOSE,
)
_FLAG = re.compile(r"--?([^-=\s][^=]*)(?:=(.*))?", re.DOTALL)
_SHORT_VERBOSITY = re.compile(r"-(v)(\d+)")
_DASHES = "-\u2013\u2014"  # Word processors turn two hyphens into one long dash.
_BOOLEANS = dict.fromkeys(("1", "t", "true"), True) | dict.fromkeys(("0", "f", "false"), False)


@dataclass(frozen=True)
class Word:
    text: str
    element: int
    """Its index in argv."""
    span: tuple[int, int] | None = None
    """Where in that element, when the element is a shell script."""


@dataclass(frozen=True)
class Flag:
    name: str
    """What was meant: `config` for a rejected `--config-file`, so that the faults behind it show too."""
    written: str
    value: str
    words: tuple[Word, ...]
    rejected: bool = False

    def __str__(self) -> str:
        return " ".join(word.text for word in self.words)

    @property
    def known_value(self) -> str | bool | None:
        """None where a variable or a mask hides it."""
        if "$" in self.value or MASK in self.value:
            return None
        return _BOOLEANS.get(self.value.lower()) if self.name in releases.boolean_flags() else self.value


@dataclass(frozen=True)
class CommandLine:
    binary: Word | None
    """None when the image's entry point runs."""
    flags: tuple[Flag, ...]
    positional_args: tuple[Flag, ...] = ()
    """Words that are neither a flag nor its value. They have no name."""

    def get(self, name: str) -> Flag | None:
        return next((flag for flag in reversed(self.flags) if flag.name == name), None)

    def value(self, name: str) -> str | None:
        flag = self.get(name)
        return flag.value if flag and flag.known_value is not None else None

    def as_meant(self, release: Release, refused: Collection[str]) -> "CommandLine":
        """Marks the flags that the release rejects or that the log `refused`, and reads slips as intended."""
        # A fork that has lost one of upstream's flags has lost those that went with it.
        lost = {span.removed_in for name in refused if (span := releases.flags().get(name))} - {None}
        siblings = {name for name, span in releases.flags().items() if span.removed_in in lost}
        return replace(
            self, flags=tuple(_as_meant(flag, release, {*refused, *siblings}) for flag in self.flags)
        )


def _as_meant(flag: Flag, release: Release, refused: Collection[str]) -> Flag:
    span = releases.flags().get(flag.name)
    underscored = "_" in flag.written and release.rejects(releases.underscores_in_flags())
    if not ({flag.written, flag.name} & {*refused} or release.rejects(span) or underscored):
        return flag
    fitting = [
        name
        for name in releases.flags()
        if release.has_flag(name)
        and (name in releases.boolean_flags()) == (flag.value.lower() in ("true", "false"))
    ]
    meant = None if span else nearest_flag(flag.name, fitting)
    return replace(flag, name=meant or flag.name, rejected=True)


def tidy(words: Sequence[str]) -> list[str]:
    """Rewrites what pflag cannot read: several words in one, one dash, or a boolean's value set apart."""
    tidied: list[str] = []
    for word in words:
        glued = re.fullmatch(r"-[\w-]+\s.*|-[\w-]+=\S*\s+--.*|\s+--\S+", word, re.DOTALL)
        for part in word.split() if glued else [word]:
            name = part.lstrip(_DASHES).partition("=")[0]
            if part.lower() in ("true", "false") and tidied and tidied[-1][2:] in releases.boolean_flags():
                tidied[-1] += f"={part}"
            elif (
                part[:1] in _DASHES and (len(name) > 1 or part.startswith("---")) and name in releases.flags()
            ):
                tidied.append(f"--{part.lstrip(_DASHES)}")
            else:
                tidied.append(part)
    return tidied


def parse(argv: Sequence[str]) -> CommandLine:
    words = _scheduler_words(argv)
    start = _binary_index(words)
    binary = None if start is None else words[start]
    own = words if start is None else words[start + 1 :]
    end = next((index for index, word in enumerate(own) if word.text == "--"), len(own))
    flags = _flags(own[:end])
    used = {word for flag in flags for word in flag.words} | {*own[end : end + 1]}
    strays = (Flag("", word.text, word.text, (word,)) for word in own if word.text and word not in used)
    return CommandLine(binary, flags, tuple(strays))


def _base(word: Word) -> str:
    return PurePosixPath(word.text).name


def _scheduler_words(argv: Sequence[str]) -> list[Word]:
    words = [Word(text, index) for index, text in enumerate(argv)]
    option = next((word for word in words if re.fullmatch(r"-[a-z]*c[a-z]*", word.text)), None)
    if (
        not option
        or option is words[-1]
        or not any(_base(word) in _SHELLS for word in words[: option.element])
    ):
        return words
    script, arguments = words[option.element + 1], words[option.element + 3 :]
    chosen = max(_simple_commands(script), key=_likeness)
    return [passed for word in chosen for passed in (arguments if word.text == "$@" else [word])]


def _likeness(command: list[Word]) -> tuple[bool, int]:
    start = _binary_index(command)
    named = start is not None and "sched" in _base(command[start])
    return named, sum(word.text.startswith("--") for word in command)


def _simple_commands(script: Word) -> list[list[Word]]:
    commands: list[list[Word]] = [[]]
    for token in _SHELL_TOKEN.finditer(script.text):
        if token["end"]:
            commands.append([])
        elif token["word"]:
            commands[-1].append(Word(_unquote(token["word"]), script.element, token.span()))
    return commands


def _unquote(word: str) -> str:
    try:
        return " ".join(shlex.split(word))
    except ValueError:
        return word


def _binary_index(words: Sequence[Word]) -> int | None:
    wrapped = False
    for index, word in enumerate(words):
        if _base(word) in _WRAPPERS or re.match(r"\w+=", word.text):
            wrapped = True
        elif not word.text.startswith("-"):
            return index
        elif not wrapped:
            break
    return None


def _is_value(word: Word) -> bool:
    return not re.match(r"-(?!\d)", word.text)


def _flags(words: Sequence[Word]) -> tuple[Flag, ...]:
    flags: list[Flag] = []
    for word, following in zip(words, [*words[1:], None], strict=False):
        match = _SHORT_VERBOSITY.fullmatch(word.text) or _FLAG.fullmatch(word.text)
        if not match or (flags and word in flags[-1].words):
            continue
        written, value = match.groups()
        name = written.replace("_", "-")
        if value is None and name not in releases.boolean_flags() and following and _is_value(following):
            flags.append(Flag(name, written, following.text, (word, following)))
        else:
            flags.append(Flag(name, written, "true" if value is None else value, (word,)))
    return tuple(flags)
