"""Why no connection is made at a URL that names no Service: loopback, a host port or a bare IP."""

from dataclasses import replace
from ipaddress import ip_network

from scheddoctor.api import Evidence, Inspect, Obj, Ref, Workload, condition, dig, selector_text
from scheddoctor_checks.extenders import services
from scheddoctor_checks.extenders.backends import not_running, other_open_ports, workloads
from scheddoctor_checks.extenders.call import Call, Cause, if_readable
from scheddoctor_checks.extenders.call_failure import CallFailure
from scheddoctor_checks.extenders.listener import Listener


def on_loopback(call: Call) -> Cause:
    host, port = call.extender.host, call.extender.port
    where = "node" if call.on_host else "own pod"
    why = f"{host} is the scheduler's {where}, and nothing there listens on {port}."
    cause = (
        _stopped_sidecar(call)
        or services.at_node_port(call)
        or _on_host_port(call, why)
        or services.with_the_port(call, why)
        or _sidecar_on_another_port(call)  # Last, as a sidecar may as well be a proxy or an exporter.
    )
    if cause is None and port in services.NODE_PORTS and services.has_no_node_port(call):
        why += " That is in the NodePort range, but no Service has it."
    return cause or Cause(why, "Start the extender there, or correct the URL.", [call.correct_by_hand()])


def _stopped_sidecar(call: Call) -> Cause | None:
    if (caller := call.caller) is None:
        return None
    for status in dig(caller.pod, "status", "containerStatuses", default=[]):
        if not dig(status, "state", "running"):
            name = status["name"]
            look = Inspect(["kubectl", "-n", caller.ref.namespace, "logs", caller.ref.name, "-c", name])
            return Cause(f"Its sidecar {name} is not running.", "See why it stops.", [look])
    return None


def _sidecar_on_another_port(call: Call) -> Cause | None:
    if (caller := call.caller) is None:
        return None
    host, port = call.extender.host, call.extender.port
    if ports := other_open_ports(Listener(call.cluster, caller.pod, port), call.scheduler.container["name"]):
        why = f"Nothing in the scheduler's pod listens on {port}. Its sidecar is on {ports[0]}."
        return Cause(why, f"Call port {ports[0]}.", [call.redirect(host, ports[0])])
    return None


def at_bare_address(call: Call) -> Cause | None:
    host, port = call.extender.host, call.extender.port
    if port in services.NODE_PORTS and (cause := services.at_node_port(call)):
        return cause
    if _is_vacant_cluster_ip(call):
        why = f"{host} looks like a cluster IP, but no Service has it."
        by_hand = Cause(why, "Correct the URL.", [call.correct_by_hand()], inferred=True)
        return services.with_the_port(call, why) or by_hand
    if call.reported is CallFailure.NO_CONNECTION and has_pods_at(call, host):
        return _on_host_port(call, f"Nothing at {host} listens on {port}.")
    return None


def _is_vacant_cluster_ip(call: Call) -> bool:
    """Older clusters do not publish their Service range, so it is judged by the addresses in use."""
    host = call.extender.host
    if (neighbourhood := _neighbourhood(host)) is None:
        return False
    taken = filter(None, map(services.cluster_ip, call.cluster.list("Service")))
    return neighbourhood in map(_neighbourhood, taken) and not has_pods_at(call, host)


def _neighbourhood(address: str) -> object | None:
    try:
        return ip_network((address, 112 if ":" in address else 16), strict=False)
    except ValueError:
        return None


@if_readable
def has_pods_at(call: Call, host: str) -> bool:
    """True of a node's address too, which its pods on the host network share."""
    return bool(_neighbourhood(host) and call.cluster.list("Pod", fields=f"status.podIP={host}"))


@if_readable
def _on_host_port(call: Call, why: str) -> Cause | None:
    port = call.extender.port
    owners = [
        each
        for each in workloads(call.cluster)
        if each.ref != call.scheduler.ref and services.may_be_the_extender(call, each.ref)
        if port in _host_ports(each)
    ]
    if len(owners) != 1:
        return None
    owner = owners[0]
    why += f" {owner.ref} has that host port"
    labels = selector_text(dict(owner.pod_labels))
    ready = [pod for pod in call.cluster.list("Pod", owner.ref.namespace, labels=labels) if _is_ready(pod)]
    if not ready:
        down = not_running(f"{why} and is down", owner, owner.ref.namespace, labels, [])
        return replace(down, inferred=True)
    address, node = ready[0]["status"]["hostIP"], ready[0]["spec"]["nodeName"]
    if address == call.extender.host:
        return None
    return Cause(
        f"{why}, on {node}.",
        f"Call it at the address of {node}. That holds while it runs there.",
        [call.redirect(address, port)],
        [Evidence(str(Ref.of(ready[0])), f"is ready at {address}, with host port {port}")],
        inferred=True,
    )


def _host_ports(workload: Workload) -> set[int | None]:
    spec = workload.pod_spec
    field = "containerPort" if spec.get("hostNetwork") else "hostPort"
    return {port.get(field) for each in spec.get("containers", []) for port in each.get("ports", [])}


def _is_ready(pod: Obj) -> bool:
    return bool(dig(condition(pod, "Ready"), "status") == "True")
