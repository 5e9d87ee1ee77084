"""Objects that are judged together, as if they were one cluster's, and where each came from."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from scheddoctor.evidence.queries import Get, List, NodeFile, Query, Server, StaticManifests, Unavailable
from scheddoctor.kube.objects import KINDS, Obj, Ref
from scheddoctor.parsing.documents import Document
from scheddoctor.parsing.text import Location
from scheddoctor.sources.manifests.host import read_node_file
from scheddoctor.sources.snapshot import Snapshot

_NO_CLOCK = "1970-01-01T00:00:00+00:00"


@dataclass(frozen=True)
class Entry:
    obj: Obj
    origin: Location | None = None
    """None for an object that is only assumed."""
    document: Document | None = None
    """None for a stand-in: an object that is in no file, built around what is."""
    words: Mapping[int, Location] = field(default_factory=dict)
    """Where a stand-in's flags were written, by their index in its command."""

    @property
    def ref(self) -> Ref:
        return Ref.of(self.obj)


@dataclass(frozen=True)
class Unit:
    entries: Mapping[Ref, Entry]
    form: Literal["manifests", "config", "server"] = "manifests"
    """`config` is a config or Policy file alone, and `server` the settings of k3s or RKE2."""
    minor: int | None = None
    """The release that a stand-in was given."""
    texts: Mapping[str, Document] = field(default_factory=dict)
    """The files that a stand-in reads, by their path on its node."""
    generated: tuple[str, ...] = ()
    """The node's files that appear only once its server has started."""
    static_manifests: list[Obj] = field(default_factory=list)

    def shown_as(self, ref: Ref) -> Ref:
        """A stand-in is reported as a scheduler with no object."""
        return ref if self.form == "manifests" else Ref("Scheduler", "", ref.name)


class FileSnapshot(Snapshot):
    """Files show what exists, never what does not: all else is "not collected"."""

    def __init__(self, unit: Unit, host_root: Path | None, places: Iterable[List], empty: List) -> None:
        """`places` are the lists in which schedulers are looked for, and `empty` that of waiting pods."""
        outcomes: dict[Query, Any] = {
            Server(): {"version": "", "time": _NO_CLOCK, "files": True},
            StaticManifests(): unit.static_manifests,
            empty: [],
        }
        outcomes |= {Get(KINDS[r.kind], r.namespace, r.name): entry.obj for r, entry in unit.entries.items()}
        for place in places:  # Their selectors only spare a cluster work, so all objects of the kind answer.
            outcomes[place] = [
                entry.obj for ref, entry in unit.entries.items() if ref.kind == place.kind.name
            ]
        super().__init__(outcomes)
        self._unit = unit
        self._host_root = host_root

    def answer(self, query: Query) -> Any:
        if isinstance(query, Get) and query not in self._outcomes:
            raise Unavailable("not-collected")
        if not isinstance(query, NodeFile):
            return super().answer(query)
        if document := self._unit.texts.get(query.path):
            return {"local": document.file, "directory": False, "text": own_text(document)}
        if self._host_root is None or query.path in self._unit.generated:
            raise Unavailable("not-collected")
        return read_node_file(self._host_root, query)


def own_text(document: Document) -> str:
    """The document without its neighbours in the file, on the same lines."""
    start, end = document.node.start_mark, document.node.end_mark
    lines = document.text.split("\n")[start.line : end.line + bool(end.column)]
    return "\n" * start.line + "\n".join(lines) + "\n"
