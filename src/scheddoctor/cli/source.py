"""Opens the source of evidence: a bundle, attached files, the demo, or the cluster."""

import time
from collections.abc import Callable
from pathlib import Path

import click

from scheddoctor.connection import ConnectOptions, connect
from scheddoctor.engine.diagnosis import Request
from scheddoctor.engine.saved_evidence import open_files
from scheddoctor.errors import BadInput, CannotDiagnose
from scheddoctor.evidence.cache import QueryCache
from scheddoctor.evidence.queries import Field, List, Server, Unavailable
from scheddoctor.model.pending import UNBOUND, Scope
from scheddoctor.sources.live.source import LiveSource

DEMO = Path(__file__).parent.parent / "demo.tar.gz"


def deadline_for(timeout: float) -> float:
    """When reading ends. It counts from the start of the process, and leaves time to report and save."""
    started: float = click.get_current_context().obj or time.monotonic()
    return started + timeout - min(timeout / 20, 3)


def source_paths(sources: tuple[Path, ...], *, demo: bool) -> tuple[Path, ...]:
    if demo and sources:
        raise BadInput("--demo and --from each name a bundle.", "Give one of them.")
    return (DEMO,) if demo else sources


def open_source(
    paths: tuple[Path, ...],
    options: ConnectOptions,
    deadline: float,
    progress: Callable[[str], None],
    *,
    probes: bool,
    fields: frozenset[Field],
) -> tuple[QueryCache, Request]:
    """Also gives what the source asks for by itself: a bundle's saved options, or the context's namespace."""
    if not paths:
        return _connect(options, deadline, progress, probes=probes, fields=fields)
    progress("Reading")
    return open_files(paths, fields, probes=probes)


def cut_short(query_cache: QueryCache) -> bool:
    """Time or the credentials ran out, or the attached files hold no pod: finding nothing is no all-clear."""
    return any(
        failure.why in ("timeout", "rejected")
        or (isinstance(asked, List) and asked.fields == UNBOUND and asked.limit)
        for asked, failure in query_cache.missed().items()
    )


def _connect(
    options: ConnectOptions,
    deadline: float,
    progress: Callable[[str], None],
    *,
    probes: bool,
    fields: frozenset[Field],
) -> tuple[QueryCache, Request]:
    # No progress line yet: a credential plugin may need the terminal.
    connection = connect(options, timeout=deadline - time.monotonic())
    progress("Connecting")
    query_cache = QueryCache(LiveSource(connection, deadline, probes=probes), deadline, fields)
    try:
        query_cache.ask(Server())
    except Unavailable as failure:
        what = (
            "did not answer within --timeout"
            if failure.why == "timeout"
            else f"is not answering properly: {failure.detail}"
        )
        raise CannotDiagnose(
            f"{connection.server} {what}.", "Check the address, and the API server's health."
        ) from failure
    return query_cache, Request(Scope(home_namespace=connection.namespace))
