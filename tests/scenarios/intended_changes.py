"""Pods for which one small change is plainly what was meant, and similar pods for which it is not."""

from functools import partial

from tests.scenarios import namespace_scenario, scenario
from tests.scenarios.builders.extenders import SIDECAR_ADDRESS
from tests.scenarios.builders.nodes import (
    HOST,
    ZONE,
    apply_unschedulable,
    bound_pod,
    container,
    create_nodes,
    node,
    spread_over,
    taint,
    web,
)
from tests.scenarios.parts import (
    BATCH,
    extender,
    extender_container,
    install,
    named,
    profile,
    wait_until_running,
)
from tests.support.apply_fix import apply_fix
from tests.support.lab import wait_for

GPU_TAINT = taint("nvidia.com/gpu", "present")
no_node_fits = partial(
    namespace_scenario,
    "no-node-fits critical",
    arguments=("--only", "waiting-pods"),
    fix_schedules_a_pod=True,
)


def _pods_of(lab, namespace, app):
    return lab.get("pods", "-n", namespace, "-l", f"app={app}")


def _wait_until_bound(lab, namespace, app, number):
    def enough_are_bound():
        return sum("nodeName" in pod["spec"] for pod in _pods_of(lab, namespace, app)) >= number

    wait_for(f"{number} pods of {app} to be scheduled", enough_are_bound, 45)


# The toleration for a device's own taint.


@no_node_fits(
    says=(
        "Fix: In Deployment intent-gpu-taint/web, add a toleration for nvidia.com/gpu=present:NoSchedule.",
    ),
    never_says=("without the taint", "reserved for other workloads"),
)
def intent_gpu_taint(lab, namespace):
    create_nodes(lab, [node("a"), node("gpu-1", taints=[GPU_TAINT], nvidia__gpu="4")])
    apply_unschedulable(lab, namespace, web(namespace, container(nvidia__gpu="1")))


@no_node_fits(
    says=("Fix: In Deployment intent-fpga-taint/web, add a toleration for sku=fpga:NoSchedule.",),
    never_says=("toleration for team",),
)
def intent_fpga_taint(lab, namespace):
    taints = {"a": taint("team", "vision"), "b": taint("sku", "fpga")}
    create_nodes(lab, [node(name, taints=[taints[name]], example__fpga="2") for name in taints])
    apply_unschedulable(lab, namespace, web(namespace, container(example__fpga="1")))


@no_node_fits(
    says=("without the taint nvidia.com/gpu", "reserved for other"), never_says=("Fix: In Deployment",)
)
def intent_gpu_taint_but_no_gpu_requested(lab, namespace):
    create_nodes(lab, [node("gpu-1", taints=[GPU_TAINT], nvidia__gpu="4")])
    apply_unschedulable(lab, namespace, web(namespace, container(cpu="1")))


@no_node_fits(says=("without the taint dedicated", "reserved for other"), never_says=("Fix: In Deployment",))
def intent_gpu_node_of_another_team(lab, namespace):
    create_nodes(lab, [node("gpu-1", taints=[taint("dedicated", "vision-gpu")], nvidia__gpu="4")])
    apply_unschedulable(lab, namespace, web(namespace, container(nvidia__gpu="1")))


# nodeTaintsPolicy: Honor.


def _spread_with_empty_zone(lab, namespace, **state_of_node):
    nodes = [node("a", {ZONE: "one"}), node("b", {ZONE: "two"}, **state_of_node)]
    create_nodes(lab, nodes, bound_pod(namespace, "web-0", "a", labels={"app": "web"}))
    apply_unschedulable(lab, namespace, web(namespace, topologySpreadConstraints=spread_over(ZONE)))


@no_node_fits(
    says=(
        "Fix: In Deployment intent-spread-tainted-zone/web, set nodeTaintsPolicy: Honor",
        "counts domain two",
    )
)
def intent_spread_tainted_zone(lab, namespace):
    _spread_with_empty_zone(lab, namespace, taints=[taint("dedicated", "db")])


