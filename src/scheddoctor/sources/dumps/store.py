"""What the attached files hold, and which lists among that are whole."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import astuple, dataclass, field
from datetime import UTC, datetime
from typing import Any

from scheddoctor.evidence.queries import Field, Logs, Unavailable
from scheddoctor.evidence.redact import redact_object
from scheddoctor.kube.objects import KINDS, Kind, Obj, Ref, dig, parse_time
from scheddoctor.parsing.errors import CutShort
from scheddoctor.parsing.text import Malformed
from scheddoctor.parsing.values import without_nulls
from scheddoctor.sources.dumps.archives import DAMAGE, cause
from scheddoctor.sources.dumps.batches import Batch, Place, gone
from scheddoctor.sources.dumps.text import Excerpt
from scheddoctor.sources.dumps.validation import is_sound
from scheddoctor.text.scrub import scrub

NO_CLOCK = datetime.fromtimestamp(0, UTC)
_NO_REAL_TIME = datetime(3000, 1, 1, tzinfo=UTC)
# Times of things that have happened. A deletionTimestamp lies ahead.
_PAST = re.compile(
    r"(creation|first|last)Timestamp|(started|finished)At|time"
    r"|(start|event|renew|acquire|lastObserved|lastTransition|lastHeartbeat|lastUpdate)Time"
)
_USERS_OWN = ("labels", "annotations", "data", "fieldsV1", "template", "containers")
_OLD_LOCK = re.compile(r'"renewTime": ?"([^"]+)"')
_CLUSTER_WIDE = re.compile(
    r"Node|Namespace|Cluster\w+|\w+(Class|Configuration)|PersistentVolume|CSI(Node|Driver)|VolumeAttachment"
)


@dataclass
class Store:
    extra_fields: frozenset[Field] = frozenset()
    """The fields that checks declare, which redaction must keep."""
    objects: dict[tuple[str, str], dict[tuple[str, str], Obj]] = field(default_factory=dict)
    """By group and kind, then by namespace and name."""
    whole: set[tuple[str, ...]] = field(default_factory=set)
    """Where absence is proven: a resource, then perhaps a namespace, then perhaps a name."""
    spoilt: set[tuple[str, str]] = field(default_factory=set)
    """The kind and namespace of each object that was left out, so that its list is not whole after all."""
    forbidden: set[tuple[str, str]] = field(default_factory=set)
    logs: dict[Logs, Excerpt | Unavailable] = field(default_factory=dict)
    unplaced: dict[str, Excerpt] = field(default_factory=dict)
    """Logs that do not say whose they are, by file."""
    bundles: dict[str, bytes] = field(default_factory=dict)
    problems: list[Obj] = field(default_factory=list)
    version: str = ""
    clock: datetime = NO_CLOCK
    files: set[str] = field(default_factory=set)
    """Those that `problems` name."""
    apis: dict[str, str] = field(default_factory=dict)
    """The version of each API group that an object is of."""
    batches: list[Batch] = field(default_factory=list)
    _batch: Batch = field(default_factory=Batch)
    _revisions: dict[tuple[str, str], dict[Place, int]] = field(default_factory=dict)

    def of(self, kind: Kind) -> dict[tuple[str, str], Obj]:
        return self.objects.get((kind.api_version.rpartition("/")[0], kind.name), {})

    def scheduler_containers(self, namespace: str, pod: str) -> list[str]:
        """Redaction leaves `argv` only on containers that may be schedulers."""
        containers = dig(self.of(KINDS["Pod"]).get((namespace, pod)), "spec", "containers", default=[])
        return [container["name"] for container in containers if "argv" in container]

    def note(self, name: str, reason: str, remedy: str) -> None:
        problem = {"reason": scrub(f"{name} {reason}"), "remedy": remedy}
        self.problems += [] if problem in self.problems[-1:] else [problem]
        self.files.add(scrub(name))

    def damaged(self, name: str, reason: str) -> None:
        self.note(name, f"is {reason}", "Ask for it again.")

    @contextmanager
    def reading(self, name: str) -> Iterator[None]:
        """Damage costs the rest of this member, and nothing else."""
        try:
            yield
        except DAMAGE as error:
            if isinstance(error, Malformed) and not isinstance(error, CutShort):
                self.note(f"{error.where}:", error.cause, error.hint or "Repair that line, or ask again.")
            else:
                self.damaged(name, cause(error))

    @contextmanager
    def batch(self) -> Iterator[None]:
        """For what was collected at one time."""
        whole, logs, batch = self.whole, self.logs, Batch()
        self.whole, self.logs, self._batch = batch.whole, {}, batch
        yield
        kept, own = self._revisions.get(("", "Pod"), {}), batch.revisions.get("Pod", {})
        for query, log in self.logs.items():
            pod = query.namespace, query.pod
            if query not in logs or own.get(pod, 0) >= kept.get(pod, 0):
                logs[query] = log
        whole |= batch.whole
        self.whole, self.logs = whole, logs
        self.batches += [batch] if batch.whole or batch.renewals else []

    def drop_what_is_gone(self) -> None:
        for kind in KINDS.values():
            revisions = self._revisions.get((kind.api_version.rpartition("/")[0], kind.name), {})
            spoilt = {namespace for name, namespace in self.spoilt if name == kind.name}
            for place in gone(self.batches, kind, revisions):
                if place[0] not in spoilt:
                    self.of(kind).pop(place, None)

    def saw(self, times: Iterable[object]) -> None:
        self.clock = max(
            [self.clock, *(time for time in map(parse_time, times) if time and time < _NO_REAL_TIME)]
        )

    def add(self, name: str, document: Any, kind: Kind | None = None) -> set[str]:
        """An object or a list of them. Gives their namespaces. `kind` is known from a member's path."""
        header = {"kind": kind.name, "apiVersion": kind.api_version} if kind else {}
        items = document if isinstance(document, list) else [document]
        if isinstance(document, dict) and "items" in document:
            # kubectl's YAML has the kind after the items, so one that was cut short still parses.
            if not str(document.get("kind", "")).endswith("List") and (
                not kind or "metadata" not in document
            ):
                raise EOFError
            typed = {"kind": str(document.get("kind")).removesuffix("List")}
            header, items = (
                header or typed | {"apiVersion": document.get("apiVersion", "")},
                document["items"] or [],
            )
            if revision := _revision(document):
                listed_at = self._batch.listed_at
                listed_at[header["kind"]] = min(revision, listed_at.get(header["kind"], revision))
        if not isinstance(items, list) or (kind and not all(isinstance(item, dict) for item in items)):
            raise ValueError(name)
        return {self._add(name, header | item) for item in items if isinstance(item, dict)} - {""}

    def _add(self, name: str, obj: Obj) -> str:
        kind, group = str(obj.get("kind")), str(obj.get("apiVersion")).rpartition("/")[0]
        known = KINDS[kind] if kind in KINDS and KINDS[kind].api_version.rpartition("/")[0] == group else None
        if kind == "Secret" or not (known or dig(obj, "metadata", "uid")) or "apiVersion" not in obj:
            return ""
        obj, namespace = without_nulls(name, obj), str(dig(obj, "metadata", "namespace", default=""))
        try:
            if not is_sound(kind if known else "", obj):
                raise ValueError(name)
            if not any(map(obj["metadata"].get, ("uid", "resourceVersion", "creationTimestamp"))):
                self.note(
                    name, "holds a manifest, not a cluster's state", "Check it with `scheddoctor lint`."
                )
            elif known and not _CLUSTER_WIDE.fullmatch(kind) and not namespace:
                raise ValueError(name)
            else:
                self.keep(group, kind, obj, _revision(obj))
                self.apis |= {group: str(obj["apiVersion"]).rpartition("/")[2]} if group else {}
                self._read_clock(obj if known else {})
        except ValueError:
            self.damaged(name, f"damaged: a {kind if known else 'resource'} in it is not valid")
            self.spoilt.add((kind, namespace))
        return namespace

    def _read_clock(self, obj: Obj) -> None:
        self.saw(_times(obj))
        lock = dig(obj, "metadata", "annotations", "control-plane.alpha.kubernetes.io/leader", default="")
        if renewed := parse_time(dig(obj, "spec", "renewTime") or dig(_OLD_LOCK.findall(lock), 0)):
            self._batch.renewals[astuple(Ref.of(obj))] = min(max(renewed, NO_CLOCK), _NO_REAL_TIME)
            self.saw([renewed])

    def keep(self, group: str, kind: str, obj: Obj, revision: int) -> None:
        """Of two copies of an object, the one with the later revision."""
        key = (obj["metadata"].get("namespace") or "", obj["metadata"]["name"])
        self._batch.revisions.setdefault(kind, {})[key] = revision
        revisions = self._revisions.setdefault((group, kind), {})
        if revisions.get(key, revision) > revision:
            return
        revisions[key] = revision
        # Redaction makes an object small. Scrubbing long texts waits until they are asked for.
        if kind in KINDS and kind not in ("ConfigMap", "Event"):
            try:
                obj = redact_object(KINDS[kind], obj, self.extra_fields)
            except (TypeError, AttributeError, LookupError) as error:
                raise ValueError(key) from error
        self.objects.setdefault((group, kind), {})[key] = obj


def _revision(obj: Obj) -> int:
    written = str(dig(obj, "metadata", "resourceVersion"))
    return int(written) if written.isdecimal() and len(written) < 30 else 0


def _times(value: Any) -> Iterator[str]:
    pairs = value.items() if isinstance(value, dict) else (("", item) for item in value)
    for key, item in pairs:
        if isinstance(item, dict | list) and key not in _USERS_OWN:
            yield from _times(item)
        elif isinstance(item, str) and _PAST.fullmatch(key):
            yield item
