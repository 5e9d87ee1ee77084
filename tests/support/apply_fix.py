"""Applies a printed fix as a person would: first its steps, then its commands, unedited."""

import re

import yaml

from tests.support.lab import SECOND_SCHEDULER_MANIFEST


def deep_merge(old, new):
    if isinstance(old, dict) and isinstance(new, dict):
        return old | {key: deep_merge(old.get(key), value) for key, value in new.items()}
    return new


def yaml_snippet(fix):
    """Returns the YAML that a fix says to put in a file."""
    return next(yaml.safe_load(step.partition("\n")[2]) for step in fix["steps"] if "\n" in step)


def apply_fix(lab, fix):
    for step in fix["steps"]:
        _apply_step(lab, step, commands_run_on_node=fix["runOn"] == "node")
    run_script = lab.on_node if fix["runOn"] == "node" else lab.bash
    run_script("\n".join(fix["commands"]))


def _apply_step(lab, step, *, commands_run_on_node):
    """Makes the edit that a step describes in words. Other steps need no action."""
    if match := re.match(r"Create (/\S+) on node1:\n(.*)", step, re.DOTALL):
        lab.write(match[1], yaml.safe_load(match[2]))
    elif match := re.match(r"In (/\S+) on node1, set:\n(.*)", step, re.DOTALL):
        current = yaml.safe_load(lab.on_node(f"cat {match[1]}"))
        lab.write(match[1], deep_merge(current, yaml.safe_load(match[2])))
    elif commands_run_on_node:
        return  # The commands edit the manifest themselves.
    elif match := re.fullmatch(r"In its manifest .*: add (\S+) to command.", step):
        manifest = yaml.safe_load(lab.on_node(f"cat {SECOND_SCHEDULER_MANIFEST}"))
        manifest["spec"]["containers"][0]["command"].append(match[1])
        lab.write(SECOND_SCHEDULER_MANIFEST, manifest)
