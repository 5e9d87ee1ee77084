"""Learns which words in a set of texts may be private, and replaces them and the IP addresses.

Names are replaced word by word, so that a pod's name still begins with its Deployment's. Logs name objects
that no list shows, so a word stays only if it is public, or if it is a known word that is not used as a name.
"""

import re
from collections.abc import Iterator
from ipaddress import ip_address
from itertools import combinations

from scheddoctor.anonymize import context
from scheddoctor.anonymize.key import Key
from scheddoctor.anonymize.tokens import TOKEN, WORD
from scheddoctor.anonymize.vocabulary import (
    NUMERIC_WORD,
    is_known,
    is_misspelt_setting,
    is_public,
    is_scheduler_flag,
    private_parts,
    split_at_role_keywords,
)
from scheddoctor.text.scrub import MASK
from scheddoctor.text.spelling import nearest

_MAX_TYPO_WORD_LENGTH = 23


class Words:
    """The private words of one run. Call `learn` on every text, then `assign_pseudonyms`, then `replace`.

    In both `learn` and `replace`, `is_name` says that the whole text is a name, as opposed to prose.
    """

    def __init__(self, key: Key) -> None:
        self._key = key
        self._seen: set[str] = set()
        """Every word in the texts. None of them may serve as a pseudonym."""
        self._private: set[str] = set()
        """The words that are replaced where they are part of a name."""
        self._standalone_names: set[str] = set()
        """The words that are a name by themselves, and so are replaced in sentences too."""
        self._unknown: set[str] = set()
        """The words that neither Kubernetes nor scheddoctor uses. They are replaced everywhere."""
        self._typos: set[str] = set()
        """The unknown words that stay, because they are misspelt settings and may be the fault."""
        self._numeric_names: set[str] = set()
        """The names that read as a number or a quantity."""
        self._kept_numbers: set[str] = set()

    def learn_object_name(self, name: str) -> None:
        """Notes an object's name that begins like `3m` or `1042`, which elsewhere would be a quantity."""
        first_token = TOKEN.match(name)
        word = first_token["word"] if first_token else None
        if word and len(word) > 1 and word[0].isdigit() and NUMERIC_WORD.fullmatch(word):
            self._numeric_names.add(word)

    def keep_number(self, number: str) -> None:
        """Exempts a number from replacement, because a diagnosis depends on its value."""
        if number.isdecimal():
            self._kept_numbers.add(number)

    def learn(self, text: str, is_name: bool) -> str:
        """Notes the words of the text that may be private, and returns the text unchanged."""
        name_positions = set() if is_name else context.name_positions(text)
        for token in TOKEN.finditer(text):
            if token["word"]:
                self._learn_word(token, is_in_name=is_name or token.start() in name_positions)
            elif token["term"] or token["escaped"]:
                self._learn_unknown_words(token)
        self._standalone_names |= context.names_in_pairs(text) & self._private
        return text

    def learn_term(self, term: str) -> str:
        """Like `learn`, for an API term such as a kind or a reason, whose known words always stay."""
        for token in TOKEN.finditer(term):
            self._learn_unknown_words(token)
        return term

    def assign_pseudonyms(self) -> None:
        """Gives a pseudonym to each private word that was learned."""
        self._standalone_names |= self._unknown - self._typos
        self._private = (self._private | self._standalone_names) - self._kept_numbers
        self._numeric_names -= self._kept_numbers
        first_word_by_variant: dict[str, str] = {}
        for word in sorted({part for private_word in self._private for part in private_parts(private_word)}):
            similar = {
                first_word_by_variant.setdefault(variant, word) for variant in _deletion_variants(word)
            }
            self._key.assign_pseudonym(word, self._is_taken, typo_of=nearest(word, similar - {word}))
        for number in sorted(self._numeric_names):
            self._key.assign_pseudonym(number, self._is_taken)

    def replace(self, text: str, is_name: bool) -> str:
        """Returns the text with pseudonyms in place of its private words and addresses."""
        return TOKEN.sub(lambda token: self._replace_token(token, is_name), text)

    def replace_term(self, term: str) -> str:
        """Returns the term with pseudonyms in place of its unknown words."""
        return TOKEN.sub(self._replace_unknown_words, term)

    def _learn_word(self, token: re.Match[str], *, is_in_name: bool) -> None:
        original, word = token["word"], token["word"].lower()
        self._seen.add(word)
        if is_in_name and context.is_long_number(word):
            self._numeric_names.add(word)
        if is_public(word) or (word.isdecimal() and not is_in_name):
            return
        if is_in_name:
            (self._private if context.is_in_compound(token) else self._standalone_names).add(word)
        elif not is_known(original):
            is_setting = context.is_key(token) or original[1:] != word[1:]
            (self._typos if is_setting and is_misspelt_setting(original) else self._unknown).add(word)
        elif original != word:
            return  # Known words with capitals begin a sentence, or are an identifier of Go code.
        elif context.is_in_compound(token):
            self._private.add(word)
        elif _looks_like_name_in_prose(token):
            self._standalone_names.add(word)

    def _learn_unknown_words(self, token: re.Match[str]) -> None:
        self._unknown.update(word.lower() for word in _unknown_words(token))

    def _replace_unknown_words(self, token: re.Match[str]) -> str:
        unknown = {word for word in _unknown_words(token) if word.lower() in self._private}
        if token["escaped"]:
            return self._pseudonym(token[0])
        return WORD.sub(lambda word: self._pseudonym(word[0]) if word[0] in unknown else word[0], token[0])

    def _pseudonym(self, original: str) -> str:
        parts = split_at_role_keywords(original.lower())
        return _in_case_of(original, "".join(self._key.pseudonyms.get(part, part) for part in parts))

    def _is_taken(self, pseudonym: str) -> bool:
        return pseudonym in self._seen or is_public(pseudonym)

    def _replace_token(self, token: re.Match[str], is_name: bool) -> str:
        if token["certificate"]:  # A certificate lists host names.
            return MASK
        if token["address"]:
            return self._replace_address(token["address"], token["separator"] or ".")
        if token["word"]:
            return self._replace_word(token, is_name)
        return self._replace_unknown_words(token)

    def _replace_word(self, token: re.Match[str], is_name: bool) -> str:
        original = token["word"]
        word = original.lower()
        if word in self._numeric_names:
            return self._key.pseudonyms[word] if context.is_number_used_as_name(token, is_name) else original
        if word not in self._private:
            return original
        if not (is_name or word in self._standalone_names or context.is_in_compound(token)):
            return original
        return self._pseudonym(original)

    def _replace_address(self, original: str, separator: str) -> str:
        try:
            address = ip_address(original.replace(separator, "."))
        except ValueError:
            return original
        if address.is_loopback or address.is_unspecified:
            return original
        return self._key.address_pseudonym(address).replace(".", separator)


