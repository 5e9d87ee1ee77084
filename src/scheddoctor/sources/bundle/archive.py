"""Writes and reads bundles: a tar.gz of the queries, their outcomes and the report. See docs/bundles.md."""

import gzip
import io
import json
import tarfile
import zlib
from collections.abc import Callable, Mapping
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
from scheddoctor.kube.objects import KINDS, Kind, Obj
from scheddoctor.kube.rbac import Access

FORMAT = 1
_MAX_UNPACKED_BYTES = 512 << 20
# These names, and the attributes of each query class, are part of the format.
_QUERY_TYPES: dict[str, type[Query]] = {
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
_QUERY_NAMES = {query_type: name for name, query_type in _QUERY_TYPES.items()}
# JSON does not keep the types of these attributes of a query.
_ATTRIBUTE_DECODERS: dict[str, Callable[[Any], Any]] = {
    "kind": lambda kind: Kind(**kind),
    "access": lambda access: Access(**access),
    "groups": tuple,
}
_LIST_OPTIONS = ("targets", "only", "skip", "kubectl_flags")
_OPTION_TYPES: dict[str, Any] = {
    **dict.fromkeys(("namespace", "target", "selector", "cluster_name", "context"), str | None),
    **dict.fromkeys(_LIST_OPTIONS, list),
    "home_namespace": str,
    "pending_for": int | float,
}
_ASK_AGAIN = "Get a new copy, or create a new bundle with `scheddoctor diagnose --save FILE`."


@dataclass(frozen=True)
class Bundle:
    outcomes: Mapping[Query, Any]
    """The answer to each query, or the `Unavailable` that it raised."""
    options: Obj
    """The options of the saved run, so that a replay gives the same report."""
    report: Obj
    fields: frozenset[Field] = frozenset()
    """The fields that redaction kept because a check declared them."""


def pack(bundle: Bundle) -> bytes:
    members = {
        "manifest.json": {
            "format": FORMAT,
            "tool": __version__,
            "options": bundle.options,
            "removed": REMOVED,
            "fields": [asdict(field) for field in sorted(bundle.fields, key=str)],
        },
        "evidence.json": [_encode_outcome(query, outcome) for query, outcome in bundle.outcomes.items()],
        "report.json": bundle.report,
    }
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w") as archive:
        for name, content in members.items():
            data = _to_json(content).encode()
            member = tarfile.TarInfo(name)
            member.size, member.mode = len(data), 0o600
            archive.addfile(member, io.BytesIO(data))
    return gzip.compress(buffer.getvalue(), compresslevel=6, mtime=0)


def _to_json(content: object) -> str:
    """Writes the evidence with one query on each line, because indenting it would be many times slower."""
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
    """Reads a bundle from a tar or a tar.gz. `path` names it in errors."""
    try:
        members = _read_members(data, path)
    except (tarfile.TarError, gzip.BadGzipFile, zlib.error, EOFError) as error:
        raise BadInput(f"{path} is damaged, cut short, or not a bundle.", _ASK_AGAIN) from error
    if not {"manifest.json", "evidence.json"} <= members.keys():
        raise BadInput(f"{path} is an archive, but not a scheddoctor bundle.", _ASK_AGAIN)
    try:
        return _decode_bundle(members, path)
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise BadInput(f"{path} is a damaged bundle: its contents are not valid.", _ASK_AGAIN) from error


def _decode_bundle(members: dict[str, bytes], path: str) -> Bundle:
    manifest = json.loads(members["manifest.json"])
    if manifest["format"] > FORMAT:
        raise BadInput(
            f"{path} has bundle format {manifest['format']}, but this scheddoctor reads only up to {FORMAT}.",
            f"Upgrade to scheddoctor {manifest['tool']} or later.",
        )
    fields = frozenset(map(_decode_field, manifest.get("fields", ())))
    outcomes = dict(_decode_outcome(entry, fields) for entry in json.loads(members["evidence.json"]))
    datetime.fromisoformat(outcomes[Server()]["time"])  # This raises unless the bundle has a valid clock.
    options = dict(manifest["options"])
    if not all(isinstance(value, _OPTION_TYPES.get(key, object)) for key, value in options.items()):
        raise TypeError(options)
    words = (word for key in _LIST_OPTIONS for word in options.get(key, ()))
    if not all(isinstance(word, str) for word in words) or options.get("selector_kind", "Pod") not in KINDS:
        raise ValueError(options)
    return Bundle(outcomes, options, json.loads(members.get("report.json", b"{}")), fields)


def _read_members(data: bytes, path: str) -> dict[str, bytes]:
    """Returns the content of each file in the archive, by its name without any folder."""
    if data.startswith(b"\x1f\x8b"):
        # gzip verifies its checksum only when it is read to the end.
        data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(_MAX_UNPACKED_BYTES + 1)
    if len(data) > _MAX_UNPACKED_BYTES:
        raise BadInput(
            f"{path} unpacks to more than {_MAX_UNPACKED_BYTES >> 20} MiB, the limit for a bundle.",
            _ASK_AGAIN,
        )
    with tarfile.open(fileobj=io.BytesIO(data), mode="r:") as archive:
        files = ((member.name, archive.extractfile(member)) for member in archive if member.isfile())
        return {name.rpartition("/")[2]: file.read() for name, file in files if file}


def _encode_outcome(query: Query, outcome: Any) -> Obj:
    entry = {"ask": _QUERY_NAMES[type(query)], "about": asdict(query)}
    if isinstance(outcome, Unavailable):
        return entry | {"unavailable": {"why": outcome.why, "detail": outcome.detail}}
    return entry | {"answer": outcome}


def _decode_field(entry: Obj) -> Field:
    field = Field(Kind(**entry["kind"]), entry["path"])
    require_allowed(field)
    return field


def _decode_outcome(entry: Obj, kept_fields: frozenset[Field]) -> tuple[Query, Any]:
    attributes = {
        name: _ATTRIBUTE_DECODERS[name](value) if name in _ATTRIBUTE_DECODERS else value
        for name, value in entry["about"].items()
    }
    query = _QUERY_TYPES[entry["ask"]](**attributes)
    if "unavailable" in entry:
        return query, Unavailable(**entry["unavailable"])
    # Redaction walks the whole answer, so a malformed one is found here and not in a check.
    return query, redact(query, entry["answer"], kept_fields)
