"""Sends each query to the source once, redacts the answer, and remembers the answer or the failure."""

import copy
import math
import threading
import time
from collections.abc import Callable, Iterable
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from scheddoctor.evidence import threads
from scheddoctor.evidence.echoes import Echoes
from scheddoctor.evidence.limits import Limits, stop_if_out_of_time
from scheddoctor.evidence.queries import Field, List, Query, Server, Source, Unavailable
from scheddoctor.evidence.redact import is_always_kept, redact
from scheddoctor.kube.objects import Ref

T = TypeVar("T")
R = TypeVar("R")


class QueryCache:
    def __init__(
        self, source: Source, deadline: float | None = None, fields: frozenset[Field] = frozenset()
    ) -> None:
        """Give a `deadline` for a source that uses the network. Its queries then run on threads."""
        self.fields = fields
        """The fields that are kept in addition to those that redaction always keeps."""
        self.configmap_keys: set[tuple[Ref, str]] = set()
        """The keys of ConfigMaps that were read as a scheduler's files. A bundle masks the other keys."""
        self.limits = Limits(deadline or math.inf)
        self._source = source
        self._echoes = Echoes()
        self._deadline = deadline
        self._lock = threading.Lock()
        self._futures: dict[Query, Future[Any]] = {}
        self._missed: dict[Query, Unavailable] = {}

    def ask(self, query: Query) -> Any:
        """Returns the answer. A failure is raised, and the report lists it as not checked."""
        outcome = self.peek(query)
        if isinstance(outcome, Unavailable):
            self._missed[query] = outcome
            raise outcome
        return outcome

    def peek(self, query: Query) -> Any:
        """Returns the answer or the `Unavailable`. The report does not list such a failure."""
        stop_if_out_of_time()
        future = self._future(query)
        try:
            failure = future.exception(self._longest_wait(query))
        except TimeoutError:
            with suppress(InvalidStateError):
                future.set_exception(Unavailable("timeout"))
            failure = future.exception()
        return failure if isinstance(failure, Unavailable) else future.result()

    def prefetch(self, *queries: Query) -> None:
        """Starts the queries without waiting. A failure is listed only if `ask` is called for it later."""
        for query in queries:
            self._future(query)

    def gather(self, work: Callable[[T], R], items: Iterable[T]) -> list[R]:
        """Calls `work` on each item. Threads are used only for a live cluster: elsewhere nothing waits."""

        def in_time(item: T) -> R:
            stop_if_out_of_time()
            return work(item)

        return list(map(in_time, items)) if self._deadline is None else threads.gather(in_time, items)

    def missed(self) -> dict[Query, Unavailable]:
        """Returns the queries for which `ask` failed."""
        return dict(self._missed)

    def asked(self) -> list[Query]:
        """Returns every query that was started, in a stable order."""
        return sorted(self._futures, key=repr)

    def outcomes(self) -> dict[Query, Any]:
        """Returns every query that went to the source, with its answer or its `Unavailable`."""
        return {query: self.peek(query) for query in self.asked() if not isinstance(query, Field)}

    def with_own_misses(self) -> "QueryCache":
        """Returns a cache that shares this one's answers, but keeps its own list of missed queries."""
        shared = copy.copy(self)
        shared._missed = {}
        return shared

    def _longest_wait(self, query: Query) -> float | None:
        """Most queries get half of the time left, so that one slow request does not starve the rest."""
        if self._deadline is None:
            return None
        time_left = max(0, self._deadline - time.monotonic())
        lists_pending_pods = isinstance(query, List) and "status.phase=Pending" in query.fields
        # Nothing can be diagnosed without these two.
        return time_left if lists_pending_pods or isinstance(query, Server) else time_left / 2

    def _future(self, query: Query) -> Future[Any]:
        with self._lock:
            if query in self._futures:
                return self._futures[query]
            future = self._futures[query] = Future[Any]()
        fetch = partial(threads.run_into, future, partial(self._answer, query))
        if self._deadline is None:
            fetch()
        else:
            threading.Thread(target=fetch, daemon=True).start()
        return future

    def _answer(self, query: Query) -> Any:
        if not isinstance(query, Field):
            raw = self._source.answer(query)
            return self._echoes.learn_and_mask(query, raw, redact(query, raw, self.fields))
        if query in self.fields or is_always_kept(query):
            return True
        raise Unavailable("not-collected")
