"""Reports the queries to a cluster or a bundle that got no answer, other than the forbidden ones."""

from collections import defaultdict
from collections.abc import Mapping

from scheddoctor.evidence.queries import Logs, Probe, Query, Review, Unavailable
from scheddoctor.report.types import NotCheckedEntry
from scheddoctor.text.wording import listing

_CAUSE_AND_REMEDY = {
    "not-collected": (
        "the bundle does not contain this data",
        "Run scheddoctor against the live cluster, or save a new bundle there.",
    ),
    "skipped": ("--no-probe was given", "Run scheddoctor again without that flag."),
    "rejected": (
        "the API server rejected your credentials",
        "Log in again, or renew the credentials in your kubeconfig.",
    ),
    "timeout": ("the request timed out", "Run scheddoctor again with a longer --timeout."),
    "failed": (
        "the request failed",
        "Check that the API server and the kubelets are healthy, then run scheddoctor again.",
    ),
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
    requests = listing(dict.fromkeys(map(_describe_request, queries)), most=3)
    cause, remedy = _CAUSE_AND_REMEDY[failure.why]
    outcome = "did not" if failure.why == "skipped" else "could not"
    reason = f"{outcome} {requests}: {failure.detail or cause}"
    return NotCheckedEntry(check=topic, reason=reason, remedy=remedy)


def _describe_request(query: Query) -> str:
    """Returns a phrase that starts with a verb. RBAC's own words would be obscure for these three."""
    match query:
        case Probe():
            return f"port-forward to pods in {query.namespace}"
        case Logs():
            return f"read pod logs in {query.namespace}"
        case Review():
            return "check RBAC permissions with a SubjectAccessReview"
    return str(query.needs)
