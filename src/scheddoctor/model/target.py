"""Validates the namespace, and finds the pod or workload, that the user named on the command line."""

import re

from scheddoctor.errors import BadInput, CannotDiagnose
from scheddoctor.evidence.queries import Unavailable
from scheddoctor.evidence.reader import ClusterReader
from scheddoctor.model.pending import Scope
from scheddoctor.model.workload import Workload
from scheddoctor.text.spelling import nearest

_SHORT_NAMES = {
    "Pod": "po",
    "Deployment": "deploy",
    "StatefulSet": "sts",
    "DaemonSet": "ds",
    "ReplicaSet": "rs",
    "Job": "job",
    "CronJob": "cj",
}
_KINDS_BY_SPELLING = {
    spelling: kind
    for kind, short_name in _SHORT_NAMES.items()
    for spelling in (kind.lower(), f"{kind.lower()}s", short_name)
}


def validate_namespace_name(namespace: str | None) -> None:
    if namespace and not re.fullmatch(r"[a-z0-9-]+", namespace):
        raise BadInput(f"{namespace!r} is not the name of a namespace.", "Check -n.")


def find_target(reader: ClusterReader, scope: Scope) -> Workload | None:
    """Reads the object that `POD` or `KIND/NAME` names. Returns None if the user gave no target."""
    if scope.target is None:
        return None
    kind_spelling, _, name = scope.target.rpartition("/")
    kind = _parse_kind(kind_spelling or "pod")
    namespace = scope.namespace or scope.home_namespace
    if not re.fullmatch(r"[a-z0-9][a-z0-9.-]*", name):
        raise BadInput(
            f"{name!r} is not the name of a {kind}.", "Give POD or KIND/NAME, such as deployment/web."
        )
    try:
        obj = reader.get(kind, namespace, name)
    except Unavailable as failure:
        hint = "Run without a target to see what can be read."
        raise CannotDiagnose(f"Cannot read {kind} {namespace}/{name} ({failure}).", hint) from failure
    if obj is None:
        raise BadInput(f"There is no {kind} {name} in the namespace {namespace}.", "Check the name, and -n.")
    return Workload(obj)


def _parse_kind(spelling: str) -> str:
    """Accepts what kubectl does, such as `deploy`, `Deployment` and `deployments.apps`."""
    if kind := _KINDS_BY_SPELLING.get(spelling.lower().partition(".")[0]):
        return kind
    if suggestion := nearest(spelling, _KINDS_BY_SPELLING):
        hint = f"Did you mean {suggestion}?"
    else:
        hint = f"Use one of {', '.join(map(str.lower, _SHORT_NAMES))}; a namespace goes in -n."
    raise BadInput(f"{spelling!r} is not a kind of workload.", hint)
