"""What must not outlive the process, however it ends: a credential plugin, or a temporary file."""

import os
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import NoReturn

_pending: list[Callable[[], object]] = []


@contextmanager
def undone_by(undo: Callable[[], object]) -> Iterator[None]:
    """Calls `undo` when the block ends, or the process does."""
    _pending.append(undo)
    try:
        yield
    finally:
        with suppress(OSError):
            undo()
        _pending.remove(undo)


def sweep() -> None:
    for undo in list(_pending):
        with suppress(OSError):
            undo()


def die_of(number: int, _frame: object = None) -> NoReturn:
    """Ends by the signal itself, so that a calling shell script stops too."""
    sweep()
    signal.signal(number, signal.SIG_DFL)
    signal.raise_signal(number)
    os._exit(128 + number)  # A container's first process is immune to it.
