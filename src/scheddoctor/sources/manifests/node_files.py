"""Reads a node's files, from `/` or from a copy or mount of it. Credentials are never returned."""

import re
from pathlib import Path, PurePosixPath

from scheddoctor.errors import BadInput
from scheddoctor.evidence.queries import NodeFile, Unavailable
from scheddoctor.kube.objects import Obj
from scheddoctor.parsing.text import decode

_CREDENTIAL_NAME = re.compile(
    r"(.*[.-])?kubeconfig(\.ya?ml)?|(admin|super-admin|scheduler|kubelet|controller-manager)\.conf"
    r"|(k3s|rke2)\.yaml|.*\.(key|pem|crt)"
)
_CREDENTIAL_TEXT = re.compile(r"""^\s*"?kind"?: *"?Config\b|PRIVATE KEY-----""", re.MULTILINE)
_MAX_SYMLINKS = 40
_MAX_FILE_BYTES = 1 << 20


def is_credential_name(file_name: str) -> bool:
    """Whether this is a usual name for a kubeconfig, a key or a certificate."""
    return bool(_CREDENTIAL_NAME.fullmatch(file_name))


def read_node_file(root: Path, query: NodeFile) -> Obj | None:
    """Answers the query from the node's file system at `root`. Returns None if the file does not exist."""
    try:
        path = _resolve(root, query.path)
        if not path.exists():
            return None
        is_credential = is_credential_name(path.name) or is_credential_name(PurePosixPath(query.path).name)
        text = _read_text(path) if query.content and not is_credential else None
        return {"local": str(path), "directory": path.is_dir(), "text": text}
    except OSError as error:
        raise Unavailable("forbidden", str(error.strerror)) from error


def _read_text(path: Path) -> str | None:
    """Returns the text of a small regular file, or None for anything else."""
    if not path.is_file() or path.stat().st_size > _MAX_FILE_BYTES:
        return None
    try:
        text = decode(str(path), path.read_bytes())
    except BadInput:
        return None
    # A credential with an unusual name can be recognised only by its content.
    return None if _CREDENTIAL_TEXT.search(text) else text


def _resolve(root: Path, path: str) -> Path:
    """Follows symlinks as the node would: an absolute link starts again at `root`, and `..` stops there."""
    remaining = list(PurePosixPath(path).parts)
    resolved: list[str] = []
    symlinks_followed = 0
    while remaining:
        part = remaining.pop(0)
        if part.startswith("/"):
            resolved = []
        elif part == "..":
            resolved = resolved[:-1]
        elif (candidate := root.joinpath(*resolved, part)).is_symlink():
            symlinks_followed += 1
            if symlinks_followed > _MAX_SYMLINKS:
                raise Unavailable("failed", "its symbolic links form a loop")
            remaining = [*candidate.readlink().parts, *remaining]
        else:
            resolved.append(part)
    return root.joinpath(*resolved)
