"""Limits concurrent requests and retries failed ones, without overloading a struggling API server."""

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
"""The maximum number of attempts at one request."""
MAX_RETRIES_PER_RUN = 30
"""The maximum number of retries in a whole run."""
_MIN_TIMEOUT_SECONDS = 2.0
_FIRST_BACKOFF_SECONDS = 0.5
_MAX_CONSECUTIVE_FAILURES = 3
"""After this many requests for a path have failed in a row, further ones fail without being sent."""
_SLOTS_RESERVED_FOR_OTHER_RESOURCES = 2


class Retrier:
    """Runs the requests of one run. It is safe to share between threads."""

    def __init__(self, connection: Connection, deadline: float, max_in_flight: int) -> None:
        self._connection = connection
        self._deadline = deadline
        self._first_timeout = max(_MIN_TIMEOUT_SECONDS, self._seconds_left() / 6)
        self._slots = threading.Semaphore(max_in_flight)
        self._max_per_resource = max(1, max_in_flight - _SLOTS_RESERVED_FOR_OTHER_RESOURCES)
        self._slots_by_resource: dict[str, threading.Semaphore] = {}
        self._retry_budget = threading.Semaphore(MAX_RETRIES_PER_RUN)
        self._consecutive_failures: dict[str, list[TransportError]] = {}
        self._renewal_lock = threading.Lock()
        self._credentials_renewed = False
        self._renewal_failure = ""

    def run(self, path: str, attempt: Callable[[float], T]) -> T:
        """Calls `attempt` with a timeout in seconds, and again if it raises a retryable TransportError."""
        # Requests for one resource tend to fail together, so they may not take all of the slots.
        resource = path.rpartition("/")[2]
        with self._slots_by_resource.setdefault(resource, threading.Semaphore(self._max_per_resource)):
            failures = self._consecutive_failures.setdefault(path, [])
            earlier_failures = failures.copy()  # Another thread may clear the list.
            if len(earlier_failures) >= _MAX_CONSECUTIVE_FAILURES:
                raise earlier_failures[-1]
            try:
                result = self._run_with_retries(attempt)
            except TransportError as error:
                failures.append(error)
                raise
            failures.clear()
            return result

    def _run_with_retries(self, attempt: Callable[[float], T]) -> T:
        failed_attempts = 0
        while True:
            try:
                with self._slots:
                    uses_renewed_credentials = self._credentials_renewed
                    seconds_left = self._seconds_left()
                    if seconds_left <= 0:
                        raise Unavailable("timeout")
                    return attempt(min(seconds_left, self._first_timeout * 2**failed_attempts))
            except TransportError as error:
                if error.kind == "rejected" and not uses_renewed_credentials:
                    self._renew_credentials(error)
                    continue
                backoff = _FIRST_BACKOFF_SECONDS * 2**failed_attempts * random.uniform(0.5, 1.5)
                delay = error.retry_after + backoff
                failed_attempts += 1
                if not self._claim_retry(error, failed_attempts, delay):
                    raise
            sleep(delay)

    def _claim_retry(self, error: TransportError, failed_attempts: int, delay: float) -> bool:
        """Whether to try again. If so, the retry has been taken from the run's budget."""
        return (
            error.kind in ("transient", "stalled")
            and failed_attempts < ATTEMPTS
            and delay < self._seconds_left()
            and self._retry_budget.acquire(blocking=False)
        )

    def _renew_credentials(self, rejection: TransportError) -> None:
        """Renews the credentials at most once in a run. Every rejected thread waits for the same login."""
        with self._renewal_lock:
            if not (self._credentials_renewed or self._renewal_failure):
                try:
                    self._credentials_renewed = self._connection.renew(self._seconds_left())
                    if not self._credentials_renewed:
                        self._renewal_failure = "The kubeconfig has no newer credentials."
                except Fatal as error:
                    self._renewal_failure = error.message
        if not self._credentials_renewed:
            raise TransportError(f"{rejection.message} {self._renewal_failure}", rejection.hint, "rejected")

    def _seconds_left(self) -> float:
        return self._deadline - time.monotonic()
