"""Pods that no node fits. Each has a twin that differs in the one thing, and that the scheduler places."""

from functools import partial

from tests.scenarios.parts import named
from tests.scenarios.pending import case
from tests.scenarios.pending.nodes import (
    HOST,
    ZONE,
    arrange,
    container,
    node,
    placed,
    refused,
    resident,
    taint,
    web,
)

# No kubelet starts what is placed on these nodes.
_ONLY_UNPLACED = ("--only", "waiting-pods")
no_fit = partial(case, "no-node-fits critical", arguments=_ONLY_UNPLACED, mended=True)


def twins(lab, namespace, fits, *others):
    fits["metadata"]["name"] = "twin"
    fits["spec"]["selector"]["matchLabels"] = fits["spec"]["template"]["metadata"]["labels"] = {"app": "twin"}
    placed(lab, namespace, fits)
    refused(lab, namespace, *others)


def _apart(app, key):
    term = {"labelSelector": {"matchLabels": {"app": app}}, "topologyKey": key}
    return {"requiredDuringSchedulingIgnoredDuringExecution": [term]}


@no_fit(says=("6 CPUs", "4.5", "confirmed"), ci=True)
def fit_too_much_cpu(lab, ns):
    arrange(lab, [node("a")], resident(ns, "db", "a", container(cpu="3400m")))
    twins(lab, ns, web(ns, container(cpu="100m")), web(ns, container(cpu="6")))


@no_fit(says=("no single node",))
def fit_room_in_pieces(lab, ns):
    nodes = [node(name, memory="8Gi") for name in "abc"]
    arrange(lab, nodes, *(resident(ns, f"db-{name}", name, container(memory="5Gi")) for name in "abc"))
    twins(lab, ns, web(ns, container(memory="1Gi")), web(ns, container(memory="4Gi")))


@no_fit(says=("init container", "migrate"))
def fit_init_container_and_sidecar(lab, ns):
    arrange(lab, [node("a")])
    sidecar = container("proxy", cpu="1") | {"restartPolicy": "Always"}
    asks = [web(ns, initContainers=[sidecar, container("migrate", cpu=cpu)]) for cpu in ("1", "7500m")]
    twins(lab, ns, *asks)


@no_fit(says=("RuntimeClass", "sandboxed"))
def fit_runtime_class_overhead(lab, ns):
    overhead = {"handler": "runc", "overhead": {"podFixed": {"cpu": "2"}}}
    arrange(lab, [node("a")], named("RuntimeClass", None, "sandboxed", "node.k8s.io/v1", **overhead))
    twins(lab, ns, web(ns), web(ns, container(cpu="7"), runtimeClassName="sandboxed"))


@no_fit(says=("LimitRange",))
def fit_limit_range_default(lab, ns):
    limits = [{"type": "Container", "defaultRequest": {"memory": "32Gi"}}]
    arrange(lab, [node("a")], named("LimitRange", ns, "defaults", spec={"limits": limits}))
    twins(lab, ns, web(ns, container(memory="1Gi")), web(ns))


@case(
    *["no-node-fits critical"] * 4,
    arguments=_ONLY_UNPLACED,
    says=("example.com/gpu", "hugepages-2Mi", "80Gi", "12"),
)
def fit_other_resources(lab, ns):
    arrange(lab, [node("a", example__gpu="2", hugepages_2Mi="1Gi")])
    twins(
        lab,
        ns,
        web(ns, container(cpu="1", example__gpu="1", hugepages_2Mi="512Mi", ephemeral_storage="1Gi")),
        web(ns, container(example__gpu="2"), "gpu"),
        web(ns, container(cpu="1", hugepages_2Mi="1Gi"), "pages"),
        web(ns, container(ephemeral_storage="80Gi"), "disk"),
        web(ns, name="whole", resources={"requests": {"cpu": "12"}}),
    )


@no_fit(says=("pods",), mended=False)
def fit_too_many_pods(lab, ns):
    arrange(lab, [node("a", pods="1")])
    twins(lab, ns, web(ns), web(ns))


@no_fit(says=("pool=batc", "pool=batch", "Deployment"), ci=True)
def fit_selector_typo(lab, ns):
    arrange(lab, [node(f"batch-{number}", {"pool": "batch"}) for number in range(12)])
    twins(lab, ns, web(ns, nodeSelector={"pool": "batch"}), web(ns, nodeSelector={"pool": "batc"}))


