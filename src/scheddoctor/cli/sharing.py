"""What `diagnose` leaves for other readers: anonymized evidence, a bundle, and the verdict in a file."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import click

from scheddoctor.cli import atomic_write
from scheddoctor.engine.bundle_pruning import prune
from scheddoctor.engine.catalog import Catalog
from scheddoctor.engine.diagnosis import Request, diagnose
from scheddoctor.errors import BadInput
from scheddoctor.evidence.cache import QueryCache
from scheddoctor.evidence.extra_fields import is_annotation
from scheddoctor.evidence.queries import Query
from scheddoctor.kube.objects import Obj, Ref
from scheddoctor.sources.bundle import archive, bundle_text
from scheddoctor.sources.snapshot import Snapshot


@dataclass(frozen=True)
class Run:
    query_cache: QueryCache
    request: Request
    report: Obj

    def evidence(self) -> dict[Query, Any]:
        schedulers = {Ref(**each["subject"]) for each in self.report["schedulers"] if each["subject"]}
        return prune(self.query_cache.outcomes(), schedulers)

    def packed(self) -> bytes:
        return archive.pack(
            archive.Bundle(self.evidence(), self.request.to_saved(), self.report, self.query_cache.fields)
        )


def anonymized(run: Run, catalog: Catalog, key_file: Path | None) -> Run:
    """Diagnosed again, so that the report is the one that its bundle gives."""
    from scheddoctor.anonymize import Key, anonymize

    key = Key.read(key_file) if key_file else Key()
    outcomes, request = anonymize(run.evidence(), run.request, key)
    # An annotation's key may be a private name. It has been replaced, so a check would not find it.
    fields = frozenset(field for field in run.query_cache.fields if not is_annotation(field))
    query_cache = QueryCache(Snapshot(outcomes), fields=fields)
    query_cache.prefetch(*outcomes)
    report = diagnose(query_cache, catalog, request)
    if key_file:
        atomic_write.write(key_file, key.dump(), "--key-file")
        click.echo(f"The real names are in {key_file}. Keep that file to yourself.", err=True)
    else:
        click.echo("The real names were not kept. --key-file FILE would keep them.", err=True)
    if _gist(report) != _gist(run.report):
        real = ", ".join(finding["id"] for finding in run.report["findings"]) or "nothing"
        click.echo(
            f"Warning: the report is not the same under these names. It really finds {real}.", err=True
        )
    return Run(query_cache, request, report)


def _gist(report: Obj) -> object:
    findings = [(f["id"], f["severity"], f["confidence"], f["affected"]["count"]) for f in report["findings"]]
    return sorted(findings), report["complete"]


def print_bundle(data: bytes) -> None:
    """Too large a bundle must not fail the Job, whose report is already in the log."""
    if len(data) <= bundle_text.MOST_BYTES:
        click.echo(bundle_text.wrap(data))
        return
    size = f"{len(data) / 1e6:.1f} MB, and a log takes {bundle_text.MOST_BYTES / 1e6:g} MB"
    click.echo(f"The bundle was left out: it is {size}. Narrow it with -n, or use --save.", err=True)


def write_verdict(path: Path, report: Obj) -> None:
    try:  # In place: the kubelet mounts this very file.
        path.write_text(f"{report['verdict']}\n", encoding="utf-8")
    except OSError as error:
        raise BadInput(
            f"Cannot write {path}: {error.strerror}.", "Give --verdict-file another path."
        ) from error


def refuse_overlap(sources: tuple[Path, ...], outputs: dict[str, Path | None]) -> None:
    taken = dict.fromkeys((source.resolve() for source in sources), "is being read")
    for option, path in outputs.items():
        if path and path.resolve() in taken:
            problem = f"{option} would overwrite {path}, which {taken[path.resolve()]}."
            raise BadInput(problem, f"Give {option} another path.")
        taken |= {path.resolve(): f"{option} writes"} if path else {}
