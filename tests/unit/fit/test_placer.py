"""Placing replicas one after another gives what running all the filters again for each replica would."""

import random
from dataclasses import replace

import pytest

from scheddoctor.fit.context import FitContext
from scheddoctor.fit.framework import run_filters
from scheddoctor.fit.placement import trackers
from scheddoctor.fit.placement.placer import Placer, Simulation, place_replicas
from scheddoctor.kube.fields import is_terminating
from tests.unit.fit.builders import HOSTNAME, REQUIRED, WEB_SELECTOR, ZONE, node, pod, snapshot
from tests.unit.fit.records import snapshots_by_profile
from tests.unit.fit.test_replay import ONE_RECORD_PER_RELEASE, RECORDS, release_of


def spread(key):
    rule = {"topologyKey": key, "maxSkew": 1, "whenUnsatisfiable": "DoNotSchedule"}
    return rule | {"labelSelector": WEB_SELECTOR}


def pod_term(field, key):
    return {field: {REQUIRED: [{"topologyKey": key, "labelSelector": WEB_SELECTOR}]}}


def other(name, cpu, **spec):
    running = pod(name, cpu, **spec)
    running["metadata"]["labels"] = {}
    return running


def bound_copy(template, node_name):
    metadata = template["metadata"] | {"name": "copy"}
    return template | {"metadata": metadata, "spec": template["spec"] | {"nodeName": node_name}}


def candidates(record):
    snapshots = snapshots_by_profile(record)
    for attempt in record["asked"]:
        if not any("ephemeral" in volume for volume in attempt["pod"]["spec"].get("volumes", [])):
            yield attempt["pod"], snapshots[attempt["pod"]["spec"]["schedulerName"]]


@pytest.mark.parametrize("record", ONE_RECORD_PER_RELEASE, ids=release_of)
def test_the_trackers_agree_with_the_filters_as_pods_come_and_go(record):
    rng = random.Random(0)
    for template, cluster in candidates(record):
        if template["spec"].get("volumes"):
            continue
        placer = Placer(template, Simulation(cluster))
        removable = [each for each in cluster.bound_pods if not is_terminating(each[1])]
        pods = list(cluster.pods)
        for _ in range(6):
            expected = run_filters(FitContext(template, replace(cluster, pods=pods))).feasible
            assert placer.feasible(placer.allowed(template)) == expected, template["metadata"]["name"]
            if rng.random() < 0.6 and (chosen := placer.place(template)):
                pods = [*pods, bound_copy(template, chosen.name)]
            elif removable:
                its_node, leaving = removable.pop(rng.randrange(len(removable)))
                placer.remove(its_node, leaving)
                pods = [each for each in pods if each is not leaving]


@pytest.mark.parametrize("record", RECORDS, ids=release_of)
def test_an_exact_count_is_the_same_whichever_nodes_are_chosen(record, monkeypatch):
    rng = random.Random(0)
    counts = [(*each, place_replicas(each[0], 12, each[1])) for each in candidates(record)]

    def any_node(_, among):
        return rng.choice([1 << bit for bit in range(among.bit_length()) if among >> bit & 1])

    monkeypatch.setattr(trackers.ResourceTracker, "emptiest", any_node)
    exact = [
        (template, cluster, count) for template, cluster, count in counts if not count.depends_on_scoring
    ]
    assert any(0 < count.placed < 12 for _, _, count in exact)
    for template, cluster, count in exact:
        assert place_replicas(template, 12, cluster).placed == count.placed


NODES = [node(f"{zone}{index}", "4", {ZONE: zone}) for zone, index in ("a1", "a2", "a3", "b1")]
HOST_PORT = [{"name": "app", "ports": [{"hostPort": 80}]}]


@pytest.mark.parametrize(
    ("fields", "placed", "is_exact"),
    [
        ({}, 16, True),
        ({"containers": HOST_PORT}, 4, True),
        ({"affinity": pod_term("podAntiAffinity", HOSTNAME)}, 4, True),
        ({"affinity": pod_term("podAntiAffinity", ZONE)}, 2, True),
        ({"topologySpreadConstraints": [spread(ZONE)]}, 9, True),
        ({"topologySpreadConstraints": [spread(ZONE), spread(HOSTNAME)]}, 3, False),
        ({"affinity": pod_term("podAffinity", ZONE)}, 12, False),
    ],
)
def test_each_placed_replica_counts_against_the_next(fields, placed, is_exact):
    count = place_replicas(pod(**fields), 50, snapshot(NODES))
    assert (count.placed, not count.depends_on_scoring) == (placed, is_exact)


def test_the_count_is_not_exact_if_the_pods_that_are_left_could_preempt():
    cluster = snapshot([node("a")], [other("filler", "4", nodeName="a", priority=-1)])
    assert not place_replicas(pod(), 4, cluster).may_get_more_room
    assert place_replicas(pod(), 5, cluster).may_get_more_room
    assert not place_replicas(pod(preemptionPolicy="Never"), 5, cluster).may_get_more_room


def test_nodes_that_were_not_examined_take_no_replica_and_are_counted():
    cluster = snapshot(NODES, examined=["a1"])
    assert place_replicas(pod(), 4, cluster) == ({"a1": 4}, False, False, 0)
    assert place_replicas(pod(), 5, cluster) == ({"a1": 4}, False, False, 3)


def test_a_node_is_scored_once_and_then_only_when_it_gets_a_pod(monkeypatch):
    scored = []
    score = trackers.ResourceTracker._score
    monkeypatch.setattr(trackers.ResourceTracker, "_score", lambda *args: scored.append(1) or score(*args))
    nodes = [node(f"n{index}", labels={ZONE: str(index % 3)}) for index in range(500)]
    count = place_replicas(pod(topologySpreadConstraints=[spread(ZONE)]), 300, snapshot(nodes))
    assert count.placed == 300
    assert len(scored) <= 500 + 2 * 300
