"""Answers questions from what was collected earlier."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from scheddoctor.evidence.objects import Obj
from scheddoctor.evidence.questions import Get, List, Probe, Question, Unavailable


class Snapshot:
    def __init__(self, outcomes: Mapping[Question, Any], *, probes: bool = True) -> None:
        self._outcomes = outcomes
        self._probes = probes

    def answer(self, question: Question) -> Any:
        if isinstance(question, Probe) and not self._probes:
            raise Unavailable("skipped")
        if question in self._outcomes:
            outcome = self._outcomes[question]
            if isinstance(outcome, Unavailable):
                raise outcome
            return outcome
        if isinstance(question, Get):
            return self._find(question)
        if isinstance(question, List) and question.namespace:
            everywhere = self.answer(replace(question, namespace=""))
            if not 0 < question.limit <= len(everywhere):  # A full sample may have left this namespace out.
                return [
                    each for each in everywhere if each["metadata"].get("namespace") == question.namespace
                ]
        raise Unavailable("not-collected")

    def _find(self, wanted: Get) -> Obj | None:
        """Any list can show that an object exists. Only a whole one shows that it does not."""
        absent = False
        for question, items in self._outcomes.items():
            if (
                not isinstance(question, List)
                or question.kind != wanted.kind
                or isinstance(items, Unavailable)
            ):
                continue
            for item in items:
                if (item["metadata"].get("namespace", ""), item["metadata"]["name"]) == (
                    wanted.namespace,
                    wanted.name,
                ):
                    return dict(item)
            absent |= question in (List(wanted.kind), List(wanted.kind, wanted.namespace))
        if absent:
            return None
        raise Unavailable("not-collected")
