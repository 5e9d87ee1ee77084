"""Which changes the model takes for what was meant, and the round amounts that it suggests."""

import random

import pytest

from scheddoctor.fit.evaluate import fit_pod
from scheddoctor.fit.resources.devices import is_taint_of_device
from scheddoctor.fit.resources.requests import parse_amount
from scheddoctor.fit.resources.round_amounts import rounded_down
from scheddoctor.fit.taints import Taint
from scheddoctor.fit.wording import format_amount
from scheddoctor.model.extender import extenders_from_config
from scheddoctor.model.filter_profile import filter_profile
from tests.unit.fit.builders import (
    REQUIRED,
    WEB_SELECTOR,
    ZONE,
    container,
    expression,
    node,
    pod,
    snapshot,
)

GPU = "nvidia.com/gpu"


def taint(key, value=""):
    return {"key": key, "value": value, "effect": "NoSchedule"}


def requesting(requests, name="web", **spec):
    return pod(name, containers=[container(**requests)], **spec)


def summaries(fit):
    return [change.summary("the pod") for change in fit.changes]


def intended(fit):
    """Returns the summaries of the intended changes, and asserts that those come first."""
    flags = [change.is_intended for change in fit.changes]
    assert flags == sorted(flags, reverse=True)
    return summaries(fit)[: sum(flags)]


@pytest.mark.parametrize(
    ("text", "resource", "expected"),
    [
        ("nvidia.com/gpu", GPU, True),
        ("nvidia.com/gpu=a100", GPU, True),
        ("nvidia.com/gpu=present", "nvidia.com/mig-1g.5gb", True),
        ("nvidia.com/gpu=true", "aliyun.com/gpu-mem", True),
        ("node-role.kubernetes.io/gpu", "amd.com/gpu", True),
        ("accelerator=nvidia", GPU, True),
        ("aws.amazon.com/neuron=true", "aws.amazon.com/neuroncore", True),
        ("example.com/widget", "example.com/widget", True),
        ("example.com/device", "example.com/device", True),
        ("nvidia.com/gpu=team-a", GPU, False),
        ("nvidia.com/gpu=unhealthy", GPU, False),
        ("nvidia.com/gpu", "amd.com/gpu", False),
        ("team=gpu", GPU, False),
        ("dedicated=true", GPU, False),
        ("example.com/dedicated=true", "example.com/fpga", False),
        ("sku=gpu", "example.com/fpga", False),
    ],
)
def test_whether_a_taint_is_about_a_device(text, resource, expected):
    key, _, value = text.partition("=")
    assert is_taint_of_device(Taint(key, value, "NoSchedule"), resource) == expected


def gpu_node(name, *taints):
    return node(name, allocatable={GPU: "4"}, taints=list(taints))


def test_a_request_for_no_gpus_is_no_reason_to_tolerate_their_taint():
    cluster = snapshot([gpu_node("a", taint(GPU))])
    assert intended(fit_pod(requesting({GPU: "1"}), cluster))
    assert not intended(fit_pod(requesting({GPU: "0"}), cluster))


def test_a_second_taint_for_a_team_keeps_the_toleration_from_coming_first():
    fit = fit_pod(requesting({GPU: "1"}), snapshot([gpu_node("a", taint(GPU), taint("team", "vision"))]))
    assert not intended(fit)
    assert fit.blocker.title == "node a has the untolerated taint team"


def test_a_full_gpu_node_needs_the_toleration_and_a_manual_step():
    busy = requesting({GPU: "3"}, "busy", nodeName="a")
    fit = fit_pod(requesting({GPU: "2"}), snapshot([gpu_node("a", taint(GPU))], [busy]))
    assert not intended(fit)
    assert "add a toleration for nvidia.com/gpu" in summaries(fit)[0]
    assert "pods off node a" in summaries(fit)[0]


def fit_with_empty_zone(taints=("dedicated",), policy=None, **fields):
    constraint = {"topologyKey": ZONE, "whenUnsatisfiable": "DoNotSchedule", "labelSelector": WEB_SELECTOR}
    constraint |= {"nodeTaintsPolicy": policy} if policy else {}
    tainted = [
        node(f"b{index}", labels={ZONE: "two"}, taints=[taint(key)]) for index, key in enumerate(taints)
    ]
    cluster = snapshot([node("a", labels={ZONE: "one"}), *tainted], [pod("x", nodeName="a")], **fields)
    return fit_pod(pod(topologySpreadConstraints=[constraint]), cluster)


@pytest.mark.parametrize(
    ("arguments", "is_offered", "is_intended"),
    [
        ({"minor": 26}, True, True),
        ({"minor": 25}, False, False),
        ({"api_server_minor": 25}, False, False),
        ({"policy": "Ignore"}, True, False),
        ({"taints": ["dedicated", "node.kubernetes.io/unreachable"]}, True, False),
    ],
)
def test_when_the_spread_should_honor_taints(arguments, is_offered, is_intended):
    fit = fit_with_empty_zone(**arguments)
    assert any("Honor" in summary for summary in summaries(fit)) == is_offered
    assert bool(intended(fit)) == is_intended


def profile_with(*managed, **profile_fields):
    config = {
        "profiles": [{"schedulerName": "batch", **profile_fields}],
        "extenders": [{"urlPrefix": "http://extender", "managedResources": list(managed)}],
    }
    return filter_profile(config, "batch", extenders_from_config(None, config))


