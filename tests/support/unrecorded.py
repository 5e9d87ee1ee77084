"""Lets a replay pass although its recording lacks the answer to a query.

A check that reads something new makes queries that were not made when a scenario was recorded. The product
lists those as not checked and calls its report incomplete, so nearly every replay test would fail until all
scenarios were recorded again.

Within `tolerate_unrecorded()`, such a query still raises `Unavailable` in the check that makes it, but the
report does not list it. A finding that depends on the answer is still missing, and so fails its test.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from unittest.mock import patch

from scheddoctor.evidence.cache import QueryCache
from scheddoctor.evidence.capabilities import Capabilities
from scheddoctor.evidence.queries import Query, Server, Unavailable

_all_missed = QueryCache.missed


class UnrecordedQueries:
    """The queries of a replay that its recording could not answer."""

    def __init__(self) -> None:
        self.caches: set[QueryCache] = set()

    def required(self) -> set[Query]:
        """Returns the queries that a user would see listed as not checked."""
        return {query for cache in self.caches for query in _unrecorded(_all_missed(cache), cache)}

    def optional(self) -> set[Query]:
        """Returns the queries that the code makes, but can do without."""
        queries = {query for cache in self.caches for query in _unrecorded(cache.outcomes(), cache)}
        return queries - self.required()


@contextmanager
def tolerate_unrecorded() -> Iterator[UnrecordedQueries]:
    queries = UnrecordedQueries()

    def missed_except_unrecorded(cache: QueryCache) -> dict[Query, Unavailable]:
        queries.caches.add(cache)
        missed = _all_missed(cache)
        for query in _unrecorded(missed, cache):
            del missed[query]
        return missed

    with patch.object(QueryCache, "missed", missed_except_unrecorded):
        yield queries


def _unrecorded(outcomes: dict[Query, object], cache: QueryCache) -> list[Query]:
    """Returns the queries without a recorded outcome. A recorded failure, such as a 403, is an outcome."""
    not_collected = [
        query
        for query, outcome in outcomes.items()
        if isinstance(outcome, Unavailable) and outcome.why == "not-collected"
    ]
    return not_collected if not_collected and _is_from_api_server(cache) else []


def _is_from_api_server(cache: QueryCache) -> bool:
    """Dumps and manifests always lack something, and their tests assert that the report says so."""
    evidence = Capabilities.of(cache.peek(Server()))
    return evidence.has_runtime_state and not evidence.has_partial_lists
