"""The questions that the model and the checks may ask, with their types."""

import builtins
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any, Literal, cast

from scheddoctor.evidence import rbac
from scheddoctor.evidence.ledger import Ledger, gather
from scheddoctor.evidence.objects import KINDS, Kind, Obj, Ref
from scheddoctor.evidence.questions import (
    Access,
    Apis,
    Configz,
    Direct,
    Get,
    List,
    Logs,
    NodeFile,
    OwnReview,
    Probe,
    Question,
    Review,
    Server,
    StaticManifests,
    Unavailable,
)

_ALL_THERE_IS = 1 << 30  # A list with a limit is a sample, which attached files can always give.


@dataclass(frozen=True)
class ProbeResult:
    outcome: Literal["answered", "refused", "timeout", "tls-mismatch", "closed"]
    status: int | None


class Door:
    """What cannot be read raises `Unavailable`. `None` and `[]` mean that there is none."""

    def __init__(self, ledger: Ledger, nearby: Sequence[str] = ()) -> None:
        """`nearby` has the namespaces to try where a list of the whole cluster is forbidden."""
        self._ledger = ledger
        self._nearby = nearby
        server = ledger.ask(Server())
        self.version: str = server["version"]
        self.now = datetime.fromisoformat(server["time"])
        """The API server's clock when the run began, never this machine's."""
        self.from_files: bool = server.get("files", False)
        """The evidence is manifests: nothing runs, and what they lack may well exist."""
        self.from_inside: bool = server.get("inside", False)
        """The run is in a pod of this cluster."""
        self.attached: Obj | None = server.get("attached")
        """For a dump or loose files, where `now` is the newest time in them and the real one may be later."""

    @property
    def minor(self) -> int | None:
        match = re.match(r"v?1\.(\d+)", self.version)
        return int(match[1]) if match else None

    def get(self, kind: str | Kind, namespace: str, name: str) -> Obj | None:
        return cast(Obj | None, self._ledger.ask(Get(_kind(kind), namespace, name)))

    def list(
        self, kind: str | Kind, namespace: str = "", *, fields: str = "", labels: str = "", limit: int = 0
    ) -> builtins.list[Obj]:
        """In the order of namespace and name. With a `limit`, a full list may be a sample."""
        return sorted(self._ledger.ask(List(_kind(kind), namespace, fields, labels, limit)), key=Ref.of)

    def visible(
        self, kind: str | Kind, namespace: str = "", *, fields: str = "", labels: str = "", limit: int = 0
    ) -> tuple[builtins.list[Obj], bool]:
        """A list and True, or the part of it that can be read and False."""
        try:
            return self.list(kind, namespace, fields=fields, labels=labels, limit=limit), True
        except Unavailable as failure:
            wanted = List(_kind(kind), namespace, fields, labels, limit)
            parts = [replace(wanted, limit=_ALL_THERE_IS)] if self.attached else []
            if failure.why == "forbidden" and not (namespace or self.attached):
                parts = [replace(wanted, namespace=each) for each in dict.fromkeys(self._nearby)]
            excused = () if self.attached else ("forbidden", "not-collected")
            found = [
                part for part in gather(lambda part: self._unless(excused, part), parts) if part is not None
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
        return cast(str | None, self._ledger.ask(Logs(namespace, pod, container, previous, head)))

    def allows(self, user: str, groups: tuple[str, ...], access: Access) -> bool:
        """By an access review, or else by the RBAC objects."""
        review = Review(user, groups, access)
        evaluated = (
            None if self.reviews(user, groups, access) else rbac.evaluate(review, self._list_if_readable)
        )
        try:
            return evaluated or bool(self._ledger.ask(review))
        except Unavailable:
            if evaluated is None:
                raise
            return False

    def reviews(self, user: str, groups: tuple[str, ...], access: Access) -> bool:
        """Whether `allows` has the API server's own word on this."""
        return not isinstance(self._ledger.peek(Review(user, groups, access)), Unavailable)

    def user_may(self, access: Access) -> bool | None:
        """For whoever runs the diagnosis. None when that is unknown."""
        answer = self._ledger.peek(OwnReview(access))
        return None if isinstance(answer, Unavailable) else bool(answer)

    def _unless(self, excused: Sequence[str], question: Question) -> Any:
        """The answer, or None where it is lacking for one of these reasons, which is then no gap."""
        outcome = self._ledger.peek(question)
        return (
            None
            if isinstance(outcome, Unavailable) and outcome.why in excused
            else self._ledger.ask(question)
        )

    def _list_if_readable(self, kind: str, namespace: str) -> builtins.list[Obj] | None:
        found = self._ledger.peek(List(KINDS[kind], namespace))
        return None if isinstance(found, Unavailable) else cast(builtins.list[Obj], found)

    def probe(self, namespace: str, pod: str, port: int, *, tls: bool = False) -> ProbeResult:
        """What a process in that pod meets when it calls this port on localhost."""
        answer = self._ledger.ask(Probe(namespace, pod, port, tls))
        return ProbeResult(answer["outcome"], answer["status"])

    def probe_directly(self, address: str, port: int, *, tls: bool = False) -> ProbeResult | None:
        """What our own pod meets at a Service's or a pod's IP. None where that cannot be tried."""
        answer = self._ledger.peek(Direct(address, port, tls)) if self.from_inside else None
        return ProbeResult(answer["outcome"], answer["status"]) if isinstance(answer, dict) else None

    def configz(self, pod: Ref, port: int, *, tls: bool) -> Obj | None:
        """Most users may not read this, so going without is no gap in the report."""
        answer = self._ledger.peek(Configz(pod.namespace, pod.name, port, tls))
        return answer if isinstance(answer, dict) else None

    def node_file(self, path: str, *, content: bool = True) -> Obj | None:
        """Its `text`, whether it is a `directory`, and its `local` path. Ask only when `from_files`."""
        return cast(Obj | None, self._ledger.ask(NodeFile(path, content)))

    def static_manifests(self, pod: Ref) -> builtins.list[Obj]:
        """Each `file` that defines this static pod, with its `references` to API objects."""
        known = self._ledger.ask(StaticManifests()) if self.from_files else []
        return [each for each in known if (each["namespace"], each["name"]) == (pod.namespace, pod.name)]


def _kind(kind: str | Kind) -> Kind:
    resolved = KINDS.get(kind) if isinstance(kind, str) else kind
    if resolved is None or resolved.resource.lower() == "secrets":
        raise ValueError(f"{kind} cannot be read: it is a Secret, or needs to be described with Kind")
    return resolved
