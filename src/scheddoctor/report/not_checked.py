"""The report's list of what was not checked, each with what would allow it."""

from collections.abc import Sequence

from scheddoctor.evidence.cache import QueryCache
from scheddoctor.evidence.queries import Query, Server, Unavailable
from scheddoctor.kube.objects import Obj
from scheddoctor.report.forbidden import to_ask_for
from scheddoctor.report.missing_from_dump import to_collect
from scheddoctor.text.scrub import scrub
from scheddoctor.text.wording import listing

_WHY = {
    "not-collected": ("not in the bundle", "Run against the cluster, or save a new bundle there."),
    "skipped": ("--no-probe was given", "Run without that option."),
    "rejected": ("the credentials were rejected", "Log in again, or renew them in the kubeconfig."),
    "timeout": ("time ran out", "Give a longer --timeout."),
    "failed": ("the request failed", "Check the API server and the kubelet, and try again."),
}


def gaps(query_cache: QueryCache, kubectl_flags: Sequence[str], crashed: dict[str, Exception]) -> list[Obj]:
    attached, missed = query_cache.ask(Server()).get("attached"), query_cache.missed()
    if attached:
        entries = to_collect(attached["problems"], missed)
    else:
        refused = {query: missed.pop(query) for query in list(missed) if missed[query].why == "forbidden"}
        entries = [*([to_ask_for(refused, kubectl_flags)] if refused else []), *_missed(missed)]
    return [*entries, *(crash_entry(name, error) for name, error in sorted(crashed.items()))]


def _missed(missed: dict[Query, Unavailable]) -> list[Obj]:
    groups: dict[tuple[str, str], list[Query]] = {}
    for query in sorted(missed, key=repr):
        topic = "credentials" if missed[query].why == "rejected" else query.topic
        groups.setdefault((topic, missed[query].why), []).append(query)
    entries = []
    for (topic, why), queries in sorted(groups.items()):
        needs = listing(dict.fromkeys(str(query.needs) for query in queries), most=3)
        cause, remedy = _WHY[why]
        reason = f"{needs}: {missed[queries[0]].detail or cause}"
        entries.append({"check": topic, "reason": reason, "remedy": remedy})
    return entries


def crash_entry(name: str, error: Exception) -> Obj:
    reason = scrub(f"it failed with {type(error).__name__}: {error}")
    return {
        "check": name,
        "reason": reason,
        "remedy": "Report this to its authors, with a bundle from --save.",
    }
