"""A probe uses the wrong port, scheme or address."""

from collections.abc import Iterator

from scheddoctor.api import (
    Cluster,
    Edit,
    Evidence,
    Finding,
    Fix,
    Obj,
    Rule,
    Scheduler,
    SetContainer,
    SetFlag,
    Stage,
    check,
    dig,
    listing,
)
from scheddoctor_checks.startup.port_in_use import PROBES, ports_of

PROBE_MISDIRECTED = Rule(
    "probe-misdirected",
    """A probe uses the wrong port, scheme or address.

    kube-scheduler serves `/healthz` over HTTPS on 10259. The plain port 10251, which
    old manifests probe, went in 1.23. A failing liveness probe makes the kubelet kill
    a scheduler that works, again and again, with ever longer pauses.
    """,
)


def _number(scheduler: Scheduler, port: object) -> object:
    named = {each.get("name"): each["containerPort"] for each in scheduler.container.get("ports", [])}
    return named.get(port, port)


def _corrections(scheduler: Scheduler, probe: str) -> Iterator[tuple[str, Edit]]:
    """What is wrong with a probe, each with its edit."""
    ports = ports_of(scheduler)
    kind = "httpGet" if dig(scheduler.container, probe, "httpGet") else "tcpSocket"
    target: Obj = dig(scheduler.container, probe, kind, default={})
    port, secure = _number(scheduler, target.get("port")), ports.get("secure-port")
    sidecars = [each for each in scheduler.workload.pod_spec["containers"] if each is not scheduler.container]
    theirs = {each["containerPort"] for sidecar in sidecars for each in sidecar.get("ports", [])}
    if not target or not secure or port in theirs:
        return
    if port not in ports.values():
        yield f"port {port}", SetContainer(scheduler, (probe, kind, "port"), secure)
        port = secure
    scheme = "HTTPS" if port == secure else "HTTP"
    if kind == "httpGet" and target.get("scheme", "HTTP") != scheme:
        yield target.get("scheme", "HTTP"), SetContainer(scheduler, (probe, kind, "scheme"), scheme)
    if port == secure and scheduler.command.value("bind-address") == "127.0.0.1" and not target.get("host"):
        on_host = scheduler.workload.pod_spec.get("hostNetwork")
        opened = SetFlag(scheduler, "bind-address", "0.0.0.0")
        yield (
            "the pod's address",
            SetContainer(scheduler, (probe, kind, "host"), "127.0.0.1") if on_host else opened,
        )


@check(PROBE_MISDIRECTED)
def probes(scheduler: Scheduler, cluster: Cluster) -> Iterator[Finding]:
    wrong = {probe: found for probe in PROBES if (found := list(_corrections(scheduler, probe)))}
    failed = [event["message"] for event in scheduler.warnings if event.get("reason") == "Unhealthy"]
    running = [instance for instance in scheduler.current if instance.running]
    # A fork may listen on more, and up to 1.22 a file that we cannot read may move the plain port.
    hidden = scheduler.config.file and not scheduler.config.data and "port" in ports_of(scheduler)
    known = scheduler.release.rejects(None) and not hidden
    if not wrong or not (known or (failed and not all(each.status.get("ready") for each in running))):
        return
    kills = bool(wrong.keys() - {"readinessProbe"})
    # A process that gave up by itself has said why, and its probes fail only as a consequence.
    silent = not any(line.level in ("", "F") for log in scheduler.logs for line in log.last_lines(1))
    killed = kills and bool(failed) and bool(scheduler.failing) and silent
    uses = listing(dict.fromkeys(what for found in wrong.values() for what, _ in found))
    yield PROBE_MISDIRECTED.finding(
        scheduler,
        blocks=Stage.START if killed else None,
        confidence="confirmed" if failed else "likely",
        title=f"{scheduler.name} is probed on {uses}, where it does not answer",
        explanation=f"It serves HTTPS on {ports_of(scheduler)['secure-port']}. "
        + (
            "The kubelet restarts it each time the probe has failed."
            if kills
            else "It never counts as Ready."
        ),
        evidence=[Evidence("failed probe", message, logged=True) for message in failed[:1]],
        fixes=[
            Fix(f"Correct the {listing(wrong)}.", *(edit for found in wrong.values() for _, edit in found))
        ],
    )
