"""Runs checks on a saved bundle, for their tests."""

from pathlib import Path

from scheddoctor.engine.catalog import Catalog
from scheddoctor.engine.diagnosis import Request, diagnose
from scheddoctor.evidence.cache import QueryCache
from scheddoctor.findings.check import Check
from scheddoctor.kube.objects import Obj
from scheddoctor.sources.bundle import archive
from scheddoctor.sources.snapshot import Snapshot

__all__ = ["run"]


def run(path: str | Path, *checks: Check) -> Obj:
    """The report, as `-o json` prints it, that these checks alone give for the bundle."""
    saved = archive.read(Path(path))
    request = Request.from_saved(saved.options)
    return diagnose(QueryCache(Snapshot(saved.outcomes)), Catalog(list(checks)), Request(request.scope))
