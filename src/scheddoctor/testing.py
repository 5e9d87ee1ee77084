"""Runs checks on saved evidence, for their tests."""

from pathlib import Path
from typing import cast

from scheddoctor.engine.catalog import Catalog
from scheddoctor.engine.diagnosis import Request, diagnose
from scheddoctor.engine.saved_evidence import open_files
from scheddoctor.findings.check import Check
from scheddoctor.kube.objects import Obj

__all__ = ["run"]


def run(path: str | Path, *checks: Check) -> Obj:
    """Returns the report, as `-o json` prints it, that these checks alone give.

    `path` is anything that `diagnose --from` takes, such as a bundle or the output of `kubectl get -o yaml`.
    """
    catalog = Catalog(list(checks))
    query_cache, saved_request = open_files([Path(path)], catalog.fields)
    return cast(Obj, dict(diagnose(query_cache, catalog, Request(saved_request.scope))))
