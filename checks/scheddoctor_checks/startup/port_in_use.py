"""The check for a scheduler that cannot start because another process listens on its port."""

from collections.abc import Iterator
from contextlib import suppress

from scheddoctor.api import (
    Cluster,
    Edit,
    Evidence,
    Finding,
    Fix,
    Instance,
    KeyPath,
    LogMatch,
    Manual,
    Obj,
    Ref,
    Rule,
    Scheduler,
    SetConfig,
    SetContainer,
    SetFlag,
    Stage,
    Unavailable,
    check,
    dig,
    listing,
)
from scheddoctor_checks.common_fixes import describe_workload
from scheddoctor_checks.startup.kubelet_probes import PROBE_FIELDS
from scheddoctor_checks.startup.ports import INSECURE_PORT_FLAG, config_sets_insecure_port, listening_ports
from scheddoctor_checks.summary import Summary

PORT_IN_USE = Rule(
    "port-in-use",
    """Another process already listens on the scheduler's port.

    Pods with `hostNetwork: true` share the ports of their node. kube-scheduler
    listens on port 10259, and up to Kubernetes 1.22 also on port 10251. A second
    scheduler on a control-plane node therefore conflicts with the default
    scheduler. The log shows only the first port that conflicts.

    Change each conflicting port to a free one, both in the scheduler's flags and in
    its probes.
    """,
)
_NEW_PORT_OFFSET = 10


def from_log(match: LogMatch) -> Summary:
    """Return the wording for a `port-in-use` line in a log that came without its pod."""
    return Summary(
        _problem([int(match["port"])]),
        f"Change port {match['port']} to a free port in the scheduler's flags and probes.",
    )


def _problem(ports: list[int]) -> str:
    return f"cannot start: {_describe_ports(ports)} {'is' if len(ports) == 1 else 'are'} already in use"


def _describe_ports(ports: list[int]) -> str:
    return f"{'port' if len(ports) == 1 else 'ports'} {listing(ports)}"


@check(PORT_IN_USE)
def port_conflict(scheduler: Scheduler, cluster: Cluster) -> Iterator[Finding]:
    if not scheduler.failing_instances:
        return
    instance = scheduler.failing_instances[0]
    own_ports = set(listening_ports(scheduler).values())
    bind_errors = scheduler.find_in_exit_logs("port-in-use")
    if not bind_errors and own_ports.isdisjoint(_scheduler_port_owners(instance, cluster)):
        return
    owners = _port_owners(instance, cluster)
    # The log names only the first port that failed, so the other ports are compared as well.
    logged_ports = {int(match["port"]) for _, match in bind_errors}
    conflicts = sorted(logged_ports | own_ports.intersection(owners))
    new_ports = _choose_free_ports(conflicts, in_use={*owners, *own_ports, *conflicts})
    yield PORT_IN_USE.finding(
        scheduler,
        blocks=Stage.START,
        confidence="confirmed" if bind_errors else "likely",
        title=f"{scheduler.name} {_problem(conflicts)}",
        explanation=_explanation(instance, conflicts, owners),
        evidence=[Evidence.of_log(log, match) for log, match in bind_errors[:1]],
        fixes=[_fix(scheduler, new_ports)],
    )


def _on_host_network(instance: Instance) -> bool:
    return bool(instance.pod["spec"].get("hostNetwork"))


def _port_owners(instance: Instance, cluster: Cluster) -> dict[int, str]:
    """Return what listens on each port of this pod's network namespace, as far as the API shows."""
    if _on_host_network(instance):
        return _host_port_owners(instance, cluster) | _scheduler_port_owners(instance, cluster)
    return {
        port["containerPort"]: f"container {container['name']}"
        for container in instance.pod["spec"]["containers"]
        if container["name"] != instance.status.get("name")
        for port in container.get("ports", [])
    }


