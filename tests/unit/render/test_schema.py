"""Every report fits the schema, and has no field that the schema leaves out."""

import json
from importlib.resources import files

import pytest
from jsonschema import Draft202012Validator

from scheddoctor.render import render
from scheddoctor.render.diagram import chains
from tests.scenarios import all_scenarios
from tests.scenarios.pending import all_cases
from tests.support.running import replay, scheddoctor
from tests.unit.lint import samples
from tests.unit.render.reports import full

SOURCE = (files("scheddoctor") / "report.schema.json").read_text()
SCHEMA = json.loads(SOURCE)


def closed(schema):
    """Allows no other field, and takes none without a description."""
    if "type" in schema and "properties" in schema:
        assert [name for name, field in schema["properties"].items() if "description" not in field] == []
        return schema | {"additionalProperties": False}
    return schema


STRICT = Draft202012Validator(json.loads(SOURCE, object_hook=closed))


def test_users_may_meet_new_fields_and_the_tests_may_not():
    Draft202012Validator.check_schema(SCHEMA)
    STRICT.validate(full())
    report = full() | {"findings": [full()["findings"][0] | {"new": 1}]}
    assert (Draft202012Validator(SCHEMA).is_valid(report), STRICT.is_valid(report)) == (True, False)


@pytest.mark.parametrize("scenario", [*all_scenarios(), *all_cases()], ids=lambda each: each.name)
def test_a_scenarios_report_is_valid_and_renders(scenario):
    report = replay(scenario.bundle)
    STRICT.validate(report)
    assert render(report, "markdown", 80).count("\n### ") == len(report["findings"])
    assert render(report, "html", 80).count("<article") == len(report["findings"])
    boxes = [box for chain in chains(report) for box in (chain.pods, chain.scheduler, *chain.needs)]
    drawn = {mark.number for box in boxes for mark in box.marks + box.link}
    assert drawn >= {number for number, each in enumerate(report["findings"], 1) if each["affected"]["count"]}


def test_the_other_commands(tmp_path):
    config = samples.CONFIG + "leaderElektion: {}\n"
    samples.write(tmp_path / "a.yaml", samples.manifests(config))
    samples.write(tmp_path / "b.yaml", config)
    samples.write(tmp_path / "c.yaml", samples.STATIC_POD)
    for arguments in (
        ["lint", tmp_path],
        ["schedulers", "--demo"],
        ["diagnose", "--demo", "--target-version", "1.34"],
    ):
        STRICT.validate(scheddoctor(*arguments, "-o", "json").report)
