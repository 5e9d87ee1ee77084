"""Reports what a dump lacks, with the kubectl commands whose output a further --from can read."""

from collections.abc import Iterable, Mapping, Sequence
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
    "forbidden": "the user who collected the files was forbidden to read",
    "failed": "the tool that collected the files failed to read",
}


@dataclass(frozen=True)
class _Missing:
    """One category of evidence that the dump lacks."""

    check: str
    description: str
    """What is missing, as the object of a sentence."""
    commands: list[str]


def missing_from_dump_entries(
    file_problems: Sequence[Obj], missed: Mapping[Query, Unavailable]
) -> list[NotCheckedEntry]:
    """`file_problems` has a `reason` and a `remedy` for each file that could not be read in full."""
    entries = _file_entries(file_problems)
    for why in sorted({failure.why for failure in missed.values()}):
        queries = sorted((query for query, failure in missed.items() if failure.why == why), key=repr)
        categories = (_objects(queries), _configmaps(queries), _logs(queries))
        entries += [_entry(missing, why) for missing in categories if missing.commands]
        entries += _probe_entries(queries)
    return entries


def _file_entries(problems: Sequence[Obj]) -> list[NotCheckedEntry]:
    entries = [
        NotCheckedEntry(check="files", reason=problem["reason"], remedy=problem["remedy"])
        for problem in problems[:_MAX_FILE_PROBLEMS]
    ]
    if other_reasons := [problem["reason"] for problem in problems[_MAX_FILE_PROBLEMS:]]:
        remedy = "Ask for new copies of these files." if len(other_reasons) > 1 else problems[-1]["remedy"]
        entries.append(NotCheckedEntry(check="files", reason=listing(other_reasons), remedy=remedy))
    return entries


def _entry(missing: _Missing, why: str) -> NotCheckedEntry:
    commands = list(dict.fromkeys(missing.commands))[:_MAX_COMMANDS]
    run, new_file = (
        ("these commands", "each new file") if len(commands) > 1 else ("this command", "the new file")
    )
    return NotCheckedEntry(
        check=missing.check,
        reason=f"{_COLLECTION_FAILURES.get(why, 'the files do not contain')} {missing.description}",
        remedy=f"Run {run}, then run scheddoctor again with an extra --from for {new_file}.",
        commands=commands,
    )


def _list_names(names: Iterable[str]) -> str:
    return listing(dict.fromkeys(names), most=9)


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
        description=f"a complete list of {_list_names(kind.plural for kind in sorted_kinds)}",
        commands=[collect_kinds(sorted_kinds)] if kinds else [],
    )


def _configmaps(queries: list[Query]) -> _Missing:
    """Asks only for the ConfigMaps that are needed, because the others may hold private data."""
    gets = [query for query in queries if isinstance(query, Get) and query.kind.name == "ConfigMap"]
    lists = [query for query in queries if isinstance(query, List) and query.kind.name == "ConfigMap"]
    names = [f"ConfigMap {query.namespace}/{query.name}" for query in gets]
    names += [f"the ConfigMaps with {query.fields}" if query.fields else "all ConfigMaps" for query in lists]
    commands = [*map(collect_object, gets), *map(collect_by_field_selector, lists)]
    return _Missing("configmaps", _list_names(names), commands)


def _logs(queries: list[Query]) -> _Missing:
    logs = [query for query in queries if isinstance(query, Logs)]
    names = [f"{query.namespace}/{query.pod}{' (previous run)' if query.previous else ''}" for query in logs]
    noun = "logs" if len(set(names)) > 1 else "log"
    return _Missing("logs", f"the {noun} of {_list_names(names)}", [collect_logs(query) for query in logs])


def _probe_entries(queries: list[Query]) -> list[NotCheckedEntry]:
    """No command can save the answer to any other query in a file."""
    if all(isinstance(query, Get | List | Logs | Review) for query in queries):
        return []
    reason = "files cannot show whether a scheduler's extenders respond"
    remedy = "Run scheddoctor against the live cluster, without --from."
    return [NotCheckedEntry(check="probes", reason=reason, remedy=remedy)]
