"""Runs functions concurrently. Daemon threads are used because an executor would delay the exit."""

import threading
from collections.abc import Callable, Iterable
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from functools import partial
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")

_WORKERS = 16


def run_into(future: Future[R], work: Callable[[], R]) -> None:
    """Stores the result or the exception of `work` in the future, unless the future has timed out."""
    with suppress(InvalidStateError):
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)


def gather(work: Callable[[T], R], items: Iterable[T]) -> list[R]:
    """Calls `work` on the items concurrently, and returns the results in the order of the items."""
    jobs = [(item, Future[R]()) for item in items]
    queue = iter(jobs)

    def drain() -> None:
        for item, future in queue:
            run_into(future, partial(work, item))

    for _ in jobs[:_WORKERS]:
        threading.Thread(target=drain, daemon=True).start()
    return [future.result() for _, future in jobs]
