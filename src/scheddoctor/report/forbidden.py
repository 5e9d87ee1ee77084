"""What was forbidden, as one entry with the roles to ask an administrator for."""

from collections.abc import Sequence

from scheddoctor.evidence.queries import Logs, Probe, Query, Review, Unavailable
from scheddoctor.fixes.grants import roles_for
from scheddoctor.fixes.shell import as_oneself, join
from scheddoctor.kube.objects import KINDS, Obj
from scheddoctor.kube.rbac import Access
from scheddoctor.model.cluster import BASELINE_KINDS
from scheddoctor.model.discovery import usual_places
from scheddoctor.model.identity import Identity
from scheddoctor.text.wording import listing


def to_ask_for(refused: dict[Query, Unavailable], kubectl_flags: Sequence[str]) -> Obj:
    places: dict[str, set[str]] = {}
    for query in refused:
        places.setdefault(query.needs.resource, set()).add(query.needs.namespace)
    # One role for everywhere covers what was refused in each namespace.
    places = {resource: {""} if "" in where else where for resource, where in sorted(places.items())}
    what = [
        resource.partition(".")[0] + ("" if "" in where else f" in {listing(sorted(where), most=3)}")
        for resource, where in places.items()
    ]
    remedy = "Ask an administrator for these rights."
    if any(place in refused for place in usual_places()):
        remedy = (
            "Ask an administrator to run this, or for these rights, which include all ConfigMaps and logs."
        )
        # With the schedulers out of view, the questions about them have not come up yet.
        later = [*(KINDS[kind].resource for kind in BASELINE_KINDS), Logs("", "", "").needs.resource]
        places |= {resource: {""} for resource in (*later, Review.needs.resource)}
    accesses = [
        Access(verb, resource, namespace)
        for resource, where in places.items()
        for namespace in where
        for verb in _verbs(resource)
    ]
    user = Identity(max(failure.detail for failure in refused.values()) or "USER", inferred=False)
    commands = [words for role in roles_for(accesses) for words in role.commands("scheddoctor", user)]
    return {
        "check": ", ".join(sorted({query.topic for query in refused})),
        "reason": f"forbidden: {listing(what, most=12)}",
        "remedy": remedy,
        "commands": [join("kubectl", *as_oneself(kubectl_flags), *words) for words in commands],
    }


def _verbs(resource: str) -> tuple[str, ...]:
    if resource == Probe("", "", 0).needs.resource:
        return ("get", "create")  # A websocket opens with a GET, and newer servers demand both.
    return (
        ("create",) if resource == Review.needs.resource else ("get",) if "/" in resource else ("get", "list")
    )
