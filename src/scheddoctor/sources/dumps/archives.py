"""Lists the files in a folder, tar, zip, gz or xz, to be read in place. Nothing is written."""

import gzip
import io
import lzma
import os
import re
import stat
import sys
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, cast

from scheddoctor.errors import BadInput
from scheddoctor.sources.dumps.limits import MEMBERS, TEXT_BYTES, TOTAL_BYTES, WRAPPINGS, require

# RuntimeError is what zipfile raises for a password, or for a compression that it lacks.
_OF_FORMATS = (tarfile.TarError, zipfile.BadZipFile, zlib.error, lzma.LZMAError, RuntimeError)
DAMAGE = (OSError, EOFError, ValueError, *_OF_FORMATS)
_PACKED = re.compile(r"\.(tar|tgz|txz|gz|xz|zip)$")
# What a collector packed inside its own tree is never evidence for us: rotated logs, copies from hosts.
_NOT_OPENED = re.compile(r"/(rotated|audit_logs|host_service_logs|nodes)/|/archive\.tar$")
_CHUNK = 1 << 20


@dataclass(frozen=True)
class Member:
    name: str
    """Its path from the name that was given, through any archives."""
    size: int
    open: Callable[[], IO[bytes]]

    @property
    def folder(self) -> str:
        return self.name.rpartition("/")[0]


@dataclass
class Contents:
    members: list[Member] = field(default_factory=list)
    """In the order that is quickest to read."""
    damaged: dict[str, str] = field(default_factory=dict)
    """Archives and folders whose files may not all be listed, and why."""
    seen: int = 0
    size: int = 0

    def count(self, name: str, size: int) -> None:
        self.seen, self.size = self.seen + 1, self.size + size
        require(name, self.seen, MEMBERS)
        require(name, self.size, TOTAL_BYTES)


def cause(error: Exception) -> str:
    """Never the parser's own words, which may quote a secret."""
    if isinstance(error, OSError) and error.strerror:
        return f"unreadable ({error.strerror})"
    return "protected by a password" if "password required" in str(error) else "damaged or cut short"


def list_contents(path: Path, stack: ExitStack) -> Contents:
    """The members can be opened until `stack` is closed."""
    contents = Contents()
    try:
        if str(path) == "-":
            _add(_in_memory("stdin", sys.stdin.buffer), contents, stack)
        elif path.is_dir():
            for member in _in_folder(path, contents):
                _add(member, contents, stack, by_name=True)
        elif path.is_file():
            _add(Member(path.name, path.stat().st_size, partial(_open, path)), contents, stack)
        else:  # A pipe cannot be read twice.
            _add(_in_memory(path.name, stack.enter_context(path.open("rb"))), contents, stack)
    except OSError as error:
        hint = "Give --from a file, a folder, or - for stdin."
        raise BadInput(f"Cannot read {path}: {error.strerror}.", hint) from error
    return contents


def _open(path: Path) -> IO[bytes]:
    return path.open("rb")


def _in_memory(name: str, stream: IO[bytes]) -> Member:
    data = stream.read(TEXT_BYTES.most + 1)
    require(name, len(data), TEXT_BYTES)
    return Member(name, len(data), lambda: io.BytesIO(data))


def _add(
    member: Member, contents: Contents, stack: ExitStack, depth: int = 0, *, by_name: bool = False
) -> None:
    """With `by_name`, only a file with an archive's suffix is looked into, as a look costs a seek."""
    if by_name and not _PACKED.search(member.name):
        contents.members.append(member)
        return
    if by_name and _NOT_OPENED.search(member.name):
        return
    require(member.name, depth, WRAPPINGS)
    try:
        with member.open() as file:
            magic = file.read(tarfile.BLOCKSIZE)
        if magic.startswith((b"\x1f\x8b", b"\xfd7zXZ")):
            inner = partial(_decompress, member, stack, gzip.open if magic[0] == 0x1F else lzma.open)
            _add(Member(member.name, member.size, inner), contents, stack, depth + 1)
        elif magic.startswith(b"PK\x03\x04") or magic[257:262] == b"ustar":
            lister = _in_tar if magic[257:262] == b"ustar" else _in_zip
            for each in lister(member.name, stack.enter_context(member.open()), contents):
                _add(each, contents, stack, depth + 1, by_name=True)
        else:
            contents.members.append(member)
    except DAMAGE as error:
        contents.damaged[member.name] = cause(error)


def _decompress(member: Member, stack: ExitStack, opener: Callable[[IO[bytes]], object]) -> IO[bytes]:
    return cast(IO[bytes], opener(stack.enter_context(member.open())))


def _inside(root: str, written: str) -> str | None:
    """None for a path that leaves the root, and for what macOS adds to an archive."""
    path = PurePosixPath(written.replace("\\", "/"))
    stray = path.is_absolute() or ".." in path.parts or path.name.startswith("._")
    return None if stray else f"{root}/{path}"


def _in_folder(root: Path, contents: Contents) -> Iterator[Member]:
    top = root.resolve().name

    def named(path: str | Path) -> str:
        return PurePosixPath(top, Path(path).relative_to(root)).as_posix()

    def unreadable(error: OSError) -> None:
        contents.damaged[named(error.filename)] = cause(error)

    for folder, folders, names in os.walk(root, onerror=unreadable):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        for path in (Path(folder, name) for name in sorted(names) if not name.startswith(".")):
            status = path.lstat()
            contents.count(top, status.st_size)
            if stat.S_ISREG(status.st_mode):
                yield Member(named(path), status.st_size, partial(_open, path))


def _in_zip(root: str, file: IO[bytes], contents: Contents) -> Iterator[Member]:
    archive = zipfile.ZipFile(file)
    for entry in archive.infolist():
        contents.count(root, entry.file_size)
        is_file = not entry.is_dir() and not stat.S_ISLNK(entry.external_attr >> 16)
        if is_file and (name := _inside(root, entry.filename)):
            yield Member(name, entry.file_size, partial(archive.open, entry))


def _in_tar(root: str, file: IO[bytes], contents: Contents) -> Iterator[Member]:
    archive = tarfile.TarFile(fileobj=file)
    for entry in archive:
        contents.count(root, entry.size)
        if entry.isreg() and (name := _inside(root, entry.name)):
            yield Member(name, entry.size, cast(Callable[[], IO[bytes]], partial(archive.extractfile, entry)))
    # tarfile takes a bad header for the end, and then has read one block past the last member.
    ended = file.tell() == archive.offset + tarfile.BLOCKSIZE
    # Only zeros may follow. Reading them is also what makes gzip compare its checksum.
    if not ended or file.read(_CHUNK).strip(b"\0"):
        raise EOFError
