"""Host ports."""

from collections.abc import Iterator

from scheddoctor.fit.bar import Distance, FilterFailure, FitContext, NearestNodes
from scheddoctor.fit.index import Index, Node
from scheddoctor.fit.reading import is_sidecar, pod_ref
from scheddoctor.kube.fields import get_int, get_list, get_str
from scheddoctor.kube.key_path import KeyPath
from scheddoctor.kube.objects import Obj

_ANY = "0.0.0.0"
_Users = dict[tuple[int, str], list[tuple[str, Node, Obj]]]


def _ports(pod: Obj, rules: Obj) -> Iterator[tuple[KeyPath, tuple[int, str], str]]:
    for field in ("containers", "initContainers"):
        for at, container in enumerate(get_list(pod, "spec", field)):
            if field == "containers" or (rules["sidecar_ports"] and is_sidecar(container, rules)):
                for which, port in enumerate(get_list(container, "ports")):
                    if (host := get_int(port, "hostPort")) > 0:
                        path = (field, at, "ports", which, "hostPort")
                        yield (
                            path,
                            (host, get_str(port, "protocol") or "TCP"),
                            get_str(port, "hostIP") or _ANY,
                        )


def _users(index: Index, pods: list[tuple[Node, Obj]]) -> _Users:
    users: _Users = {}
    for node, pod in pods:
        for _, port, address in _ports(pod, index.rules):
            users.setdefault(port, []).append((address, node, pod))
    return users


def bars(case: FitContext) -> Iterator[FilterFailure]:
    index = case.index
    for path, port, address in _ports(case.pod, case.rules):
        bound = index.once("ports", lambda: _users(index, index.placed()))
        users = bound.get(port, []) + _users(index, case.ahead).get(port, [])
        held = {node: pod for theirs, node, pod in users if address == theirs or _ANY in (address, theirs)}
        yield _bar(case, path, f"{port[0]}" + ("" if port[1] == "TCP" else f"/{port[1]}"), held)


def _bar(case: FitContext, path: KeyPath, port: str, held: dict[Node, Obj]) -> FilterFailure:
    # On the host's network the container's port is the host's, and admission writes it back in.
    shared = bool(case.spec.get("hostNetwork"))
    loss = f"The pod can then no longer be reached at its node's port {port}."
    drop = case.change(f"drop host port {port}", {path: None}, loss)

    def title(scope: NearestNodes) -> str:
        holder = pod_ref(held[scope.best]).path
        where = "" if len(scope.nodes) == 1 else f", on {scope.best.name}"
        return scope.but(f"has host port {port} taken{where} by {holder}")

    return FilterFailure(
        "NodePorts",
        "ports",
        case.say("ports"),
        sum(node.bit for node in held),
        Distance.BUSY,
        f"{port} in use",
        title,
        step=f"Free host port {port} on {{node}}, or add a node like it",
        notes=lambda node: ["With hostNetwork, each container port is a host port."] * shared,
        holders=lambda node: [held[node]],
        remedy=None if shared else lambda node: drop,
    )
