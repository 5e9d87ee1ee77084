"""Replays real schedulers' answers, and runs the model on those clusters when partly read or malformed."""

import random
from copy import deepcopy
from dataclasses import replace
from pathlib import Path

import pytest

from scheddoctor.fit.evaluate import fit_pod, nodes_to_examine, required_reads
from scheddoctor.fit.nodes import NodeIndex
from scheddoctor.fit.reads import ObjectList, PodSelection
from scheddoctor.kube.objects import Ref
from tests.unit.fit.records import attempts_with_fits, disagreements, load_records, snapshots_by_profile

RECORD_FILES = sorted(Path(__file__).parents[2].glob("recordings/fit/*.gz"))
RECORDS = [record for path in RECORD_FILES for record in load_records(path)]
ONE_RECORD_PER_RELEASE = RECORDS[::3]


def release_of(record):
    return f"1.{record['minor']}"


def test_both_ends_of_the_range_are_recorded():
    assert {23, 34} <= {record["minor"] for record in RECORDS}


@pytest.mark.parametrize("record", RECORDS, ids=release_of)
def test_agrees_with_the_scheduler(record):
    assert list(disagreements(record)) == []


def with_only_required_objects(pod, complete):
    """Returns the snapshot with only the objects that `required_reads` leads to."""
    snapshot, reads = replace(complete, objects={}), set()
    while new_reads := set(required_reads(pod, snapshot)) - reads:
        reads |= new_reads
        kinds = {read.kind for read in reads if not isinstance(read, PodSelection)}
        objects = {kind: [obj for obj in complete.objects[kind] if is_read(obj, reads)] for kind in kinds}
        snapshot = replace(snapshot, objects=objects)
    return snapshot


def is_read(obj, reads):
    ref = Ref.of(obj)
    return not reads.isdisjoint({ref, ObjectList(ref.kind), ObjectList(ref.kind, ref.namespace)})


@pytest.mark.parametrize("record", ONE_RECORD_PER_RELEASE, ids=release_of)
def test_the_required_reads_are_enough(record):
    snapshots = snapshots_by_profile(record)
    for attempt, expected in attempts_with_fits(record):
        pod = attempt["pod"]
        fit = fit_pod(pod, with_only_required_objects(pod, snapshots[pod["spec"]["schedulerName"]]))
        assert fit.first_reasons == expected.first_reasons
        assert fit.fitting_nodes == expected.fitting_nodes
        assert fit.blocker == expected.blocker


def malformed(value, rng):
    """Returns a copy in which about 3% of the fields are missing, and 3% have a wrong value."""
    if isinstance(value, list):
        return [malformed(item, rng) for item in value]
    if not isinstance(value, dict):
        return value
    kept = {key: malformed(item, rng) for key, item in value.items() if rng.random() > 0.03}
    return {
        key: item if rng.random() > 0.03 else rng.choice([None, {}, [], "x", -1])
        for key, item in kept.items()
    }


@pytest.mark.parametrize("record", ONE_RECORD_PER_RELEASE, ids=release_of)
def test_malformed_objects_do_not_crash_the_model(record):
    rng = random.Random(0)
    objects = {kind: malformed(of_kind, rng) for kind, of_kind in record["objects"].items()}
    for intact in snapshots_by_profile(record).values():
        nodes = NodeIndex(malformed(record["nodes"], rng))
        snapshot = replace(intact, nodes=nodes, pods=malformed(record["pods"], rng), objects=objects)
        for attempt in record["asked"]:
            pod = malformed(attempt["pod"], rng)
            original = deepcopy(pod)
            required_reads(pod, snapshot)
            nodes_to_examine(pod, snapshot)
            fit = fit_pod(pod, snapshot)
            assert dict(fit.reasons_by_node)
            assert bool(fit.fitting_nodes) != bool(fit.blocker)
            assert pod == original
