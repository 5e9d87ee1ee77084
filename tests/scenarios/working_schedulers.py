"""Schedulers that are slow, that pass over one pod, or change leaders, and others that have just died."""

import json
import time
from datetime import datetime

from tests.scenarios import namespace_scenario, scenario
from tests.scenarios.builders.extenders import SIDECAR_ADDRESS, extender_running
from tests.scenarios.builders.nodes import HOST, container, create_nodes, node, taint
from tests.scenarios.parts import (
    BATCH,
    NAMESPACE,
    allow_own_lease,
    edit_default_scheduler,
    extender,
    install,
    named,
    pod_spec,
    profile,
    remove_default_scheduler,
    wait_until_running,
    workload,
)
from tests.support.apply_fix import apply_fix
from tests.support.lab import DEFAULT_SCHEDULER_POD, wait_for

DEFAULT = "default-scheduler"
WORKER = "worker"
ELECTION = {"resourceName": BATCH}
QUICK_ELECTION = ELECTION | {"leaseDuration": "8s", "renewDeadline": "6s", "retryPeriod": "1s"}
BLAME = ("leaves pods Pending without giving a reason", "has not answered", "no scheduler has tried")


def _add_worker(lab):
    """Adds a node without a kubelet. A ClusterRole owns it, so that a reset of the lab deletes both."""
    lab.apply(named("ClusterRole", None, WORKER, "rbac.authorization.k8s.io/v1"))
    (role,) = lab.get("clusterroles", f"--field-selector=metadata.name={WORKER}")
    owner = {key: role[key] for key in ("apiVersion", "kind")} | {
        "name": WORKER,
        "uid": role["metadata"]["uid"],
    }
    worker = node(WORKER, taints=[taint("lab.test/no-kubelet")], pods="500")
    worker["metadata"]["ownerReferences"] = [owner]
    lab.apply(worker)


def _submit(lab, scheduler_name, name, replicas, *containers):
    spec = pod_spec(
        *containers,
        schedulerName=scheduler_name,
        nodeSelector={HOST: WORKER},
        tolerations=[{"operator": "Exists"}],
        terminationGracePeriodSeconds=0,
    )
    lab.apply(workload("shop", name, spec, replicas=replicas))
    wait_for(f"the pods of {name}", lambda: len(lab.pods(f"{name}-")) == replicas)


def _wait_until_bound(lab, name, number):
    wait_for(
        f"{number} pods of {name} to be bound",
        lambda: sum("nodeName" in pod["spec"] for pod in lab.pods(f"{name}-")) >= number,
    )


def _schedule(lab, scheduler_name, name, replicas=1):
    _submit(lab, scheduler_name, name, replicas)
    _wait_until_bound(lab, name, replicas)


def _start_backlog(lab, scheduler_name, *, replicas=120, bound=22):
    _add_worker(lab)
    _schedule(lab, scheduler_name, "first")
    _submit(lab, scheduler_name, "burst", replicas)
    _wait_until_bound(lab, "burst", bound)


def _assert_is_fast(lab, scheduler_name):
    """A backlog clears even without a fix. So this sends a second burst, which must not wait."""
    _wait_until_bound(lab, "burst", len(lab.pods("burst-")))
    _schedule(lab, scheduler_name, "again", 40)
    for pod in lab.pods("again-"):
        bound_at = datetime.fromisoformat(pod["status"]["conditions"][0]["lastTransitionTime"])
        assert (bound_at - datetime.fromisoformat(pod["metadata"]["creationTimestamp"])).seconds < 15


def _wait_for_rollout(lab, replicas):
    lab.kubectl("-n", NAMESPACE, "rollout", "status", f"deployment/{BATCH}")
    wait_for("the old pods to go", lambda: len(lab.get("pods", "-n", NAMESPACE)) == replicas)


def _raise_limit_of_batch(lab, fix):
    apply_fix(lab, fix)
    _wait_for_rollout(lab, 2)
    _assert_is_fast(lab, BATCH)


def _raise_limit_of_default(lab, fix):
    apply_fix(lab, fix)
    _assert_is_fast(lab, DEFAULT)


def _delete(name):
    """Returns a manual fix that runs the printed commands, which only read, and gives up on the pods."""

    def manual_fix(lab, fix):
        lab.bash("\n".join(fix["commands"]))
        lab.kubectl("-n", "shop", "delete", "deployment", name)

    return manual_fix


def _leader(lab):
    """Returns the name of the pod that holds the Lease, or an empty string."""
    leases = lab.get("leases", "-n", "kube-system", f"--field-selector=metadata.name={BATCH}")
    holder = leases[0]["spec"].get("holderIdentity", "").partition("_")[0] if leases else ""
    return holder if holder in _replica_names(lab) else ""


def _replica_names(lab):
    return sorted(pod["metadata"]["name"] for pod in lab.pods(BATCH))


