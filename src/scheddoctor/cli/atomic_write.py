"""Writes a file whole or not at all, for its owner only."""

import os
import tempfile
from pathlib import Path

from scheddoctor.connection.cleanup import undone_by
from scheddoctor.errors import BadInput


def write(path: Path, data: bytes, option: str) -> None:
    try:
        _replace(path, data)
    except OSError as error:
        raise BadInput(f"Cannot write {path}: {error.strerror}.", f"Give {option} another path.") from error


def _replace(path: Path, data: bytes) -> None:
    if path.exists() and not path.is_file():  # A device or a pipe must not be replaced.
        path.write_bytes(data)
        return
    descriptor, name = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
    with undone_by(Path(name).unlink):
        with os.fdopen(descriptor, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(descriptor)
        Path(name).replace(path)
