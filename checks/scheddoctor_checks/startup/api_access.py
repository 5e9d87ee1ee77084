"""A scheduler that the API server does not answer, or does not believe."""

from collections.abc import Iterator
from datetime import timedelta

from scheddoctor.api import Cluster, Edit, Evidence, Finding, Fix, Manual, Restart, Scheduler, Stage, check
from scheddoctor_checks.common_fixes import KUBEADM_KUBECONFIG
from scheddoctor_checks.startup.api_server_unreachable import API_SERVER_UNREACHABLE
from scheddoctor_checks.startup.credentials_rejected import CREDENTIALS_REJECTED

# A client that keeps failing tries again at least this often.
_STILL = timedelta(seconds=70)


def _ongoing(scheduler: Scheduler, signature: str, cluster: Cluster) -> Evidence | None:
    """The newest such line, unless the scheduler has shown since that it reaches the API server."""
    if scheduler.active and scheduler.lease:
        return None
    for log, hit in [*scheduler.logged_at_exit(signature), *scheduler.logged(signature)]:
        recent = hit.line.time is not None and cluster.now - hit.line.time < _STILL
        stuck = scheduler.lease is not None and not scheduler.has_active_instance
        if scheduler.failing or (recent and (stuck or any(pod.overdue for pod in scheduler.waiting))):
            return Evidence.of_log(log, hit) if recent or hit.line in log.last_lines() else None
    return None


def _locked_out_standby(scheduler: Scheduler, cluster: Cluster) -> Evidence | None:
    """Each control-plane node has a kubeconfig of its own, so one can fail while another leads."""
    leader = scheduler.lease.holder_pod if scheduler.lease else None
    for instance in scheduler.current if leader else []:
        hit = next(iter(instance.log.find("unauthorized")), None)
        if instance.ref != leader and hit and hit.line.time and cluster.now - hit.line.time < _STILL:
            return Evidence.of_log(instance.log, hit)
    return None


@check(CREDENTIALS_REJECTED, API_SERVER_UNREACHABLE)
def api_access(scheduler: Scheduler, cluster: Cluster) -> Iterator[Finding]:
    path = scheduler.config.get("clientConnection.kubeconfig").value
    source = f"its kubeconfig, {path}" if path else "its ServiceAccount" if path == "" else "its kubeconfig"
    stage = Stage.START if scheduler.failing else Stage.SYNC
    stopped = _ongoing(scheduler, "unauthorized", cluster)
    if evidence := stopped or _locked_out_standby(scheduler, cluster):
        renew: list[Edit] = [Manual(f"Give it fresh credentials in {source}.")] if path != "" else []
        if path == KUBEADM_KUBECONFIG:
            renew = [Manual("Unless that was just done, run `kubeadm certs renew scheduler.conf`.")]
        who = scheduler.name if stopped else f"A standby of {scheduler.name}"
        yield CREDENTIALS_REJECTED.finding(
            scheduler,
            blocks=stage if stopped else None,
            confidence="likely",
            title=f"{who} is locked out of the API server: its credentials are not valid",
            explanation=f"They come from {source}, which it reads once. Most often they have expired.",
            evidence=[evidence],
            fixes=[Fix("Renew them, and restart it.", *renew, Restart(scheduler))],
        )
    elif evidence := _ongoing(scheduler, "api-unreachable", cluster):
        where = (
            f"Check the server's address in {source}."
            if path != ""
            else "Check kube-proxy and the pod network on its node."
        )
        yield API_SERVER_UNREACHABLE.finding(
            scheduler,
            blocks=stage,
            confidence="likely",
            title=f"{scheduler.name} cannot connect to the API server",
            explanation="The API server answers from here, so the fault is on the scheduler's way to it.",
            evidence=[evidence],
            fixes=[Fix("Repair its way to the API server.", Manual(where))],
        )
