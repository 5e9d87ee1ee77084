"""Reports all forbidden queries as one entry, with the RBAC roles to ask an administrator for."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from scheddoctor.evidence.queries import Logs, Probe, Query, Review, Unavailable
from scheddoctor.fixes.grants import reconcile_command
from scheddoctor.fixes.kubectl import Kubectl
from scheddoctor.fixes.shell import without_user_flags
from scheddoctor.kube.objects import KINDS
from scheddoctor.kube.rbac import Access
from scheddoctor.model.cluster import BASELINE_KINDS
from scheddoctor.model.discovery import discovery_queries
from scheddoctor.model.identity import Identity
from scheddoctor.report.types import ForbiddenResource, NotCheckedEntry
from scheddoctor.text.wording import listing

_ALL_NAMESPACES = ""
_LOGS = Logs("", "", "").needs.resource
_PORT_FORWARDS = Probe("", "", 0).needs.resource
_ACCESS_REVIEWS = Review.needs.resource


def forbidden_entry(forbidden: Mapping[Query, Unavailable], kubectl_flags: Sequence[str]) -> NotCheckedEntry:
    denied = _namespaces_by_resource(forbidden)
    to_grant = dict(denied)
    remedy = "Ask an administrator to grant the missing RBAC permissions with this command."
    if any(query in forbidden for query in discovery_queries()):
        # The search for schedulers was forbidden, so the queries about them have not been made yet.
        later_resources = [*(KINDS[kind].resource for kind in BASELINE_KINDS), _LOGS, _ACCESS_REVIEWS]
        to_grant |= {resource: [_ALL_NAMESPACES] for resource in later_resources}
        remedy = (
            "Ask an administrator to run scheddoctor for you, or to grant the missing RBAC permissions with "
            "this command. It also lets you read all ConfigMaps and pod logs."
        )
    # A failure's detail is the user whom the API server named, if it named one.
    user = Identity(max(failure.detail for failure in forbidden.values()) or "USER", inferred=False)
    resources = [
        ForbiddenResource(resource=resource, namespaces=[] if _ALL_NAMESPACES in namespaces else namespaces)
        for resource, namespaces in denied.items()
    ]
    grant = reconcile_command(_accesses(to_grant), user, Kubectl(without_user_flags(kubectl_flags)))
    return NotCheckedEntry(
        check=", ".join(sorted({query.topic for query in forbidden})),
        reason=f"forbidden: {describe_forbidden(resources)}",
        remedy=remedy,
        commands=[grant.one_line],
        script=grant.laid_out(),
        forbidden=resources,
    )


def _namespaces_by_resource(queries: Iterable[Query]) -> dict[str, list[str]]:
    by_resource: dict[str, set[str]] = defaultdict(set)
    for query in queries:
        by_resource[query.needs.resource].add(query.needs.namespace)
    # One ClusterRole also covers what was forbidden in single namespaces.
    return {
        resource: [_ALL_NAMESPACES] if _ALL_NAMESPACES in namespaces else sorted(namespaces)
        for resource, namespaces in sorted(by_resource.items())
    }


def describe_forbidden(resources: Iterable[ForbiddenResource]) -> str:
    descriptions = []
    for entry in resources:
        name, namespaces = entry["resource"].partition(".")[0], entry["namespaces"]
        descriptions.append(f"{name} in {listing(namespaces, most=3)}" if namespaces else name)
    return listing(descriptions, most=12)


def _accesses(namespaces_by_resource: Mapping[str, list[str]]) -> list[Access]:
    return [
        Access(verb, resource, namespace)
        for resource, namespaces in namespaces_by_resource.items()
        for namespace in namespaces
        for verb in _verbs(resource)
    ]


def _verbs(resource: str) -> tuple[str, ...]:
    if resource == _PORT_FORWARDS:
        return ("get", "create")  # A websocket opens with a GET, and newer API servers demand both verbs.
    if resource == _ACCESS_REVIEWS:
        return ("create",)
    is_subresource = "/" in resource
    return ("get",) if is_subresource else ("get", "list")
