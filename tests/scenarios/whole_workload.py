"""Workloads with several pending replicas. The live test runs a fix, and checks the count that it gave."""

import json
import re
import time
from functools import partial

from tests.scenarios import namespace_scenario
from tests.scenarios.builders.nodes import (
    HOST,
    ZONE,
    bound_pod,
    container,
    create_nodes,
    node,
    spread_over,
    taint,
    web,
)
from tests.scenarios.node_fit import ONLY_UNSCHEDULED_PODS
from tests.support.apply_fix import apply_fix
from tests.support.fake_kubelets import FakeKubelets
from tests.support.lab import wait_for

GENERAL = {"pool": "general"}
NOT_READY = taint("node.kubernetes.io/not-ready")
_SETTLING_SECONDS = 4


def counted(*says, runs="", never_says=()):
    """Registers a scenario whose live test runs the first fix that has the words `runs`."""
    return namespace_scenario(
        "no-node-fits critical",
        arguments=ONLY_UNSCHEDULED_PODS,
        says=says,
        never_says=never_says,
        try_fix=partial(_run_and_count, runs),
    )


def _run_and_count(words, lab, namespace, finding, kubelets):
    fix = next(fix for fix in finding["fixes"] if words in fix["summary"])
    promised = fix["placement"]
    running_before, pending_before = _pods(lab, namespace)
    assert len(pending_before) == promised["pending"]
    if match := re.search(r"why node (\S+) is NotReady", fix["summary"]):
        _start_kubelets(lab, kubelets, [match[1]])
    _add_nodes(lab, kubelets, namespace, fix["summary"])
    apply_fix(lab, fix)

    def outcome():
        running, pending = _pods(lab, namespace)
        placed = len(running) - len(running_before) if pending else len(pending_before)
        return {"placed": placed, "pendingAfter": len(pending), "restarted": len(running_before - running)}

    def has_settled():
        before = _pods(lab, namespace)
        time.sleep(_SETTLING_SECONDS)
        return _pods(lab, namespace) == before and outcome().items() <= promised.items()

    try:
        wait_for("the promised outcome", has_settled, 45)
    except AssertionError:
        raise AssertionError(f"{fix['summary']}\nThe outcome was {outcome()}.") from None


def _pods(lab, namespace):
    """Returns the uids of the workload's running pods, and of its unschedulable pods."""
    pods = [
        pod
        for pod in lab.get("pods", "-n", namespace, "-l", "app=web")
        if "deletionTimestamp" not in pod["metadata"]
    ]
    running = {pod["metadata"]["uid"] for pod in pods if pod["status"]["phase"] == "Running"}
    return running, {pod["metadata"]["uid"] for pod in pods if "Unschedulable" in json.dumps(pod["status"])}


def _add_nodes(lab, kubelets, namespace, summary):
    """Adds the nodes that a fix names. Like real ones, they get DaemonSet pods before they are Ready."""
    copies = []
    for number, name in re.findall(r"(\d+|a) nodes? like ([\w-]+)", summary):
        (original,) = lab.get("nodes", "-l", f"{HOST}={name}")
        labels = {key: value for key, value in original["metadata"]["labels"].items() if key != HOST}
        cpu = original["status"]["allocatable"]["cpu"]
        copies += [
            node(f"{name}-{index}", labels, taints=[NOT_READY], cpu=cpu)
            for index in range(1 if number == "a" else int(number))
        ]
    if not copies:
        return
    create_nodes(lab, copies)
    names = [copy["metadata"]["name"] for copy in copies]
    if lab.get("daemonsets", "-n", namespace):
        wait_for("the DaemonSet's new pods", lambda: _nodes_with_agent(lab, namespace) >= set(names))
    _start_kubelets(lab, kubelets, names)


def _nodes_with_agent(lab, namespace):
    return {pod["spec"].get("nodeName") for pod in lab.get("pods", "-n", namespace, "-l", "app=agent")}


def _start_kubelets(lab, kubelets, names):
    kubelets.nodes |= set(names)
    lab.kubectl("patch", "node", *names, "-p", '{"spec": {"taints": null}}')


