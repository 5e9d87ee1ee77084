"""Follows a printed fix as a person would: first its steps, then its commands, unedited."""

import re

import yaml

from tests.support.lab import SECOND_MANIFEST


def merged(old, new):
    if isinstance(old, dict) and isinstance(new, dict):
        return old | {key: merged(old.get(key), value) for key, value in new.items()}
    return new


def snippet(fix):
    """The YAML that the fix says to put in a file."""
    return next(yaml.safe_load(step.partition("\n")[2]) for step in fix["steps"] if "\n" in step)


def follow(lab, fix):
    for step in fix["steps"]:
        if match := re.match(r"Create (/\S+) on node1:\n(.*)", step, re.DOTALL):
            lab.write(match[1], yaml.safe_load(match[2]))
        elif match := re.match(r"In (/\S+) on node1, set:\n(.*)", step, re.DOTALL):
            lab.write(
                match[1], merged(yaml.safe_load(lab.on_node(f"cat {match[1]}")), yaml.safe_load(match[2]))
            )
        elif fix["runOn"] != "node" and (
            match := re.fullmatch(r"In its manifest .*: add (\S+) to command.", step)
        ):
            manifest = yaml.safe_load(lab.on_node(f"cat {SECOND_MANIFEST}"))
            manifest["spec"]["containers"][0]["command"].append(match[1])
            lab.write(SECOND_MANIFEST, manifest)
    (lab.on_node if fix["runOn"] == "node" else lab.bash)("\n".join(fix["commands"]))