@no_node_fits(says=("NotReady", "set nodeTaintsPolicy: Honor"), never_says=("Fix: In Deployment",))
def intent_spread_zone_is_down(lab, namespace):
    """The zone is meant to be used, so the pods that run are not restarted to get around it."""
    _spread_with_empty_zone(lab, namespace, ready=False, taints=[taint("node.kubernetes.io/not-ready")])


def _apply_fix_and_delete_node(lab, fix):
    apply_fix(lab, fix)
    wait_for("every pod to have a node", lambda: not lab.get("pods", "-A", "--field-selector=spec.nodeName="))
    lab.kubectl("delete", "node", "db")


@scenario(
    "no-node-fits critical confirmed",
    says=("too old for nodeTaintsPolicy",),
    never_says=("set nodeTaintsPolicy",),
    manual_fix=_apply_fix_and_delete_node,
)
def intent_spread_with_scheduler_1_25(lab):
    """The API server stores the field, but the scheduler ignores it."""
    install(lab, profile(), release="1.25.3")
    wait_until_running(lab, BATCH)
    reserved = node("db", taints=[taint("dedicated", "db")])
    lab.apply(reserved)
    lab.kubectl("taint", "node", "db", "node.kubernetes.io/not-ready-")
    constraints = spread_over(HOST, nodeTaintsPolicy="Honor")
    lab.apply(web("shop", replicas=2, schedulerName=BATCH, topologySpreadConstraints=constraints))
    lab.wait_for_status("web-", "topology spread")
    wait_until_running(lab, "web-")


# ignoredByScheduler.


def _install_with_extender_for(lab, *resources):
    entry = extender(SIDECAR_ADDRESS, managedResources=[{"name": name} for name in resources])
    install(lab, profile(extenders=[entry]), sidecars=[extender_container(8888)])
    wait_until_running(lab, BATCH)


def _submit_requesting(lab, name, **requests):
    lab.apply(web("shop", container(**requests), name, schedulerName=BATCH))
    lab.wait_for_status(f"{name}-", "Insufficient")


@scenario(
    "no-node-fits critical confirmed",
    says=("which an extender manages", "Fix: Set ignoredByScheduler: true for example.com/capacity"),
)
def intent_extender_marker(lab):
    _install_with_extender_for(lab, "example.com/other", "example.com/capacity")
    _submit_requesting(lab, "web", example__capacity="1")


def _give_up_the_devices(lab, _fix):
    lab.apply(*(web("shop", container(), name, schedulerName=BATCH) for name in ("web", "api")))
    lab.kubectl("delete", "node", "fpga-1", "--ignore-not-found")


@scenario(
    *["no-node-fits critical"] * 2,
    says=("check that the device plugin",),
    never_says=("ignoredByScheduler",),
    manual_fix=_give_up_the_devices,
)
def intent_extender_device_plugins_are_down(lab):
    """One plugin never started. The other has stopped, so its node has 0 of the resource."""
    _install_with_extender_for(lab, "aliyun.com/gpu-mem", "example.com/fpga")
    lab.apply(node("fpga-1", example__fpga="0"))
    _submit_requesting(lab, "web", aliyun__gpu_mem="2")
    _submit_requesting(lab, "api", example__fpga="1")


# A priority class for a DaemonSet.

# Without a grace period, a pod can be preempted although its node has no kubelet.
AT_ONCE = {"terminationGracePeriodSeconds": 0}


def _priority_class(name, value):
    return named("PriorityClass", None, name, "scheduling.k8s.io/v1", value=value)


def _daemon_set(namespace, name, cpu, **fields):
    daemon_set = web(namespace, container(cpu=cpu), name, "DaemonSet", **AT_ONCE, **fields)
    del daemon_set["spec"]["replicas"]
    return daemon_set


def _fill_two_nodes(lab, namespace, filler):
    """Each node gets a pod of Deployment shop and one of `filler`, and has half a CPU left."""
    create_nodes(lab, [node("a"), node("b")], _priority_class("production", 1000))
    lab.apply(web(namespace, container(cpu="4500m"), "shop", replicas=2, priorityClassName="production"))
    _wait_until_bound(lab, namespace, "shop", 2)
    lab.apply(filler)
    _wait_until_bound(lab, namespace, "api", 2)