@no_fit(says=("delete pod",))
def fit_affinity_of_a_statefulset(lab, ns):
    def within(zone, **fields):
        terms = [{"matchExpressions": [{"key": ZONE, "operator": "In", "values": [zone]}]}]
        required = {"requiredDuringSchedulingIgnoredDuringExecution": {"nodeSelectorTerms": terms}}
        return web(ns, affinity={"nodeAffinity": required}, **fields)

    arrange(lab, [node("a", {ZONE: "europe-west"})])
    twins(lab, ns, within("europe-west"), within("europe-wets", kind="StatefulSet"))


@no_fit(says=("gpu-1", "cordoned", "kubectl uncordon gpu-1"))
def fit_cordoned(lab, ns):
    arrange(lab, [node("gpu-1", example__gpu="1", cordoned=True), node("a")])
    twins(lab, ns, web(ns), web(ns, container(example__gpu="1")))


@no_fit(says=("dedicated",))
def fit_dedicated_node(lab, ns):
    arrange(lab, [node("a", taints=[taint("dedicated", "db")])])
    twins(lab, ns, web(ns, tolerations=[{"key": "dedicated", "value": "db"}]), web(ns))


@no_fit(says=("NotReady",), never_says=("Tolerate node.kubernetes.io",), mended=False)
def fit_node_not_ready(lab, ns):
    down = node("a", {"pool": "x"}, ready=False, taints=[taint("node.kubernetes.io/not-ready")])
    arrange(lab, [down, node("b", {"pool": "y"})])
    asks = [web(ns, container(example__gpu="0"), nodeSelector={"pool": pool}) for pool in "yx"]
    twins(lab, ns, *asks)


@no_fit(says=("8080", "ingress"), mended=False)
def fit_host_port(lab, ns):
    def listening(port):
        return container() | {"ports": [{"containerPort": 80, "hostPort": port}]}

    arrange(lab, [node("a")], resident(ns, "ingress", "a", listening(8080)))
    twins(lab, ns, web(ns, listening(8081)), web(ns, listening(8080)))


@no_fit(says=("anti-affinity",))
def fit_own_anti_affinity(lab, ns):
    arrange(lab, [node("a")], resident(ns, "db", "a", labels={"app": "db"}))
    twins(lab, ns, *(web(ns, affinity={"podAntiAffinity": _apart(app, HOST)}) for app in ("cache", "db")))


@no_fit(says=("anti-affinity", "hermit"), mended=False)
def fit_anothers_anti_affinity(lab, ns):
    hermit = resident(ns, "hermit", "a", affinity={"podAntiAffinity": _apart("web", ZONE)})
    arrange(lab, [node(name, {ZONE: "z"}) for name in "ab"], hermit)
    twins(lab, ns, web(ns), web(ns))


@no_fit(says=("app=cache",))
def fit_affinity_to_nothing(lab, ns):
    arrange(lab, [node("a")], resident(ns, "db", "a", labels={"app": "db"}))
    twins(lab, ns, *(web(ns, affinity={"podAffinity": _apart(app, HOST)}) for app in ("db", "cache")))


@no_fit(says=("spread",))
def fit_spread(lab, ns):
    def spread(skew):
        rule = {"maxSkew": skew, "topologyKey": ZONE, "whenUnsatisfiable": "DoNotSchedule"}
        return web(
            ns,
            container(cpu="1"),
            topologySpreadConstraints=[rule | {"labelSelector": {"matchLabels": {"app": "web"}}}],
        )

    nodes = [node("a", {ZONE: "one"}), node("b", {ZONE: "two"}, cpu="500m")]
    arrange(lab, nodes, resident(ns, "web-0", "a", labels={"app": "web"}))
    twins(lab, ns, spread(2), spread(1))


@no_fit(says=("4 pods", "patch deployment/api", "patch deployment/web"))
def fit_one_cause_for_two_workloads(lab, ns):
    arrange(lab, [node("a", {"pool": "batch"})])
    refused(
        lab, ns, *(web(ns, name=name, replicas=2, nodeSelector={"pool": "bacth"}) for name in ("web", "api"))
    )


