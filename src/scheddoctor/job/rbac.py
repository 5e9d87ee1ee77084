"""Derives the Job's RBAC rules from the kinds that the model reads and the checks declare."""

import re
from collections.abc import Iterable

from scheddoctor.evidence.queries import Apis, Logs, Probe, Review
from scheddoctor.findings.check import Check
from scheddoctor.kube.objects import KINDS, Kind, Obj
from scheddoctor.kube.rbac import Access
from scheddoctor.model.baseline import baseline_queries
from scheddoctor.model.cluster import BASELINE_KINDS

_PLAIN_RESOURCE = re.compile(r"[a-z0-9-]+(\.[a-z0-9-]+)*")


def is_grantable(kind: Kind) -> bool:
    """Returns whether the Job may be allowed to read this kind.

    Whatever a plugin declares, the Job gets no Secrets, no wildcard and no subresource such as exec or proxy.
    """
    return kind.resource != "secrets" and bool(_PLAIN_RESOURCE.fullmatch(kind.resource))


def rules(checks: Iterable[Check], *, port_forward: bool) -> list[Obj]:
    """Returns the ClusterRole's rules. Resources with the same API group and verbs share a rule."""
    verbs_by_resource: dict[str, list[str]] = {}
    for access in _required_accesses(checks, port_forward=port_forward):
        verbs_by_resource.setdefault(access.resource, []).append(access.verb)
    plurals_by_rule: dict[tuple[str, tuple[str, ...]], list[str]] = {}
    for resource, verbs in sorted(verbs_by_resource.items()):
        plural, _, group = resource.partition(".")
        plurals_by_rule.setdefault((group, tuple(sorted(verbs))), []).append(plural)
    return [
        {"apiGroups": [group], "resources": plurals, "verbs": list(verbs)}
        for (group, verbs), plurals in sorted(plurals_by_rule.items())
    ]


def _required_accesses(checks: Iterable[Check], *, port_forward: bool) -> set[Access]:
    kinds = {KINDS[name] for name in BASELINE_KINDS} | {kind for check in checks for kind in check.reads}
    accesses = {
        Access(verb, kind.resource) for kind in filter(is_grantable, kinds) for verb in ("get", "list")
    }
    # Every user may list the API groups, so that query needs no rule.
    accesses |= {query.needs for query in baseline_queries([]) if query != Apis()}
    accesses |= {Logs("", "", "").needs, Review.needs}
    if port_forward:
        # A websocket opens with a GET, for which newer API servers demand `create` as well.
        accesses |= {Access(verb, Probe("", "", 0).needs.resource) for verb in ("get", "create")}
    return accesses
