"""Parses the targets and the label selector of `diagnose`, in the forms that kubectl takes."""

import re
from collections.abc import Sequence
from dataclasses import replace

from scheddoctor.errors import BadInput
from scheddoctor.kube.selectors import Selector, format_selector, parse_label_selector
from scheddoctor.model.pending import Scope
from scheddoctor.text.spelling import nearest

_SHORT_NAMES = {
    "Pod": "po",
    "Deployment": "deploy",
    "StatefulSet": "sts",
    "DaemonSet": "ds",
    "ReplicaSet": "rs",
    "Job": "job",
    "CronJob": "cj",
    "Node": "no",
    "PersistentVolumeClaim": "pvc",
}
_KINDS_BY_SPELLING = {
    spelling: kind
    for kind, short_name in _SHORT_NAMES.items()
    for spelling in (kind.lower(), f"{kind.lower()}s", short_name)
} | {"pvcs": "PersistentVolumeClaim"}
# A pod's name may have a dot too, so only an API version or group may follow a kind.
_KIND = re.compile(r"([a-z]+)(?:\.v\d\w*)?(?:\.(?:apps|batch|extensions)?)?")
KINDS_HINT = "A target is a pod, deployment, statefulset, daemonset, replicaset, job, cronjob, node or pvc."


def with_targets(scope: Scope, words: Sequence[str], selector: str | None) -> Scope:
    """Returns the scope with the targets or the selector of the command line, if it has either."""
    if not words and not selector:
        return scope
    kind = kind_of(words[0]) if words else None
    if selector:
        if words and (words[0] == "all" or "," in words[0]):
            raise BadInput(f"-l takes one kind of object, and {words[0]!r} stands for several.", KINDS_HINT)
        if len(words) > bool(kind):
            raise BadInput(
                "A name and -l cannot be used together.",
                "Give either names, as in `deployment web`, or a selector, as in `deployment -l app=web`.",
            )
        text = format_selector(*parse_selector_option(selector))
        return replace(scope, targets=(), selector=text, selector_kind=kind or "Pod")
    # A single word is always a pod's name, even if the pod is called `job`.
    targets = _qualify(words[0], words[1:]) if kind and words[1:] else words
    for target in targets:
        split_target(target)
    return replace(scope, targets=tuple(targets), selector=None, selector_kind="Pod")


def _qualify(kind_spelling: str, names: Sequence[str]) -> list[str]:
    for name in names:
        if "/" in name:
            raise BadInput(
                f"{name!r} has its own kind, so it cannot follow {kind_spelling!r}.",
                "Write every target as KIND/NAME, as in `deployment/web statefulset/db`.",
            )
    return [f"{kind_spelling}/{name}" for name in names]


def split_target(target: str) -> tuple[str, str]:
    """Returns the kind and the name of `POD` or `KIND/NAME`."""
    spelling, _, name = target.rpartition("/")
    kind = kind_of(spelling or "pod")
    if kind is None:
        suggestion = nearest(spelling, _KINDS_BY_SPELLING)
        hint = f"Did you mean {suggestion}?" if suggestion else f"{KINDS_HINT} Give a namespace with -n."
        raise BadInput(f"{spelling!r} is not a kind that can be diagnosed.", hint)
    if not re.fullmatch(r"[a-z0-9][a-z0-9.-]*", name):
        raise BadInput(
            f"{name!r} is not a valid name for a {kind}.",
            "Give a pod's name, or a kind and a name, as in `deployment/web`.",
        )
    return kind, name


def kind_of(spelling: str) -> str | None:
    """Accepts what kubectl does, such as `deploy`, `Deployment` and `deployments.apps`."""
    match = _KIND.fullmatch(spelling.lower())
    return _KINDS_BY_SPELLING.get(match[1]) if match else None


def mistaken_kind_hint(name: str, *, has_more_words: bool) -> str | None:
    """Returns a hint if a word that was taken as a pod's name seems to have been meant as a kind."""
    if kind_of(name):
        return f"To diagnose by kind, add a name or a selector: `{name} NAME` or `{name} -l KEY=VALUE`."
    suggestion = nearest(name, _KINDS_BY_SPELLING) if has_more_words else None
    return suggestion and f"Did you mean the kind {suggestion}?"


def parse_selector_option(text: str) -> Selector:
    try:
        return parse_label_selector(text)
    except ValueError as error:
        raise BadInput(
            f"The selector {text!r} is not valid: {error}.",
            "Write it as for kubectl, such as -l app=web or -l 'tier in (web,api),!canary'.",
        ) from error


def validate_namespace_name(namespace: str | None) -> None:
    if namespace and not re.fullmatch(r"[a-z0-9-]+", namespace):
        raise BadInput(
            f"{namespace!r} is not a valid name for a namespace.",
            "Give -n one name, made of lower-case letters, digits and hyphens.",
        )
