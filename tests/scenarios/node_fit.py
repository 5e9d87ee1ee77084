"""Pods that fit no node.

Most scenarios also have a control: a workload that differs only in the one constraint, and is scheduled.
"""

from functools import partial

from tests.scenarios import namespace_scenario
from tests.scenarios.builders.nodes import (
    HOST,
    ZONE,
    apply_schedulable,
    apply_unschedulable,
    bound_pod,
    container,
    create_nodes,
    node,
    taint,
    web,
)
from tests.scenarios.parts import named

# These nodes have no kubelet, so the pods that are scheduled to them would be reported as not starting.
ONLY_UNSCHEDULED_PODS = ("--only", "waiting-pods")
no_node_fits = partial(
    namespace_scenario, "no-node-fits critical", arguments=ONLY_UNSCHEDULED_PODS, fix_schedules_a_pod=True
)


def apply_with_control(lab, namespace, control, *unschedulable):
    """Applies a workload that must be scheduled, under the name twin, and then those that must not."""
    control["metadata"]["name"] = "twin"
    control["spec"]["selector"]["matchLabels"] = control["spec"]["template"]["metadata"]["labels"] = {
        "app": "twin"
    }
    apply_schedulable(lab, namespace, control)
    apply_unschedulable(lab, namespace, *unschedulable)


def _required_pod_term(app, key):
    term = {"labelSelector": {"matchLabels": {"app": app}}, "topologyKey": key}
    return {"requiredDuringSchedulingIgnoredDuringExecution": [term]}


@no_node_fits(says=("6 CPUs", "4.5", "confirmed"), ci=True)
def fit_too_much_cpu(lab, namespace):
    create_nodes(lab, [node("a")], bound_pod(namespace, "db", "a", container(cpu="3400m")))
    apply_with_control(
        lab, namespace, web(namespace, container(cpu="100m")), web(namespace, container(cpu="6"))
    )


@no_node_fits(says=("must fit on a single node",))
def fit_room_in_pieces(lab, namespace):
    nodes = [node(name, memory="8Gi") for name in "abc"]
    create_nodes(
        lab, nodes, *(bound_pod(namespace, f"db-{name}", name, container(memory="5Gi")) for name in "abc")
    )
    apply_with_control(
        lab, namespace, web(namespace, container(memory="1Gi")), web(namespace, container(memory="4Gi"))
    )


@no_node_fits(says=("Init container", "migrate"))
def fit_init_container_and_sidecar(lab, namespace):
    create_nodes(lab, [node("a")])
    sidecar = container("proxy", cpu="1") | {"restartPolicy": "Always"}
    workloads = [
        web(namespace, initContainers=[sidecar, container("migrate", cpu=cpu)]) for cpu in ("1", "7500m")
    ]
    apply_with_control(lab, namespace, *workloads)


@no_node_fits(says=("RuntimeClass", "sandboxed"))
def fit_runtime_class_overhead(lab, namespace):
    overhead = {"handler": "runc", "overhead": {"podFixed": {"cpu": "2"}}}
    create_nodes(lab, [node("a")], named("RuntimeClass", None, "sandboxed", "node.k8s.io/v1", **overhead))
    apply_with_control(
        lab, namespace, web(namespace), web(namespace, container(cpu="7"), runtimeClassName="sandboxed")
    )


@no_node_fits(says=("LimitRange",))
def fit_limit_range_default(lab, namespace):
    limits = [{"type": "Container", "defaultRequest": {"memory": "32Gi"}}]
    create_nodes(lab, [node("a")], named("LimitRange", namespace, "defaults", spec={"limits": limits}))
    apply_with_control(lab, namespace, web(namespace, container(memory="1Gi")), web(namespace))


@namespace_scenario(
    *["no-node-fits critical"] * 4,
    arguments=ONLY_UNSCHEDULED_PODS,
    says=("example.com/gpu", "hugepages-2Mi", "80Gi", "12"),
)
def fit_other_resources(lab, namespace):
    create_nodes(lab, [node("a", example__gpu="2", hugepages_2Mi="1Gi")])
    apply_with_control(
        lab,
        namespace,
        web(namespace, container(cpu="1", example__gpu="1", hugepages_2Mi="512Mi", ephemeral_storage="1Gi")),
        web(namespace, container(example__gpu="2"), "gpu"),
        web(namespace, container(cpu="1", hugepages_2Mi="1Gi"), "pages"),
        web(namespace, container(ephemeral_storage="80Gi"), "disk"),
        web(namespace, name="whole", resources={"requests": {"cpu": "12"}}),
    )


@no_node_fits(says=("pods",), fix_schedules_a_pod=False)
def fit_too_many_pods(lab, namespace):
    create_nodes(lab, [node("a", pods="1")])
    apply_with_control(lab, namespace, web(namespace), web(namespace))


