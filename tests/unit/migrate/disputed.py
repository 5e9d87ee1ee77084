"""Inputs on which a validator is easily wrong, each with the verdict of a real kube-scheduler.

`tests/live/test_migrate.py` checks the verdicts against the binaries.
"""

import json
from typing import NamedTuple

import yaml

from tests.unit.migrate.inputs import config, named, profile


class Verdict(NamedTuple):
    build: str
    flag: str
    """The flag with which the binary is given the text."""
    text: str
    error: str = ""
    """Part of the binary's error, or empty if it starts."""


_FLOAT_BURST = config("v1", clientConnection={"burst": 100.0})
_PREDICATES = {"predicates": named("PodFitsResources")}
_EXTENDER = {"urlPrefix": "http://127.0.0.1:1"}


def _policy(error, **fields):
    return Verdict(
        "1.22.4", "policy-config-file", json.dumps({"kind": "Policy", "apiVersion": "v1"} | fields), error
    )


DISPUTED = {
    "parallelism 0": Verdict(
        "1.34.3", "config", config("v1", parallelism=0), "parallelism: Invalid value: 0"
    ),
    "burst 100.0 in YAML": Verdict("1.34.3", "config", _FLOAT_BURST),
    "burst 100.0 in JSON": Verdict(
        "1.34.3", "config", json.dumps(yaml.safe_load(_FLOAT_BURST)), "cannot unmarshal number 100.0"
    ),
    "negative score weight": Verdict(
        "1.34.3", "config", profile("v1", score={"enabled": named(ImageLocality=-1)}), "could overflow"
    ),
    "negative score weight after a larger one": Verdict(
        "1.34.3", "config", profile("v1", score={"enabled": named(NodeAffinity=5, ImageLocality=-1)})
    ),
    "misspelt plugin": Verdict(
        "1.34.3", "config", profile("v1", score={"enabled": named("ImageLocalty")}), "does not exist"
    ),
    "negative multiPoint weight": Verdict(
        "1.34.3", "config", profile("v1", multiPoint={"enabled": named(ImageLocality=-1)})
    ),
    "Policy with a priority of weight 0": _policy(
        "positive weight", priorities=named(LeastRequestedPriority=0)
    ),
    "Policy with a priority of weight 1": _policy("", priorities=named(LeastRequestedPriority=1)),
    "Policy with an affinity weight of 200": _policy(
        "not in valid range", hardPodAffinitySymmetricWeight=200
    ),
    "Policy with a prioritizeVerb and no weight": _policy(
        "positive weight", extenders=[_EXTENDER | {"prioritizeVerb": "p"}]
    ),
    "Policy with two bindVerbs": _policy("only one extender", extenders=[_EXTENDER | {"bindVerb": "b"}] * 2),
    "Policy without kind": Verdict(
        "1.22.4", "policy-config-file", json.dumps({"apiVersion": "v1"} | _PREDICATES)
    ),
    "Policy without kind or apiVersion": Verdict(
        "1.22.4", "policy-config-file", json.dumps(_PREDICATES), "unknown field: predicates"
    ),
    "Policy with Go's field names": Verdict(
        "1.22.4", "policy-config-file", json.dumps({"Predicates": [{"Name": "PodFitsResources"}]})
    ),
}
