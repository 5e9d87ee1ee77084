"""Generates a pseudonym for each word and IP address, and keeps the key file that maps them back."""

import hmac
import json
import secrets
from collections.abc import Callable, Iterator
from ipaddress import IPv4Address, IPv6Address
from itertools import count
from pathlib import Path
from random import Random

from scheddoctor.errors import BadInput

# A pseudonym is a rare letter and then vowels and consonants in turn: easy to say, and unlikely to be a word.
_RARE_LETTERS = "jqxz"
_CONSONANTS = "bdfgklmnprstv"
_VOWELS = "aeiou"
_ATTEMPTS_PER_LENGTH = 20
_KEPT_ADDRESS_BITS = 8
"""The leading bits of an address that stay, so that none turns into a loopback or multicast address."""


class Key:
    """A secret, and the pseudonyms derived from it. With the same key, a later bundle gets the same names."""

    def __init__(self, secret: str | None = None, originals: dict[str, str] | None = None) -> None:
        """`originals` maps each pseudonym to the word or address that it replaces."""
        self._secret = secret or secrets.token_hex(16)
        self._originals = originals or {}
        self.pseudonyms = {original: pseudonym for pseudonym, original in self._originals.items()}

    @classmethod
    def read(cls, path: Path) -> "Key":
        """Returns the key in a key file, or a new key if the file does not exist."""
        try:
            saved = json.loads(path.read_bytes())
            originals = {pseudonym: str(original) for pseudonym, original in saved["originals"].items()}
            return cls(str(saved["secret"]), originals)
        except FileNotFoundError:
            return cls()
        except OSError as error:
            raise BadInput(
                f"Cannot read {path}: {error.strerror}.", "Give --key-file another path."
            ) from error
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            hint = "The file was not changed. Give --key-file another path."
            raise BadInput(
                f"{path} already exists, but it is not a key file that --anonymize wrote.", hint
            ) from error

    def dump(self) -> bytes:
        """Returns the content of the key file."""
        originals = dict(sorted(self._originals.items()))
        return json.dumps({"secret": self._secret, "originals": originals}, indent=1).encode()

    def assign_pseudonym(
        self, word: str, is_taken: Callable[[str], bool], typo_of: str | None = None
    ) -> None:
        """Gives the word a pseudonym, unless it has one.

        If the word may be a typo of another, its pseudonym is a typo of the other's, so that checks still
        notice the typo.
        """
        if word in self.pseudonyms:
            return
        for candidate in self._candidates(word, self.pseudonyms[typo_of] if typo_of else None):
            if candidate not in self._originals and not is_taken(candidate):
                self._remember(word, candidate)
                return

    def address_pseudonym(self, address: IPv4Address | IPv6Address) -> str:
        """Returns the address that replaces this one.

        Whether a bit is flipped depends only on the bits before it. So addresses that share a prefix still
        do, and they stay inside or outside each network.
        """
        if str(address) not in self.pseudonyms:
            bits = f"{address:b}".removeprefix("0b")
            prefixes = (bits[:length] for length in range(_KEPT_ADDRESS_BITS, len(bits)))
            flip_mask = int("".join(str(self._digest(prefix)[0] & 1) for prefix in prefixes), 2)
            self._remember(str(address), str(type(address)(int(address) ^ flip_mask)))
        return self.pseudonyms[str(address)]

    def whole_name_pseudonym(self, kind: str, name: str) -> str:
        """Returns a pseudonym such as `cluster-1f9a03c2`, which keeps nothing of the name."""
        original = f"{kind} {name}"
        self._remember(original, f"{kind}-{self._digest(original).hex()[:8]}")
        return self.pseudonyms[original]

    def _remember(self, original: str, pseudonym: str) -> None:
        self.pseudonyms[original] = pseudonym
        self._originals[pseudonym] = original

    def _digest(self, text: str) -> bytes:
        return hmac.digest(self._secret.encode(), text.encode(), "sha256")

    def _candidates(self, word: str, similar_to: str | None) -> Iterator[str]:
        """Yields pseudonyms without end, always in the same order for one secret and word.

        They have the word's length, because Kubernetes cuts names at 63 characters. They grow longer only
        when many have been rejected.
        """
        choose = Random(self._digest(f"word {word}")).choice
        for attempt in count():
            if similar_to and attempt < _ATTEMPTS_PER_LENGTH:
                yield similar_to[:-1] + choose(_CONSONANTS + _VOWELS)
                continue
            length = len(word) + attempt // _ATTEMPTS_PER_LENGTH
            letters = [choose(_RARE_LETTERS)]
            letters += [choose(_VOWELS if position % 2 else _CONSONANTS) for position in range(1, length)]
            yield "".join(letters)
