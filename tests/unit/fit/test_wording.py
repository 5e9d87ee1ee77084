"""What the model says of small clusters, and the order of its changes."""

import pytest

from scheddoctor.fit import fit, wants, worth_examining
from scheddoctor.fit.world import FilterProfile, World
from scheddoctor.kube.objects import Ref
from tests.unit.fit.generate import HOST, REQUIRED, ZONE, one_of, terms, thing

CONTROL_PLANE = {"key": "node-role.kubernetes.io/control-plane", "effect": "NoSchedule"}
WEB = {"matchLabels": {"app": "web"}}


def node(name, cpu="8", labels=None, room=None, **spec):
    status = {"allocatable": {"cpu": cpu, "memory": "16Gi", "pods": "110", **(room or {})}}
    return thing("Node", name, labels={HOST: name, **(labels or {})}, spec=spec, status=status)


def container(name="app", ports=(), **requests):
    return {"name": name, "ports": list(ports), "resources": {"requests": requests}}


def pod(name="web", cpu="1", **spec):
    return thing("Pod", name, "shop", {"app": "web"}, spec={"containers": [container(cpu=cpu)], **spec})


def world(nodes, pods=(), *objects, examined=None, minor=34, **more):
    kinds = (
        "PersistentVolumeClaim",
        "PersistentVolume",
        "StorageClass",
        "CSINode",
        "ResourceClaim",
        "DeviceClass",
    )
    known = {
        kind: [o for o in objects if o["kind"] == kind] for kind in {*kinds, *(o["kind"] for o in objects)}
    }
    names = [one["metadata"]["name"] for one in nodes] if examined is None else examined
    return World(minor, nodes, pods, frozenset(names), known, **more)


def summaries(answer):
    return [change.summary for change in answer.changes]


def mounting(*names):
    return pod(volumes=[{"name": name, "persistentVolumeClaim": {"claimName": name}} for name in names])


def bound(name, zone):
    done = {"pv.kubernetes.io/bind-completed": "yes"}
    yield thing("PersistentVolumeClaim", name, "shop", None, done, spec={"volumeName": f"pv-{name}"})
    yield thing(
        "PersistentVolume", f"pv-{name}", spec={"nodeAffinity": {"required": terms(one_of(ZONE, zone))}}
    )


def test_a_cordon_comes_before_what_gives_up_more():
    nodes = [node("gpu-1", labels={"pool": "gpu"}, unschedulable=True), node("other")]
    answer = fit(pod(nodeSelector={"pool": "gpu"}), world(nodes))
    assert answer.blocker.title == "gpu-1 fits but is cordoned"
    assert summaries(answer) == ["Uncordon gpu-1", "Drop pool=gpu from the node selector"]
    assert all(change.gives_up and change.nodes for change in answer.changes)


def test_a_misspelt_label_is_the_only_change():
    nodes = [node(f"n{at}", labels={"pool": "batch"}) for at in range(12)] + [node("other")]
    answer = fit(pod(nodeSelector={"pool": "batc"}), world(nodes))
    assert answer.blocker.title == "no node has pool=batc, 12 have pool=batch"
    [change] = answer.changes
    assert [(s.path, s.value) for s in change.settings] == [(("spec", "nodeSelector", "pool"), "batch")]
    assert (change.gives_up, len(change.nodes)) == ("", 12)


@pytest.mark.parametrize(
    ("written", "known"), [("us-east-1a", "us-east-1b"), ("m5.xlarge", "m5.large"), ("gpu-pool", "cpu-pool")]
)
def test_a_sibling_is_no_misspelling(written, known):
    answer = fit(pod(nodeSelector={"kind": written}), world([node("a", labels={"kind": known})]))
    assert answer.blocker.title == f"no node has kind={written}, only {known}"
    assert answer.changes[0].steps
    assert answer.changes[1].gives_up


def test_a_request_too_large_for_what_is_free():
    answer = fit(
        pod(cpu="6"),
        world([node("a"), node("b")], [pod("x", "3500m", nodeName="a"), pod("y", "8", nodeName="b")]),
    )
    assert answer.blocker.title == "it asks for 6 CPUs, the most free on any node is 4.5"
    assert summaries(answer) == [
        "Make room for 6 CPUs on a, or add a node like it",
        "Ask for 4.5 CPUs instead of 6",
    ]
    assert answer.by_node["a"][0].text == "4.5 free of 8"
    assert answer.by_node["a"][0].holders == (Ref("Pod", "shop", "x"),)


def test_room_that_is_scattered():
    nodes = [node("a"), node("b"), node("master", taints=[CONTROL_PLANE])]
    answer = fit(pod(cpu="6"), world(nodes, [pod(name, "4", nodeName=name) for name in "ab"]))
    assert answer.blocker.title.endswith("the cluster has the room, but no single node does")
    assert [bool(change.gives_up) for change in answer.changes] == [False, True, True]
    assert "control plane" in answer.changes[2].gives_up


