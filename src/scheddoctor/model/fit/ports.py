"""Host ports."""

from collections.abc import Iterator

from scheddoctor.evidence.objects import Obj
from scheddoctor.model.files import KeyPath
from scheddoctor.model.fit.bar import Bar, Case, Distance, Scope
from scheddoctor.model.fit.index import Index, Node
from scheddoctor.model.fit.reading import each, is_sidecar, number, pod_ref, word

_ANY = "0.0.0.0"
_Users = dict[tuple[int, str], list[tuple[str, Node, Obj]]]


def _ports(pod: Obj, rules: Obj) -> Iterator[tuple[KeyPath, tuple[int, str], str]]:
    for field in ("containers", "initContainers"):
        for at, container in enumerate(each(pod, "spec", field)):
            if field == "containers" or (rules["sidecar_ports"] and is_sidecar(container, rules)):
                for which, port in enumerate(each(container, "ports")):
                    if (host := number(port, "hostPort")) > 0:
                        path = (field, at, "ports", which, "hostPort")
                        yield path, (host, word(port, "protocol") or "TCP"), word(port, "hostIP") or _ANY


def _users(index: Index, pods: list[tuple[Node, Obj]]) -> _Users:
    users: _Users = {}
    for node, pod in pods:
        for _, port, address in _ports(pod, index.rules):
            users.setdefault(port, []).append((address, node, pod))
    return users


def bars(case: Case) -> Iterator[Bar]:
    index = case.index
    for path, port, address in _ports(case.pod, case.rules):
        bound = index.once("ports", lambda: _users(index, index.placed()))
        users = bound.get(port, []) + _users(index, case.ahead).get(port, [])
        held = {node: pod for theirs, node, pod in users if address == theirs or _ANY in (address, theirs)}
        yield _bar(case, path, f"{port[0]}" + ("" if port[1] == "TCP" else f"/{port[1]}"), held)


def _bar(case: Case, path: KeyPath, port: str, held: dict[Node, Obj]) -> Bar:
    # On the host's network the container's port is the host's, and admission writes it back in.
    shared = bool(case.spec.get("hostNetwork"))
    loss = f"The pod can then no longer be reached at its node's port {port}."
    drop = case.change(f"drop host port {port}", {path: None}, loss)

    def title(scope: Scope) -> str:
        holder = pod_ref(held[scope.best]).path
        where = "" if len(scope.nodes) == 1 else f", on {scope.best.name}"
        return scope.but(f"has host port {port} taken{where} by {holder}")

    return Bar(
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
