"""Recognises Helm, Argo CD, Flux and other tools by the labels and annotations of `managers.yaml`."""

import re
from functools import cache
from typing import NamedTuple

from scheddoctor.knowledge.data import load
from scheddoctor.kube.objects import Obj, dig


class Manager(NamedTuple):
    """A tool or controller that will write an object again."""

    name: str
    advice: str
    """A sentence that says where a lasting change goes."""


@cache
def _known_tools() -> list[Obj]:
    return list(load("managers"))


def managers_by_metadata(obj: Obj) -> list[Manager]:
    marks = dig(obj, "metadata", "labels", default={}) | dig(obj, "metadata", "annotations", default={})
    managers: list[Manager] = []
    for tool in _known_tools():
        match = re.fullmatch(tool.get("value", "(.+)"), marks.get(tool["key"], ""))
        if match and not (managers and tool.get("weak")):
            managers.append(Manager(tool["name"].format(match[1]), tool["advice"]))
    return list(dict.fromkeys(managers))
