"""The questions that the model and the checks may ask, with their types."""

import builtins
import re
from collections.abc import Callable, Hashable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any, Literal, TypeVar, cast

from scheddoctor.evidence.cache import QueryCache
from scheddoctor.evidence.capabilities import Capabilities
from scheddoctor.evidence.queries import (
    Apis,
    Configz,
    Direct,
    Field,
    Get,
    List,
    Logs,
    NodeFile,
    OwnReview,
    Probe,
    Query,
    Review,
    Server,
    StaticManifests,
    Unavailable,
)
from scheddoctor.kube import rbac
from scheddoctor.kube.objects import KINDS, Kind, Obj, Ref, dig, parse_time
from scheddoctor.kube.rbac import Access

T = TypeVar("T")
R = TypeVar("R")

_ALL_THERE_IS = 1 << 30  # A list with a limit is a sample, which attached files can always give.


@dataclass(frozen=True)
class ProbeResult:
    outcome: Literal["answered", "refused", "timeout", "tls-mismatch", "closed"]
    status: int | None


class ClusterReader:
    """What cannot be read raises `Unavailable`. `None` and `[]` mean that there is none."""

    def __init__(self, query_cache: QueryCache, nearby: Sequence[str] = ()) -> None:
        """`nearby` has the namespaces to try where a list of the whole cluster is forbidden."""
        self._query_cache = query_cache
        self._nearby = nearby
        server = query_cache.ask(Server())
        self.version: str = server["version"]
        self.now = datetime.fromisoformat(server["time"])
        """The API server's clock when the run began, never this machine's."""
        self.evidence = Capabilities.of(server)
        """What this source of evidence can answer."""
        self.leases_read_at = parse_time(dig(server, "attached", "locksReadAt"))
        """When a dump's Leases were read, which may be minutes before `now`."""
        self.standalone_log_names: Sequence[str] = dig(server, "attached", "logs", default=())
        """The log files that belong to no known pod."""
        self._memoized: dict[Hashable, Any] = {}

    def gather(self, work: Callable[[T], R], items: Iterable[T]) -> builtins.list[R]:
        """Calls `work` on each item, concurrently where reads wait for the network. Keeps the order."""
        return self._query_cache.gather(work, items)

    def memoize(self, key: Hashable, compute: Callable[[], R]) -> R:
        """Returns `compute()`, and remembers it under `key` for the rest of this run."""
        if key not in self._memoized:
            self._memoized[key] = compute()
        return cast(R, self._memoized[key])

    @property
    def minor(self) -> int | None:
        match = re.match(r"v?1\.(\d+)", self.version)
        return int(match[1]) if match else None

    def require_fields(self, fields: Iterable[Field]) -> None:
        """Raises `Unavailable` if one of these fields was dropped, as from a bundle saved without it."""
        for field in fields:
            self._query_cache.ask(field)

    def get(self, kind: str | Kind, namespace: str, name: str) -> Obj | None:
        return cast(Obj | None, self._query_cache.ask(Get(_kind(kind), namespace, name)))

    def list(
        self, kind: str | Kind, namespace: str = "", *, fields: str = "", labels: str = "", limit: int = 0
    ) -> builtins.list[Obj]:
        """In the order of namespace and name. With a `limit`, a full list may be a sample."""
        return sorted(self._query_cache.ask(List(_kind(kind), namespace, fields, labels, limit)), key=Ref.of)

    def visible(
        self, kind: str | Kind, namespace: str = "", *, fields: str = "", labels: str = "", limit: int = 0
    ) -> tuple[builtins.list[Obj], bool]:
        """A list and True, or the part of it that can be read and False."""
        try:
            return self.list(kind, namespace, fields=fields, labels=labels, limit=limit), True
        except Unavailable as failure:
            wanted = List(_kind(kind), namespace, fields, labels, limit)
            parts = [replace(wanted, limit=_ALL_THERE_IS)] if self.evidence.has_partial_lists else []
            if failure.why == "forbidden" and not (namespace or self.evidence.has_partial_lists):
                parts = [replace(wanted, namespace=each) for each in dict.fromkeys(self._nearby)]
            excused = () if self.evidence.has_partial_lists else ("forbidden", "not-collected")
            found = [
                part
                for part in self.gather(lambda part: self._unless(excused, part), parts)
                if part is not None
            ]
            if not found:
                raise
        return sorted((obj for part in found for obj in part), key=Ref.of), False

    def served(self, group: str, name: str, plural: str) -> Kind | None:
        """That kind, at the version that the cluster prefers. None if its group is not known to be served."""
        version = None
        with suppress(Unavailable):
            version = (self._unless(("not-collected",), Apis()) or {}).get(group)
        return Kind(name, f"{group}/{version}", plural) if version else None

    def logs(
        self, namespace: str, pod: str, container: str, *, previous: bool = False, head: bool = False
    ) -> str | None:
        return cast(str | None, self._query_cache.ask(Logs(namespace, pod, container, previous, head)))

    def allows(self, user: str, groups: tuple[str, ...], access: Access) -> bool:
        """By an access review, or else by the RBAC objects."""
        review = Review(user, groups, access)
        evaluated = (
            None
            if self.reviews(user, groups, access)
            else rbac.evaluate(user, groups, access, self._list_if_readable)
        )
        try:
            return evaluated or bool(self._query_cache.ask(review))
        except Unavailable:
            if evaluated is None:
                raise
            return False

    def reviews(self, user: str, groups: tuple[str, ...], access: Access) -> bool:
        """Whether `allows` has the API server's own word on this."""
        return not isinstance(self._query_cache.peek(Review(user, groups, access)), Unavailable)

    def user_may(self, access: Access) -> bool | None:
        """For whoever runs the diagnosis. None when that is unknown."""
        answer = self._query_cache.peek(OwnReview(access))
        return None if isinstance(answer, Unavailable) else bool(answer)

    def _unless(self, excused: Sequence[str], query: Query) -> Any:
        """The answer, or None where it is lacking for one of these reasons, which is then no gap."""
        outcome = self._query_cache.peek(query)
        return (
            None
            if isinstance(outcome, Unavailable) and outcome.why in excused
            else self._query_cache.ask(query)
        )

    def _list_if_readable(self, kind: str, namespace: str) -> builtins.list[Obj] | None:
        found = self._query_cache.peek(List(KINDS[kind], namespace))
        return None if isinstance(found, Unavailable) else cast(builtins.list[Obj], found)

    def probe(self, namespace: str, pod: str, port: int, *, tls: bool = False) -> ProbeResult:
        """What a process in that pod meets when it calls this port on localhost."""
        answer = self._query_cache.ask(Probe(namespace, pod, port, tls))
        return ProbeResult(answer["outcome"], answer["status"])

    def probe_directly(self, address: str, port: int, *, tls: bool = False) -> ProbeResult | None:
        """What our own pod meets at a Service's or a pod's IP. None where that cannot be tried."""
        answer = (
            self._query_cache.peek(Direct(address, port, tls)) if self.evidence.can_probe_directly else None
        )
        return ProbeResult(answer["outcome"], answer["status"]) if isinstance(answer, dict) else None

    def configz(self, pod: Ref, port: int, *, tls: bool) -> Obj | None:
        """Most users may not read this, so going without is no gap in the report."""
        answer = self._query_cache.peek(Configz(pod.namespace, pod.name, port, tls))
        return answer if isinstance(answer, dict) else None

    def node_file(self, path: str, *, content: bool = True) -> Obj | None:
        """Its `text`, whether it is a `directory`, and its `local` path. Needs `has_node_files`."""
        return cast(Obj | None, self._query_cache.ask(NodeFile(path, content)))

    def static_manifests(self, pod: Ref) -> builtins.list[Obj]:
        """Each `file` that defines this static pod, with its `references` to API objects."""
        known = self._query_cache.ask(StaticManifests()) if self.evidence.has_node_files else []
        return [each for each in known if (each["namespace"], each["name"]) == (pod.namespace, pod.name)]


def _kind(kind: str | Kind) -> Kind:
    resolved = KINDS.get(kind) if isinstance(kind, str) else kind
    if resolved is None or resolved.resource.lower() == "secrets":
        raise ValueError(f"{kind} cannot be read: it is a Secret, or needs to be described with Kind")
    return resolved
