"""Opens the source of evidence: a bundle, a dump, the demo, or a live cluster."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import click

from scheddoctor.connection import ConnectOptions, connect
from scheddoctor.engine.diagnosis import Request
from scheddoctor.engine.saved_evidence import open_files
from scheddoctor.errors import BadInput, CannotDiagnose
from scheddoctor.evidence.cache import QueryCache
from scheddoctor.evidence.queries import Field, List, Query, Server, Unavailable
from scheddoctor.model.pending import UNBOUND, Scope
from scheddoctor.sources.live.source import LiveSource

DEMO = Path(__file__).parent.parent / "demo.tar.gz"


@dataclass(frozen=True)
class SourceOptions:
    """The options that choose the evidence, other than kubectl's connection flags."""

    sources: tuple[Path, ...]
    demo: bool
    no_probe: bool
    timeout: float

    @property
    def files(self) -> tuple[Path, ...]:
        """The files to read. There are none for a live cluster."""
        return (DEMO,) if self.demo else self.sources

    def validate(self) -> None:
        if self.demo and self.sources:
            raise BadInput("--demo and --from each name a bundle.", "Give one of them.")


def read_deadline(timeout: float) -> float:
    """Returns when reading must end. It counts from the start of the process, and leaves time to report."""
    started: float = click.get_current_context().obj or time.monotonic()
    time_to_report_and_save = min(timeout / 20, 3)
    return started + timeout - time_to_report_and_save


def open_source(
    source: SourceOptions,
    connect_options: ConnectOptions,
    deadline: float,
    fields: frozenset[Field],
    progress: Callable[[str], None],
) -> tuple[QueryCache, Request]:
    """Returns the evidence and its default options: those saved in a bundle, or the context's namespace."""
    probes = not source.no_probe
    if source.files:
        progress("Reading")
        return open_files(source.files, fields, probes=probes)
    # The progress line comes after this, because a credential plugin may need the terminal.
    connection = connect(connect_options, timeout=deadline - time.monotonic())
    progress("Connecting")
    query_cache = QueryCache(LiveSource(connection, deadline, probes=probes), deadline, fields)
    _require_answering_server(query_cache, connection.server)
    return query_cache, Request(Scope(home_namespace=connection.namespace))


def _require_answering_server(query_cache: QueryCache, server: str) -> None:
    try:
        query_cache.ask(Server())
    except Unavailable as failure:
        if failure.why == "timeout":
            message = f"{server} did not answer within --timeout."
        else:
            message = f"{server} is not answering properly: {failure.detail}."
        raise CannotDiagnose(message, "Check the address, and the API server's health.") from failure


def is_inconclusive(query_cache: QueryCache) -> bool:
    """Returns True if finding nothing proves nothing: time or the credentials ran out, or no pod was read."""
    return any(
        failure.why in ("timeout", "rejected") or _is_sample_of_pending_pods(query)
        for query, failure in query_cache.missed().items()
    )


def _is_sample_of_pending_pods(query: Query) -> bool:
    """A dump fails to answer this query only if it holds no pod at all."""
    return isinstance(query, List) and query.fields == UNBOUND and bool(query.limit)
