"""Fixes and edits that more than one check offers."""

from scheddoctor.api import (
    Cluster,
    Edit,
    Grant,
    Inspect,
    Instance,
    Lease,
    Scheduler,
    SetConfig,
    SetFlag,
)

KUBEADM_KUBECONFIG = "/etc/kubernetes/scheduler.conf"
STATIC_POD_MANIFESTS = "/etc/kubernetes/manifests"


def describe_workload(scheduler: Scheduler) -> str:
    """Name the object that a fix edits, for use in a sentence."""
    workload = scheduler.workload
    if not workload.is_static_pod:
        return str(scheduler.ref)
    # `lint` models the scheduler of k3s as a static pod, so only a known platform's is called one.
    return f"static pod {scheduler.name}" if workload.static_pod_layout else scheduler.name


def own_lease_name(scheduler: Scheduler, shared: Lease) -> str:
    """Return the name of the Lease that `use_own_lease` moves the scheduler to."""
    if scheduler.name == shared.ref.name:
        return f"{scheduler.name}-{scheduler.ref.namespace}"
    return scheduler.name


def use_own_lease(scheduler: Scheduler, shared: Lease) -> list[Edit]:
    """Return the edits that move the scheduler from a shared Lease to one of its own, and let it use that."""
    name = own_lease_name(scheduler, shared)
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
