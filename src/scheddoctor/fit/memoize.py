"""A cache that lives as long as the object that it belongs to."""

from collections.abc import Callable, Hashable
from functools import cached_property
from typing import Any, TypeVar

T = TypeVar("T")


class Memoizing:
    """A base class for immutable data, on which filters cache what they derive from it for many pods."""

    @cached_property
    def _memoized(self) -> dict[Hashable, Any]:
        return {}

    def memoize(self, key: Hashable, compute: Callable[[], T]) -> T:
        """Returns `compute()`, and remembers it under `key`."""
        if key not in self._memoized:
            self._memoized[key] = compute()
        value: T = self._memoized[key]
        return value