def _pool(lab, nodes, *objects):
    """Creates the nodes, and returns the kubelets of those that are Ready."""
    create_nodes(lab, nodes, *objects)
    return FakeKubelets(lab, {each["metadata"]["name"] for each in nodes if not each["spec"]["taints"]})


def _general(name, labels=None, **fields):
    return node(name, GENERAL | (labels or {}), cpu="4", **fields)


def _down(name):
    return _general(name, ready=False, taints=[NOT_READY])


def _submit(lab, workload, running, pending):
    lab.apply(workload)
    _wait_for_pods(lab, workload["metadata"]["namespace"], running, pending)


def _wait_for_pods(lab, namespace, running, pending):
    wait_for(
        f"{running} running and {pending} pending pods",
        lambda: tuple(map(len, _pods(lab, namespace))) == (running, pending),
        60,
    )


def _replicas(namespace, number, cpu="1500m", **fields):
    return web(namespace, container(cpu=cpu), replicas=number, **{"nodeSelector": GENERAL} | fields)


def _daemon_set(namespace, name, cpu):
    everywhere = {"nodeSelector": GENERAL, "tolerations": [{"operator": "Exists"}]}
    daemon_set = web(namespace, container(cpu=cpu), name, "DaemonSet", **everywhere)
    del daemon_set["spec"]["replicas"]
    return daemon_set


def _scale_out(lab, namespace, replicas):
    """Three nodes hold two replicas each, and so would a fourth that is NotReady."""
    kubelets = _pool(lab, [*map(_general, "abc"), _down("d")])
    _submit(lab, _replicas(namespace, replicas), 6, replicas - 6)
    return kubelets


@counted(
    "no eligible node has 1.5 CPUs free",
    "node d is NotReady, but that keeps only 2 of the 14 pods pending",
    "Fix: The pool is 21 CPUs short: add 7 nodes like a. This places all 14 pending pods.",
)
def replicas_outgrow_their_pool(lab, namespace):
    return _scale_out(lab, namespace, 20)


@counted("This places 3 of the 14 pending pods. The rollout then stalls, with 16 pods pending.", runs="lower")
def replicas_stall_with_a_lower_request(lab, namespace):
    return _scale_out(lab, namespace, 20)


@counted(": node d is NotReady", "replace it. This places both pending pods.", never_says=("short",))
def replicas_fit_the_node_that_is_down(lab, namespace):
    return _scale_out(lab, namespace, 8)


@counted(": node b is NotReady", "replace it. This places both pending pods.", never_says=("short",))
def replicas_evicted_from_a_dead_node(lab, namespace):
    """The dead node looks as full as the other, because no kubelet finishes deleting its pods."""
    kubelets = _pool(lab, [_general("a"), _general("b")])
    _submit(lab, _replicas(namespace, 4), 4, 0)
    kubelets.nodes.remove("b")
    lab.kubectl("taint", "node", "b", f"{NOT_READY['key']}:NoSchedule")
    lab.kubectl("-n", namespace, "delete", "pods", "--field-selector=spec.nodeName=b", "--wait=false")
    _wait_for_pods(lab, namespace, 2, 2)
    return kubelets


@counted("add 4 nodes like a. That allows for the 1.2 CPUs that DaemonSet pods request on each new node.")
def replicas_share_new_nodes_with_a_daemonset(lab, namespace):
    kubelets = _pool(lab, [_general("a")], _daemon_set(namespace, "agent", "1200m"))
    wait_for("the DaemonSet's pod", lambda: _nodes_with_agent(lab, namespace) == {"a"})
    _submit(lab, _replicas(namespace, 5), 1, 4)
    return kubelets


@counted("Fix: Uncordon nodes b and c. This places all 4 pending pods.")
def replicas_need_two_of_three_cordoned_nodes(lab, namespace):
    kubelets = _pool(lab, [_general("a"), *(_general(name, cordoned=True) for name in "bcd")])
    _submit(lab, _replicas(namespace, 6), 2, 4)
    return kubelets


@counted(f"2 nodes like a ({ZONE}=a) and 2 nodes like b ({ZONE}=b). This places all 8 pending pods.")
def replicas_need_new_nodes_in_each_zone(lab, namespace):
    kubelets = _pool(lab, [_general(zone, {ZONE: zone}) for zone in "ab"])
    _submit(lab, _replicas(namespace, 12, topologySpreadConstraints=spread_over(ZONE)), 4, 8)
    return kubelets


