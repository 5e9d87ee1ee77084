"""A program written against a release keeps working: names may be added, and none is renamed or removed.

`released_surface.json` lists what the last release had. After a release, write it again with
`python -m tests.unit.test_released_surface`.
"""

import dataclasses
import inspect
import json
from functools import cache
from importlib.metadata import distribution
from importlib.resources import files
from pathlib import Path

import click
import pytest

from scheddoctor import api, testing
from scheddoctor.cli import cli
from scheddoctor.engine.catalog import load_catalog
from scheddoctor.errors import BadInput, CannotDiagnose
from scheddoctor.knowledge.facts import signatures
from tests.support.running import load_cluster, recording
from tools.api_reference import is_constructed_by_checks, public_members, public_names

PINNED = Path(__file__).with_name("released_surface.json")


def commands():
    yield from (f"executable {script.name}" for script in distribution("scheddoctor").entry_points)
    yield from (f"exit {error.exit_status} {error.__name__}" for error in (BadInput, CannotDiagnose))
    for name, command in {"": cli, **cli.commands}.items():
        yield f"scheddoctor {name}"
        for parameter in command.params:
            if isinstance(parameter, click.Argument):
                yield from (f"scheddoctor {name} ARGUMENT nargs={n}" for n in {parameter.nargs, 1})
                continue
            form = "" if parameter.is_flag else " VALUE..." if parameter.multiple else " VALUE"
            for flag in parameter.opts:
                yield f"scheddoctor {name} {flag}{form}"
                yield from (f"scheddoctor {name} {flag}={c}" for c in getattr(parameter.type, "choices", ()))


def finding_ids():
    return load_catalog().rules


def check_names():
    """With each finding that `--only NAME` selects."""
    return [f"{check.name} {rule.id}" for check in load_catalog().checks for rule in check.rules]


def report_fields():
    schema = json.loads(files("scheddoctor").joinpath("report.schema.json").read_text())

    def fields(node, path):
        if "$ref" in node:
            node = schema["$defs"][node["$ref"].rpartition("/")[2]]
        for name, field in node.get("properties", {}).items():
            yield f"{path}.{name}"
            yield from fields(field, f"{path}.{name}")
        yield from (f"{path} has {name}" for name in node.get("required", ()))
        yield from (f"{path} may be {value}" for value in node.get("enum", ()))
        for option in node.get("anyOf", ()):
            yield from fields(option, path)
        if "items" in node:
            yield from fields(node["items"], f"{path}[]")

    return fields(schema, "report")


def _parameters(name, function):
    for position, parameter in enumerate(inspect.signature(function).parameters.values()):
        where = "keyword" if parameter.kind is parameter.KEYWORD_ONLY else f"position {position}"
        yield f"{name}({parameter.name}) {where}"
        if parameter.default is not parameter.empty:
            yield f"{name}({parameter.name}) optional"


def plugin_api():
    yield from _parameters("testing.run", testing.run)
    yield from (f"Finding.{field.name}" for field in dataclasses.fields(api.Finding))
    yield from (f"log signature {name}" for name in signatures())
    for name, value in public_names().items():
        yield name
        if inspect.isfunction(value) or (inspect.isclass(value) and is_constructed_by_checks(value)):
            yield from _parameters(name, value)
    for cls, members in public_members().items():
        for member in members:
            yield f"{cls.__name__}.{member}"
            if inspect.isroutine(method := getattr(cls, member, None)) and callable(method):
                yield from _parameters(f"{cls.__name__}.{member}", method)


SURFACES = (commands, finding_ids, check_names, report_fields, plugin_api)


@cache
def pinned():
    return json.loads(PINNED.read_text())


@pytest.mark.parametrize("surface", SURFACES)
def test_nothing_released_is_gone(surface):
    assert sorted(set(pinned()[surface.__name__]) - set(surface())) == []


def test_no_released_function_has_a_new_required_parameter():
    released, today = set(pinned()["plugin_api"]), set(plugin_api())
    functions = {entry.partition("(")[0] for entry in released if "(" in entry}
    added = {entry.partition(" ")[0] for entry in today - released if entry.partition("(")[0] in functions}
    assert sorted(name for name in added if "(" in name and f"{name} optional" not in today) == []


@cache
def examples():
    """An object of each class that plugins are given, from a real cluster."""
    cluster = load_cluster(recording("extender_sidecar_on_another_port"))
    scheduler = next(each for each in cluster.schedulers if each.extenders)
    instance, shape = scheduler.instances[0], cluster.shapes[0]
    lease = next(each.lease for each in cluster.schedulers if each.lease)
    parts = (lease, scheduler.extenders[0], scheduler.config.file, scheduler.workload)
    return {
        type(each).__name__: each for each in (cluster, scheduler, instance, shape, shape.example, *parts)
    }


def _exists(member):
    name, *path = member.split(".")
    value = examples()[name]
    for step in path:
        if not hasattr(value, step):
            return False
        value = getattr(value, step)
    return True


def test_every_released_member_exists():
    assert [member for member in pinned()["members"] if not _exists(member)] == []
    line = examples()["Instance"].log.lines[0]
    assert line.time and line.level and line.message


if __name__ == "__main__":
    surfaces = {surface.__name__: sorted(set(surface())) for surface in SURFACES}
    PINNED.write_text(json.dumps(pinned() | surfaces, indent=1) + "\n")
