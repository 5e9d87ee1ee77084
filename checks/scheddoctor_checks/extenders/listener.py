"""The pod and port at which a call should arrive, and what a probe finds there."""

from dataclasses import dataclass
from functools import cached_property

from scheddoctor.api import Cluster, Evidence, Obj, Ref, Unavailable, dig
from scheddoctor_checks.extenders.call_failure import CallFailure

OWN_VIEW = "scheddoctor's own view, not the scheduler's"


@dataclass(frozen=True)
class Listener:
    cluster: Cluster
    pod: Obj
    port: int
    at_pod_ip: bool = False
    """The scheduler's calls to the pod's IP fail, so one of our own may show why."""

    @property
    def ref(self) -> Ref:
        return Ref.of(self.pod)

    @cached_property
    def direct(self) -> bool:
        """Our own calls get through. Silence may only be a policy that shuts us out."""
        return self.at_pod_ip and self._directly(self.port, tls=False) not in (None, "timeout")

    def cite(self, seen: str) -> Evidence:
        source = f"call to {self.ref} ({OWN_VIEW})" if self.direct else f"port-forward to {self.ref}"
        return Evidence(source, f"port {self.port} {seen}")

    def probe(self, port: int | None = None, *, tls: bool = False) -> str | None:
        """The outcome of one GET. None when it could not be tried."""
        if self.direct:
            outcome = self._directly(port or self.port, tls=tls)
            return None if outcome == "timeout" else outcome
        try:
            return self.cluster.probe(self.ref.namespace, self.ref.name, port or self.port, tls=tls).outcome
        except Unavailable:
            return None

    def fault(self, *, tls: bool) -> CallFailure | None:
        """What a probe proves. Some ports speak both protocols, so an answer in one rules out neither."""
        plain = self.probe()
        if plain == "refused":
            return CallFailure.NO_CONNECTION
        if tls:
            only_plain = plain == "answered" and self.probe(tls=True) == "tls-mismatch"
            return CallFailure.SPEAKS_PLAIN if only_plain else None
        # Some TLS servers hang up on plain HTTP without a word.
        only_tls = plain == "closed" and self.probe(tls=True) == "answered"
        return CallFailure.SPEAKS_TLS if only_tls or plain == "tls-mismatch" else None

    def _directly(self, port: int, *, tls: bool) -> str | None:
        result = self.cluster.probe_directly(dig(self.pod, "status", "podIP", default=""), port, tls=tls)
        return result.outcome if result else None
