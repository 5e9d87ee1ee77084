"""The report's TypedDicts and report.schema.json describe the same structure."""

import json
from importlib.resources import files
from types import UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from scheddoctor.findings.finding import Stage
from scheddoctor.report.types import Report, SchedulersReport, StageName

SCHEMA = json.loads(files("scheddoctor").joinpath("report.schema.json").read_text())


def facts_of_schema(node, path):
    """Yields each field, whether it is required, and the values that it is limited to."""
    if "$ref" in node:
        node = SCHEMA["$defs"][node["$ref"].rpartition("/")[2]]
    for name, field in node.get("properties", {}).items():
        yield f"{path}.{name} is {'required' if name in node['required'] else 'optional'}"
        yield from facts_of_schema(field, f"{path}.{name}")
    yield from (f"{path} may be {value}" for value in node.get("enum", ()) if value is not None)
    for alternative in node.get("anyOf", ()):
        yield from facts_of_schema(alternative, path)
    if "items" in node:
        yield from facts_of_schema(node["items"], f"{path}[]")


def facts_of_type(annotation, path):
    if is_typeddict(annotation):
        for name, field in get_type_hints(annotation).items():
            yield f"{path}.{name} is {'required' if name in annotation.__required_keys__ else 'optional'}"
            yield from facts_of_type(field, f"{path}.{name}")
    elif get_origin(annotation) is Literal:
        yield from (f"{path} may be {value}" for value in get_args(annotation))
    elif get_origin(annotation) in (Union, UnionType):
        for alternative in get_args(annotation):
            yield from facts_of_type(alternative, path)
    elif get_origin(annotation) is list:
        yield from facts_of_type(get_args(annotation)[0], f"{path}[]")


def test_the_types_have_the_fields_of_the_schema():
    # A report that has a verdict must have more fields than the output of `schedulers`.
    required = [*SCHEMA["required"], "verdict", *SCHEMA["dependentRequired"]["verdict"]]
    in_schema = facts_of_schema(SCHEMA | {"required": required}, "report")
    assert sorted(facts_of_type(Report, "report")) == sorted(in_schema)


def test_the_list_of_schedulers_has_the_fields_that_every_report_has():
    assert SchedulersReport.__required_keys__ == set(SCHEMA["required"])


def test_every_stage_has_a_name_in_the_report():
    assert [stage.name.lower() for stage in Stage] == list(get_args(StageName))
