"""Probes an extender's address from scheddoctor's own pod, when scheddoctor runs inside the cluster."""

from scheddoctor.api import Evidence, dig
from scheddoctor_checks.extenders.addresses import is_pod_ip
from scheddoctor_checks.extenders.call import ExtenderCall
from scheddoctor_checks.extenders.endpoints import ready_subsets
from scheddoctor_checks.extenders.listener import direct_probe_source
from scheddoctor_checks.extenders.optional_reads import none_if_unavailable
from scheddoctor_checks.extenders.services import cluster_ip, service_in_url

_OBSERVATION_BY_OUTCOME = {
    "answered": "replies to an HTTP request",
    "refused": "refuses connections",
    "timeout": "does not reply in time",
    "tls-mismatch": "does not use the protocol (HTTP or HTTPS) that the URL specifies",
    "closed": "closes the connection without a reply",
}


@none_if_unavailable
def probe_extender_address(call: ExtenderCall) -> Evidence | None:
    """Return what a probe of the extender's address observes, or None if no probe can be sent.

    The result is never a finding by itself, because NetworkPolicies may treat scheddoctor and the scheduler
    differently.
    """
    if not call.cluster.evidence.can_probe_directly or call.is_to_loopback:
        return None
    address, port = _address_in_cluster(call), call.extender.port
    if not address:
        return None
    result = call.cluster.probe_directly(address, port, tls=call.extender.tls)
    if result is None:
        return None
    return Evidence(direct_probe_source(address), f"port {port} {_OBSERVATION_BY_OUTCOME[result.outcome]}")


def _address_in_cluster(call: ExtenderCall) -> str | None:
    """Return the extender's IP, but only if the API assigns it to a Service or a pod.

    A config can name any host, and scheddoctor must not send requests to arbitrary hosts.
    """
    host = call.extender.host
    if service := service_in_url(call):
        if address := cluster_ip(service):
            return address
        host = dig(ready_subsets(service, call.cluster), 0, "addresses", 0, "ip", default="")
    return host if is_pod_ip(call.cluster, host) else None
