"""Runs functions concurrently. Daemon threads are used because an executor would delay the exit."""

import threading
import time
from collections.abc import Callable, Iterable
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from contextvars import copy_context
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
    return [future.result() for future in _start(work, items)]


def run_until(deadline: float, work: Callable[[T], object], items: Iterable[T]) -> None:
    """Calls `work` on the items concurrently, and returns when all have ended or at the deadline."""
    for future in _start(work, items):
        try:
            future.result(max(0, deadline - time.monotonic()))
        except TimeoutError:
            return


def _start(work: Callable[[T], R], items: Iterable[T]) -> list[Future[R]]:
    jobs = [(item, Future[R]()) for item in items]
    queue = iter(jobs)

    def drain() -> None:
        for item, future in queue:
            run_into(future, partial(work, item))

    for _ in jobs[:_WORKERS]:
        threading.Thread(target=copy_context().run, args=(drain,), daemon=True).start()
    return [future for _, future in jobs]
