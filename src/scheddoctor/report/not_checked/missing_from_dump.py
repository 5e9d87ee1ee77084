"""Reports what a dump lacks, with the kubectl commands whose output a further --from can read."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from scheddoctor.evidence.queries import Get, List, Logs, Query, Review, Unavailable
from scheddoctor.fixes.collect import collect_by_field_selector, collect_kinds, collect_logs, collect_object
from scheddoctor.kube.objects import KINDS, Obj
from scheddoctor.report.types import NotCheckedEntry
from scheddoctor.text.wording import listing

_MAX_FILE_PROBLEMS = 5
_MAX_COMMANDS = 5
_RBAC_KINDS = ("Role", "RoleBinding", "ClusterRole", "ClusterRoleBinding")
_COLLECTION_FAILURES = {
    "forbidden": "forbidden to whoever collected the files",
    "failed": "collecting failed",
}


@dataclass(frozen=True)
class _Missing:
    """One category of evidence that the dump lacks."""

    check: str
    names: list[str]
    commands: list[str]
    default_cause: str = "not in the files"
    remedy: str = "Run this, and give --from the new file too."


def missing_from_dump_entries(
    file_problems: Sequence[Obj], missed: Mapping[Query, Unavailable]
) -> list[NotCheckedEntry]:
    """`file_problems` has a `reason` and a `remedy` for each file that could not be read in full."""
    entries = _file_entries(file_problems)
    for why in sorted({failure.why for failure in missed.values()}):
        queries = sorted((query for query, failure in missed.items() if failure.why == why), key=repr)
        categories = (_objects(queries), _configmaps(queries), _logs(queries), _probes(queries))
        entries += [_entry(missing, why) for missing in categories if missing.names]
    return entries


def _file_entries(problems: Sequence[Obj]) -> list[NotCheckedEntry]:
    entries = [
        NotCheckedEntry(check="files", reason=problem["reason"], remedy=problem["remedy"])
        for problem in problems[:_MAX_FILE_PROBLEMS]
    ]
    if other_reasons := [problem["reason"] for problem in problems[_MAX_FILE_PROBLEMS:]]:
        entries.append(
            NotCheckedEntry(check="files", reason=listing(other_reasons), remedy="Ask for them again.")
        )
    return entries


def _entry(missing: _Missing, why: str) -> NotCheckedEntry:
    names = listing(dict.fromkeys(missing.names), most=9)
    return NotCheckedEntry(
        check=missing.check,
        reason=f"{names}: {_COLLECTION_FAILURES.get(why, missing.default_cause)}",
        remedy=missing.remedy,
        commands=list(dict.fromkeys(missing.commands))[:_MAX_COMMANDS],
    )


def _objects(queries: list[Query]) -> _Missing:
    """Asks for all objects of each missing kind, other than ConfigMaps."""
    kinds = {
        query.kind for query in queries if isinstance(query, Get | List) and query.kind.name != "ConfigMap"
    }
    if any(isinstance(query, Review) for query in queries):  # The RBAC objects can answer an access review.
        kinds |= {KINDS[name] for name in _RBAC_KINDS}
    sorted_kinds = sorted(kinds, key=lambda kind: kind.plural)
    return _Missing(
        "objects",
        names=[kind.plural for kind in sorted_kinds],
        commands=[collect_kinds(sorted_kinds)] if kinds else [],
        default_cause="missing from the files, or partial",
    )


def _configmaps(queries: list[Query]) -> _Missing:
    """Asks only for the ConfigMaps that are needed, because the others may hold private data."""
    gets = [query for query in queries if isinstance(query, Get) and query.kind.name == "ConfigMap"]
    lists = [query for query in queries if isinstance(query, List) and query.kind.name == "ConfigMap"]
    names = [f"{query.namespace}/{query.name}" for query in gets] + [query.fields or "all" for query in lists]
    return _Missing("configmaps", names, [*map(collect_object, gets), *map(collect_by_field_selector, lists)])


def _logs(queries: list[Query]) -> _Missing:
    logs = [query for query in queries if isinstance(query, Logs)]
    names = [f"{query.namespace}/{query.pod}{' (previous run)' if query.previous else ''}" for query in logs]
    return _Missing("logs", names, [collect_logs(query) for query in logs])


def _probes(queries: list[Query]) -> _Missing:
    """No command can save the answer to any other query in a file."""
    needs_cluster = any(not isinstance(query, Get | List | Logs | Review) for query in queries)
    names = ["calls to extenders"] if needs_cluster else []
    return _Missing("probes", names, commands=[], remedy="Run scheddoctor against the cluster.")
