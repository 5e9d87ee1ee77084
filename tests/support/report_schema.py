"""The report's JSON schema, as published and in a strict form."""

import json
from importlib.resources import files

from jsonschema import Draft202012Validator

_SOURCE = (files("scheddoctor") / "report.schema.json").read_text()


def _forbid_other_fields(schema):
    if "type" in schema and "properties" in schema:
        return schema | {"additionalProperties": False}
    return schema


SCHEMA = json.loads(_SOURCE)
STRICT_VALIDATOR = Draft202012Validator(json.loads(_SOURCE, object_hook=_forbid_other_fields))
"""Also rejects a field that the schema does not describe."""
