"""Why nothing answers behind a Service, or on a host port."""

from scheddoctor.api import (
    Cluster,
    Evidence,
    Inspect,
    Manual,
    Obj,
    Patch,
    Ref,
    Workload,
    dig,
    listing,
    nearest,
    selector_text,
)
from scheddoctor_checks.extenders.call import Call, Cause
from scheddoctor_checks.extenders.listener import Listener


def workloads(cluster: Cluster) -> list[Workload]:
    kinds = ("Deployment", "StatefulSet", "DaemonSet")
    return [Workload(raw) for kind in kinds for raw in cluster.list(kind)]


def ready_subsets(service: Obj, cluster: Cluster) -> list[Obj]:
    """The Service's endpoints that are ready."""
    ref = Ref.of(service)
    subsets = dig(cluster.get("Endpoints", ref.namespace, ref.name), "subsets", default=[])
    return [subset for subset in subsets if subset.get("addresses")]


def listener_behind(service: Obj, port: Obj, call: Call) -> Listener | None:
    """One of the pods to which this port of the Service forwards."""
    cluster = call.cluster
    for subset in ready_subsets(service, cluster):
        target = next(
            (each for each in subset.get("ports", []) if each.get("name") == port.get("name")), None
        )
        name = dig(subset, "addresses", 0, "targetRef", "name")
        if target and name and (pod := cluster.get("Pod", Ref.of(service).namespace, name)):
            return Listener(cluster, pod, target["port"], at_pod_ip=bool(call.failures))
    return None


def without_endpoints(service: Obj, cluster: Cluster) -> Cause | None:
    ref, selector = Ref.of(service), dig(service, "spec", "selector")
    if not selector or dig(service, "spec", "type") == "ExternalName" or ready_subsets(service, cluster):
        return None
    wanted, lead = selector_text(selector), f"{ref} has no endpoints"
    evidence = [Evidence(str(ref), f"has no ready endpoints; it selects {wanted}")]
    nearby = [workload for workload in workloads(cluster) if workload.ref.namespace == ref.namespace]
    selected = next((each for each in nearby if selector.items() <= each.pod_labels.items()), None)
    if selected or cluster.list("Pod", ref.namespace, labels=wanted):
        return not_running(lead, selected, ref.namespace, wanted, evidence)
    alike = [each for each in nearby if _resembles(each, ref, selector)]
    if len(alike) == 1:
        labels = dig(alike[0].raw, "spec", "selector", "matchLabels", default=dict(alike[0].pod_labels))
        why = f"{lead}, because its selector does not match the pods of {alike[0].ref}."
        edit = Patch(service, ("spec", "selector"), labels)
        return Cause(why, "Correct the Service's selector.", [edit], evidence)
    install = Manual(f"Install it with the labels {wanted}, or correct the selector of {ref}.")
    return Cause(f"{lead}: no pod matches its selector.", "Start the extender.", [install], evidence)


def not_running(
    lead: str, workload: Workload | None, namespace: str, labels: str, evidence: list[Evidence]
) -> Cause:
    if workload and dig(workload.raw, "spec", "replicas") == 0:
        why = f"{lead}, because {workload.ref} is scaled to zero."
        scale = Patch(workload.raw, ("spec", "replicas"), 1)
        return Cause(why, "Scale the extender up.", [scale], evidence, workload)
    look = Inspect(["kubectl", "-n", namespace, "describe", "pod", "-l", labels])
    why = f"{lead}: none of its pods is ready."
    return Cause(why, "See why its pods are not ready.", [look], evidence, workload)


def _resembles(workload: Workload, service: Ref, selector: Obj) -> bool:
    labels = workload.pod_labels
    typos = all(key in labels and nearest(value, [labels[key]]) for key, value in selector.items())
    return typos or workload.name == service.name


def on_wrong_port(service: Obj, port: Obj, call: Call) -> Cause | None:
    """For a Service with endpoints that refuses calls all the same."""
    listener = listener_behind(service, port, call)
    if listener is None or listener.probe() != "refused":
        return None
    open_ports = other_open_ports(listener)
    if listener.direct and (not open_ports or listener.port in _declared_ports(listener)):
        return None  # Some network plugins refuse what a policy denies.
    evidence = [listener.cite("refuses connections")]
    why = f"{Ref.of(service)} forwards to port {listener.port}, where its pod does not listen."
    if len(open_ports) == 1:
        index = service["spec"]["ports"].index(port)
        edit = Patch(service, ("spec", "ports", index, "targetPort"), open_ports[0])
        return Cause(why, f"Forward to {open_ports[0]}, where it does.", [edit], evidence)
    choices = f": one of {listing(open_ports)}" if open_ports else ""
    step = Manual(f"Set its targetPort to the extender's port{choices}.")
    return Cause(why, "Correct the Service.", [step], evidence)


def _declared_ports(listener: Listener, but: str = "") -> set[int]:
    containers = [container for container in listener.pod["spec"]["containers"] if container["name"] != but]
    return {port["containerPort"] for container in containers for port in container.get("ports", [])}


def other_open_ports(listener: Listener, but: str = "") -> list[int]:
    """The pod's other declared ports that take a connection, leaving out those of the container `but`."""
    others = sorted(_declared_ports(listener, but) - {listener.port})
    return [port for port in others if listener.probe(port) not in (None, "refused")]
