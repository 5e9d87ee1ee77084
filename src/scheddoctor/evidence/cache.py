"""Asks each question once, redacts the answer, and remembers it or the failure."""

import copy
import threading
import time
from collections.abc import Callable, Iterable
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from typing import Any, TypeVar

from scheddoctor.evidence import threads
from scheddoctor.evidence.queries import Field, List, Query, Server, Source, Unavailable
from scheddoctor.evidence.redact import is_always_kept, redact

T = TypeVar("T")
R = TypeVar("R")


class QueryCache:
    def __init__(
        self, source: Source, deadline: float | None = None, fields: frozenset[Field] = frozenset()
    ) -> None:
        self.fields = fields
        """The fields that are kept in addition to those that redaction always keeps."""
        self._source = source
        self._deadline = deadline
        self._lock = threading.Lock()
        self._futures: dict[Query, Future[Any]] = {}
        self._missed: dict[Query, Unavailable] = {}

    def with_own_misses(self) -> "QueryCache":
        """A cache that shares this one's answers. What it fails to read is not reported as missed here."""
        shared = copy.copy(self)
        shared._missed = {}
        return shared

    def gather(self, work: Callable[[T], R], items: Iterable[T]) -> list[R]:
        """Calls `work` on each item: concurrently for a live cluster, where it waits for the network."""
        return [work(item) for item in items] if self._deadline is None else threads.gather(work, items)

    def ask(self, query: Query) -> Any:
        outcome = self.peek(query)
        if isinstance(outcome, Unavailable):
            self._missed[query] = outcome
            raise outcome
        return outcome

    def prefetch(self, *queries: Query) -> None:
        """Starts asking. A failure counts as missed only once somebody wants the answer."""
        for query in queries:
            self._future(query)

    def missed(self) -> dict[Query, Unavailable]:
        return dict(self._missed)

    def asked(self) -> list[Query]:
        return sorted(self._futures, key=repr)

    def outcomes(self) -> dict[Query, Any]:
        """Every question with its answer, or with the `Unavailable` that it raised."""
        return {query: self.peek(query) for query in self.asked() if not isinstance(query, Field)}

    def peek(self, query: Query) -> Any:
        """The answer, or the `Unavailable`, which then does not count as missed."""
        future = self._future(query)
        try:
            failure = future.exception(self._longest_wait(query))
        except TimeoutError:
            with suppress(InvalidStateError):
                future.set_exception(Unavailable("timeout"))
            failure = future.exception()
        return failure if isinstance(failure, Unavailable) else future.result()

    def _longest_wait(self, query: Query) -> float | None:
        """Half of the time left, so that what is asked next still gets some. Or all, if nothing could be."""
        if self._deadline is None:
            return None
        waiting_pods = isinstance(query, List) and "status.phase=Pending" in query.fields
        left = max(0, self._deadline - time.monotonic())
        return left if waiting_pods or isinstance(query, Server) else left / 2

    def _answer(self, query: Query) -> Any:
        if not isinstance(query, Field):
            return redact(query, self._source.answer(query), self.fields)
        if query in self.fields or is_always_kept(query):
            return True
        raise Unavailable("not-collected")

    def _future(self, query: Query) -> Future[Any]:
        with self._lock:
            if query in self._futures:
                return self._futures[query]
            future = self._futures[query] = Future[Any]()
        work = (future, lambda: self._answer(query))
        if self._deadline is None:  # A source with no deadline does not wait on a network.
            threads.run_into(*work)
        else:
            threading.Thread(target=threads.run_into, args=work, daemon=True).start()
        return future
