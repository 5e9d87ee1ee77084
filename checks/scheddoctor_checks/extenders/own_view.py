"""From inside the cluster: what our own pod meets at an extender's address."""

from scheddoctor.api import Evidence, dig
from scheddoctor_checks.extenders import addresses, services
from scheddoctor_checks.extenders.backends import ready_subsets
from scheddoctor_checks.extenders.call import Call, if_readable
from scheddoctor_checks.extenders.listener import OWN_VIEW

_SEEN = {
    "answered": "answers",
    "refused": "refuses connections",
    "timeout": "does not answer",
    "tls-mismatch": "disagrees with the URL about TLS",
    "closed": "closes the connection with no reply",
}


@if_readable
def own_view(call: Call) -> Evidence | None:
    """Never a finding by itself: network policies may treat us and the scheduler differently."""
    address = _address(call) if call.cluster.evidence.can_probe_directly and not call.loopback else None
    port = call.extender.port
    result = call.cluster.probe_directly(address, port, tls=call.extender.tls) if address else None
    if result is None:
        return None
    return Evidence(f"call to {address} ({OWN_VIEW})", f"port {port} {_SEEN[result.outcome]}")


def _address(call: Call) -> str | None:
    """Only one that the API gives to a Service or a pod: a config could name any host."""
    host = call.extender.host
    if service := services.addressed(call):
        if address := services.cluster_ip(service):
            return address
        host = dig(ready_subsets(service, call.cluster), 0, "addresses", 0, "ip", default="")
    return host if addresses.has_pods_at(call, host) else None