@no_node_fits(says=("pool=batc", "pool=batch", "Deployment"), ci=True)
def fit_selector_typo(lab, namespace):
    create_nodes(lab, [node(f"batch-{number}", {"pool": "batch"}) for number in range(12)])
    apply_with_control(
        lab,
        namespace,
        web(namespace, nodeSelector={"pool": "batch"}),
        web(namespace, nodeSelector={"pool": "batc"}),
    )


@no_node_fits(says=("delete pod",))
def fit_affinity_of_a_statefulset(lab, namespace):
    def within(zone, **fields):
        terms = [{"matchExpressions": [{"key": ZONE, "operator": "In", "values": [zone]}]}]
        required = {"requiredDuringSchedulingIgnoredDuringExecution": {"nodeSelectorTerms": terms}}
        return web(namespace, affinity={"nodeAffinity": required}, **fields)

    create_nodes(lab, [node("a", {ZONE: "europe-west"})])
    apply_with_control(lab, namespace, within("europe-west"), within("europe-wets", kind="StatefulSet"))


@no_node_fits(says=("gpu-1", "cordoned", "kubectl uncordon gpu-1"))
def fit_cordoned(lab, namespace):
    create_nodes(lab, [node("gpu-1", example__gpu="1", cordoned=True), node("a")])
    apply_with_control(lab, namespace, web(namespace), web(namespace, container(example__gpu="1")))


@no_node_fits(says=("dedicated",))
def fit_dedicated_node(lab, namespace):
    create_nodes(lab, [node("a", taints=[taint("dedicated", "db")])])
    apply_with_control(
        lab, namespace, web(namespace, tolerations=[{"key": "dedicated", "value": "db"}]), web(namespace)
    )


@no_node_fits(
    says=("NotReady",), never_says=("toleration for node.kubernetes.io",), fix_schedules_a_pod=False
)
def fit_node_not_ready(lab, namespace):
    down = node("a", {"pool": "x"}, ready=False, taints=[taint("node.kubernetes.io/not-ready")])
    create_nodes(lab, [down, node("b", {"pool": "y"})])
    workloads = [web(namespace, container(example__gpu="0"), nodeSelector={"pool": pool}) for pool in "yx"]
    apply_with_control(lab, namespace, *workloads)


@no_node_fits(says=("8080", "ingress"), fix_schedules_a_pod=False)
def fit_host_port(lab, namespace):
    def listening(port):
        return container() | {"ports": [{"containerPort": 80, "hostPort": port}]}

    create_nodes(lab, [node("a")], bound_pod(namespace, "ingress", "a", listening(8080)))
    apply_with_control(lab, namespace, web(namespace, listening(8081)), web(namespace, listening(8080)))


@no_node_fits(says=("anti-affinity",))
def fit_own_anti_affinity(lab, namespace):
    create_nodes(lab, [node("a")], bound_pod(namespace, "db", "a", labels={"app": "db"}))
    apply_with_control(
        lab,
        namespace,
        *(
            web(namespace, affinity={"podAntiAffinity": _required_pod_term(app, HOST)})
            for app in ("cache", "db")
        ),
    )


@no_node_fits(says=("anti-affinity", "hermit"), fix_schedules_a_pod=False)
def fit_anothers_anti_affinity(lab, namespace):
    hermit = bound_pod(
        namespace, "hermit", "a", affinity={"podAntiAffinity": _required_pod_term("web", ZONE)}
    )
    create_nodes(lab, [node(name, {ZONE: "z"}) for name in "ab"], hermit)
    apply_with_control(lab, namespace, web(namespace), web(namespace))


@no_node_fits(says=("app=cache",))
def fit_affinity_to_nothing(lab, namespace):
    create_nodes(lab, [node("a")], bound_pod(namespace, "db", "a", labels={"app": "db"}))
    apply_with_control(
        lab,
        namespace,
        *(web(namespace, affinity={"podAffinity": _required_pod_term(app, HOST)}) for app in ("db", "cache")),
    )


@no_node_fits(says=("spread",))
def fit_spread(lab, namespace):
    def spread(skew):
        rule = {"maxSkew": skew, "topologyKey": ZONE, "whenUnsatisfiable": "DoNotSchedule"}
        return web(
            namespace,
            container(cpu="1"),
            topologySpreadConstraints=[rule | {"labelSelector": {"matchLabels": {"app": "web"}}}],
        )

    nodes = [node("a", {ZONE: "one"}), node("b", {ZONE: "two"}, cpu="500m")]
    create_nodes(lab, nodes, bound_pod(namespace, "web-0", "a", labels={"app": "web"}))
    apply_with_control(lab, namespace, spread(2), spread(1))


@no_node_fits(says=("4 pods", "/api and Deployment", "patch deployment/api", "patch deployment/web"))
def fit_one_cause_for_two_workloads(lab, namespace):
    create_nodes(lab, [node("a", {"pool": "batch"})])
    apply_unschedulable(
        lab,
        namespace,
        *(web(namespace, name=name, replicas=2, nodeSelector={"pool": "bacth"}) for name in ("web", "api")),
    )