def test_nothing_is_claimed_of_nodes_that_were_not_examined():
    nodes, held = [node(name) for name in "abc"], [pod(name, "3500m", nodeName=name) for name in "ab"]
    answer = fit(pod(cpu="6"), world(nodes, held, examined="ab"))
    assert answer.blocker.title == "it asks for 6 CPUs, the most free on any of the 2 nodes examined is 4.5"
    assert (answer.undecided, answer.exact) == (["c"], False)
    assert fit(pod(), world(nodes, examined="")).blocker.constraint == "unexamined"
    too_large = fit(pod(cpu="9"), world(nodes, examined=""))
    assert too_large.blocker.title == "it asks for 9 CPUs, the largest node has 8 in all"
    assert not any(change.nodes for change in too_large.changes)


def test_near_misses_are_examined_early():
    nodes = [node(f"n{at}") for at in range(100)] + [node("big", "64"), node("shut", unschedulable=True)]
    names = worth_examining(pod(), world(nodes, examined=""))
    assert (names[0], len(names)) == ("big", 102)
    assert "shut" in names[:10]


def test_where_a_request_comes_from():
    asking = pod(
        initContainers=[container("migrate", cpu="8")], overhead={"cpu": "250m"}, runtimeClassName="kata"
    )
    note = "LimitRanger plugin set: cpu, memory request for container app; cpu limit for container app"
    asking["metadata"]["annotations"] = {"kubernetes.io/limit-ranger": note}
    answer = fit(asking, world([node("a")]))
    assert answer.blocker.notes == (
        "The init container migrate asks for 8 CPUs; once it has run, the pod needs 1.",
        "RuntimeClass kata adds 0.25 CPUs as overhead.",
        "The request for cpu of app is the default of a LimitRange.",
    )
    [setting] = answer.changes[1].settings
    assert (setting.path[1:3], setting.value) == (("initContainers", 0), "7750m")


def test_what_the_template_does_not_hold_is_not_edited():
    runtime = thing("RuntimeClass", "kata", scheduling={"nodeSelector": {"kata": "true"}})
    answer = fit(pod(runtimeClassName="kata", nodeSelector={"kata": "true"}), world([node("a")], [], runtime))
    assert answer.blocker.notes == ("Its selector kata=true comes from RuntimeClass kata.",)
    added = fit(pod(), world([node("a")], profile=FilterProfile(terms(one_of("pool", "batch")))))
    assert "addedAffinity" in added.blocker.notes[0]
    assert not any(change.settings for change in [*answer.changes, *added.changes])


def test_a_daemon_stays_on_its_node():
    pin = {"nodeSelectorTerms": [{"matchFields": [one_of("metadata.name", "a")]}]}
    daemon = pod(affinity={"nodeAffinity": {REQUIRED: pin}})
    daemon["metadata"]["ownerReferences"] = [{"kind": "DaemonSet"}]
    answer = fit(daemon, world([node("a"), node("b")], [pod("x", "7500m", nodeName="a")]))
    assert summaries(answer) == ["Make room for 1 CPU on a", "Ask for 0.5 CPUs instead of 1"]


@pytest.mark.parametrize(
    ("key", "state"), [("not-ready", "NotReady"), ("disk-pressure", "under disk pressure")]
)
def test_a_sick_node_is_never_tolerated(key, state):
    answer = fit(
        pod(), world([node("a", taints=[{"key": f"node.kubernetes.io/{key}", "effect": "NoSchedule"}])])
    )
    assert answer.blocker.title == f"a fits but is {state}"
    assert not any(change.settings for change in answer.changes)


def test_devices_are_sought_where_they_are():
    taint = {"key": "gpu", "effect": "NoSchedule"}
    nodes = [node("plain"), node("gpu-1", room={"nvidia.com/gpu": "1"}, taints=[taint])]
    answer = fit(pod(containers=[container(**{"nvidia.com/gpu": "1"})]), world(nodes))
    assert answer.blocker.title == "gpu-1 fits but has the taint gpu:NoSchedule, which it does not tolerate"


def test_who_holds_a_port():
    ports = [container(ports=[{"hostPort": 80}])]
    answer = fit(pod(containers=ports), world([node("a")], [pod("proxy", containers=ports, nodeName="a")]))
    assert answer.blocker.title == "a fits but has host port 80 taken by shop/proxy"


