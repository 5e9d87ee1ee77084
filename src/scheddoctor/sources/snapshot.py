"""Answers questions from what was collected earlier."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from scheddoctor.evidence.queries import Get, List, Probe, Query, Unavailable
from scheddoctor.kube.objects import Obj


class Snapshot:
    def __init__(self, outcomes: Mapping[Query, Any], *, probes: bool = True) -> None:
        self._outcomes = outcomes
        self._probes = probes

    def answer(self, query: Query) -> Any:
        if isinstance(query, Probe) and not self._probes:
            raise Unavailable("skipped")
        if query in self._outcomes:
            outcome = self._outcomes[query]
            if isinstance(outcome, Unavailable):
                raise outcome
            return outcome
        if isinstance(query, Get):
            return self._find(query)
        if isinstance(query, List) and query.namespace:
            everywhere = self.answer(replace(query, namespace=""))
            if not 0 < query.limit <= len(everywhere):  # A full sample may have left this namespace out.
                return [each for each in everywhere if each["metadata"].get("namespace") == query.namespace]
        raise Unavailable("not-collected")

    def _find(self, wanted: Get) -> Obj | None:
        """Any list can show that an object exists. Only a whole one shows that it does not."""
        absent = False
        for query, items in self._outcomes.items():
            if not isinstance(query, List) or query.kind != wanted.kind or isinstance(items, Unavailable):
                continue
            for item in items:
                if (item["metadata"].get("namespace", ""), item["metadata"]["name"]) == (
                    wanted.namespace,
                    wanted.name,
                ):
                    return dict(item)
            absent |= query in (List(wanted.kind), List(wanted.kind, wanted.namespace))
        if absent:
            return None
        raise Unavailable("not-collected")
