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
from scheddoctor.knowledge.data import load
from scheddoctor.kube.objects import KINDS
from scheddoctor.text.scrub import MASK
from scheddoctor.text.spelling import nearest

_PUBLIC_ROOTS = r"(?:x-)?k8s\.io|kubernetes\.io|(?:volcano|koordinator|karpenter)\.sh|run\.ai"
# In a quota, a class's own name comes before its domain.
_OF_A_CLASS = r"(?:storageclass\.storage|deviceclass\.resource)\.k8s\.io"
_SUBDOMAINS = rf"(?:[a-z0-9-]{{1,63}}+\.(?!{_OF_A_CLASS})){{0,9}}"
_PUBLIC_DOMAIN = rf"{_OF_A_CLASS}|(?<![\w.-]){_SUBDOMAINS}(?:{_PUBLIC_ROOTS})(?![\w.-]*\w)"
_PUBLIC = (
    rf"{MASK}|\\(?:x\w\w|u\w{{4}}|[a-z])|%[0-9A-F]{{2}}",
    rf"k8s\.io/[\w./@-]{{1,200}}\.go\b|\b\w+\.go:\d+|{_PUBLIC_DOMAIN}",
    r"\d{4}-\d\d-\d\dT[\d:.]+Z?|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}|[0-9a-f]{32,}",
    r"(?<![\w-])--[a-z][\w-]*",
    *load("lookalikes"),
)
_PIECE = re.compile(
    rf"{'|'.join(_PUBLIC)}|(?P<certificate>-----BEGIN (?s:.*?)(?:-----END [A-Z ]*-----|\Z))"
    r"|(?P<address>(?<![\d.])\d{1,3}(?P<dot>[.-])\d{1,3}(?:(?P=dot)\d{1,3}){2}(?![a-z\d])"
    r"|(?<![\w:])(?i:(?=[0-9a-f:]{0,39}::|(?:[0-9a-f]{1,4}:){7})[0-9a-f]{0,4}(?::[0-9a-f]{0,4}){2,7}"
    r"(?<![0-9a-f]:))(?!\w))"
    r"|(?P<word>[A-Za-z0-9]+)"
)
_JOINED_BEFORE = re.compile(r"(?:\w[-_.:]+|[/@])$")
_JOINED_AFTER = re.compile(r"[-_./@]+\w|/")
# What tells that the next word, or this one, is a whole name.
_LABELLED = re.compile(
    r"""(?i)(?:(?:pod|node|name(?:space)?|host|account|user)s?\\?["']?(?:=|: +|[ :]\\?")[\\"']*"""
    r"""|serviceaccounts?:|lookup |://|(?:assigned|bound) \S+ to )$"""
)
# Where only a name can stand, in whatever case. Elsewhere a word with capitals is Go's own.
_NAMED = re.compile(
    r"""(?i)(?:(?:pod|node|namespace|host|user)(?:name)?\\?"?(?:=|[ :]{1,2}\\?")[\\"]{0,2}"""
    r"|://|lookup (?=\S{1,253} on )"
    r"|(?:assigned|bound) (?:\S{1,320} to )?(?=\S{1,320} to |(?<=to ))|wanted to match )([\w./-]{1,512})"
    r"|serviceaccounts?:([\w.:-]{1,320})|(?:tcp|udp)[46]? ([\w.-]{1,253}):\d"
    r"|is valid for ((?:[\w.*-]{1,253}, ){1,99}not [\w.-]{1,253})"
    r"|(?<![\w.-])((?:[\w-]{1,63}+\.){1,9}(?:com|net|org|io|corp|lan|local|internal))(?![\w.(-]*[\w(])"
)
_IN_PAIR = re.compile(r"(?<![\w./-])([a-z0-9-]+)/([a-z0-9-]+)(?![\w/-])")
_NUMBER = re.compile(
    r"\d{1,8}|\d+[a-z]{1,2}(?:\d+[a-z]{1,2}){0,2}(?<![a-dfjloqrv-z])|\d+e\d\d?|0x\w+|v\d+(?:(?:alpha|beta)\d+)?"
)
# A scheduler or an extender may be told by these alone.
_TELLING = re.compile(r"(sched(?:uler)?|extender)")
_CONTEXT = 80
_PORT_DIGITS = 5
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
    typo = len(word) > 4 and word.isalpha() and nearest(word, _OWN["schedulerNames"].split())
    return len(word) < 2 or word in _vocabulary() or bool(typo or _NUMBER.fullmatch(word))


