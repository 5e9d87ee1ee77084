"""Which Service an extender's URL leads to, or was meant to."""

import re
from dataclasses import replace

from scheddoctor.api import Edit, Evidence, Manual, Obj, Ref, dig
from scheddoctor_checks.extenders.backends import on_wrong_port, without_endpoints
from scheddoctor_checks.extenders.call import Call, Cause, if_readable
from scheddoctor_checks.extenders.call_failure import CallFailure

NODE_PORTS = range(30000, 32768)
_NAME = re.compile(r"(?P<name>[a-z][a-z0-9-]*)(\.(?P<namespace>[a-z0-9-]+)(?P<svc>\.svc(\..*)?)?)?")
_COMMON_PORTS = (80, 443, 3000, 5000, 8000, 8080, 8081, 8443, 8888, 9000, 9090, 9443)


def may_be_the_extender(call: Call, ref: Ref) -> bool:
    """For something on the extender's port. Anything may be on a common port, so then its name must tell."""
    return call.extender.port not in _COMMON_PORTS or "extender" in ref.name


def cluster_ip(service: Obj) -> str | None:
    address = dig(service, "spec", "clusterIP")
    return None if address in (None, "", "None") else str(address)


def port_with(service: Obj, number: int, *fields: str) -> Obj | None:
    ports = dig(service, "spec", "ports", default=[])
    return next((port for field in fields for port in ports if port.get(field) == number), None)


def _named(call: Call) -> Ref | None:
    named = None if call.loopback else _NAME.fullmatch(call.extender.host)
    return named and Ref("Service", named["namespace"] or call.scheduler.ref.namespace, named["name"])


def addressed(call: Call) -> Obj | None:
    """The Service that the URL's host is the name or the cluster IP of."""
    if ref := _named(call):
        return call.cluster.get("Service", ref.namespace, ref.name)
    return next(
        (each for each in call.cluster.list("Service") if cluster_ip(each) == call.extender.host), None
    )


def at_service(call: Call, service: Obj) -> Cause | None:
    """For a URL that names this Service."""
    ref, number = Ref.of(service), call.extender.port
    if cluster_ip(service) is None:  # A headless Service passes any port through.
        return without_endpoints(service, call.cluster)
    port = _meant_port(service, number)
    if call.reported is CallFailure.LOOKUP and (why := _why_no_dns(call)):
        direct = Cause(why, f"Call {ref} by its cluster IP.", _by_cluster_ip(call, service, port))
        return direct.then(_behind(call, service, port))
    if port["port"] == number:
        return _behind(call, service, port)
    right = port["port"]
    edit, evidence = call.redirect(call.extender.host, right), Evidence(str(ref), f"has no port {number}")
    moved = Cause(f"{ref} is on port {right}.", f"Call port {right}.", [edit], [evidence])
    return moved.then(_behind(call, service, port))


def _meant_port(service: Obj, number: int) -> Obj:
    return port_with(service, number, "port", "targetPort", "nodePort") or service["spec"]["ports"][0]


@if_readable
def _behind(call: Call, service: Obj, port: Obj) -> Cause | None:
    cause = without_endpoints(service, call.cluster)
    in_doubt = call.loopback or call.may_not_arrive
    return cause or (on_wrong_port(service, port, call) if in_doubt else None)


def _why_no_dns(call: Call) -> str | None:
    """Why the scheduler can look up no Service at all."""
    policy = call.scheduler.workload.pod_spec.get("dnsPolicy")
    if call.on_host and policy not in ("ClusterFirstWithHostNet", "None"):
        return "On the host network the scheduler uses the node's DNS, which knows no Service names."
    if policy == "Default":
        return "With dnsPolicy Default the scheduler uses the node's DNS, which knows no Service names."
    if call.reported is CallFailure.LOOKUP and "no such host" not in call.error:
        return "The scheduler's DNS server does not answer."
    return None


def _by_cluster_ip(call: Call, service: Obj, port: Obj) -> list[Edit]:
    edits = [call.redirect(service["spec"]["clusterIP"], port["port"])]
    if call.tls_option("caFile", "caData") and not call.tls_option("serverName"):
        # The certificate was issued for a name, not for this address.
        ref = Ref.of(service)
        name = call.extender.host if _named(call) == ref else f"{ref.name}.{ref.namespace}.svc"
        edits.append(call.set("tlsConfig.serverName", name))
    return edits


def missing(call: Call) -> Cause | None:
    """For a name that no Service has. Without `.svc` it may be a host outside the cluster."""
    ref, certain = _named(call), ".svc" in call.extender.host
    if ref is None or not (certain or call.reported is CallFailure.LOOKUP):
        return None
    why, evidence = f"There is no {ref}.", [Evidence(str(ref), "does not exist")]
    namesakes = [each for each in call.cluster.list("Service") if Ref.of(each).name == ref.name]
    if len(namesakes) == 1 and cluster_ip(namesakes[0]):
        return _in_another_namespace(call, namesakes[0], why, evidence)
    create = Manual(f"Create it, or correct the URL in {call.file}.")
    return Cause(why, "Give the extender its Service.", [create], evidence) if certain else None


def _in_another_namespace(call: Call, service: Obj, why: str, evidence: list[Evidence]) -> Cause:
    ref, port = Ref.of(service), _meant_port(service, call.extender.port)
    why += f" The Service of that name is in the namespace {ref.namespace}."
    if no_dns := _why_no_dns(call):
        why, remedy = f"{why} {no_dns}", f"Call {ref} by its cluster IP."
        edits = _by_cluster_ip(call, service, port)
    else:
        remedy, edits = f"Call {ref}.", [call.redirect(f"{ref.name}.{ref.namespace}.svc", port["port"])]
    return Cause(why, remedy, edits, evidence).then(_behind(call, service, port))


@if_readable
def with_the_port(call: Call, why: str) -> Cause | None:
    """For an address where nothing answers: the one Service that has the URL's port."""
    number = call.extender.port
    found = [
        (service, port)
        for service in call.cluster.list("Service")
        if cluster_ip(service) and may_be_the_extender(call, Ref.of(service))
        if (port := port_with(service, number, "port", "targetPort"))
    ]
    if len(found) != 1:
        return None
    service, port = found[0]
    ref = Ref.of(service)
    direct = Cause(
        f"{why} {ref} is the only likely Service with port {number}.",
        f"Call {ref} by its cluster IP.",
        _by_cluster_ip(call, service, port),
        inferred=True,
    )
    return direct.then(_behind(call, service, port))


def _with_node_port(call: Call) -> tuple[Obj, Obj] | None:
    ports = ((each, port_with(each, call.extender.port, "nodePort")) for each in call.cluster.list("Service"))
    return next(((service, port) for service, port in ports if port), None)


@if_readable
def has_no_node_port(call: Call) -> bool:
    return _with_node_port(call) is None


@if_readable
def at_node_port(call: Call) -> Cause | None:
    if (found := _with_node_port(call)) is None:
        return None
    service, port = found
    lead = f"Port {call.extender.port} is a NodePort, which has no listener of its own."
    behind = _behind(call, service, port)
    if call.loopback and not call.on_host:
        why = "The scheduler is not on the host network, so the address is its own pod."
    elif behind:
        return replace(behind, why=f"{lead} {behind.why}")
    elif call.loopback or call.reported is CallFailure.NO_CONNECTION:
        why = "kube-proxy does not serve it at that address."
    else:
        return None  # The extender may only be slow.
    remedy = f"Call {Ref.of(service)} by its cluster IP."
    return Cause(f"{lead} {why}", remedy, _by_cluster_ip(call, service, port)).then(behind)
