"""Finds the words and addresses in a text that may be private, and replaces them.

Names are replaced word by word, so that a pod's still begins with its Deployment's. Logs name objects that
no list shows, so a word goes unless it is known to be public or stands in a sentence.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from ipaddress import ip_address
from itertools import combinations

from scheddoctor.anonymize.key import Key
from scheddoctor.evidence.objects import KINDS
from scheddoctor.evidence.scrub import MASK
from scheddoctor.knowledge.data import load
from scheddoctor.model.spelling import nearest

_PUBLIC_ROOTS = r"(?:x-)?k8s\.io|kubernetes\.io|(?:volcano|koordinator|karpenter)\.sh|run\.ai"
_PUBLIC_DOMAIN = rf"(?<![\w.-])(?:[a-z0-9-]+\.)*(?:{_PUBLIC_ROOTS})(?![\w.-]*\w)"
_PUBLIC = (
    rf"{MASK}|\\(?:x\w\w|u\w{{4}}|[a-z])|%[0-9A-F]{{2}}",
    rf"k8s\.io/[\w./@-]+\.go\b|\b\w+\.go:\d+|{_PUBLIC_DOMAIN}",
    r"\d{4}-\d\d-\d\dT[\d:.]+Z?|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}|[0-9a-f]{32,}",
    r"(?<![\w-])--[a-z][\w-]*",
    *load("lookalikes"),
)
_PIECE = re.compile(
    rf"{'|'.join(_PUBLIC)}|(?P<certificate>-----BEGIN (?s:.*?)(?:-----END [A-Z ]*-----|\Z))"
    r"|(?P<address>(?<![\d.])\d{1,3}(?P<dot>[.-])\d{1,3}(?:(?P=dot)\d{1,3}){2}(?![a-z\d])"
    r"|(?<![\w:])(?=[0-9a-f:]*::|(?:[0-9a-f]+:){7})[0-9a-f]*(?::[0-9a-f]*){2,7}(?!\w))"
    r"|(?P<word>[A-Za-z0-9]+)"
)
_JOINED_BEFORE = re.compile(r"(?:\w[-_.:]+|[/@])$")
_JOINED_AFTER = re.compile(r"[-_./@]+\w|/")
# What tells that the next word, or this one, is a whole name.
_LABELLED = re.compile(
    r"""(?i)(?:(?:pod|node|name(?:space)?|host|account|user)s?\\?["']?(?:=|: +|[ :]\\?")[\\"']*"""
    r"""|serviceaccounts?:|lookup |://|assigned \S+ to )$"""
)
_IN_PAIR = re.compile(r"(?<![\w./-])([a-z0-9-]+)/([a-z0-9-]+)(?![\w/-])")
_NUMBER = re.compile(
    r"\d{1,8}|\d+[a-z]{1,2}(?:\d+[a-z]{1,2}){0,2}(?<![a-dfj-lo-rt-z])|0x\w+|v\d+(?:(?:alpha|beta)\d+)?"
)
# A scheduler or an extender may be told by these alone.
_TELLING = re.compile(r"(sched(?:uler)?|extender)")
_CONTEXT = 80
_OWN = load("vocabulary")


@cache
def _vocabulary() -> frozenset[str]:
    known = [
        _OWN["words"],
        _OWN["schedulerNames"],
        *map(load, _OWN["knowledge"]),
        [(name, kind.plural) for name, kind in KINDS.items()],
    ]
    text = re.sub(rf"{_PUBLIC_DOMAIN}|\\+[a-zA-Z]", " ", repr(known))
    return frozenset(re.findall(r"[a-z0-9]+", text.lower()))


@cache
def _is_public(word: str) -> bool:
    slip = len(word) > 4 and word.isalpha() and nearest(word, _OWN["schedulerNames"].split())
    return len(word) < 2 or word in _vocabulary() or bool(slip or _NUMBER.fullmatch(word))


def _private_parts(word: str) -> list[str]:
    return [] if _is_public(word) else [part for part in _TELLING.split(word)[::2] if not _is_public(part)]


def _is_joined(match: re.Match[str]) -> bool:
    before = match.string[max(0, match.start() - 3) : match.start()]
    return bool(_JOINED_BEFORE.search(before) or _JOINED_AFTER.match(match.string, match.end()))


def _shortenings(word: str) -> Iterator[str]:
    """Two words that are a slip apart share one of these."""
    for dropped in range(min(2, len(word) // 4) + 1 if word.isalpha() and len(word) < 24 else 0):
        yield from map("".join, combinations(word, len(word) - dropped))


class Words:
    """Show it every text with `learn`, call `settle`, and then `replace` in each."""

    def __init__(self, key: Key) -> None:
        self._key = key
        self._seen: set[str] = set()
        self._private: set[str] = set()
        self._whole: set[str] = set()
        """Those that are a name by themselves, and so go from sentences too."""

    def learn(self, text: str, is_name: bool) -> str:
        for match in _PIECE.finditer(text):
            if not (written := match["word"]):
                continue
            self._seen.add(word := written.lower())
            if _is_public(word) or not (is_name or written == word):
                continue
            if _is_joined(match):
                self._private.add(word)
            elif is_name or not word.isdecimal():
                labelled = _LABELLED.search(text, max(0, match.start() - _CONTEXT), match.start())
                self._whole.update([word] if is_name or labelled or not word.isalpha() else [])
        self._whole.update(part for pair in _IN_PAIR.findall(text) for part in pair if part in self._private)
        return text

    def settle(self) -> None:
        self._private |= self._whole
        neighbours: dict[str, str] = {}
        for word in sorted({part for each in self._private for part in _private_parts(each)}):
            near = {neighbours.setdefault(short, word) for short in _shortenings(word)} - {word}
            self._key.assign(word, lambda new: new in self._seen or _is_public(new), nearest(word, near))

    def replace(self, text: str, is_name: bool) -> str:
        def piece(match: re.Match[str]) -> str:
            if match["certificate"]:  # It lists host names.
                return MASK
            if match["address"]:
                return self._address(match["address"], match["dot"] or ".")
            word = (match["word"] or "").lower()
            if word not in self._private or not (is_name or word in self._whole or _is_joined(match)):
                return match[0]
            new = "".join(self._key.stand_ins.get(part, part) for part in _TELLING.split(word))
            return new if match[0] == word else new.upper() if match[0].isupper() else new.capitalize()

        return _PIECE.sub(piece, text)

    def _address(self, written: str, dot: str) -> str:
        with suppress(ValueError):
            address = ip_address(written.replace(dot, "."))
            if not (address.is_loopback or address.is_unspecified):
                return self._key.address(address).replace(".", dot)
        return written
