"""Fixes and edits that more than one check offers."""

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
STATIC_POD_MANIFESTS = "/etc/kubernetes/manifests"


def use_own_lease(scheduler: Scheduler, shared: Lease) -> list[Edit]:
    """Return the edits that move the scheduler from a shared Lease to one of its own, and let it use that."""
    name = scheduler.name
    if name == shared.ref.name:
        name = f"{name}-{scheduler.ref.namespace}"
    rename: Edit
    if scheduler.is_kube_scheduler:
        rename = SetConfig(scheduler, "leaderElection.resourceName", name)
    else:
        rename = SetFlag(scheduler, "leader-elect-resource-name", name)
    return [rename, Grant(scheduler, shared.required_permissions(name))]


def show_log(instance: Instance) -> Inspect:
    """Return the command that prints a scheduler pod's log. In a crash loop, it prints the failed run's."""
    pod = instance.ref
    command = ["kubectl", "-n", pod.namespace, "logs", pod.name, "-c", instance.status["name"]]
    if instance.failure_log and instance.started_at:
        command.append("--previous")
    return Inspect(command)


def search_kubelet_log(pattern: str) -> Inspect:
    """Return the command, to be run on a node, that searches the kubelet's log."""
    return Inspect(["journalctl", "-u", "kubelet", "--no-pager"], grep=pattern, on_node=True)


def upstream_image(cluster: Cluster) -> str:
    """Return the upstream kube-scheduler image for the cluster's version, less any suffix such as `+k3s1`."""
    tag = cluster.version.partition("+")[0].partition("-")[0]
    return f"registry.k8s.io/kube-scheduler:{tag}"


def restore_default_scheduler(scheduler: Scheduler, cluster: Cluster) -> list[Fix]:
    """Return a fix that undoes the changes to kubeadm's default scheduler, or no fix if that does not apply.

    When a change has taken the default scheduler down, this is the quickest way to have one again.
    """
    layout = scheduler.workload.static_pod_layout
    is_kubeadm_default = layout and layout.name == "kubeadm" and DEFAULT_SCHEDULER in scheduler.names
    if not is_kubeadm_default or scheduler.has_active_copy:
        return []
    edits: list[Edit] = [
        RemoveFlag(scheduler, flag)
        for flag in scheduler.command.flags
        if flag.rejected or flag.name == "config"
    ]
    if not scheduler.release.is_upstream and cluster.minor:
        edits.append(SetContainer(scheduler, ("image",), upstream_image(cluster)))
        edits.append(SetBinary(scheduler, "kube-scheduler"))
    if not edits:
        return []
    if not scheduler.command.get("kubeconfig"):
        edits.append(SetFlag(scheduler, "kubeconfig", KUBEADM_KUBECONFIG))
        edits.append(MountNodeFile(scheduler, KUBEADM_KUBECONFIG))
    return [Fix("Get the stock scheduler back at once, without your changes.", *edits)]
