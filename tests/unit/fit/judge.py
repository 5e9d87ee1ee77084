"""Compares the model with what a real scheduler said. A record is one cluster, with those answers."""

import gzip
import json
import re
import sys
from collections import Counter
from dataclasses import replace
from pathlib import Path

from scheddoctor.fit import fit
from scheddoctor.fit.world import FilterProfile, World
from tests.unit.fit.generate import ZONE, one_of, terms
from tests.unit.fit.pods import PLAIN, TUNED

FITS = "passed every filter"
PROFILES = {
    PLAIN: FilterProfile(),
    TUNED: FilterProfile(
        terms(one_of(ZONE, "c", operator="NotIn")),
        frozenset({"example.com/gpu"}),
        frozenset({"vendor.test"}),
        frozenset({"NodePorts"}),
    ),
}


def worlds_of(record):
    names = frozenset(node["metadata"]["name"] for node in record["nodes"])
    world = World(record["minor"], record["nodes"], record["pods"], names, record["objects"])
    return {name: replace(world, profile=profile) for name, profile in PROFILES.items()}


def counted(message, nodes):
    """A reason that has no count is the pod's own, and holds for every node."""
    body = re.sub(r"^0/\d+ nodes are available: |\.$", "", message)
    parts = (re.fullmatch(r"(?:(\d+) )?(.*)", part) for part in re.split(r", (?=\d+ )", body))
    return Counter({part[2]: int(part[1] or nodes) for part in parts if part[2]})


def answers(record):
    worlds = worlds_of(record)
    for asked in record["asked"]:
        yield asked, fit(asked["pod"], worlds[asked["pod"]["spec"]["schedulerName"]])


def checked_change(answer):
    return next((change for change in answer.changes if change.nodes), None)


def disagreements(record):
    for asked, answer in answers(record):
        name = asked["pod"]["metadata"]["name"]
        theirs = counted(asked["message"], len(record["nodes"]))
        del theirs[FITS]
        if (sorted(answer.fitting), answer.first_reasons) != (asked["passed"], theirs):
            ours = f"{answer.fitting} {dict(answer.first_reasons)}"
            yield f"{name}: we say {ours}; it says {asked['passed']} {asked['message']}"
        # A record can vouch only for the change that was tried.
        if (
            (after := asked.get("changed"))
            and (change := checked_change(answer))
            and change.summary == after["summary"]
        ):
            placed = after["node"] in change.nodes or after["waits_for_volume"]
            if after["passed"] != sorted(change.nodes) or not placed:
                yield f"{name}: we promise {change.nodes}; {after}"


def tally(records):
    """How many pods met each reason, and what became of the changes."""
    found = Counter()
    for record in records:
        for asked in record["asked"]:
            reasons = counted(asked["message"], 1)
            found.update({re.sub(r'"[^"]*"|\{.*\}|\S*w\d+-\S+', "_", reason) for reason in reasons})
            found["(pods)"] += 1
            if after := asked.get("changed"):
                found["(changed, and bound)" if after["node"] else "(changed, and passed the filters)"] += 1
    return found


def load(path):
    return json.loads(gzip.decompress(Path(path).read_bytes()))


if __name__ == "__main__":
    saved = [record for path in sys.argv[1:] for record in load(path)]
    print(*(f"{number:6} {what}" for what, number in sorted(tally(saved).items())), sep="\n")
    print(*(f"1.{record['minor']} {line}" for record in saved for line in disagreements(record)), sep="\n")
