"""Another process has the scheduler's port."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import count

from scheddoctor.api import (
    Cluster,
    Edit,
    Evidence,
    Finding,
    Fix,
    Instance,
    Manual,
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

PORT_IN_USE = Rule(
    "port-in-use",
    """Another process has the scheduler's port.

    Pods on the host network share the node's ports. kube-scheduler listens on 10259,
    and up to 1.22 on 10251 too, so a second one on a control-plane node collides
    with the first. It reports one port per crash.

    Move each to a free port, in the flags and in the probes.
    """,
)
PROBES = ("livenessProbe", "readinessProbe", "startupProbe")
_LAST_WITH_PLAIN_PORT = 22
_ADDRESS_KEYS = ("healthzBindAddress", "metricsBindAddress")


def _plain_port_is_in_file(scheduler: Scheduler) -> bool:
    return scheduler.config.file is not None and scheduler.release.minor <= _LAST_WITH_PLAIN_PORT


def ports_of(scheduler: Scheduler) -> dict[str, int]:
    """The ports that it listens on, by their flag."""
    if not scheduler.is_kube_scheduler:
        return {}
    values = {"secure-port": scheduler.command.value("secure-port") or "10259"}
    if _plain_port_is_in_file(scheduler):
        values["port"] = str(dig(scheduler.config.data, _ADDRESS_KEYS[0], default="10251")).rpartition(":")[2]
    elif scheduler.release.minor <= _LAST_WITH_PLAIN_PORT:
        values["port"] = scheduler.command.value("port") or "10251"
    return {flag: int(value) for flag, value in values.items() if value.isdecimal() and int(value)}


def _taken(instance: Instance, cluster: Cluster) -> dict[int, str]:
    """Who listens on which port of this pod's network."""
    if not instance.pod["spec"].get("hostNetwork"):
        others = [
            each for each in instance.pod["spec"]["containers"] if each["name"] != instance.status.get("name")
        ]
        return {
            port["containerPort"]: f"its container {each['name']}"
            for each in others
            for port in each.get("ports", [])
        }
    taken: dict[int, str] = {}
    with suppress(Unavailable):
        for pod in cluster.list("Pod", fields=f"spec.nodeName={instance.node},status.phase=Running"):
            ports = [
                port.get("hostPort")
                for container in pod["spec"]["containers"]
                for port in container.get("ports", [])
            ]
            taken |= {port: str(Ref.of(pod)) for port in ports if port and Ref.of(pod) != instance.ref}
    return taken | _taken_by_schedulers(instance, cluster)


def _taken_by_schedulers(instance: Instance, cluster: Cluster) -> dict[int, str]:
    return {
        port: str(neighbour.ref)
        for other in cluster.schedulers
        for neighbour in other.instances
        if neighbour.running and neighbour.node == instance.node
        if neighbour.pod["spec"].get("hostNetwork") and instance.pod["spec"].get("hostNetwork")
        for port in ports_of(other).values()
    }


@check(PORT_IN_USE)
def port_conflict(scheduler: Scheduler, cluster: Cluster) -> Iterator[Finding]:
    instance, own = next(iter(scheduler.failing), None), ports_of(scheduler)
    if instance is None:
        return
    refusals = scheduler.logged_at_exit("port-in-use")
    refused = {int(hit["port"]) for _, hit in refusals}
    if not refused and not _taken_by_schedulers(instance, cluster).keys() & own.values():
        return
    taken = _taken(instance, cluster)
    clashes = sorted(refused | (taken.keys() & own.values()))
    used = {*taken, *own.values(), *clashes}
    moves = {}
    for port in clashes:
        moves[port] = next(free for free in count(port + 10) if free not in used)
        used.add(moves[port])
    edits = [
        edit
        for flag, port in own.items()
        if port in moves
        for edit in _move(scheduler, flag, port, moves[port])
    ]
    edits += [
        Manual(f"Move the listener on {port} to {moves[port]}.")
        for port in clashes
        if port not in own.values()
    ]
    owners: dict[str, list[int]] = {}
    for port in clashes:
        owners.setdefault(taken.get(port, "a process that the API does not show"), []).append(port)
    shared = (
        f"It is on the host network of {instance.node}, where"
        if instance.pod["spec"].get("hostNetwork")
        else "In its pod,"
    )
    holders = listing(f"{owner} has {listing(ports)}" for owner, ports in owners.items())
    subject = f"port {clashes[0]} is" if len(clashes) == 1 else f"ports {listing(clashes)} are"
    yield PORT_IN_USE.finding(
        scheduler,
        blocks=Stage.START,
        confidence="confirmed" if refused else "likely",
        title=f"{scheduler.name} cannot start: {subject} taken",
        explanation=f"{shared} {holders}.",
        evidence=[Evidence.of_log(*line) for line in refusals[:1]],
        fixes=[Fix(f"Move to {listing(moves.values())}, which no pod there uses.", *edits)],
    )


def _move(scheduler: Scheduler, flag: str, old: int, new: int) -> Iterator[Edit]:
    if flag == "port" and _plain_port_is_in_file(scheduler):
        host = str(dig(scheduler.config.data, _ADDRESS_KEYS[0], default="0.0.0.0:")).rpartition(":")[0]
        yield from (SetConfig(scheduler, key, f"{host}:{new}") for key in _ADDRESS_KEYS)
    else:
        yield SetFlag(scheduler, flag, str(new))
    places: list[tuple[str | int, ...]] = [
        (probe, kind, "port") for probe in PROBES for kind in ("httpGet", "tcpSocket")
    ]
    declared = range(len(scheduler.container.get("ports", [])))
    places += [("ports", index, field) for index in declared for field in ("containerPort", "hostPort")]
    yield from (
        SetContainer(scheduler, place, new) for place in places if dig(scheduler.container, *place) == old
    )
