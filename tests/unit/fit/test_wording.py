"""The model's titles and notes for small clusters, and the order of its changes."""

import pytest

from scheddoctor.fit.answer import Constraint
from scheddoctor.fit.evaluate import fit_pod, nodes_to_examine, required_reads
from scheddoctor.fit.nodes import NodeIndex
from scheddoctor.fit.reads import PodSelection
from scheddoctor.fit.snapshot import FilterProfile, Snapshot
from scheddoctor.kube.objects import Ref
from tests.unit.fit.builders import (
    HOSTNAME,
    REQUIRED,
    WEB_SELECTOR,
    ZONE,
    container,
    expression,
    manifest,
    node,
    node_selector,
    pod,
    snapshot,
)

CONTROL_PLANE = {"key": "node-role.kubernetes.io/control-plane", "effect": "NoSchedule"}


def summaries(fit):
    return [change.summary("Pod shop/web") for change in fit.changes]


def cause(fit):
    return fit.blocker.title, fit.blocker.detail


def pod_with_claims(*names):
    return pod(volumes=[{"name": name, "persistentVolumeClaim": {"claimName": name}} for name in names])


def bound_claim_and_volume(name, zone):
    annotations = {"pv.kubernetes.io/bind-completed": "yes"}
    yield manifest(
        "PersistentVolumeClaim", name, "shop", None, annotations, spec={"volumeName": f"pv-{name}"}
    )
    yield manifest(
        "PersistentVolume",
        f"pv-{name}",
        spec={"nodeAffinity": {"required": node_selector(expression(ZONE, zone))}},
    )


def test_a_cordon_comes_before_what_gives_up_more():
    nodes = [node("gpu-1", labels={"pool": "gpu"}, unschedulable=True), node("other")]
    fit = fit_pod(pod(nodeSelector={"pool": "gpu"}), snapshot(nodes))
    assert cause(fit) == (
        "node gpu-1 is cordoned",
        "This is the only reason why the pod does not fit on node gpu-1.",
    )
    assert summaries(fit) == [
        "Uncordon node gpu-1.",
        "In Pod shop/web, remove pool=gpu from the nodeSelector.",
    ]
    assert all(change.gives_up and change.nodes for change in fit.changes)


def test_a_misspelt_label_is_the_only_change():
    nodes = [node(f"n{index}", labels={"pool": "batch"}) for index in range(12)] + [node("other")]
    fit = fit_pod(pod(nodeSelector={"pool": "batc"}), snapshot(nodes))
    assert cause(fit) == (
        "no node has the label pool=batc",
        "The pod selects nodes with pool=batc. This looks like a typo, because 12 nodes have pool=batch.",
    )
    [change] = fit.changes
    assert [(field.path, field.value) for field in change.field_changes] == [
        (("spec", "nodeSelector", "pool"), "batch")
    ]
    assert (change.gives_up, len(change.nodes)) == ("", 12)


@pytest.mark.parametrize(
    ("written", "known"), [("us-east-1a", "us-east-1b"), ("m5.xlarge", "m5.large"), ("gpu-pool", "cpu-pool")]
)
def test_a_similar_valid_value_is_no_misspelling(written, known):
    fit = fit_pod(pod(nodeSelector={"kind": written}), snapshot([node("a", labels={"kind": known})]))
    assert cause(fit) == (
        f"no node has the label kind={written}",
        f"The pod selects nodes with kind={written}, but the only value of this label is {known}.",
    )
    assert fit.changes[0].has_manual_steps
    assert fit.changes[1].gives_up


def test_a_request_too_large_for_what_is_free():
    fit = fit_pod(
        pod(cpu="6"),
        snapshot([node("a"), node("b")], [pod("x", "3500m", nodeName="a"), pod("y", "8", nodeName="b")]),
    )
    assert cause(fit) == (
        "no node has 6 CPUs free",
        "The pod requests 6 CPUs, but no node has more than 4.5 free.",
    )
    assert summaries(fit) == [
        "Move pods off node a until it has 6 CPUs free, or add a similar node.",
        "In Pod shop/web, lower the CPU request from 6 to 4.5.",
    ]
    assert fit.reasons_by_node["a"][0].cell == "needs 6, only 4.5 free"
    assert fit.reasons_by_node["a"][0].conflicting_pods == (Ref("Pod", "shop", "x"),)