def _host_port_owners(instance: Instance, cluster: Cluster) -> dict[int, str]:
    """Return the other pods on this pod's node, by the host ports that they declare."""
    owners: dict[int, str] = {}
    with suppress(Unavailable):
        for pod in cluster.list("Pod", fields=f"spec.nodeName={instance.node},status.phase=Running"):
            if Ref.of(pod) != instance.ref:
                owners |= dict.fromkeys(_host_ports(pod), str(Ref.of(pod)))
    return owners


def _host_ports(pod: Obj) -> list[int]:
    ports = [port for container in pod["spec"]["containers"] for port in container.get("ports", [])]
    return [port["hostPort"] for port in ports if port.get("hostPort")]


def _scheduler_port_owners(instance: Instance, cluster: Cluster) -> dict[int, str]:
    """Return the running scheduler pods that share the host network with this pod, by their ports."""
    if not _on_host_network(instance):
        return {}
    owners: dict[int, str] = {}
    for scheduler in cluster.schedulers:
        for other in scheduler.instances:
            if other.running and other.node == instance.node and _on_host_network(other):
                owners |= dict.fromkeys(listening_ports(scheduler).values(), str(other.ref))
    return owners


def _choose_free_ports(conflicts: list[int], in_use: set[int]) -> dict[int, int]:
    """Return a different free port for each conflicting port."""
    new_ports: dict[int, int] = {}
    for port in conflicts:
        candidate = port + _NEW_PORT_OFFSET
        while candidate in in_use or candidate in new_ports.values():
            candidate += 1
        new_ports[port] = candidate
    return new_ports


def _explanation(instance: Instance, conflicts: list[int], owners: dict[int, str]) -> str:
    ports_by_owner: dict[str, list[int]] = {}
    for port in conflicts:
        owner = owners.get(port, "an unknown process")
        ports_by_owner.setdefault(owner, []).append(port)
    usage = listing(f"{owner} uses {_describe_ports(ports)}" for owner, ports in ports_by_owner.items())
    if _on_host_network(instance):
        return f"{instance.ref} uses the host network of node {instance.node}, where {usage}."
    return f"All containers of a pod share its ports. In the scheduler's pod, {usage}."


def _fix(scheduler: Scheduler, new_ports: dict[int, int]) -> Fix:
    own_ports = listening_ports(scheduler)
    edits: list[Edit] = []
    for flag, port in own_ports.items():
        if port in new_ports:
            edits += _listener_edits(scheduler, flag, new_ports[port])
            edits += _container_edits(scheduler, port, new_ports[port])
    for port, new_port in new_ports.items():
        if port not in own_ports.values():  # The log names this port, but no known flag sets it.
            edits.append(
                Manual(f"Find the flag or setting that opens port {port}, and change it to {new_port}.")
            )
    changes = listing(f"port {new_port} instead of {port}" for port, new_port in new_ports.items())
    return Fix(f"Make {describe_workload(scheduler)} listen on {changes}.", *edits)


def _listener_edits(scheduler: Scheduler, flag: str, new_port: int) -> list[Edit]:
    """Return the edits to the flag or the config file that make the scheduler listen on the new port."""
    if flag == INSECURE_PORT_FLAG and config_sets_insecure_port(scheduler):
        host = str(dig(scheduler.config.data, "healthzBindAddress", default="0.0.0.0:")).rpartition(":")[0]
        keys = ("healthzBindAddress", "metricsBindAddress")
        return [SetConfig(scheduler, key, f"{host}:{new_port}") for key in keys]
    return [SetFlag(scheduler, flag, str(new_port))]


def _container_edits(scheduler: Scheduler, old_port: int, new_port: int) -> list[Edit]:
    """Return the edits that move the container's probes and declared ports to the new port."""
    container = scheduler.container
    paths: list[KeyPath] = []
    for probe in PROBE_FIELDS:
        paths += [(probe, "httpGet", "port"), (probe, "tcpSocket", "port")]
    for index in range(len(container.get("ports", []))):
        paths += [("ports", index, "containerPort"), ("ports", index, "hostPort")]
    return [SetContainer(scheduler, path, new_port) for path in paths if dig(container, *path) == old_port]
