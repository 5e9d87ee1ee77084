"""The questions that the model and the checks may ask, with their types."""

import builtins
import re
from dataclasses import dataclass
from datetime import datetime
from typing import Literal, cast

from scheddoctor.evidence.ledger import Ledger
from scheddoctor.evidence.objects import KINDS, Kind, Obj, Ref
from scheddoctor.evidence.questions import (
    Access,
    Configz,
    Direct,
    Get,
    List,
    Logs,
    NodeFile,
    Probe,
    Review,
    Server,
    StaticManifests,
)


@dataclass(frozen=True)
class ProbeResult:
    outcome: Literal["answered", "refused", "timeout", "tls-mismatch", "closed"]
    status: int | None


class Door:
    """What cannot be read raises `Unavailable`. `None` and `[]` mean that there is none."""

    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        server = ledger.ask(Server())
        self.version: str = server["version"]
        self.now = datetime.fromisoformat(server["time"])
        """The API server's clock when the run began, never this machine's."""
        self.from_files: bool = server.get("files", False)
        """The evidence is manifests: nothing runs, and what they lack may well exist."""
        self.from_inside: bool = server.get("inside", False)
        """The run is in a pod of this cluster."""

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
        items = self._ledger.ask(List(_kind(kind), namespace, fields, labels, limit))
        return sorted(
            items, key=lambda item: (item["metadata"].get("namespace", ""), item["metadata"]["name"])
        )

    def logs(
        self, namespace: str, pod: str, container: str, *, previous: bool = False, head: bool = False
    ) -> str | None:
        return cast(str | None, self._ledger.ask(Logs(namespace, pod, container, previous, head)))

    def allows(self, user: str, groups: tuple[str, ...], access: Access) -> bool:
        return bool(self._ledger.ask(Review(user, groups, access)))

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
