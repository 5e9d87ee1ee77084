"""Decides which words are public: those that say nothing about a cluster's owner, and that checks rely on."""

import re
from functools import cache

from scheddoctor.anonymize.tokens import PUBLIC_DOMAIN
from scheddoctor.knowledge.data import load
from scheddoctor.kube.objects import KINDS
from scheddoctor.text.spelling import nearest

NUMERIC_WORD = re.compile(
    r"\d{1,8}"
    r"|\d+[a-z]{1,2}(?:\d+[a-z]{1,2}){0,2}(?<![a-dfjloqrv-z])"  # A quantity or a duration: 512mi, 1m30s
    r"|\d+e\d\d?|0x\w+"
    r"|v\d+(?:(?:alpha|beta)\d+)?"  # A version
)
"""Matches a lower-case word that reads as a number."""
# Discovery may recognize a scheduler or an extender by these alone, so they stay even inside a longer word.
_ROLE_KEYWORD = re.compile(r"(sched(?:uler)?|extender)")
_VOCABULARY = load("vocabulary")


@cache
def is_public(word: str) -> bool:
    """Returns whether a lower-case word stays as it is."""
    if len(word) < 2 or word in _known_words() or NUMERIC_WORD.fullmatch(word):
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
def _known_words() -> frozenset[str]:
    """Returns the words of the vocabulary, the knowledge files that it lists, and the built-in kinds."""
    sources = [
        _VOCABULARY["words"],
        _VOCABULARY["schedulerNames"],
        *map(load, _VOCABULARY["knowledge"]),
        [(name, kind.plural) for name, kind in KINDS.items()],
    ]
    # Domains are matched as a whole, and an escape such as \n or \b is no part of the word after it.
    text = re.sub(rf"{PUBLIC_DOMAIN}|\\+[a-zA-Z]", " ", repr(sources))
    return frozenset(re.findall(r"[a-z0-9]+", text.lower()))
