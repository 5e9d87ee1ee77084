"""The pod and port at which a call should arrive, and the probes that test it."""

from dataclasses import dataclass
from functools import cached_property

from scheddoctor.api import Cluster, Edit, Evidence, Inspect, Manual, Obj, Ref, Unavailable, dig
from scheddoctor_checks.extenders.call import ExtenderCall
from scheddoctor_checks.extenders.call_failure import CallFailure


@dataclass(frozen=True)
class Listener:
    """A port of a pod. A probe is one GET, sent through a port-forward or directly to the pod's IP."""

    cluster: Cluster
    pod: Obj
    port: int
    try_pod_ip: bool = False
    """True if the scheduler's calls to the pod's IP fail, so that a direct probe may show why."""

    @property
    def ref(self) -> Ref:
        return Ref.of(self.pod)

    @cached_property
    def is_probed_directly(self) -> bool:
        """Whether probes go to the pod's IP, which they do only if they get through.

        A timeout proves nothing, because a NetworkPolicy may block scheddoctor's own pod.
        """
        return self.try_pod_ip and self._probe_pod_ip(self.port, tls=False) not in (None, "timeout")

    def probe(self, port: int | None = None, *, tls: bool = False) -> str | None:
        """Return the outcome of one GET to this port or another of the pod's, or None if it is not known."""
        port = port or self.port
        if self.is_probed_directly:
            outcome = self._probe_pod_ip(port, tls=tls)
            return None if outcome == "timeout" else outcome
        try:
            return self.cluster.probe(self.ref.namespace, self.ref.name, port, tls=tls).outcome
        except Unavailable:
            return None

    def probe_for_failure(self, *, tls: bool) -> CallFailure | None:
        """Return the failure that probes prove for a caller which does, or does not, use TLS.

        Some ports serve both protocols, so an answer in one protocol does not rule out the other.
        """
        plain_outcome = self.probe()
        if plain_outcome == "refused":
            return CallFailure.NO_CONNECTION
        if tls:
            only_plain = plain_outcome == "answered" and self.probe(tls=True) == "tls-mismatch"
            return CallFailure.SPEAKS_PLAIN if only_plain else None
        # Some TLS servers close a plain HTTP connection without any reply.
        only_tls = plain_outcome == "closed" and self.probe(tls=True) == "answered"
        return CallFailure.SPEAKS_TLS if only_tls or plain_outcome == "tls-mismatch" else None

    def evidence(self, observation: str) -> Evidence:
        """Return the evidence for what a probe observed, such as `refuses connections`."""
        if self.is_probed_directly:
            source = direct_probe_source(str(self.ref))
        else:
            source = f"port-forward to {self.ref}"
        return Evidence(source, f"port {self.port} {observation}")

    def declared_ports(self, except_container: str = "") -> set[int]:
        return {
            port["containerPort"]
            for container in self.pod["spec"]["containers"]
            if container["name"] != except_container
            for port in container.get("ports", [])
        }

    def other_open_ports(self, except_container: str = "") -> list[int]:
        """Return the pod's other declared ports that accept a connection."""
        other_ports = sorted(self.declared_ports(except_container) - {self.port})
        return [port for port in other_ports if self.probe(port) not in (None, "refused")]

    def _probe_pod_ip(self, port: int, *, tls: bool) -> str | None:
        result = self.cluster.probe_directly(dig(self.pod, "status", "podIP", default=""), port, tls=tls)
        return result.outcome if result else None


def direct_probe_source(target: str) -> str:
    """Return the source of evidence that comes from a probe which scheddoctor's own pod sent."""
    return f"request to {target} (sent from scheddoctor's pod, not the scheduler's)"


def read_log_summary(call: ExtenderCall, purpose: str) -> str:
    """Return the summary of a `show_extender_log` fix. `purpose` is a clause such as `why it hangs`."""
    return f"Read the log of the extender at {call.extender.url} to see {purpose}."


def show_extender_log(call: ExtenderCall, listener: Listener | None) -> Edit:
    """Return the command that prints the extender's log, or a hint if the extender's pod is not known."""
    # On loopback the listener's pod is the scheduler's, which holds the extender only if it has a sidecar.
    if listener is None or (call.is_to_loopback and len(listener.pod["spec"]["containers"]) == 1):
        return Manual(
            "scheddoctor did not find the extender's pod. Look for the log of the pod or process that "
            f"listens on port {call.extender.port} at {call.extender.host}."
        )
    pod = listener.ref
    return Inspect(["kubectl", "-n", pod.namespace, "logs", pod.name, "--all-containers", "--tail=50"])
