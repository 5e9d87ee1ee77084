"""The stand-in for each word and address, and the file that maps them back."""

import hmac
import json
import secrets
from collections.abc import Callable, Iterator
from ipaddress import IPv4Address, IPv6Address
from itertools import count
from pathlib import Path
from random import Random

from scheddoctor.errors import BadInput

_RARE, _CONSONANTS, _VOWELS = "jqxz", "bdfgklmnprstv", "aeiou"
_TRIES_PER_LENGTH = 20
_KEPT_BITS = 8  # So that no address turns into loopback or multicast.


class Key:
    """With the same key, a later bundle gets the same names."""

    def __init__(self, secret: str | None = None, originals: dict[str, str] | None = None) -> None:
        self._secret = secret or secrets.token_hex(16)
        self._originals = originals or {}
        self.stand_ins = {original: stand_in for stand_in, original in self._originals.items()}

    @classmethod
    def read(cls, path: Path) -> "Key":
        try:
            saved = json.loads(path.read_bytes())
            return cls(str(saved["secret"]), {key: str(value) for key, value in saved["originals"].items()})
        except FileNotFoundError:
            return cls()
        except OSError as error:
            raise BadInput(
                f"Cannot read {path}: {error.strerror}.", "Give --key-file another path."
            ) from error
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            hint = "Give --key-file another path. This file was left as it is."
            raise BadInput(f"{path} exists, and is not a key that --anonymize wrote.", hint) from error

    def dump(self) -> bytes:
        originals = dict(sorted(self._originals.items()))
        return json.dumps({"secret": self._secret, "originals": originals}, indent=1).encode()

    def assign(self, word: str, is_taken: Callable[[str], bool], like: str | None = None) -> None:
        """Of the same length, as names are cut at 63 characters. A slip for `like` stays one for it."""
        if word not in self.stand_ins:
            candidates = self._candidates(word, self.stand_ins[like] if like else "")
            self._note(word, next(c for c in candidates if c not in self._originals and not is_taken(c)))

    def address(self, address: IPv4Address | IPv6Address) -> str:
        """Addresses that share a prefix still do, so they stay inside or outside each network."""
        if str(address) not in self.stand_ins:
            bits = f"{address:b}".removeprefix("0b")
            flips = "".join(str(self._digest(bits[:at])[0] & 1) for at in range(_KEPT_BITS, len(bits)))
            self._note(str(address), str(type(address)(int(address) ^ int(flips, 2))))
        return self.stand_ins[str(address)]

    def _note(self, original: str, stand_in: str) -> None:
        self.stand_ins[original], self._originals[stand_in] = stand_in, original

    def _digest(self, text: str) -> bytes:
        return hmac.digest(self._secret.encode(), text.encode(), "sha256")

    def _candidates(self, word: str, model: str) -> Iterator[str]:
        choose = Random(self._digest(f"word {word}")).choice
        for attempt in count():
            if model and attempt < _TRIES_PER_LENGTH:
                yield model[:-1] + choose(_CONSONANTS + _VOWELS)
            else:
                rest = range(len(word) - 1 + attempt // _TRIES_PER_LENGTH)
                yield choose(_RARE) + "".join(choose(_CONSONANTS if at % 2 else _VOWELS) for at in rest)