def test_every_marker_is_left_to_the_extender_and_none_is_taken_for_a_typo():
    markers = ["nvidia.com/gpus", "nvidia.com/gpucores"]
    profile = profile_with(*({"name": name} for name in markers))
    fit = fit_pod(requesting(dict.fromkeys(markers, "1")), snapshot([gpu_node("a")], profile=profile))
    assert (fit.changes[0].is_intended, fit.changes[0].nodes) == (True, ("a",))
    assert {field.path for field in fit.changes[0].field_changes} == {
        ("extenders", 0, "managedResources", index, "ignoredByScheduler") for index in (0, 1)
    }


def test_a_resource_that_the_extender_does_not_manage_is_not_left_to_it():
    cluster = snapshot([node("a")], profile=profile_with({"name": "example.com/capacity"}))
    assert intended(fit_pod(requesting({"example.com/capacity": "1"}), cluster))
    assert not intended(fit_pod(requesting({"example.com/fpga": "1"}), cluster))


def test_an_extenders_ignored_resources_override_those_of_the_profile():
    config = [{"name": "NodeResourcesFit", "args": {"ignoredResources": ["example.com/own"]}}]

    def fit(resource, **entry):
        profile = profile_with({"name": "example.com/marker", **entry}, pluginConfig=config)
        return fit_pod(requesting({resource: "1"}), snapshot([node("a")], profile=profile))

    assert fit("example.com/own").fitting_nodes == ["a"]
    assert fit("example.com/own", ignoredByScheduler=True).fitting_nodes == []
    assert not intended(fit("example.com/marker"))
    assert "starts to look for example.com/own" in fit("example.com/marker").changes[-1].gives_up


def owned_by(kind, obj, started=None):
    obj["metadata"]["ownerReferences"] = [{"kind": kind}]
    return obj | {"status": {"startTime": started}}


def fit_daemon(pods, cpu="2", nodes=None, profile=None, **spec):
    pin = {"nodeSelectorTerms": [{"matchFields": [expression("metadata.name", "a")]}]}
    daemon = owned_by("DaemonSet", pod("agent", cpu, affinity={"nodeAffinity": {REQUIRED: pin}}, **spec))
    return fit_pod(daemon, snapshot(nodes or [node("a"), node("b")], pods, profile=profile or profile_with()))


def replica(name, cpu, started=None, kind="ReplicaSet", **spec):
    return owned_by(kind, pod(name, cpu, nodeName="a", **spec), started)


def evicted(fit):
    return [ref.name for change in fit.changes for ref in change.evicted]


def test_the_newest_pods_of_the_lowest_priority_are_evicted_and_no_more_than_needed():
    pods = [
        replica("important", "3", "2026-01-04T00:00:00Z", priority=100),
        replica("a-new", "2", "2026-01-02T00:00:00Z"),
        replica("b-old", "2", "2026-01-01T00:00:00Z"),
        replica("small", "1", "2026-01-03T00:00:00Z"),
    ]
    fit = fit_daemon(pods)
    assert intended(fit) == ["In the pod, set priorityClassName: system-node-critical."]
    assert evicted(fit) == ["a-new"]


def test_preemption_frees_a_pod_slot():
    fit = fit_daemon([replica("x", "1")], nodes=[node("a", allocatable={"pods": "1"})])
    assert intended(fit)
    assert evicted(fit) == ["x"]


@pytest.mark.parametrize(
    ("victim", "spec"),
    [
        (replica("x", "7", kind="Job"), {}),
        (replica("x", "7", kind="DaemonSet"), {}),
        (replica("x", "7", volumes=[{"persistentVolumeClaim": {"claimName": "data"}}]), {}),
        (replica("x", "7"), {"priority": -5}),
        (replica("x", "7"), {"preemptionPolicy": "Never"}),
    ],
)
def test_a_priority_class_that_may_do_harm_is_only_an_alternative(victim, spec):
    fit = fit_daemon([victim], **spec)
    assert not intended(fit)
    assert evicted(fit) == ["x"]


@pytest.mark.parametrize(
    "arguments",
    [
        {"cpu": "9"},
        {"pods": [replica("x", "7", kind="Node")]},
        {"nodes": [node("a", taints=[taint("dedicated")])]},
        {"profile": profile_with(plugins={"postFilter": {"disabled": [{"name": "*"}]}})},
    ],
)
def test_no_priority_class_is_offered_if_preemption_would_not_help(arguments):
    assert evicted(fit_daemon([replica("x", "7")])) == ["x"]
    assert "priorityClassName" not in str(summaries(fit_daemon(**{"pods": [replica("x", "7")]} | arguments)))


@pytest.mark.parametrize("resource", ["cpu", "memory", "hugepages-1Gi", "example.com/gpu-mem"])
def test_a_rounded_amount_fits_is_near_and_is_printed_exactly(resource):
    generator = random.Random(1)
    smallest = {"cpu": 10, "memory": 1 << 20, "hugepages-1Gi": 1 << 30}.get(resource, 1)
    for _ in range(500):
        free = int(smallest * 2 ** generator.uniform(0, 16 if resource != "hugepages-1Gi" else 9))
        amount = next(rounded_down(resource, free))
        assert free / 2 < amount <= free
        assert parse_amount(resource, format_amount(resource, amount)) == amount


def test_a_lowered_container_gets_a_round_amount_beside_a_sidecar():
    containers = [container("app", memory="20Gi"), container("proxy", memory="100Mi")]
    fit = fit_pod(pod(containers=containers), snapshot([node("a")]))
    assert "In the pod, lower the memory request of container app from 20Gi to 15Gi." in summaries(fit)