def _api(namespace, **fields):
    return web(namespace, container(cpu="3"), "api", replicas=2, **AT_ONCE, **fields)


def _only_the_named_pods_were_evicted(lab, namespace, fix, pods_before):
    _wait_until_bound(lab, namespace, "agent", 2)
    gone = {pod["metadata"]["name"] for pod in pods_before if "nodeName" in pod["spec"]}
    named_in_fix = {name for name in gone if f"{namespace}/{name}" in fix["summary"]}
    gone -= {pod["metadata"]["name"] for pod in lab.get("pods", "-n", namespace)}
    assert len(gone) == 2
    assert gone == named_in_fix


@no_node_fits(
    says=("Fix: In DaemonSet intent-daemonset/agent, set priorityClassName: system-node-critical.", "evict"),
    after_fix=_only_the_named_pods_were_evicted,
)
def intent_daemonset(lab, namespace):
    _fill_two_nodes(lab, namespace, _api(namespace))
    apply_unschedulable(lab, namespace, _daemon_set(namespace, "agent", "1"))


@no_node_fits(
    says=("Fix: In DaemonSet intent-daemonset-class-in-use/agent, set priorityClassName: node-agents.",),
    never_says=("system-node-critical",),
    after_fix=_only_the_named_pods_were_evicted,
)
def intent_daemonset_class_in_use(lab, namespace):
    _fill_two_nodes(lab, namespace, _api(namespace))
    lab.apply(_priority_class("node-agents", 500))
    lab.apply(_daemon_set(namespace, "metrics", "100m", priorityClassName="node-agents"))
    _wait_until_bound(lab, namespace, "metrics", 2)
    apply_unschedulable(lab, namespace, _daemon_set(namespace, "agent", "1"))


@no_node_fits(
    says=("Alternative fix: In DaemonSet intent-daemonset-would-evict-a-job/agent, set priorityClassName",)
)
def intent_daemonset_would_evict_a_job(lab, namespace):
    template = _api(namespace, restartPolicy="Never")["spec"]["template"]
    job = named("Job", namespace, "api", "batch/v1", spec={"template": template, "parallelism": 2})
    _fill_two_nodes(lab, namespace, job)
    apply_unschedulable(lab, namespace, _daemon_set(namespace, "agent", "2"))


@no_node_fits(
    says=("Alternative fix: In DaemonSet intent-daemonset-evicts-production/agent, set priorityClassName",)
)
def intent_daemonset_evicts_production(lab, namespace):
    _fill_two_nodes(lab, namespace, _api(namespace, priorityClassName="production"))
    apply_unschedulable(lab, namespace, _daemon_set(namespace, "agent", "2"))


@no_node_fits(never_says=("priorityClassName",))
def intent_daemonset_cannot_free_enough(lab, namespace):
    critical = bound_pod(
        namespace, "proxy", "a", container(cpu="7"), priorityClassName="system-node-critical"
    )
    create_nodes(lab, [node("a")], critical, bound_pod(namespace, "small", "a", container(cpu="500m")))
    apply_unschedulable(lab, namespace, _daemon_set(namespace, "agent", "2"))


# Round requests.


def _ask_for_80gi(lab, namespace, *objects):
    create_nodes(
        lab,
        [node("a", memory="64Gi")],
        bound_pod(namespace, "db", "a", container(memory="16416Mi")),
        *objects,
    )
    apply_unschedulable(lab, namespace, web(namespace, container(memory="80Gi")))


@no_node_fits(says=("from 80Gi to 44Gi", "--requests=memory=44Gi"))
def intent_round_request(lab, namespace):
    _ask_for_80gi(lab, namespace)


@no_node_fits(says=("from 80Gi to 47Gi",))
def intent_round_request_above_a_minimum(lab, namespace):
    limits = [{"type": "Container", "min": {"memory": "45Gi"}}]
    _ask_for_80gi(lab, namespace, named("LimitRange", namespace, "large", spec={"limits": limits}))
