"""Writes and reads bundles: a tar.gz of the questions, their outcomes and the report. See docs/bundles.md."""

import gzip
import io
import json
import tarfile
import zlib
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from scheddoctor import __version__
from scheddoctor.errors import BadInput
from scheddoctor.evidence.extra_fields import require_allowed
from scheddoctor.evidence.queries import (
    Apis,
    Configz,
    Direct,
    Field,
    Get,
    List,
    Logs,
    OwnReview,
    Probe,
    Query,
    Review,
    Server,
    Unavailable,
)
from scheddoctor.evidence.redact import REMOVED, redact
from scheddoctor.kube.objects import Kind, Obj
from scheddoctor.kube.rbac import Access

FORMAT = 1
_MAX_BYTES = 512 << 20
_QUERIES: dict[str, type[Query]] = {
    "server": Server,
    "apis": Apis,
    "get": Get,
    "list": List,
    "logs": Logs,
    "review": Review,
    "own-review": OwnReview,
    "probe": Probe,
    "configz": Configz,
    "direct": Direct,
}
_NAMES = {query: name for name, query in _QUERIES.items()}
_FIELD_DECODERS: dict[str, Any] = {
    "kind": lambda kind: Kind(**kind),
    "access": lambda access: Access(**access),
    "groups": tuple,
}
_OPTION_TYPES: dict[str, Any] = {
    **dict.fromkeys(("namespace", "target"), str | None),
    **dict.fromkeys(("only", "skip", "kubectl_flags"), list),
    "home_namespace": str,
    "pending_for": int | float,
}
_RECOLLECT = "Ask for it again: `scheddoctor diagnose --save FILE` writes one."


@dataclass(frozen=True)
class Bundle:
    outcomes: Mapping[Query, Any]
    options: Obj
    """What the saved run was asked, so that a replay gives the same report."""
    report: Obj
    fields: frozenset[Field] = frozenset()
    """The fields that its objects have kept because a check declared them."""


def pack(bundle: Bundle) -> bytes:
    members = {
        "manifest.json": {
            "format": FORMAT,
            "tool": __version__,
            "options": bundle.options,
            "removed": REMOVED,
            "fields": [asdict(field) for field in sorted(bundle.fields, key=str)],
        },
        "evidence.json": [_encode(query, outcome) for query, outcome in bundle.outcomes.items()],
        "report.json": bundle.report,
    }
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w") as archive:
        for name, content in members.items():
            data = _as_json(content).encode()
            member = tarfile.TarInfo(name)
            member.size, member.mode = len(data), 0o600
            archive.addfile(member, io.BytesIO(data))
    return gzip.compress(packed.getvalue(), compresslevel=6, mtime=0)


def _as_json(content: object) -> str:
    """The evidence has one question a line: indenting it would take many times as long."""
    if isinstance(content, list):
        return "[\n" + ",\n".join(map(json.dumps, content)) + "\n]"
    return json.dumps(content, indent=1)


def read(path: Path) -> Bundle:
    try:
        return unpack(path.read_bytes(), str(path))
    except OSError as error:
        raise BadInput(
            f"Cannot read {path}: {error.strerror}.", "Give --from a file that --save wrote."
        ) from error


def unpack(data: bytes, path: str) -> Bundle:
    try:
        members = _members(data, path)
    except (tarfile.TarError, gzip.BadGzipFile, zlib.error, EOFError) as error:
        raise BadInput(f"{path} is damaged, cut short, or not a bundle.", _RECOLLECT) from error
    if not {"manifest.json", "evidence.json"} <= members.keys():
        raise BadInput(f"{path} is an archive, but not a scheddoctor bundle.", _RECOLLECT)
    try:
        manifest = json.loads(members["manifest.json"])
        if manifest["format"] > FORMAT:
            raise BadInput(
                f"{path} has format {manifest['format']}, and this scheddoctor reads up to {FORMAT}.",
                f"Upgrade to scheddoctor {manifest['tool']} or later.",
            )
        fields = frozenset(map(_decode_field, manifest.get("fields", ())))
        outcomes = dict(_decode(entry, fields) for entry in json.loads(members["evidence.json"]))
        datetime.fromisoformat(outcomes[Server()]["time"])
        options = dict(manifest["options"])
        if not all(isinstance(value, _OPTION_TYPES.get(key, object)) for key, value in options.items()):
            raise TypeError(options)
        return Bundle(outcomes, options, json.loads(members.get("report.json", b"{}")), fields)
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise BadInput(f"{path} is damaged: its contents are not what a bundle holds.", _RECOLLECT) from error


def _members(data: bytes, path: str) -> dict[str, bytes]:
    if data.startswith(b"\x1f\x8b"):
        # Reading to the end is what makes gzip compare its checksum.
        data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(_MAX_BYTES + 1)
    if len(data) > _MAX_BYTES:
        raise BadInput(
            f"{path} unpacks to more than {_MAX_BYTES >> 20} MiB, which no bundle does.", _RECOLLECT
        )
    with tarfile.open(fileobj=io.BytesIO(data), mode="r:") as archive:
        files = ((member.name, archive.extractfile(member)) for member in archive if member.isfile())
        return {name.rpartition("/")[2]: file.read() for name, file in files if file}


def _encode(query: Query, outcome: Any) -> Obj:
    entry = {"ask": _NAMES[type(query)], "about": asdict(query)}
    if isinstance(outcome, Unavailable):
        return entry | {"unavailable": {"why": outcome.why, "detail": outcome.detail}}
    return entry | {"answer": outcome}


def _decode_field(entry: Obj) -> Field:
    field = Field(Kind(**entry["kind"]), entry["path"])
    require_allowed(field)
    return field


def _decode(entry: Obj, kept_fields: frozenset[Field]) -> tuple[Query, Any]:
    fields = {
        key: _FIELD_DECODERS.get(key, lambda same: same)(value) for key, value in entry["about"].items()
    }
    query = _QUERIES[entry["ask"]](**fields)
    if "unavailable" in entry:
        return query, Unavailable(**entry["unavailable"])
    # Redaction walks the whole answer, so a malformed one is found here and not in a check.
    return query, redact(query, entry["answer"], kept_fields)