def test_free_resources_that_are_split_between_nodes():
    nodes = [node("a"), node("b"), node("master", taints=[CONTROL_PLANE])]
    fit = fit_pod(pod(cpu="6"), snapshot(nodes, [pod(name, "4", nodeName=name) for name in "ab"]))
    assert fit.blocker.detail.endswith("have enough for one such pod, but a pod must fit on a single node.")
    assert [bool(change.gives_up) for change in fit.changes] == [False, True, True]
    assert "control plane" in fit.changes[2].gives_up


def test_nothing_is_claimed_of_nodes_that_were_not_examined():
    nodes, running = [node(name) for name in "abc"], [pod(name, "3500m", nodeName=name) for name in "ab"]
    fit = fit_pod(pod(cpu="6"), snapshot(nodes, running, examined="ab"))
    assert cause(fit) == (
        "no examined node has 6 CPUs free",
        "The pod requests 6 CPUs, but no node that scheddoctor examined has more than 4.5 free.",
    )
    assert (fit.undecided_nodes, fit.first_reasons_are_exact) == (["c"], False)
    assert fit_pod(pod(), snapshot(nodes, examined="")).blocker.constraint is Constraint.UNEXAMINED
    too_large = fit_pod(pod(cpu="9"), snapshot(nodes, examined=""))
    assert cause(too_large) == (
        "no node is large enough for 9 CPUs",
        "The pod requests 9 CPUs, but the largest node has only 8 allocatable.",
    )
    assert not any(change.nodes for change in too_large.changes)


def test_near_misses_are_examined_early():
    nodes = [node(f"n{index}") for index in range(100)] + [
        node("big", "64"),
        node("cordoned", unschedulable=True),
    ]
    names = nodes_to_examine(pod(), snapshot(nodes, examined=""))
    assert (names[0], len(names)) == ("big", 102)
    assert "cordoned" in names[:10]


def test_where_a_request_comes_from():
    pending = pod(
        initContainers=[container("migrate", cpu="8")], overhead={"cpu": "250m"}, runtimeClassName="kata"
    )
    note = "LimitRanger plugin set: cpu, memory request for container app; cpu limit for container app"
    pending["metadata"]["annotations"] = {"kubernetes.io/limit-ranger": note}
    fit = fit_pod(pending, snapshot([node("a")]))
    assert fit.blocker.notes == (
        "Init container migrate requests 8 CPUs. After it finishes, the pod needs only 1 CPU.",
        "The request includes 0.25 CPUs as overhead from RuntimeClass kata.",
        "A LimitRange set a default CPU request for container app.",
    )
    [field] = fit.changes[1].field_changes
    assert (field.path[1:3], field.value) == (("initContainers", 0), "7500m")
    assert summaries(fit)[1] == "In Pod shop/web, lower the CPU request of container migrate from 8 to 7.5."


def test_what_the_template_does_not_hold_is_not_edited():
    runtime = manifest("RuntimeClass", "kata", scheduling={"nodeSelector": {"kata": "true"}})
    fit = fit_pod(
        pod(runtimeClassName="kata", nodeSelector={"kata": "true"}), snapshot([node("a")], [], runtime)
    )
    assert fit.blocker.notes == ("RuntimeClass kata adds kata=true to the pod's nodeSelector.",)
    added = fit_pod(
        pod(), snapshot([node("a")], profile=FilterProfile(node_selector(expression("pool", "batch"))))
    )
    assert "addedAffinity" in added.blocker.notes[0]
    assert not any(change.field_changes for change in [*fit.changes, *added.changes])


def test_a_daemonset_pod_stays_on_its_node():
    pin = {"nodeSelectorTerms": [{"matchFields": [expression("metadata.name", "a")]}]}
    daemon = pod(affinity={"nodeAffinity": {REQUIRED: pin}})
    daemon["metadata"]["ownerReferences"] = [{"kind": "DaemonSet"}]
    fit = fit_pod(daemon, snapshot([node("a"), node("b")], [pod("x", "7500m", nodeName="a")]))
    assert summaries(fit) == [
        "Move pods off node a until it has 1 CPU free.",
        "In Pod shop/web, lower the CPU request from 1 to 0.5.",
        "In Pod shop/web, set priorityClassName: system-node-critical.",
    ]