def _private_parts(word: str) -> list[str]:
    return [] if _is_public(word) else [part for part in _TELLING.split(word)[::2] if not _is_public(part)]


def _is_joined(match: re.Match[str]) -> bool:
    before = match.string[max(0, match.start() - 3) : match.start()]
    return bool(_JOINED_BEFORE.search(before) or _JOINED_AFTER.match(match.string, match.end()))


def _named(text: str) -> set[int]:
    """The positions that are part of a name."""
    return {at for match in _NAMED.finditer(text) for at in range(*match.span(match.lastindex or 0))}


def _is_long_number(word: str) -> bool:
    return word.isdecimal() and len(word) > _PORT_DIGITS


def _shortenings(word: str) -> Iterator[str]:
    """Two words that are a slip apart share one of these."""
    for dropped in range(min(2, len(word) // 4) + 1 if word.isalpha() and len(word) < 24 else 0):
        yield from map("".join, combinations(word, len(word) - dropped))


def _stands_as_name(match: re.Match[str], is_name: bool) -> bool:
    """For a name that reads as a number: whether this is it, and no port, version, time or quantity."""
    before = match.string[max(0, match.start() - _CONTEXT) : match.start()]
    after = match.string[match.end() : match.end() + _CONTEXT]
    if re.search(r"\d\.$", before) or re.match(r"\.\d+(?![\da-z])", after):
        return False
    if (
        _is_long_number(match[0])
        or len(before) in _named(before + match[0] + after)
        or _LABELLED.search(before)
    ):
        return True
    return not before.endswith(":") and (
        is_name or bool(re.search(r"[a-z][/_-]$", before) or re.match(r"[_-]\w|/[a-z]", after))
    )


class Words:
    """Show it every text with `learn`, call `settle`, and then `replace` in each."""

    def __init__(self, key: Key) -> None:
        self._key = key
        self._seen: set[str] = set()
        self._private: set[str] = set()
        self._whole: set[str] = set()
        """Those that are a name by themselves, and so go from sentences too."""
        self._numbers: set[str] = set()
        """Names that read as a number or a quantity."""
        self._amounts: set[str] = set()

    def learn_object(self, name: str) -> None:
        """An object may be called `3m` or `1042`, where any other text means an amount."""
        word = (first := _PIECE.match(name)) and first["word"]
        if word and len(word) > 1 and word[0].isdigit() and _NUMBER.fullmatch(word):
            self._numbers.add(word)

    def keep_amount(self, number: str) -> None:
        if number.isdecimal():
            self._amounts.add(number)

    def learn(self, text: str, is_name: bool) -> str:
        named = set() if is_name else _named(text)
        for match in _PIECE.finditer(text):
            if not (written := match["word"]):
                continue
            self._seen.add(word := written.lower())
            sure = is_name or match.start() in named
            if sure and _is_long_number(word):
                self._numbers.add(word)
            if _is_public(word) or not (sure or written == word):
                continue
            if _is_joined(match):
                self._private.add(word)
            elif sure or not word.isdecimal():
                labelled = _LABELLED.search(text, max(0, match.start() - _CONTEXT), match.start())
                self._whole.update([word] if sure or labelled or not word.isalpha() else [])
        self._whole.update(part for pair in _IN_PAIR.findall(text) for part in pair if part in self._private)
        return text

    def settle(self) -> None:
        self._private = (self._private | self._whole) - self._amounts
        self._numbers -= self._amounts
        neighbours: dict[str, str] = {}
        for word in sorted({part for each in self._private for part in _private_parts(each)}):
            near = {neighbours.setdefault(short, word) for short in _shortenings(word)} - {word}
            self._key.assign(word, lambda new: new in self._seen or _is_public(new), nearest(word, near))
        for number in sorted(self._numbers):
            self._key.assign(number, lambda new: new in self._seen or _is_public(new))

    def replace(self, text: str, is_name: bool) -> str:
        def piece(match: re.Match[str]) -> str:
            if match["certificate"]:  # It lists host names.
                return MASK
            if match["address"]:
                return self._address(match["address"], match["dot"] or ".")
            word = (match["word"] or "").lower()
            if word in self._numbers:
                return self._key.stand_ins[word] if _stands_as_name(match, is_name) else match[0]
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
