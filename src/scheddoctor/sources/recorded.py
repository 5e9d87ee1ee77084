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
        self._indexes: dict[Kind, dict[tuple[str, str], Obj]] = {}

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
        for recorded, objects in self._lists_of(query.kind):
            is_wider = replace(recorded, limit=0) == replace(query, namespace="", limit=0)
            # A list that reached its limit may have missed this namespace.
            if is_wider and not 0 < recorded.limit <= len(objects):
                return [obj for obj in objects if obj["metadata"].get("namespace") == query.namespace]
        failure = self._outcomes.get(replace(query, namespace=""))
        raise failure if isinstance(failure, Unavailable) else Unavailable("not-collected")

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
        if obj := self._listed_objects(wanted.kind).get((wanted.namespace, wanted.name)):
            return dict(obj)
        unfiltered = (List(wanted.kind), List(wanted.kind, wanted.namespace))
        if any(isinstance(self._outcomes.get(query), list) for query in unfiltered):
            return None
        raise Unavailable("not-collected")

    def _listed_objects(self, kind: Kind) -> dict[tuple[str, str], Obj]:
        """Returns the objects of all lists of a kind, by namespace and name."""
        if kind not in self._indexes:
            index: dict[tuple[str, str], Obj] = {}
            for _, objects in self._lists_of(kind):
                for obj in objects:
                    index.setdefault((obj["metadata"].get("namespace", ""), obj["metadata"]["name"]), obj)
            self._indexes[kind] = index
        return self._indexes[kind]
