"""Finds and reads the files that `lint` was given."""

import os
import re
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from scheddoctor.errors import BadInput
from scheddoctor.parsing.text import decode
from scheddoctor.sources.manifests.host import holds_credentials

STDIN = "<stdin>"
_SUFFIXES = (".yaml", ".yml", ".json", ".manifest", ".cfg", ".service")
_STATIC_FOLDER = re.compile(r"/(kubernetes/manifests|pod-manifests|kubelet\.d)$")
_NODE_FOLDERS = ("/etc/kubernetes", "/etc/kubelet.d", "/etc/rancher", "/var/lib/rancher", "/etc/systemd")
_WORTH_PARSING = re.compile(r"""(^|[{,\r-])\s*["']?kind["']?\s*:|kube-scheduler-arg""", re.MULTILINE)


@dataclass(frozen=True)
class Input:
    name: str
    text: str
    named: bool = True
    """The user named it, so it is an error if it holds no manifest."""
    static: bool = False
    """It lies in a folder from which the kubelet runs pods."""


def read_inputs(paths: Sequence[str], host_root: Path | None) -> list[Input]:
    found: dict[str, Input] = {}
    for given in dict.fromkeys(paths):
        for each in _read(given, host_root):
            found.setdefault(str(Path(each.name).absolute()), each)
    return list(found.values())


def is_on_node(paths: Sequence[str]) -> bool:
    """Whether these are the places that a node keeps such files in, so its other files are at hand."""
    return any(Path(path).resolve().is_relative_to(folder) for path in paths for folder in _NODE_FOLDERS)


def _read(given: str, host_root: Path | None) -> Iterator[Input]:
    if given == "-":
        yield Input(STDIN, decode(STDIN, sys.stdin.buffer.read()))
        return
    path = Path(given)
    try:
        if host_root and path.is_absolute() and (moved := host_root / given.lstrip("/")).exists():
            path = path if path.is_relative_to(host_root.resolve()) else moved
        if path.is_dir():
            yield from filter(None, map(_if_manifest, _walk(path)))
        elif path.exists() and holds_credentials(path.name):
            raise BadInput(f"{path}: by its name this is a kubeconfig or a key, so it was not read.")
        else:
            yield Input(str(path), decode(str(path), path.read_bytes()), static=_is_static(path.parent))
    except OSError as error:
        hint = (
            "Run as root." if isinstance(error, PermissionError) else "Give files, folders, or - for stdin."
        )
        raise BadInput(f"Cannot read {error.filename or path}: {error.strerror}.", hint) from error


def _is_static(folder: Path) -> bool:
    return bool(_STATIC_FOLDER.search(folder.resolve().as_posix()))


def _walk(root: Path) -> Iterator[Path]:
    def fail(error: OSError) -> None:
        raise error

    for folder, folders, names in os.walk(root, onerror=fail):
        # The kubelet reads every file whose name has no leading dot, and enters no folder.
        static = _is_static(Path(folder))
        folders[:] = [] if static else sorted(name for name in folders if not name.startswith("."))
        for name in sorted(names):
            path, wanted = Path(folder, name), static or name.endswith(_SUFFIXES)
            if wanted and not name.startswith(".") and not holds_credentials(name) and path.is_file():
                yield path


def _if_manifest(path: Path) -> Input | None:
    raw = path.read_bytes()
    # In any encoding: a manifest that cannot be decoded must be refused, not passed over.
    if not _WORTH_PARSING.search(raw.replace(b"\0", b"").decode("ascii", "ignore")):
        return None
    return Input(str(path), decode(str(path), raw), named=False, static=_is_static(path.parent))
