"""Reads the YAML files of this package."""

import re
from functools import cache
from importlib.resources import files
from typing import Any

import yaml

from scheddoctor.parsing.values import LOADER


def load(name: str) -> Any:
    """Returns the content of `<name>.yaml`."""
    return yaml.load(_text(name), LOADER)


@cache
def load_section(name: str, key: str) -> Any:
    """Returns one top-level key of `<name>.yaml`, or an empty mapping if the file lacks that key.

    Only that key is parsed, which saves time on a large file of which most runs need little.
    """
    match = re.search(rf"\n{re.escape(key)}:.*(?:\n .*)*", _text(name))
    return yaml.load(match[0], LOADER)[key] if match else {}


@cache
def _text(name: str) -> str:
    return files(__package__).joinpath(f"{name}.yaml").read_text(encoding="utf-8")
