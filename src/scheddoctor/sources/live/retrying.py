"""When a request may go, and whether it goes again, so that a sick API server is not made worse."""

import random
import threading
import time
from collections.abc import Callable
from time import sleep
from typing import TypeVar

from scheddoctor.connection import Connection, TransportError
from scheddoctor.errors import Fatal
from scheddoctor.evidence.queries import Unavailable

T = TypeVar("T")

ATTEMPTS = 3
BUDGET = 30
"""Retries in a whole run."""
LEAST_PATIENCE = 2.0
_FIRST_PAUSE = 0.5
_GIVEN_UP = 3
_KEPT_FREE = 2


class Retrier:
    def __init__(self, connection: Connection, deadline: float, in_flight: int) -> None:
        self._connection, self._deadline = connection, deadline
        self._patience = max(LEAST_PATIENCE, self._left() / 6)
        self._slots = threading.Semaphore(in_flight)
        self._lane_width = max(1, in_flight - _KEPT_FREE)
        self._lanes: dict[str, threading.Semaphore] = {}
        self._budget = threading.Semaphore(BUDGET)
        self._given_up: dict[str, list[TransportError]] = {}
        self._renewal = threading.Lock()
        self._renewed = False
        self._not_renewed = ""

    def run(self, path: str, attempt: Callable[[float], T]) -> T:
        """Calls `attempt` with the seconds of silence to put up with, until it raises no TransportError."""
        # Requests of one sort tend to fail together. Their lane leaves slots for the others.
        sort = path.rpartition("/")[2]
        with self._lanes.setdefault(sort, threading.Semaphore(self._lane_width)):
            failures = self._given_up.setdefault(path, [])
            if len(in_a_row := failures[:]) >= _GIVEN_UP:
                raise in_a_row[-1]
            try:
                result = self._persist(attempt)
            except TransportError as error:
                failures.append(error)
                raise
            failures.clear()
            return result

    def _persist(self, attempt: Callable[[float], T]) -> T:
        failed = 0
        while True:
            try:
                with self._slots:
                    renewed = self._renewed
                    if (left := self._left()) <= 0:
                        raise Unavailable("timeout")
                    return attempt(min(left, self._patience * 2**failed))
            except TransportError as error:
                if error.kind == "rejected" and not renewed:
                    self._renew(error)
                    continue
                pause = error.retry_after + _FIRST_PAUSE * 2**failed * random.uniform(0.5, 1.5)
                failed += 1
                worth_it = error.kind in ("passing", "stalled") and failed < ATTEMPTS and pause < self._left()
                if not (worth_it and self._budget.acquire(blocking=False)):
                    raise
            sleep(pause)

    def _renew(self, rejection: TransportError) -> None:
        """Once in a run: every thread that was rejected waits for the same login."""
        with self._renewal:
            if not (self._renewed or self._not_renewed):
                try:
                    self._renewed = self._connection.renew(self._left())
                    self._not_renewed = "" if self._renewed else "The kubeconfig gives no newer ones."
                except Fatal as error:
                    self._not_renewed = error.message
        if not self._renewed:
            raise TransportError(f"{rejection.message} {self._not_renewed}", rejection.hint, "rejected")

    def _left(self) -> float:
        return self._deadline - time.monotonic()
