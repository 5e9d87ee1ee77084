"""Asks each question once, redacts the answer, and remembers it or the failure."""

import threading
import time
from collections.abc import Callable, Iterable
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from typing import Any, TypeVar
from weakref import WeakSet

from scheddoctor.evidence.questions import List, Question, Server, Source, Unavailable
from scheddoctor.evidence.redact import redact

T = TypeVar("T")
R = TypeVar("R")

_WORKERS = 16
_ON_A_NETWORK: "WeakSet[Ledger]" = WeakSet()


def _settle(future: Future[R], work: Callable[[], R]) -> None:
    with suppress(InvalidStateError):  # A late answer must not change what was already seen.
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)


def gather(work: Callable[[T], R], items: Iterable[T]) -> list[R]:
    """Works on the items together, and gives the results in their order."""
    if not _ON_A_NETWORK:  # Nothing waits, so threads would only cost.
        return [work(item) for item in items]
    jobs = [(item, Future[R]()) for item in items]
    queue = iter(jobs)

    def drain() -> None:
        for item, future in queue:
            _settle(future, lambda: work(item))  # noqa: B023 - it is called at once

    # An executor would hold up the exit until its tasks end.
    for _ in jobs[:_WORKERS]:
        threading.Thread(target=drain, daemon=True).start()
    return [future.result() for _, future in jobs]


class Ledger:
    def __init__(self, source: Source, deadline: float | None = None) -> None:
        self._source = source
        self._deadline = deadline
        self._lock = threading.Lock()
        self._futures: dict[Question, Future[Any]] = {}
        self._missed: dict[Question, Unavailable] = {}
        if deadline is not None:
            _ON_A_NETWORK.add(self)

    def ask(self, question: Question) -> Any:
        outcome = self.peek(question)
        if isinstance(outcome, Unavailable):
            self._missed[question] = outcome
            raise outcome
        return outcome

    def prefetch(self, *questions: Question) -> None:
        """Starts asking. A failure counts as missed only once somebody wants the answer."""
        for question in questions:
            self._future(question)

    def missed(self) -> dict[Question, Unavailable]:
        return dict(self._missed)

    def asked(self) -> list[Question]:
        return sorted(self._futures, key=repr)

    def outcomes(self) -> dict[Question, Any]:
        """Every question with its answer, or with the `Unavailable` that it raised."""
        return {question: self.peek(question) for question in self.asked()}

    def peek(self, question: Question) -> Any:
        """The answer, or the `Unavailable`, which then does not count as missed."""
        future = self._future(question)
        try:
            failure = future.exception(self._longest_wait(question))
        except TimeoutError:
            with suppress(InvalidStateError):
                future.set_exception(Unavailable("timeout"))
            failure = future.exception()
        return failure if isinstance(failure, Unavailable) else future.result()

    def _longest_wait(self, question: Question) -> float | None:
        """Half of the time left, so that what is asked next still gets some. Or all, if nothing could be."""
        if self._deadline is None:
            return None
        waiting_pods = isinstance(question, List) and "status.phase=Pending" in question.fields
        left = max(0, self._deadline - time.monotonic())
        return left if waiting_pods or isinstance(question, Server) else left / 2

    def _future(self, question: Question) -> Future[Any]:
        with self._lock:
            if question in self._futures:
                return self._futures[question]
            future = self._futures[question] = Future[Any]()
        work = (future, lambda: redact(question, self._source.answer(question)))
        if self._deadline is None:  # A source with no deadline does not wait on a network.
            _settle(*work)
        else:
            threading.Thread(target=_settle, args=work, daemon=True).start()
        return future
