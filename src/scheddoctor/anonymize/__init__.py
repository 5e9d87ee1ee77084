"""Replaces the private names throughout a run's evidence. See docs/bundles.md."""

from collections.abc import Callable, Mapping
from dataclasses import fields, replace
from functools import cache
from typing import Any

from scheddoctor.anonymize.key import Key
from scheddoctor.anonymize.words import Words
from scheddoctor.engine.diagnosis import Request
from scheddoctor.evidence.questions import Access, Apis, List, Probe, Question, Server, Unavailable
from scheddoctor.knowledge.data import load
from scheddoctor.model.workload import selector_text

__all__ = ["Key", "anonymize"]

Outcomes = Mapping[Question, Any]
Rewrite = Callable[[str, bool], str]
"""Takes a text, and whether all of it is a name."""

_TERMS, _PROSE, _MAPS = (frozenset(load("vocabulary")[key].split()) for key in ("terms", "prose", "maps"))
_SELECTOR_KEYS = ("matchLabels", "matchExpressions")


def anonymize(outcomes: Outcomes, request: Request, key: Key) -> tuple[Outcomes, Request]:
    words = Words(key)
    _rewrite(outcomes, request, cache(words.learn))
    words.settle()
    return _rewrite(outcomes, request, cache(words.replace))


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


def _question(question: Question, rewrite: Rewrite) -> Question:
    changed: Question = _value(question, "", rewrite)
    if isinstance(changed, List) and changed.labels.count("=") == changed.labels.count(",") + 1:
        terms = (term.split("=") for term in changed.labels.split(","))
        return replace(changed, labels=selector_text(dict(terms)))  # The new keys sort differently.
    return changed


def _outcome(question: Question, outcome: Any, rewrite: Rewrite) -> Any:
    if isinstance(question, Apis) and isinstance(outcome, dict):
        return {rewrite(group, True): version for group, version in outcome.items()}
    if isinstance(question, Server) and (attached := outcome.get("attached")):
        problems = [each | {"reason": rewrite(each["reason"], False)} for each in attached["problems"]]
        logs = [rewrite(name, True) for name in attached["logs"]]
        return outcome | {"attached": attached | {"problems": problems, "logs": logs}}
    if isinstance(outcome, Unavailable):
        return Unavailable(outcome.why, rewrite(outcome.detail, outcome.why == "forbidden"))
    return _value(
        outcome, "", rewrite, prose=isinstance(outcome, str) or isinstance(question, Probe | Server)
    )


def _value(value: Any, field: str, rewrite: Rewrite, *, prose: bool = False) -> Any:
    if isinstance(value, dict):
        chosen = field in _MAPS and not any(key in value for key in _SELECTOR_KEYS)
        inside = prose or (field in _PROSE and field != "labels")
        return {
            rewrite(key, True) if chosen else key: _value(item, "" if chosen else key, rewrite, prose=inside)
            for key, item in value.items()
        }
    if field in _TERMS:
        return value
    if isinstance(value, list | tuple):
        return type(value)(_value(item, field, rewrite, prose=prose) for item in value)
    if isinstance(value, Question | Access):
        parts = {each.name: _value(getattr(value, each.name), each.name, rewrite) for each in fields(value)}
        return replace(value, **parts)
    is_name = not (prose or field in _PROSE) or field.lower().endswith(("name", "namespace"))
    return rewrite(value, is_name) if isinstance(value, str) else value
