"""Answers queries from outcomes that were collected earlier."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from scheddoctor.evidence.queries import Get, List, Probe, Query, Unavailable
from scheddoctor.kube.fields import labels_of
from scheddoctor.kube.objects import Kind, Obj
from scheddoctor.kube.selectors import matches_labels, parse_selector


class RecordedSource:
    """A source that replays outcomes. A Get or a List that was not recorded is derived from a wider List."""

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
            return self._get_from_lists(query)
        if isinstance(query, List) and (sample := self._sample_from_lists(query)):
            return sample
        if isinstance(query, List) and query.namespace:
            return self._list_from_all_namespaces(query)
        raise Unavailable("not-collected")

    def _list_from_all_namespaces(self, query: List) -> list[Obj]:
        objects = self.answer(replace(query, namespace=""))
        if 0 < query.limit <= len(objects):  # A list that reached its limit may have missed this namespace.
            raise Unavailable("not-collected")
        return [obj for obj in objects if obj["metadata"].get("namespace") == query.namespace]

    def _sample_from_lists(self, wanted: List) -> list[Obj] | None:
        """Any list can show that some object has certain labels, which is all that a limit of one asks."""
        if wanted.limit != 1 or wanted.fields or not wanted.labels:
            return None
        selector = parse_selector(wanted.labels)
        for _, objects in self._lists_of(wanted.kind):
            for obj in objects:
                is_in_namespace = wanted.namespace in ("", obj["metadata"].get("namespace"))
                if is_in_namespace and matches_labels(selector, labels_of(obj)):
                    return [obj]
        return None

    def _lists_of(self, kind: Kind) -> Iterator[tuple[List, list[Obj]]]:
        for query, objects in self._outcomes.items():
            if isinstance(query, List) and query.kind == kind and not isinstance(objects, Unavailable):
                yield query, objects

    def _get_from_lists(self, wanted: Get) -> Obj | None:
        """Any list can show that the object exists, but only an unfiltered list proves that it does not."""
        is_proven_absent = False
        for query, objects in self._lists_of(wanted.kind):
            for obj in objects:
                metadata = obj["metadata"]
                if metadata["name"] == wanted.name and metadata.get("namespace", "") == wanted.namespace:
                    return dict(obj)
            if query in (List(wanted.kind), List(wanted.kind, wanted.namespace)):
                is_proven_absent = True
        if is_proven_absent:
            return None
        raise Unavailable("not-collected")
