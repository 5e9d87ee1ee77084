"""Reads a node's files, from `/` or from a copy or mount of it."""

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
_MOST_LINKS = 40
_LARGEST = 1 << 20


def holds_credentials(name: str) -> bool:
    return bool(_CREDENTIAL_NAME.fullmatch(name))


def read_node_file(root: Path, query: NodeFile) -> Obj | None:
    try:
        path = _resolve(root, query.path)
        if not path.exists():
            return None
        names = (path.name, PurePosixPath(query.path).name)
        wanted = query.content and not any(map(holds_credentials, names))
        return {"local": str(path), "directory": path.is_dir(), "text": _text(path) if wanted else None}
    except OSError as error:
        raise Unavailable("forbidden", str(error.strerror)) from error


def _text(path: Path) -> str | None:
    if not path.is_file() or path.stat().st_size > _LARGEST:
        return None
    try:
        text = decode(str(path), path.read_bytes())
    except BadInput:
        return None
    # One under an unusual name is known only once it is open. It goes no further.
    return None if _CREDENTIAL_TEXT.search(text) else text


def _resolve(root: Path, path: str) -> Path:
    """Follows links as the node would: an absolute one starts again at `root`, and `..` stops there."""
    todo, links = list(PurePosixPath(path).parts), 0
    done: list[str] = []
    while todo:
        part = todo.pop(0)
        if part.startswith("/") or part == "..":
            done = done[:-1] if part == ".." else []
        elif (step := root.joinpath(*done, part)).is_symlink():
            if (links := links + 1) > _MOST_LINKS:
                raise Unavailable("failed", "its links form a loop")
            todo[:0] = step.readlink().parts
        else:
            done.append(part)
    return root.joinpath(*done)
