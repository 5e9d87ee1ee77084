"""Replaces the private names throughout a run's evidence. See docs/bundles.md."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import fields, replace
from functools import cache
from typing import Any

from scheddoctor.anonymize.key import Key
from scheddoctor.anonymize.words import Words
from scheddoctor.engine.diagnosis import Request
from scheddoctor.evidence.queries import Apis, List, Probe, Query, Server, Unavailable
from scheddoctor.knowledge.data import load
from scheddoctor.kube.objects import Obj, dig
from scheddoctor.kube.rbac import Access
from scheddoctor.kube.selectors import selector_text

__all__ = ["Key", "anonymize"]

Outcomes = Mapping[Query, Any]
Rewrite = Callable[[str, bool], str]
"""Takes a text, and whether all of it is a name."""

_TERMS, _PROSE, _MAPS, _AMOUNTS = (
    frozenset(load("vocabulary")[key].split()) for key in ("terms", "prose", "maps", "amounts")
)
_QUANTITY = re.compile(r"[+-]?[\d.]+(?:[KMGTPE]i?|[numk]|[eE][+-]?\d+)?")
_ENUM = re.compile(r"\w*(?:Policy|Strategy|[mM]odes?|[sS]tate) [A-Z][A-Za-z]+")


def anonymize(outcomes: Outcomes, request: Request, key: Key) -> tuple[Outcomes, Request]:
    words = Words(key)
    _learn_numbers(outcomes, words)
    _rewrite(outcomes, request, cache(words.learn))
    words.settle()
    return _rewrite(outcomes, request, cache(words.replace))


def _learn_numbers(outcomes: Outcomes, words: Words) -> None:
    """Which of them are names, and which are labels that an affinity compares by size."""
    parts = list(_mappings(list(outcomes.values())))
    comparisons = [part for part in parts if part.get("operator") in ("Gt", "Lt")]
    compared = {str(part.get("key")) for part in comparisons}
    for number in (number for part in comparisons for number in part.get("values", [])):
        words.keep_amount(str(number))
    for metadata in filter(None, (dig(part, "metadata") for part in parts)):
        for key in ("name", "namespace"):
            words.learn_object(str(dig(metadata, key, default="")))
        for key in compared:
            words.keep_amount(str(dig(metadata, "labels", key)))


def _mappings(value: Any) -> Iterator[Obj]:
    if isinstance(value, dict):
        yield value
    for item in value.values() if isinstance(value, dict) else value:
        if isinstance(item, dict | list):
            yield from _mappings(item)


def _rewrite(outcomes: Outcomes, request: Request, rewrite: Rewrite) -> tuple[Outcomes, Request]:
    changed = {
        _question(asked, rewrite): _outcome(asked, outcome, rewrite) for asked, outcome in outcomes.items()
    }
    changed[Server()] |= {"anonymized": True}
    scope = request.scope
    kind, slash, name = (scope.target or "").rpartition("/")
    scope = replace(
        scope,
        namespace=scope.namespace and rewrite(scope.namespace, True),
        home_namespace=rewrite(scope.home_namespace, True),
        target=scope.target and kind + slash + rewrite(name, True),
    )
    # A context's or a kubeconfig's name is private too, and of no use to another reader.
    return changed, replace(request, scope=scope, kubectl_flags=())


def _question(query: Query, rewrite: Rewrite) -> Query:
    changed: Query = _value(query, "", rewrite)
    if isinstance(changed, List) and changed.labels.count("=") == changed.labels.count(",") + 1:
        terms = (term.split("=") for term in changed.labels.split(","))
        return replace(changed, labels=selector_text(dict(terms)))  # The new keys sort differently.
    return changed


def _outcome(query: Query, outcome: Any, rewrite: Rewrite) -> Any:
    if isinstance(query, Apis) and isinstance(outcome, dict):
        return {rewrite(group, True): version for group, version in outcome.items()}
    if isinstance(query, Server) and (attached := outcome.get("attached")):
        problems = [each | {"reason": rewrite(each["reason"], False)} for each in attached["problems"]]
        names = {key: [rewrite(name, True) for name in attached.get(key, [])] for key in ("logs", "files")}
        return outcome | {"attached": attached | {"problems": problems} | names}
    if isinstance(outcome, Unavailable):
        return Unavailable(outcome.why, rewrite(outcome.detail, outcome.why == "forbidden"))
    return _value(outcome, "", rewrite, prose=isinstance(outcome, str) or isinstance(query, Probe | Server))


def _value(value: Any, field: str, rewrite: Rewrite, *, prose: bool = False) -> Any:
    if isinstance(value, dict):
        chosen = field in _MAPS and not any(isinstance(item, dict | list) for item in value.values())
        inside = prose or field in _PROSE
        # No field of the API has a dot or a slash, so such a key is a label or a resource.
        return {
            rewrite(key, True) if chosen or "/" in key or "." in key else key: _value(
                item, _field_of(item, key, field, chosen=chosen), rewrite, prose=inside
            )
            for key, item in value.items()
        }
    if isinstance(value, list | tuple):
        return type(value)(_value(item, field, rewrite, prose=prose) for item in value)
    if isinstance(value, Query | Access):
        parts = {each.name: _value(getattr(value, each.name), each.name, rewrite) for each in fields(value)}
        return replace(value, **parts)
    if not isinstance(value, str) or _is_the_apis(value, field):
        return value
    return rewrite(value, not (prose or field in _PROSE) or field.lower().endswith(("name", "namespace")))


def _field_of(item: Any, key: str, parent: str, *, chosen: bool) -> str:
    """What a value counts as. Under a key of the user's choice, that depends on the map."""
    if parent in _AMOUNTS and isinstance(item, str) and (chosen or _QUANTITY.fullmatch(item)):
        return parent
    if parent == "annotations" and re.fullmatch(r"[\w./-]+", str(item)):
        return "name"  # Of a queue, a group, a node or a release.
    return "" if chosen else key


def _is_the_apis(value: str, field: str) -> bool:
    if field in _AMOUNTS and _QUANTITY.fullmatch(value):
        return True
    if field in ("apiGroup", "apiGroups"):  # A custom one is its maker's domain.
        return "." not in value
    return field in _TERMS or bool(_ENUM.fullmatch(f"{field} {value}"))
