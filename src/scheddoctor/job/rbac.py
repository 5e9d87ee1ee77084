"""The RBAC rules of a Job, from what the model reads and the checks declare."""

import re
from collections.abc import Iterable

from scheddoctor.evidence.queries import Apis, Logs, Probe, Review
from scheddoctor.findings.check import Check
from scheddoctor.kube.objects import KINDS, Kind, Obj
from scheddoctor.kube.rbac import Access
from scheddoctor.model.baseline import baseline
from scheddoctor.model.cluster import BASELINE_KINDS


def grantable(kind: Kind) -> bool:
    """Whatever a plugin declares: no Secrets, no wildcard, and no subresource such as exec or proxy."""
    return kind.resource != "secrets" and bool(re.fullmatch(r"[a-z0-9-]+(\.[a-z0-9-]+)*", kind.resource))


def rules(checks: Iterable[Check], *, port_forward: bool) -> list[Obj]:
    kinds = {KINDS[name] for name in BASELINE_KINDS} | {kind for check in checks for kind in check.reads}
    needs = {Access(verb, kind.resource) for kind in filter(grantable, kinds) for verb in ("get", "list")}
    needs |= {query.needs for query in baseline([]) if query != Apis()}  # Any user may ask that.
    needs |= {Logs("", "", "").needs, Review.needs}
    if port_forward:
        # A websocket opens with a GET, for which newer API servers demand `create` as well.
        needs |= {Access(verb, Probe("", "", 0).needs.resource) for verb in ("get", "create")}
    together: dict[tuple[str, tuple[str, ...]], list[str]] = {}
    for resource in sorted({access.resource for access in needs}):
        plural, _, group = resource.partition(".")
        verbs = tuple(sorted(access.verb for access in needs if access.resource == resource))
        together.setdefault((group, verbs), []).append(plural)
    return [
        {"apiGroups": [group], "resources": resources, "verbs": list(verbs)}
        for (group, verbs), resources in sorted(together.items())
    ]
