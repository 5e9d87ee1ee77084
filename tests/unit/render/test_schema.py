"""Reports fit the schema, and have no field that it leaves out.

`scenarios/test_replay.py` validates the report of every scenario.
"""

import json

from jsonschema import Draft202012Validator

from tests.support.report_schema import SCHEMA, STRICT_VALIDATOR
from tests.support.reports import full_report
from tests.support.running import scheddoctor
from tests.unit.lint import samples


def test_every_field_has_a_description():
    undescribed = []

    def note_undescribed(schema):
        if "type" in schema and "properties" in schema:
            undescribed.extend(
                name for name, field in schema["properties"].items() if "description" not in field
            )
        return schema

    json.loads(json.dumps(SCHEMA), object_hook=note_undescribed)
    assert undescribed == []


def test_the_published_schema_allows_new_fields_and_the_strict_one_does_not():
    Draft202012Validator.check_schema(SCHEMA)
    STRICT_VALIDATOR.validate(full_report())
    report = full_report() | {"findings": [full_report()["findings"][0] | {"new": 1}]}
    assert (Draft202012Validator(SCHEMA).is_valid(report), STRICT_VALIDATOR.is_valid(report)) == (True, False)


def test_the_reports_of_the_other_commands_fit_the_schema(tmp_path):
    config = samples.CONFIG + "leaderElektion: {}\n"
    samples.write(tmp_path / "a.yaml", samples.manifests(config))
    samples.write(tmp_path / "b.yaml", config)
    samples.write(tmp_path / "c.yaml", samples.STATIC_POD)
    for arguments in (
        ["lint", tmp_path],
        ["schedulers", "--demo"],
        ["diagnose", "--demo", "--target-version", "1.34"],
    ):
        STRICT_VALIDATOR.validate(scheddoctor(*arguments, "-o", "json").report)