def _install_replicas(lab, replicas, *flags, sidecars=(), **settings):
    allow_own_lease(lab)
    install(
        lab, profile(**{"leaderElection": ELECTION} | settings), *flags, replicas=replicas, sidecars=sidecars
    )
    wait_until_running(lab, BATCH, replicas)
    wait_for("a leader", lambda: _leader(lab))


def _signal(lab, signal, command):
    """The lab has its own PID namespace, so pgrep finds only the lab's scheduler."""
    lab.on_node(f"kill -{signal} $(pgrep -f '^kube-scheduler {command}')")


# Backlogs


@scenario(
    "scheduler-backlog warning confirmed",
    says=(f"{BATCH} is working, but slowly", "pods a minute", "clientConnection.qps is 1", "will clear in"),
    never_says=BLAME,
    manual_fix=_raise_limit_of_batch,
)
def backlog_from_qps_in_config(lab):
    _install_replicas(lab, 2, clientConnection={"qps": 1, "burst": 2})
    _start_backlog(lab, BATCH)


@scenario(
    "scheduler-backlog warning confirmed",
    says=("--kube-api-qps is 1", "--kube-api-qps=50", "--kube-api-burst=100"),
    never_says=BLAME,
    manual_fix=_raise_limit_of_default,
)
def backlog_from_qps_flag(lab):
    edit_default_scheduler(lab, "--kube-api-qps=1", "--kube-api-burst=2")
    _start_backlog(lab, DEFAULT)


def _extender_for_worker(script):
    sidecar = extender_running(script)
    sidecar["command"][-1] = sidecar["command"][-1].replace("node1", WORKER)
    return sidecar


@scenario(
    "scheduler-backlog warning likely",
    says=(f"the extender at http://{SIDECAR_ADDRESS}", "one pod at a time"),
    never_says=(*BLAME, "qps"),
    manual_fix=_delete("burst"),
)
def backlog_from_slow_extender(lab):
    install(lab, profile(extenders=[extender(SIDECAR_ADDRESS)]), sidecars=[_extender_for_worker("sleep 2")])
    _start_backlog(lab, BATCH, replicas=60, bound=10)


@scenario(
    "scheduler-backlog warning",
    says=(f"{DEFAULT} is working, but slowly",),
    never_says=BLAME,
    manual_fix=_delete("burst"),
)
def backlog_of_scheduler_with_no_pod(lab):
    remove_default_scheduler(lab)
    limits = "--kube-api-qps=1 --kube-api-burst=2"
    lab.start_process(f"kube-scheduler --kubeconfig=/etc/kubernetes/scheduler.conf --secure-port=0 {limits}")
    _start_backlog(lab, DEFAULT)


@scenario(says=(f"Healthy: {BATCH}",))
def backlog_absent_despite_low_qps(lab):
    install(lab, profile(clientConnection={"qps": 5, "burst": 10}))
    _start_backlog(lab, BATCH, replicas=30, bound=30)


def _resume_batch(lab, fix):
    _delete("burst")(lab, fix)
    _signal(lab, "CONT", "--config")


@scenario(
    "pods-unanswered critical",
    says=(f"{BATCH} leaves pods Pending without giving a reason", "last scheduled a pod"),
    never_says=("is working",),
    manual_fix=_resume_batch,
)
def backlog_of_scheduler_that_then_froze(lab):
    install(lab, profile(clientConnection={"qps": 1, "burst": 2}))
    _start_backlog(lab, BATCH, replicas=60, bound=15)
    _signal(lab, "STOP", "--config")
    time.sleep(20)


# What a scheduler is seen to do


@scenario(
    "pods-unanswered critical possible",
    says=(f"{BATCH} is working, but has given no result for 1 pod",),
    never_says=(*BLAME, "slowly"),
    manual_fix=_delete("held"),
)
def working_scheduler_passes_over_one_pod(lab):
    """An extender never finishes one binding. The leader is not the first of the replicas by name."""
    binder = extender(
        SIDECAR_ADDRESS,
        filterVerb="",
        bindVerb="bind",
        httpTimeout="20m",
        managedResources=[{"name": "example.com/gpu", "ignoredByScheduler": True}],
    )
    _install_replicas(lab, 3, "--v=2", sidecars=[extender_running("sleep 1200")], extenders=[binder])
    while (leader := wait_for("a leader", lambda: _leader(lab))) == _replica_names(lab)[0]:
        lab.kubectl("-n", NAMESPACE, "delete", "pod", leader)
        wait_until_running(lab, BATCH, 3)
    _add_worker(lab)
    _submit(lab, BATCH, "held", 1, container(example__gpu="1"))
    time.sleep(12)
    _schedule(lab, BATCH, "later", 5)


