"""Fixes that more than one check offers."""

from scheddoctor.api import (
    DEFAULT_SCHEDULER,
    Cluster,
    Edit,
    Fix,
    Grant,
    Inspect,
    Instance,
    Lease,
    MountNodeFile,
    RemoveFlag,
    Scheduler,
    SetBinary,
    SetConfig,
    SetContainer,
    SetFlag,
)

KUBEADM_KUBECONFIG = "/etc/kubernetes/scheduler.conf"


def own_lease(scheduler: Scheduler, shared: Lease) -> list[Edit]:
    name = (
        scheduler.name if scheduler.name != shared.ref.name else f"{scheduler.name}-{scheduler.ref.namespace}"
    )
    edit: Edit = SetConfig(scheduler, "leaderElection.resourceName", name)
    if not scheduler.is_kube_scheduler:
        edit = SetFlag(scheduler, "leader-elect-resource-name", name)
    return [edit, Grant(scheduler, shared.accesses(name))]


def show_log(instance: Instance) -> Inspect:
    argv = ["kubectl", "-n", instance.ref.namespace, "logs", instance.ref.name, "-c", instance.status["name"]]
    return Inspect([*argv, "--previous"] if instance.failure and instance.started_at else argv)


def stock_image(cluster: Cluster) -> str:
    """Upstream's image of the cluster's release, without the platform's suffix."""
    return f"registry.k8s.io/kube-scheduler:{cluster.version.partition('+')[0].partition('-')[0]}"


def restore_default_scheduler(scheduler: Scheduler, cluster: Cluster) -> list[Fix]:
    """For a cluster whose default scheduler is down after a change: the quickest way to have one again."""
    layout = scheduler.workload.layout
    if (
        layout is None
        or layout.name != "kubeadm"
        or scheduler.has_active_instance
        or DEFAULT_SCHEDULER not in scheduler.names
    ):
        return []
    flags = scheduler.command.flags
    edits: list[Edit] = [
        RemoveFlag(scheduler, flag) for flag in flags if flag.rejected or flag.name == "config"
    ]
    if not scheduler.release.is_upstream and cluster.minor:
        edits += [
            SetContainer(scheduler, ("image",), stock_image(cluster)),
            SetBinary(scheduler, "kube-scheduler"),
        ]
    if not edits:
        return []
    if not scheduler.command.get("kubeconfig"):
        edits += [
            SetFlag(scheduler, "kubeconfig", KUBEADM_KUBECONFIG),
            MountNodeFile(scheduler, KUBEADM_KUBECONFIG),
        ]
    return [Fix("Get the stock scheduler back at once, without your changes.", *edits)]
