"""Reads the YAML files of this package."""

from importlib.resources import files
from typing import Any

import yaml

from scheddoctor.parsing.values import LOADER


def load(name: str) -> Any:
    return yaml.load(files(__package__).joinpath(f"{name}.yaml").read_bytes(), LOADER)
