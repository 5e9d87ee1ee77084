"""Real schedulers' recorded answers, and the model on those clusters read in part or damaged."""

import random
from copy import deepcopy
from dataclasses import replace
from pathlib import Path

import pytest

from scheddoctor.fit import fit, wants, worth_examining
from scheddoctor.kube.objects import Ref
from tests.unit.fit.judge import answers, disagreements, load, worlds_of

RECORDS = [
    record for path in sorted(Path(__file__).parents[2].glob("recordings/fit/*.gz")) for record in load(path)
]
each_record = pytest.mark.parametrize("record", RECORDS, ids=lambda record: f"1.{record['minor']}")


def test_both_ends_of_the_range_are_recorded():
    assert {23, 34} <= {record["minor"] for record in RECORDS}


@each_record
def test_agrees_with_the_scheduler(record):
    assert list(disagreements(record)) == []


def as_wanted(pod, whole):
    """The world with only the objects that `wants` leads to."""
    world = replace(whole, objects={})
    while True:
        asked = wants(pod, world)
        objects = {
            kind: [
                obj
                for obj in whole.objects[kind]
                if Ref.of(obj) in asked.named
                or obj in world.objects.get(kind, ())
                or {(kind, ""), (kind, Ref.of(obj).namespace)} & set(asked.kinds)
            ]
            for kind in {*world.objects, *(ref.kind for ref in asked.named), *dict(asked.kinds)}
        }
        if objects == world.objects:
            return world
        world = replace(world, objects=objects)


@pytest.mark.parametrize("record", RECORDS[::3], ids=lambda record: f"1.{record['minor']}")
def test_what_it_wants_is_enough(record):
    worlds = worlds_of(record)
    for asked, answer in answers(record):
        lean = fit(asked["pod"], as_wanted(asked["pod"], worlds[asked["pod"]["spec"]["schedulerName"]]))
        assert (lean.first_reasons, lean.fitting, lean.blocker) == (
            answer.first_reasons,
            answer.fitting,
            answer.blocker,
        )


def damaged(value, dice):
    if isinstance(value, dict):
        kept = {key: damaged(item, dice) for key, item in value.items() if dice.random() > 0.03}
        return {
            key: item if dice.random() > 0.03 else dice.choice([None, {}, [], "x", -1])
            for key, item in kept.items()
        }
    return [damaged(item, dice) for item in value] if isinstance(value, list) else value


@pytest.mark.parametrize("record", RECORDS[::3], ids=lambda record: f"1.{record['minor']}")
def test_odd_objects_do_not_crash_it(record, seed=0):
    dice = random.Random(seed)
    objects = {kind: damaged(found, dice) for kind, found in record["objects"].items()}
    for world in worlds_of(record).values():
        world = replace(
            world, nodes=damaged(world.nodes, dice), pods=damaged(world.pods, dice), objects=objects
        )
        for asked in record["asked"]:
            pod = damaged(asked["pod"], dice)
            before = deepcopy(pod)
            wants(pod, world)
            worth_examining(pod, world)
            answer = fit(pod, world)
            assert (len(dict(answer.by_node)) > 0, pod) == (True, before)
            assert bool(answer.fitting) != bool(answer.blocker)
