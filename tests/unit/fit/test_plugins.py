"""The filter plugins of the model match those that `knowledge/filters.yaml` lists."""

import re

import pytest

from scheddoctor.fit.filters import PLUGINS
from scheddoctor.knowledge.data import load


def test_every_plugin_of_every_release_is_modelled():
    listed = {name for order in load("filters")["order"].values() for name in order}
    assert {plugin.name for plugin in PLUGINS} == listed


@pytest.mark.parametrize("plugin", PLUGINS, ids=lambda plugin: plugin.name)
def test_a_plugin_is_in_the_file_of_its_name(plugin):
    snake_case = re.sub(r"(?<!^)(?=[A-Z])", "_", plugin.name).lower()
    assert type(plugin).__module__ == f"scheddoctor.fit.filters.{snake_case}"
