"""Reports the queries to a cluster or a bundle that got no answer, other than the forbidden ones."""

from collections import defaultdict
from collections.abc import Mapping

from scheddoctor.evidence.queries import Query, Unavailable
from scheddoctor.report.types import NotCheckedEntry
from scheddoctor.text.wording import listing

_CAUSE_AND_REMEDY = {
    "not-collected": ("not in the bundle", "Run against the cluster, or save a new bundle there."),
    "skipped": ("--no-probe was given", "Run without that option."),
    "rejected": ("the credentials were rejected", "Log in again, or renew them in the kubeconfig."),
    "timeout": ("time ran out", "Give a longer --timeout."),
    "failed": ("the request failed", "Check the API server and the kubelet, and try again."),
}


def failed_query_entries(failures: Mapping[Query, Unavailable]) -> list[NotCheckedEntry]:
    """Returns one entry for each topic and cause. Rejected credentials are one entry for all topics."""
    groups: dict[tuple[str, str], list[Query]] = defaultdict(list)
    for query in sorted(failures, key=repr):
        why = failures[query].why
        topic = "credentials" if why == "rejected" else query.topic
        groups[topic, why].append(query)
    return [_entry(topic, queries, failures[queries[0]]) for (topic, _), queries in sorted(groups.items())]


def _entry(topic: str, queries: list[Query], failure: Unavailable) -> NotCheckedEntry:
    requests = listing(dict.fromkeys(str(query.needs) for query in queries), most=3)
    cause, remedy = _CAUSE_AND_REMEDY[failure.why]
    return NotCheckedEntry(check=topic, reason=f"{requests}: {failure.detail or cause}", remedy=remedy)
