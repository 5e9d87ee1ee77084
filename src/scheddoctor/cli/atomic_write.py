"""Writes a file completely or not at all. Only its owner can read the new file."""

import os
import tempfile
from pathlib import Path

from scheddoctor.connection.cleanup import on_exit
from scheddoctor.errors import BadInput


def write_atomically(path: Path, data: bytes, *, option: str) -> None:
    """`option` is the command-line option that named the path. An error message refers to it."""
    try:
        _replace(path, data)
    except OSError as error:
        raise BadInput(f"Cannot write {path}: {error.strerror}.", f"Give {option} another path.") from error


def _replace(path: Path, data: bytes) -> None:
    if path.exists() and not path.is_file():  # A device or a pipe must not be replaced.
        path.write_bytes(data)
        return
    descriptor, temporary_name = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
    temporary = Path(temporary_name)
    with on_exit(temporary.unlink):
        with os.fdopen(descriptor, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(descriptor)
        temporary.replace(path)