@pytest.mark.parametrize(
    ("key", "state"), [("not-ready", "NotReady"), ("disk-pressure", "under disk pressure")]
)
def test_an_unhealthy_node_is_never_tolerated(key, state):
    fit = fit_pod(
        pod(), snapshot([node("a", taints=[{"key": f"node.kubernetes.io/{key}", "effect": "NoSchedule"}])])
    )
    assert fit.blocker.title == f"node a is {state}"
    assert not any(change.field_changes for change in fit.changes)


def test_the_nodes_with_the_device_explain_the_wait():
    taint = {"key": "gpu", "effect": "NoSchedule"}
    nodes = [node("plain"), node("gpu-1", allocatable={"nvidia.com/gpu": "1"}, taints=[taint])]
    fit = fit_pod(pod(containers=[container(**{"nvidia.com/gpu": "1"})]), snapshot(nodes))
    assert cause(fit) == (
        "node gpu-1 has the untolerated taint gpu",
        "This is the only reason why the pod does not fit on node gpu-1. "
        "The pod has no toleration that matches gpu:NoSchedule. "
        "That taint reserves nodes for the pods that request nvidia.com/gpu, as this pod does.",
    )


def test_the_pod_that_uses_a_port_is_named():
    ports = [container(ports=[{"hostPort": 80}])]
    fit = fit_pod(
        pod(containers=ports), snapshot([node("a")], [pod("proxy", containers=ports, nodeName="a")])
    )
    assert cause(fit) == (
        "node a already uses host port 80",
        "This is the only reason why the pod does not fit on node a. Pod shop/proxy uses the port on node a.",
    )


def test_replicas_with_anti_affinity_to_each_other():
    anti_affinity = {
        "podAntiAffinity": {REQUIRED: [{"topologyKey": HOSTNAME, "labelSelector": WEB_SELECTOR}]}
    }
    nodes = [node(name) for name in "abc"]
    fit = fit_pod(
        pod(affinity=anti_affinity),
        snapshot(nodes, [pod(name, nodeName=name, affinity=anti_affinity) for name in "abc"]),
    )
    assert cause(fit) == (
        "3 nodes are excluded by the pod's anti-affinity",
        "The pod must not run on the same node as pods with app=web.",
    )
    # The running replicas have the same term, so changing this pod would not help.
    assert not any(change.field_changes for change in fit.changes)
    reads = required_reads(pod(affinity=anti_affinity), snapshot(nodes))
    assert [read for read in reads if isinstance(read, PodSelection)] == [PodSelection("shop", "app=web")]


def test_a_tainted_node_skews_a_spread():
    spread = [
        {
            "topologyKey": HOSTNAME,
            "maxSkew": 1,
            "whenUnsatisfiable": "DoNotSchedule",
            "labelSelector": WEB_SELECTOR,
        }
    ]
    nodes = [node("a"), node("master", taints=[CONTROL_PLANE])]
    fit = fit_pod(pod(topologySpreadConstraints=spread), snapshot(nodes, [pod("x", nodeName="a")]))
    assert cause(fit) == (
        "the topology spread would exceed maxSkew 1",
        f"The pod's spread constraint counts pods with app=web by {HOSTNAME}. "
        "The count is 1 in domain a and 0 in domain master.",
    )
    assert (
        summaries(fit)[0]
        == f"In Pod shop/web, set nodeTaintsPolicy: Honor on the spread constraint for {HOSTNAME}."
    )


def test_volumes_in_two_zones():
    nodes = [node(zone, labels={ZONE: zone}) for zone in "ab"]
    fit = fit_pod(
        pod_with_claims("data", "logs"),
        snapshot(nodes, [], *bound_claim_and_volume("data", "a"), *bound_claim_and_volume("logs", "b")),
    )
    assert cause(fit) == (
        "no node can reach both PVC logs and PVC data",
        f"No node matches both {ZONE}=b and {ZONE}=a.",
    )