@scenario("config-not-reloaded info", never_says=("has not created its Lease",))
def working_scheduler_without_the_lease_of_its_config(lab):
    """The config turns leader election on, but the scheduler has not restarted since."""
    install(lab, profile())
    wait_until_running(lab, BATCH)
    wait_for("an election to have had time", lambda: lab.seconds_running(BATCH) > 11)
    allow_own_lease(lab)
    install(lab, profile(leaderElection=ELECTION))
    _add_worker(lab)
    _schedule(lab, BATCH, "web", 2)


@scenario(
    "lease-stale critical",
    never_says=("is working",),
    manual_fix=lambda lab, fix: _signal(lab, "CONT", "--authentication"),
)
def working_until_the_leader_froze(lab):
    wait_for("a settled leader", lambda: lab.seconds_running(DEFAULT_SCHEDULER_POD) > 10)
    _add_worker(lab)
    _schedule(lab, DEFAULT, "before", 10)
    _signal(lab, "STOP", "--authentication")
    _submit(lab, DEFAULT, "after", 2)
    lab.wait_for_lease_expiry("kube-scheduler")


# Changes of leader


def _restarts(lab):
    return {
        pod["metadata"]["name"]: pod["status"]["containerStatuses"][0]["restartCount"]
        for pod in lab.pods(BATCH)
    }


def _signal_replica(lab, signal, pod):
    lab.on_node(
        "for pid in $(pgrep -f '^kube-scheduler --config'); do "
        f"if grep -qz '^HOSTNAME={pod}$' /proc/$pid/environ; then kill -{signal} $pid; fi; done"
    )


def _fail_over(lab):
    """Takes the Lease away from the leader, which then exits as it would on a slow API server."""
    leader = wait_for("a leader", lambda: _leader(lab))
    before = _restarts(lab)[leader]
    thief = json.dumps({"spec": {"holderIdentity": "thief", "leaseDurationSeconds": 9}})
    lab.kubectl("-n", "kube-system", "patch", "lease", BATCH, "-p", thief)
    wait_for("the leader to restart", lambda: _restarts(lab)[leader] > before)
    wait_until_running(lab, BATCH, 3)
    wait_for("a new leader", lambda: _leader(lab))


@scenario("lease-lost-repeatedly warning", says=("The leader is flapping: 3 replicas", "60s"))
def leader_lost_once_by_each_replica(lab):
    _install_replicas(lab, 3, leaderElection=QUICK_ELECTION)
    first = _leader(lab)
    _fail_over(lab)
    _signal_replica(lab, "STOP", first)  # This leaves the next election to the replica that has not led.
    _fail_over(lab)
    _signal_replica(lab, "CONT", first)
    _fail_over(lab)


@scenario(says=(f"Healthy: {BATCH}",))
def leader_changed_by_a_rollout_and_one_failover(lab):
    _install_replicas(lab, 3, leaderElection=QUICK_ELECTION)
    lab.kubectl("-n", NAMESPACE, "rollout", "restart", f"deployment/{BATCH}")
    _wait_for_rollout(lab, 3)
    _fail_over(lab)


# A target that has stopped waiting


def _schedule_after(lab, namespace, seconds):
    """Creates a pod that fits no node until one is added."""
    create_nodes(lab, [node("small", cpu="1")])
    lab.apply(named("Pod", namespace, "report", spec=pod_spec(container(cpu="4"))))
    lab.wait_for_status("report", "Insufficient cpu")
    time.sleep(seconds)
    create_nodes(lab, [node("large")])
    wait_for(
        "the Scheduled event", lambda: lab.get("events", "-n", namespace, "--field-selector=reason=Scheduled")
    )


@namespace_scenario(
    arguments=("pod/report",),
    says=("/report waited", "to be scheduled", "1 Insufficient cpu", "on node large"),
)
def waited_for_a_larger_node(lab, namespace):
    _schedule_after(lab, namespace, 12)


@namespace_scenario(
    arguments=("pod/report",), says=("/report waited", "events have expired"), never_says=("cpu",)
)
def waited_and_its_events_are_gone(lab, namespace):
    _schedule_after(lab, namespace, 12)
    lab.kubectl("-n", namespace, "delete", "events", "--all")


@namespace_scenario(arguments=("deployment/web",), says=("waited", "reported no failure"))
def waited_behind_a_gate(lab, namespace):
    lab.apply(workload(namespace, "web", pod_spec(schedulingGates=[{"name": "example.com/approval"}])))
    (pod,) = wait_for("the pod", lambda: lab.get("pods", "-n", namespace))
    time.sleep(12)
    ungate = '{"spec": {"schedulingGates": null}}'
    lab.kubectl("-n", namespace, "patch", "pod", pod["metadata"]["name"], "--type=merge", "-p", ungate)
    wait_for(
        "the pod to run", lambda: lab.get("pods", "-n", namespace, "--field-selector=status.phase=Running")
    )


@namespace_scenario(arguments=("pod/report",), says=("is already scheduled",), never_says=("/report waited",))
def waited_no_time(lab, namespace):
    lab.apply(named("Pod", namespace, "report", spec=pod_spec()))
    wait_until_running(lab, "report")
