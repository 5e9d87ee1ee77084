"""Looks for the object that the user meant, when a target was not found."""

from scheddoctor.evidence.cache import QueryCache
from scheddoctor.evidence.queries import Get, List, Unavailable
from scheddoctor.kube.objects import KINDS, Obj, Ref
from scheddoctor.model.pending import BOUND_AND_NOT_RUNNING, UNBOUND
from scheddoctor.text.spelling import nearest

_KINDS_ALWAYS_LISTED = ("Deployment", "StatefulSet", "DaemonSet")
_WORKLOAD_KINDS = (*_KINDS_ALWAYS_LISTED, "CronJob", "Job")


def objects_at_hand(query_cache: QueryCache, kind: str, namespace: str = "", fields: str = "") -> list[Obj]:
    """Returns a list, or nothing if it cannot be read. The report does not list that as not checked."""
    objects = query_cache.peek(List(KINDS[kind], namespace, fields))
    return [] if isinstance(objects, Unavailable) else list(objects)


def similar_object(query_cache: QueryCache, wanted: Ref) -> Ref | None:
    """Prefers the same name, then the workload of a pod that is gone, and then a name that is a typo away."""
    candidates = sorted(
        _candidates(query_cache, wanted) - {wanted},
        key=lambda ref: (ref.namespace != wanted.namespace, ref.kind != wanted.kind, ref),
    )
    nearby = [ref for ref in candidates if ref.namespace == wanted.namespace]
    owners = [
        ref
        for ref in nearby
        if wanted.kind == "Pod" and ref.kind in _WORKLOAD_KINDS and wanted.name.startswith(f"{ref.name}-")
    ]
    typo_of = nearest(wanted.name, {ref.name for ref in nearby})
    # The owner comes before a typo, because the generated names of replicas are a typo apart.
    guesses = [
        *(ref for ref in candidates if ref.name == wanted.name),
        *sorted(owners, key=lambda ref: -len(ref.name)),
        *(ref for ref in nearby if ref.name == typo_of),
    ]
    return guesses[0] if guesses else None


def _candidates(query_cache: QueryCache, wanted: Ref) -> set[Ref]:
    """Only the wanted namespace is listed in full. Elsewhere the search is by name, which is cheap."""
    by_name = f"metadata.name={wanted.name}"
    kinds = (
        [wanted.kind] if wanted.kind in ("Node", "PersistentVolumeClaim") else [*_WORKLOAD_KINDS, wanted.kind]
    )
    queries: list[Get | List] = [
        *(List(KINDS[kind], wanted.namespace) for kind in kinds),
        *(List(KINDS[kind], fields=by_name) for kind in kinds),
        # Every run reads these lists, so a bundle has them too.
        *(List(KINDS[kind]) for kind in _KINDS_ALWAYS_LISTED if kind in kinds),
    ]
    if wanted.kind == "Pod":
        queries += [List(KINDS["Pod"], fields=fields) for fields in (UNBOUND, BOUND_AND_NOT_RUNNING)]
        queries += [
            Get(KINDS["Node"], "", wanted.name),
            Get(KINDS["PersistentVolumeClaim"], wanted.namespace, wanted.name),
        ]
    query_cache.prefetch(*queries)
    found: set[Ref] = set()
    for outcome in map(query_cache.peek, queries):
        if isinstance(outcome, dict | list):
            found.update(map(Ref.of, outcome if isinstance(outcome, list) else [outcome]))
    return found
