"""NodePorts rejects nodes on which another pod uses a host port that the pod needs."""

from collections.abc import Iterator
from typing import NamedTuple

from scheddoctor.fit.actions import EditKind, ManualStep, StepKind
from scheddoctor.fit.answer import Constraint, SuggestedChange
from scheddoctor.fit.behavior import FilterBehavior
from scheddoctor.fit.context import FitContext
from scheddoctor.fit.failure import CauseText, Distance, FilterFailure, NearestNodes, UnmetConstraint
from scheddoctor.fit.nodes import Node
from scheddoctor.fit.plugin import FilterPlugin
from scheddoctor.fit.resources.requests import is_sidecar
from scheddoctor.fit.snapshot import PodOnNode, pod_ref
from scheddoctor.kube.fields import get_int, get_list, get_str
from scheddoctor.kube.key_path import KeyPath
from scheddoctor.kube.objects import Obj

_ALL_ADDRESSES = "0.0.0.0"


class HostPort(NamedTuple):
    number: int
    protocol: str
    address: str
    path: KeyPath
    """Where the pod's spec sets it."""

    def overlaps(self, address: str) -> bool:
        """Whether the same port and protocol on that address is a conflict."""
        return address == self.address or _ALL_ADDRESSES in (address, self.address)

    def __str__(self) -> str:
        return str(self.number) if self.protocol == "TCP" else f"{self.number}/{self.protocol}"


_UsedPorts = dict[tuple[int, str], list[tuple[str, Node, Obj]]]
"""For each port number and protocol, the address, node and pod of each use."""


class NodePorts(FilterPlugin):
    name = "NodePorts"

    def filter(self, context: FitContext) -> Iterator[FilterFailure]:
        for port in host_ports(context.pod, context.behavior):
            users = _conflicting_pods(context, port)
            rejected = sum(node.bit for node in users)
            yield FilterFailure(
                self.name, context.message("ports"), rejected, _PortInUse(context, port, users)
            )


def host_ports(pod: Obj, behavior: FilterBehavior) -> Iterator[HostPort]:
    for container_path, container in _long_running_containers(pod, behavior):
        for index, port in enumerate(get_list(container, "ports")):
            number = get_int(port, "hostPort")
            if number > 0:
                protocol = get_str(port, "protocol") or "TCP"
                address = get_str(port, "hostIP") or _ALL_ADDRESSES
                yield HostPort(number, protocol, address, (*container_path, "ports", index, "hostPort"))


def _long_running_containers(pod: Obj, behavior: FilterBehavior) -> Iterator[tuple[KeyPath, Obj]]:
    for index, container in enumerate(get_list(pod, "spec", "containers")):
        yield ("containers", index), container
    if behavior.checks_sidecar_ports:
        for index, container in enumerate(get_list(pod, "spec", "initContainers")):
            if is_sidecar(container, behavior):
                yield ("initContainers", index), container


def _used_ports(pods: list[PodOnNode], behavior: FilterBehavior) -> _UsedPorts:
    used: _UsedPorts = {}
    for node, pod in pods:
        for port in host_ports(pod, behavior):
            used.setdefault((port.number, port.protocol), []).append((port.address, node, pod))
    return used


def _conflicting_pods(context: FitContext, port: HostPort) -> dict[Node, Obj]:
    """Returns the pod that uses the port, for each node where one does."""
    snapshot, behavior = context.snapshot, context.behavior
    by_bound = snapshot.memoize("used ports", lambda: _used_ports(snapshot.bound_pods, behavior))
    by_nominated = _used_ports(context.nominated_pods, behavior)
    key = (port.number, port.protocol)
    return {
        node: pod
        for address, node, pod in by_bound.get(key, []) + by_nominated.get(key, [])
        if port.overlaps(address)
    }


class _PortInUse(UnmetConstraint):
    constraint = Constraint.PORTS
    distance = Distance.OCCUPIED

    def __init__(self, context: FitContext, port: HostPort, users: dict[Node, Obj]) -> None:
        self._context = context
        self._port = port
        self._users = users
        self._uses_host_network = bool(context.spec.get("hostNetwork"))
        self.cell = f"{port} in use"
        # With hostNetwork, the API server would set a dropped hostPort again from the container port.
        self.offers_change = not self._uses_host_network

    def describe(self, nearest: NearestNodes) -> CauseText:
        user = pod_ref(self._users[nearest.best]).path
        detail = f"Pod {user} uses the port on node {nearest.best.name}."
        return nearest.verb("already uses", "already use", f"host port {self._port}", detail)

    def notes(self, node: Node) -> Iterator[str]:
        if self._uses_host_network:
            yield "The pending pod sets hostNetwork, so each of its container ports is a host port."

    def conflicting_pods(self, node: Node) -> list[Obj]:
        return [self._users[node]]

    def manual_step(self, node: Node) -> ManualStep:
        return ManualStep(f"free up host port {self._port} on node {node.name}", StepKind.FREE_PORT)

    def change_for(self, node: Node) -> SuggestedChange:
        port = self._port
        return self._context.edit_spec(
            (EditKind.DROP_HOST_PORT, port.number, port.protocol),
            f"remove hostPort {port}",
            {port.path: None},
            gives_up=f"Clients can no longer reach the pod through port {port} of its node.",
        )