def test_a_volume_that_narrows_the_choice_is_named():
    nodes = [node(zone, labels={ZONE: zone}) for zone in "ab"]
    fit = fit_pod(
        pod_with_claims("data"),
        snapshot(nodes, [pod("x", "8", nodeName="a")], *bound_claim_and_volume("data", "a")),
    )
    assert fit.blocker.constraint == "cpu"
    note = f"PVC data is bound to PersistentVolume pv-data, which is available only on nodes with {ZONE}=a."
    assert note in fit.blocker.notes


def test_claims_that_no_node_can_serve():
    claim = manifest("PersistentVolumeClaim", "data", "shop", spec={"storageClassName": "standrd"})
    cluster = snapshot([node("a")], [], claim, manifest("StorageClass", "standard"))
    title, detail = cause(fit_pod(pod_with_claims("data"), cluster))
    assert title == "PVC data needs the missing StorageClass standrd"
    assert detail.endswith("The name may be a typo for standard.")
    assert [reason.cell for reason in fit_pod(pod_with_claims("logs"), cluster).pre_filter_reasons] == [
        "PVC logs does not exist"
    ]


def test_what_could_not_be_read_is_not_taken_for_absent():
    fit = fit_pod(
        pod_with_claims("data"), Snapshot(34, NodeIndex([node("a")]), examined_names=frozenset("a"))
    )
    assert fit.fitting_nodes == ["a"]
    assert "PersistentVolumeClaim" in fit.not_evaluated[0]


def test_device_claims():
    claim = manifest(
        "ResourceClaim",
        "gpu",
        "shop",
        spec={"devices": {"requests": [{"name": "one", "deviceClassName": "gpu"}]}},
    )
    cluster = snapshot([node("a")], [], claim, manifest("DeviceClass", "gpu"))

    def fit_with_claim(**source):
        return fit_pod(pod(resourceClaims=[{"name": "devices", **source}]), cluster)

    assert fit_with_claim(resourceClaimName="gpu").not_evaluated
    assert fit_with_claim(resourceClaimName="fpga").blocker.title == "ResourceClaim fpga does not exist"
    assert "ResourceClaimTemplate one" in fit_with_claim(resourceClaimTemplateName="one").blocker.detail


@pytest.mark.parametrize(
    ("minor", "first"),
    [
        (17, "Insufficient cpu"),
        (23, "node(s) had taint {a: b}, that the pod didn't tolerate"),
        (34, "node(s) had untolerated taint(s)"),
    ],
)
def test_the_first_reason_depends_on_the_release(minor, first):
    tainted = node("a", taints=[{"key": "a", "value": "b", "effect": "NoSchedule"}])
    fit = fit_pod(pod(cpu="9"), snapshot([tainted], minor=minor))
    assert (fit.first_reasons, len(fit.reasons_by_node["a"])) == ({first: 1}, 2)


@pytest.mark.parametrize(
    ("written", "known", "is_typo"),
    [
        *((written, "batch", True) for written in ("batc", "bacth", "batcj", "Batch", "abtch")),
        ("highgpu", "highcpu", False),
        ("untrusted", "trusted", False),
        ("internal", "external", False),
        ("xlarge", "large", False),
        ("northeurope", "southeurope", False),
    ],
)
def test_another_word_is_no_misspelling(written, known, is_typo):
    fit = fit_pod(pod(nodeSelector={"pool": written}), snapshot([node("a", labels={"pool": known})]))
    assert ("change the nodeSelector" in summaries(fit)[0]) == is_typo


def test_a_pod_is_never_sent_to_another_operating_system():
    linux = node("a", labels={"kubernetes.io/os": "linux"})
    fit = fit_pod(pod(nodeSelector={"kubernetes.io/os": "windows"}), snapshot([linux]))
    assert summaries(fit) == ["Add a node with kubernetes.io/os=windows."]


def test_node_affinity_for_a_processor_is_never_removed():
    arm = expression("kubernetes.io/arch", "arm64")
    cluster = snapshot([node("a", labels={"kubernetes.io/arch": "amd64"})])
    required = node_selector(arm)
    fit = fit_pod(pod(affinity={"nodeAffinity": {REQUIRED: required}}), cluster)
    assert summaries(fit) == ["Add a node with kubernetes.io/arch=arm64."]

    required["nodeSelectorTerms"].append({"matchExpressions": [expression("pool", "web")]})
    fit = fit_pod(pod(affinity={"nodeAffinity": {REQUIRED: required}}), cluster)
    assert summaries(fit)[1] == "In Pod shop/web, remove pool=web from the node affinity."