def _unknown_words(token: re.Match[str]) -> list[str]:
    if token["escaped"]:
        return [token[0]]
    text = token["term"] or token["word"] or ""
    if text.startswith("--") and is_scheduler_flag(text[2:]):
        return []
    unknown = [word for word in WORD.findall(text) if not (word.isdecimal() or is_known(word))]
    return [word for word in unknown if not (text.startswith("--") and is_misspelt_setting(word))]


def _looks_like_name_in_prose(token: re.Match[str]) -> bool:
    """Returns whether a word that stands alone mixes letters and digits, or is introduced as a name."""
    word = token["word"]
    return not word.isdecimal() and (not word.isalpha() or context.follows_name_label(token))


def _deletion_variants(word: str) -> Iterator[str]:
    """Yields the word with up to two letters deleted. Two words that are a typo apart share a variant."""
    if not word.isalpha() or len(word) > _MAX_TYPO_WORD_LENGTH:
        return
    max_deleted = min(2, len(word) // 4)
    for deleted in range(max_deleted + 1):
        yield from map("".join, combinations(word, len(word) - deleted))


def _in_case_of(original: str, pseudonym: str) -> str:
    if not original[0].isupper():
        return pseudonym
    return pseudonym.upper() if original.isupper() else pseudonym.capitalize()