@no_node_fits(
    arguments=(*ONLY_UNSCHEDULED_PODS, "deployment/web"),
    says=("Nodes", "small-0 and 3 other nodes"),
    fix_schedules_a_pod=False,
)
def fit_table_keeps_every_reason(lab, namespace):
    small = [node(f"small-{number}", {"pool": "web"}, cpu="2") for number in range(4)]
    create_nodes(
        lab, [*small, node("db", taints=[taint("dedicated", "db")], cpu="1"), node("big", cordoned=True)]
    )
    apply_unschedulable(lab, namespace, web(namespace, container(cpu="4"), nodeSelector={"pool": "web"}))


@no_node_fits(says=("create it again from its manifest",), fix_schedules_a_pod=False)
def fit_job_cannot_be_patched(lab, namespace):
    create_nodes(lab, [node("a", {"pool": "batch"})])
    template = web(namespace, nodeSelector={"pool": "bacth"}, restartPolicy="Never")["spec"]["template"]
    apply_unschedulable(
        lab, namespace, named("Job", namespace, "web", "batch/v1", spec={"template": template})
    )


@no_node_fits(arguments=(*ONLY_UNSCHEDULED_PODS, "deployment/web"), says=("promised",))
def fit_room_kept_for_a_nominated_pod(lab, namespace):
    patient = named(
        "PriorityClass", None, "patient", "scheduling.k8s.io/v1", value=9, preemptionPolicy="Never"
    )
    fields = {"priorityClassName": "patient", "nodeSelector": {"pool": "none"}}
    create_nodes(
        lab, [node("a")], patient, bound_pod(namespace, "promised", "", container(cpu="6"), **fields)
    )
    lab.wait_for_status("promised", "nodes are available")
    nominate = '{"status": {"nominatedNodeName": "a"}}'
    lab.kubectl("-n", namespace, "patch", "pod", "promised", "--subresource=status", "-p", nominate)
    apply_with_control(lab, namespace, web(namespace, container(cpu="1")), web(namespace, container(cpu="4")))


@no_node_fits(says=("has changed since", "delete pod"), never_says=("patch",))
def fit_statefulset_stuck_on_its_old_template(lab, namespace):
    create_nodes(lab, [node("a", {"pool": "batch"})])
    apply_unschedulable(lab, namespace, web(namespace, kind="StatefulSet", nodeSelector={"pool": "bacth"}))
    lab.apply(web(namespace, kind="StatefulSet", nodeSelector={"pool": "batch"}))


@no_node_fits(says=("stop an old pod first", "maxUnavailable"))
def fit_rollout_behind_its_own_old_pod(lab, namespace):
    create_nodes(lab, [node("a")])
    apply_schedulable(lab, namespace, web(namespace, container(cpu="5"), terminationGracePeriodSeconds=0))
    old = lab.get("pods", "-n", namespace)[0]["metadata"]["name"]
    ready = '{"status": {"phase": "Running", "conditions": [{"type": "Ready", "status": "True"}]}}'
    lab.kubectl("-n", namespace, "patch", "pod", old, "--subresource=status", "-p", ready)
    # Without a grace period, the old pod can be deleted although its node has no kubelet.
    apply_unschedulable(
        lab, namespace, web(namespace, container(cpu="5500m"), terminationGracePeriodSeconds=0)
    )


@no_node_fits(says=("DaemonSet", "CPU request from 3 to 2."), never_says=("from 3 to 2.5",))
def fit_daemonset_on_two_full_nodes(lab, namespace):
    large_pods = [
        bound_pod(namespace, f"db-{name}", name, container(cpu=cpu))
        for name, cpu in (("a", "5500m"), ("b", "6"))
    ]
    create_nodes(lab, [node("a"), node("b")], *large_pods)
    agent = web(namespace, container(cpu="3"), kind="DaemonSet")
    del agent["spec"]["replicas"]
    apply_unschedulable(lab, namespace, agent)


@no_node_fits(says=("In CronJob", "patch cronjob/nightly", "delete Job"), fix_schedules_a_pod=False)
def fit_job_of_a_cronjob(lab, namespace):
    template = web(namespace, nodeSelector={"pool": "bacth"}, restartPolicy="Never")["spec"]["template"]
    spec = {"schedule": "@yearly", "jobTemplate": {"spec": {"template": template}}}
    create_nodes(
        lab, [node("a", {"pool": "batch"})], named("CronJob", namespace, "nightly", "batch/v1", spec=spec)
    )
    lab.kubectl("-n", namespace, "create", "job", "now", "--from=cronjob/nightly")
    lab.wait_for_status("now-", "nodes are available")


@namespace_scenario(
    "no-node-fits critical",
    arguments=ONLY_UNSCHEDULED_PODS,
    says=("Fix: Add a node like a.", "Move pods off node a"),
)
def fit_deep_cut_does_not_lead(lab, namespace):
    create_nodes(lab, [node("a", {"pool": "db"})], bound_pod(namespace, "db", "a", container(memory="15Gi")))
    apply_unschedulable(lab, namespace, web(namespace, container(memory="8Gi"), nodeSelector={"pool": "db"}))