@no_fit(arguments=(*_ONLY_UNPLACED, "deployment/web"), says=("Nodes", "small-0 and 3 more"), mended=False)
def fit_table_keeps_every_reason(lab, ns):
    small = [node(f"small-{number}", {"pool": "web"}, cpu="2") for number in range(4)]
    arrange(lab, [*small, node("db", taints=[taint("dedicated", "db")], cpu="1"), node("big", cordoned=True)])
    refused(lab, ns, web(ns, container(cpu="4"), nodeSelector={"pool": "web"}))


@no_fit(says=("Create it again",), mended=False)
def fit_job_cannot_be_patched(lab, ns):
    arrange(lab, [node("a", {"pool": "batch"})])
    template = web(ns, nodeSelector={"pool": "bacth"}, restartPolicy="Never")["spec"]["template"]
    refused(lab, ns, named("Job", ns, "web", "batch/v1", spec={"template": template}))


@no_fit(arguments=(*_ONLY_UNPLACED, "deployment/web"), says=("promised",))
def fit_room_kept_for_a_nominated_pod(lab, ns):
    patient = named(
        "PriorityClass", None, "patient", "scheduling.k8s.io/v1", value=9, preemptionPolicy="Never"
    )
    fields = {"priorityClassName": "patient", "nodeSelector": {"pool": "none"}}
    arrange(lab, [node("a")], patient, resident(ns, "promised", "", container(cpu="6"), **fields))
    lab.wait_for_status("promised", "nodes are available")
    nominate = '{"status": {"nominatedNodeName": "a"}}'
    lab.kubectl("-n", ns, "patch", "pod", "promised", "--subresource=status", "-p", nominate)
    twins(lab, ns, web(ns, container(cpu="1")), web(ns, container(cpu="4")))


@no_fit(says=("has changed since", "delete pod"), never_says=("patch",))
def fit_statefulset_stuck_on_its_old_template(lab, ns):
    arrange(lab, [node("a", {"pool": "batch"})])
    refused(lab, ns, web(ns, kind="StatefulSet", nodeSelector={"pool": "bacth"}))
    lab.apply(web(ns, kind="StatefulSet", nodeSelector={"pool": "batch"}))


@no_fit(says=("stop an old pod first", "maxUnavailable"))
def fit_rollout_behind_its_own_old_pod(lab, ns):
    arrange(lab, [node("a")])
    placed(lab, ns, web(ns, container(cpu="5"), terminationGracePeriodSeconds=0))
    old = lab.get("pods", "-n", ns)[0]["metadata"]["name"]
    ready = '{"status": {"phase": "Running", "conditions": [{"type": "Ready", "status": "True"}]}}'
    lab.kubectl("-n", ns, "patch", "pod", old, "--subresource=status", "-p", ready)
    # With no grace period, it needs no kubelet in order to go.
    refused(lab, ns, web(ns, container(cpu="5500m"), terminationGracePeriodSeconds=0))


@no_fit(says=("DaemonSet", "Ask for 2 CPUs"), never_says=("Ask for 2.5",))
def fit_daemonset_on_two_full_nodes(lab, ns):
    hogs = [
        resident(ns, f"db-{name}", name, container(cpu=cpu)) for name, cpu in (("a", "5500m"), ("b", "6"))
    ]
    arrange(lab, [node("a"), node("b")], *hogs)
    agent = web(ns, container(cpu="3"), kind="DaemonSet")
    del agent["spec"]["replicas"]
    refused(lab, ns, agent)


@no_fit(says=("patch cronjob/nightly", "delete Job"), mended=False)
def fit_job_of_a_cronjob(lab, ns):
    template = web(ns, nodeSelector={"pool": "bacth"}, restartPolicy="Never")["spec"]["template"]
    spec = {"schedule": "@yearly", "jobTemplate": {"spec": {"template": template}}}
    arrange(lab, [node("a", {"pool": "batch"})], named("CronJob", ns, "nightly", "batch/v1", spec=spec))
    lab.kubectl("-n", ns, "create", "job", "now", "--from=cronjob/nightly")
    lab.wait_for_status("now-", "nodes are available")


@case("no-node-fits critical", arguments=_ONLY_UNPLACED, says=("Fix: Make room", "Or: Ask for 1Gi"))
def fit_deep_cut_does_not_lead(lab, ns):
    arrange(lab, [node("a", {"pool": "db"})], resident(ns, "db", "a", container(memory="15Gi")))
    refused(lab, ns, web(ns, container(memory="8Gi"), nodeSelector={"pool": "db"}))
