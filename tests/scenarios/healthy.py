"""Clusters that work, although they resemble one of the faults. The report must have no finding."""

from tests.scenarios import scenario
from tests.scenarios.parts import (
    BATCH,
    BUSYBOX,
    KUBECONFIG,
    NAMESPACE,
    OWN_LEASE,
    allow_own_lease,
    config,
    edit_default_scheduler,
    extender,
    extender_container,
    extender_service,
    install,
    kubeconfig_for_loopback,
    pod_spec,
    profile,
    remove_default_scheduler,
    submit,
    wait_until_running,
    workload,
)

DEFAULT_IS_HEALTHY = "Healthy: kube-scheduler (handles schedulerName default-scheduler)"


def _submit_and_wait(lab, name="default-scheduler"):
    submit(lab, name)
    wait_until_running(lab, "web-", 2)


@scenario(says=(DEFAULT_IS_HEALTHY,), has_cassette=True, ci=True)
def healthy_stock_kubeadm(lab):
    _submit_and_wait(lab)


@scenario(says=(DEFAULT_IS_HEALTHY,), release="1.17.5")
def healthy_stock_kubeadm_1_17(lab):
    _submit_and_wait(lab)


@scenario(says=(BATCH,))
def healthy_standby_logs_failed_to_acquire(lab):
    allow_own_lease(lab)
    install(lab, profile(leaderElection=OWN_LEASE), "--v=4", replicas=2)
    lab.wait_for_log(BATCH, "failed to acquire lease")
    _submit_and_wait(lab, BATCH)


@scenario(says=(BATCH,))
def healthy_forbidden_since_cured(lab):
    install(lab, profile(leaderElection=OWN_LEASE))
    lab.wait_for_log(BATCH, "is forbidden")
    allow_own_lease(lab)
    _submit_and_wait(lab, BATCH)


@scenario(says=(BATCH,))
def healthy_crash_since_cured(lab):
    allow_own_lease(lab)
    install(lab, profile(leaderElection=OWN_LEASE, percentageOfNodesToScore=300))
    lab.wait_for_crash(BATCH)
    install(lab, profile(leaderElection=OWN_LEASE))
    # Any change to the pod makes the kubelet refresh its ConfigMap at once.
    lab.kubectl("-n", NAMESPACE, "annotate", "pod", "--all", "refresh=now")
    _submit_and_wait(lab, BATCH)
    wait_until_running(lab, BATCH)


@scenario(says=("Healthy: default-scheduler (no pod visible in the cluster)",))
def healthy_no_pod_and_no_lease(lab):
    """As on k3s: the scheduler is a process on the node, and elects no leader."""
    remove_default_scheduler(lab)
    lab.kubectl("-n", "kube-system", "delete", "lease", "kube-scheduler")
    lab.start_process(f"kube-scheduler --kubeconfig={KUBECONFIG} --leader-elect=false --secure-port=0")
    _submit_and_wait(lab)


@scenario(says=("Healthy: default-scheduler (no pod visible in the cluster)",))
def healthy_no_pod_but_a_lease(lab):
    """As on EKS and GKE: only the Lease shows the scheduler."""
    remove_default_scheduler(lab)
    lab.start_process(f"kube-scheduler --kubeconfig={KUBECONFIG} --secure-port=0")
    _submit_and_wait(lab)


@scenario(says=(BATCH, "tested by port-forward"))
def healthy_extenders(lab):
    extender_service(lab, clusterIP="10.96.0.77")
    entries = [extender("127.0.0.1:8888"), extender("10.96.0.77")]
    install(lab, profile(extenders=entries), sidecars=[extender_container(8888)])
    _submit_and_wait(lab, BATCH)


@scenario(says=("Healthy: kube-scheduler (handles schedulerName default-scheduler and bin-packing)",))
def healthy_second_profile_in_node_file(lab):
    settings = config(
        clientConnection={"kubeconfig": KUBECONFIG},
        profiles=[{"schedulerName": "default-scheduler"}, {"schedulerName": "bin-packing"}],
    )
    edit_default_scheduler(
        lab, "--config=/etc/kubernetes/profiles.yaml", files={"/etc/kubernetes/profiles.yaml": settings}
    )
    _submit_and_wait(lab, "bin-packing")


@scenario(says=(DEFAULT_IS_HEALTHY,), never_says=("airflow",))
def healthy_crashing_app_called_scheduler(lab):
    container = {
        "name": "scheduler",
        "image": BUSYBOX,
        "command": ["false", "scheduler", "--config=/opt/airflow.cfg"],
    }
    app = workload("shop", "airflow-scheduler", pod_spec(container))
    app["spec"]["template"]["metadata"]["labels"]["component"] = "scheduler"
    lab.apply(app)
    lab.wait_for_crash("airflow")


@scenario(says=(BATCH,), release="1.17.5")
def healthy_void_flags_agree_with_file(lab):
    settings = config("v1alpha1", schedulerName=BATCH, leaderElection={"leaderElect": False})
    install(lab, settings, "--leader-elect=false", f"--scheduler-name={BATCH}", release="1.15.4")
    _submit_and_wait(lab, BATCH)


@scenario(says=(DEFAULT_IS_HEALTHY,), never_says=("tenant",))
def healthy_scheduler_of_a_hosted_cluster(lab):
    """The scheduler's kubeconfig names another cluster's API server, which is down.

    That is no fault of this cluster.
    """
    kubeconfig = kubeconfig_for_loopback()
    lab.kubectl("-n", NAMESPACE, "delete", "secret", "tenant", "--ignore-not-found")
    lab.kubectl(
        "-n", NAMESPACE, "create", "secret", "generic", "tenant", f"--from-literal=kubeconfig={kubeconfig}"
    )
    mounts = {"volumeMounts": [{"name": "access", "mountPath": "/access"}]}
    volumes = {"volumes": [{"name": "access", "secret": {"secretName": "tenant"}}]}
    flags = ("--kubeconfig=/access/kubeconfig", "--leader-elect=false")
    install(lab, None, *flags, name="tenant-scheduler", container=mounts, spec=volumes)
    wait_until_running(lab, "tenant")
