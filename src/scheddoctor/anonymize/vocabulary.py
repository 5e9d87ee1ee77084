"""Decides which words stay: public words everywhere, and known words wherever they are not a name."""

import re
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from string import digits

from scheddoctor.knowledge import releases
from scheddoctor.knowledge.data import load
from scheddoctor.knowledge.vocabulary import message_words, public_words
from scheddoctor.text.spelling import nearest

NUMERIC_WORD = re.compile(
    r"\d{1,8}"
    r"|\d+[a-z]{1,2}(?:\d+[a-z]{1,2}){0,2}(?<![a-dfjloqrv-z])"  # A quantity or a duration: 512mi, 1m30s
    r"|\d+\u00b5s|\d+e\d\d?|0x\w+"
    r"|v\d+(?:(?:alpha|beta)\d+)?"  # A version
)
"""Matches a lower-case word that reads as a number."""
# Discovery may recognize a scheduler or an extender by these alone, so they stay even inside a longer word.
_ROLE_KEYWORD = re.compile(r"(sched(?:uler)?|extender)")
_VOCABULARY = load("vocabulary")
_WORD = re.compile(r"[A-Za-z][A-Za-z0-9]*")
_CAMEL_CASE_PART = re.compile(r"[A-Z]{2,}(?![a-z])|[A-Z]?[a-z]+")
_SHORTEST_SETTING = 4
# Comments, docstrings and help pages are matched only to skip them, because they have names as examples.
_LITERAL = re.compile(
    r'#.*|(?<![rf])"{3}(?s:.*?)"{3}'
    r"""|(?P<literal>"{3}(?s:.*?)"{3}|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')"""
)


@cache
def is_public(word: str) -> bool:
    """Returns whether a lower-case word stays as it is."""
    if (len(word) < 2 and word.isascii()) or word in public_words() or NUMERIC_WORD.fullmatch(word):
        return True
    # A misspelt scheduler name stays, because the typo may be the fault.
    return len(word) > 4 and word.isalpha() and bool(nearest(word, _VOCABULARY["schedulerNames"].split()))


def split_at_role_keywords(word: str) -> list[str]:
    """Splits `acmescheduler2` into `acme`, `scheduler` and `2`. The keywords have the odd indexes."""
    return _ROLE_KEYWORD.split(word)


def private_parts(word: str) -> list[str]:
    """Returns the parts of a word that need a pseudonym."""
    if is_public(word):
        return []
    return [part for part in split_at_role_keywords(word)[::2] if not is_public(part)]


@cache
def is_known(word: str) -> bool:
    """Returns whether Kubernetes or scheddoctor uses a word, or each word of one such as `FailedMount`.

    Unlike a public word, such a word is replaced where it is a name.
    """
    if _is_known_alone(word) or _is_known_alone(word.rstrip(digits)):
        return True
    parts = _CAMEL_CASE_PART.findall(word)
    return "".join(parts) == word.rstrip(digits) and all(map(_is_known_alone, parts))


@cache
def is_misspelt_setting(word: str) -> bool:
    """Returns whether a word is a typo of a config key, a plugin, a feature gate or a word of a flag."""
    return len(word) > _SHORTEST_SETTING and word.isascii() and bool(nearest(word, _setting_words()))


@cache
def is_scheduler_flag(name: str) -> bool:
    """Returns whether kube-scheduler has this flag, or one that it is a typo of."""
    return name in releases.flags() or bool(nearest(name, releases.flags()))


def _is_known_alone(word: str) -> bool:
    lower = word.lower()
    return lower in message_words() or lower in _own_words() or is_public(lower)


@cache
def _setting_words() -> frozenset[str]:
    words = _WORD.findall(repr(load("releases")))
    return frozenset(word for word in words if len(word) > _SHORTEST_SETTING)


@cache
def _own_words() -> frozenset[str]:
    """Returns the words in the string literals and data files of scheddoctor and its built-in checks.

    They are read from the source, so that any message or field that a new check looks for stays readable.
    """
    literals = " ".join([*_literals(files("scheddoctor")), *_literals(files("scheddoctor_checks"))])
    words = set(_WORD.findall(re.sub(r"\\[a-zA-Z]", " ", literals)))
    return frozenset(part.lower() for word in words for part in (word, *_CAMEL_CASE_PART.findall(word)))


def _literals(folder: Traversable) -> Iterator[str]:
    for entry in folder.iterdir():
        if entry.is_dir():
            yield from _literals(entry)
        elif entry.name.endswith(".py"):
            yield from _LITERAL.findall(entry.read_text(encoding="utf-8"))
        elif entry.name.endswith(".yaml"):
            yield re.sub(r"#.*", "", entry.read_text(encoding="utf-8"))