def test_replicas_that_repel_each_other():
    apart = {"podAntiAffinity": {REQUIRED: [{"topologyKey": HOST, "labelSelector": WEB}]}}
    nodes = [node(name) for name in "abc"]
    answer = fit(
        pod(affinity=apart), world(nodes, [pod(name, nodeName=name, affinity=apart) for name in "abc"])
    )
    assert answer.blocker.title == "3 nodes have a pod with app=web, which its anti-affinity forbids"
    # The running replicas would still repel it.
    assert not any(change.settings for change in answer.changes)
    assert wants(pod(affinity=apart), world(nodes)).pods == [("shop", "app=web")]


def test_a_tainted_node_skews_a_spread():
    spread = [{"topologyKey": HOST, "maxSkew": 1, "whenUnsatisfiable": "DoNotSchedule", "labelSelector": WEB}]
    nodes = [node("a"), node("master", taints=[CONTROL_PLANE])]
    answer = fit(pod(topologySpreadConstraints=spread), world(nodes, [pod("x", nodeName="a")]))
    assert (
        answer.blocker.title
        == f"one more would spread pods with app=web beyond maxSkew 1: {HOST}=a has 1, master has 0"
    )
    assert answer.changes[1].summary == "Leave tainted nodes out of the spread"


def test_volumes_in_two_zones():
    nodes = [node(zone, labels={ZONE: zone}) for zone in "ab"]
    answer = fit(mounting("data", "logs"), world(nodes, [], *bound("data", "a"), *bound("logs", "b")))
    assert (
        answer.blocker.title
        == f"its claim logs is on a volume that needs {ZONE}=b, but data is on one that needs {ZONE}=a"
    )


def test_a_volume_that_narrows_the_choice_is_named():
    nodes = [node(zone, labels={ZONE: zone}) for zone in "ab"]
    answer = fit(mounting("data"), world(nodes, [pod("x", "8", nodeName="a")], *bound("data", "a")))
    assert answer.blocker.constraint == "cpu"
    assert f"The volume pv-data of its claim data ties it to {ZONE}=a." in answer.blocker.notes


def test_claims_that_no_node_can_serve():
    claim = thing("PersistentVolumeClaim", "data", "shop", spec={"storageClassName": "standrd"})
    there = world([node("a")], [], claim, thing("StorageClass", "standard"))
    title = "its claim data is not bound: the StorageClass standrd does not exist, though standard does"
    assert fit(mounting("data"), there).blocker.title == title
    assert [reason.text for reason in fit(mounting("logs"), there).everywhere] == [
        "its claim logs does not exist"
    ]


def test_what_could_not_be_read_is_not_taken_for_absent():
    answer = fit(mounting("data"), World(34, [node("a")], examined=frozenset("a")))
    assert answer.fitting == ["a"]
    assert "PersistentVolumeClaim" in answer.unevaluated[0]


def test_device_claims():
    claim = thing(
        "ResourceClaim",
        "gpu",
        "shop",
        spec={"devices": {"requests": [{"name": "one", "deviceClassName": "gpu"}]}},
    )
    there = world([node("a")], [], claim, thing("DeviceClass", "gpu"))

    def asking(**source):
        return fit(pod(resourceClaims=[{"name": "devices", **source}]), there)

    assert asking(resourceClaimName="gpu").unevaluated
    assert asking(resourceClaimName="fpga").blocker.title == "its ResourceClaim fpga does not exist"
    assert "from the template one" in asking(resourceClaimTemplateName="one").blocker.title


@pytest.mark.parametrize(
    ("minor", "first"),
    [
        (17, "Insufficient cpu"),
        (23, "node(s) had taint {a: b}, that the pod didn't tolerate"),
        (34, "node(s) had untolerated taint(s)"),
    ],
)
def test_the_first_reason_is_the_releases(minor, first):
    tainted = node("a", taints=[{"key": "a", "value": "b", "effect": "NoSchedule"}])
    answer = fit(pod(cpu="9"), world([tainted], minor=minor))
    assert (answer.first_reasons, len(answer.by_node["a"])) == ({first: 1}, 2)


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
    answer = fit(pod(nodeSelector={"pool": written}), world([node("a", labels={"pool": known})]))
    assert summaries(answer)[0].startswith("Select") == is_typo


def test_a_pod_is_never_sent_to_another_operating_system():
    linux = node("a", labels={"kubernetes.io/os": "linux"})
    answer = fit(pod(nodeSelector={"kubernetes.io/os": "windows"}), world([linux]))
    assert [change.settings for change in answer.changes] == [()]


def test_a_cut_says_when_it_costs_the_qos_class():
    amounts = {"cpu": "9", "memory": "1Gi"}
    asks = pod(containers=[{"name": "app", "resources": {"requests": amounts, "limits": amounts}}])
    assert "Guaranteed" in fit(asks, world([node("a")])).changes[-1].gives_up
    assert "Guaranteed" not in fit(pod(cpu="9"), world([node("a")])).changes[-1].gives_up