def test_a_lower_request_says_when_it_costs_the_qos_class():
    amounts = {"cpu": "9", "memory": "1Gi"}
    guaranteed = pod(containers=[{"name": "app", "resources": {"requests": amounts, "limits": amounts}}])
    assert "Guaranteed" in fit_pod(guaranteed, snapshot([node("a")])).changes[-1].gives_up
    assert "Guaranteed" not in fit_pod(pod(cpu="9"), snapshot([node("a")])).changes[-1].gives_up


def test_changes_that_do_the_same_have_equal_actions():
    def change_for(cpu, **spec):
        return fit_pod(pod(cpu=cpu, **spec), snapshot([node("a")])).changes[-1]

    in_second_container = change_for("9", containers=[container("proxy"), container(cpu="9")])
    assert in_second_container.actions == change_for("9").actions
    assert change_for("10").actions != change_for("9").actions


def test_several_shortages_on_one_node_are_one_step():
    def busy(name, **spec):
        return pod(name, containers=[container(cpu="5", memory="10Gi")], **spec)

    fit = fit_pod(busy("web"), snapshot([node("a")], [busy("x", nodeName="a")]))
    assert summaries(fit)[0] == "Move pods off node a until the pending pod fits, or add a similar node."


def test_freeing_a_cordoned_node_includes_the_uncordon():
    fit = fit_pod(pod(), snapshot([node("a", unschedulable=True)], [pod("x", "7500m", nodeName="a")]))
    assert summaries(fit) == [
        "Move pods off node a until it has 1 CPU free. "
        "Also uncordon node a, unless it is cordoned for maintenance.",
        "In Pod shop/web, lower the CPU request from 1 to 0.5. Also uncordon node a.",
    ]


@pytest.mark.parametrize("tie", ["nodeSelector", "affinity", "volume"])
def test_no_new_node_is_offered_to_a_pod_that_is_tied_to_its_node(tie):
    claim, volume = bound_claim_and_volume("data", "a")
    volume["spec"]["nodeAffinity"]["required"] = node_selector(expression(HOSTNAME, "a"))
    by_name = {"nodeSelectorTerms": [{"matchFields": [expression("metadata.name", "a")]}]}
    pending = {
        "nodeSelector": pod(nodeSelector={HOSTNAME: "a"}),
        "affinity": pod(affinity={"nodeAffinity": {REQUIRED: by_name}}),
        "volume": pod_with_claims("data"),
    }[tie]
    fit = fit_pod(pending, snapshot([node("a")], [pod("x", "8", nodeName="a")], claim, volume))
    assert summaries(fit)[0] == "Move pods off node a until it has 1 CPU free."


def test_a_similar_node_is_not_offered_if_it_could_never_attach_enough_volumes():
    objects = [*bound_claim_and_volume("data", "a"), *bound_claim_and_volume("logs", "a")]
    for volume in objects[1::2]:
        volume["spec"]["csi"] = {"driver": "disk", "volumeHandle": volume["metadata"]["name"]}
    limit = manifest("CSINode", "a", spec={"drivers": [{"name": "disk", "allocatable": {"count": 1}}]})
    fit = fit_pod(
        pod_with_claims("data", "logs"), snapshot([node("a", labels={ZONE: "a"})], [], limit, *objects)
    )
    assert summaries(fit) == ["Add a node that can attach 2 volumes."]


def test_the_other_nodes_share_one_sentence():
    taint = {"key": "db", "effect": "NoSchedule"}
    nodes = [node("down", unschedulable=True), node("db", taints=[taint]), *map(node, "abc")]
    fit = fit_pod(pod(), snapshot(nodes, [pod(name, "8", nodeName=name) for name in "abc"]))
    assert fit.blocker.notes == (
        "Of the other nodes, 3 have too little free CPU, and db has the untolerated taint db.",
    )
