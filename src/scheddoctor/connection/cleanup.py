"""Stops credential plugins and removes temporary files, even if a signal ends the process."""

import os
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import NoReturn

_pending_cleanups: list[Callable[[], object]] = []


@contextmanager
def on_exit(undo: Callable[[], object]) -> Iterator[None]:
    """Calls `undo` when the block ends, or when the process ends inside the block."""
    _pending_cleanups.append(undo)
    try:
        yield
    finally:
        with suppress(OSError):
            undo()
        _pending_cleanups.remove(undo)


def run_pending() -> None:
    """Runs the cleanup of every `on_exit` block that is still open, in any thread."""
    for undo in list(_pending_cleanups):
        with suppress(OSError):
            undo()


def exit_by_signal(signal_number: int, _frame: object = None) -> NoReturn:
    """Cleans up, and then lets the signal end the process, so that a calling shell script stops too."""
    run_pending()
    signal.signal(signal_number, signal.SIG_DFL)
    signal.raise_signal(signal_number)
    os._exit(128 + signal_number)  # The signal does not end a container's PID 1.