def _one_replica_too_many(lab, namespace, kind="Deployment", **workload_fields):
    """Each of two nodes holds one replica, and would hold two with a request that is a little lower."""
    kubelets = _pool(lab, [_general("a"), _general("b")])
    workload = _replicas(namespace, 3, "2500m", kind=kind)
    workload["spec"] |= workload_fields
    _submit(lab, workload, 2, 1)
    return kubelets


restarts_two_pods = counted("Fix: Add a node like a.", "It restarts 2 healthy pods.", runs="lower")


@restarts_two_pods
def replicas_restart_in_a_rolling_update(lab, namespace):
    return _one_replica_too_many(lab, namespace)


@restarts_two_pods
def replicas_restart_all_at_once(lab, namespace):
    return _one_replica_too_many(lab, namespace, strategy={"type": "Recreate"})


@restarts_two_pods
def replicas_of_a_statefulset_restart(lab, namespace):
    return _one_replica_too_many(lab, namespace, "StatefulSet")


@counted("Fix: In StatefulSet", "from 2.5 to 1.5", never_says=("healthy",))
def replicas_of_a_statefulset_stay_on_delete(lab, namespace):
    return _one_replica_too_many(lab, namespace, "StatefulSet", updateStrategy={"type": "OnDelete"})


@counted("This places both pending pods. It restarts 1 healthy pod.", runs="lower")
def replicas_of_a_daemonset_restart(lab, namespace):
    large_pods = [bound_pod(namespace, f"db-{name}", name, container(cpu="3")) for name in "ab"]
    kubelets = _pool(lab, list(map(_general, "abc")), *large_pods)
    _submit(lab, _daemon_set(namespace, "web", "2"), 1, 2)
    return kubelets


@counted(
    "pool=general. Also add 4 nodes like a. This places all 10 pending pods.",
    "Add the nodes first",
    "stalls, with 11 pods pending",
)
def replicas_with_a_typo_need_more_nodes_too(lab, namespace):
    """Correcting the typo alone would start a rollout that stalls, and leaves more pods pending."""
    kubelets = _pool(lab, [_general("a")])
    _submit(lab, _replicas(namespace, 10, nodeSelector={"pool": "genreal"}), 0, 10)
    return kubelets


@counted("set nodeTaintsPolicy: Honor", "Also add", "Add the nodes first")
def replicas_that_run_need_an_edit_and_more_nodes(lab, namespace):
    """The spread counts the zone of a reserved node. Without that, the other zone is still too small."""
    reserved = _general("b", {ZONE: "two"}, taints=[taint("dedicated", "db")])
    kubelets = _pool(lab, [_general("a", {ZONE: "one"}), reserved])
    _submit(lab, _replicas(namespace, 6, topologySpreadConstraints=spread_over(ZONE)), 1, 5)
    return kubelets


@counted("several causes", "Fix: The pool is 7 CPUs short: add 3 nodes like a.")
def replicas_of_four_sizes_outgrow_their_pool(lab, namespace):
    kubelets = _pool(lab, [_general("a")], bound_pod(namespace, "db", "a", container(cpu="4")))
    for number, cpu in enumerate(("1", "1500m", "2", "2500m"), start=1):
        workload = _replicas(namespace, 1, cpu)
        workload["metadata"]["name"] = f"web-{number}"
        _submit(lab, workload, 0, number)
    return kubelets


@counted("pool=general. This places all 10 pending pods.", never_says=("nodes like",))
def replicas_with_a_typo_all_fit(lab, namespace):
    kubelets = _pool(lab, [_general("a")])
    _submit(lab, _replicas(namespace, 10, "100m", nodeSelector={"pool": "genreal"}), 0, 10)
    return kubelets


@counted("Fix: Add a node that has at least 20Gi of memory free.", "from 20Gi to", runs="lower")
def replicas_keep_their_memory_in_the_first_fix(lab, namespace):
    kubelets = _pool(lab, [_general("a")])
    _submit(lab, web(namespace, container(memory="20Gi")), 0, 1)
    return kubelets
