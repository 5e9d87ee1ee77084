"""Applies and undoes a printed fix as a person would: first its steps, then its commands, unedited."""

import re
import subprocess

import yaml

from scheddoctor.fixes.yaml_edit import with_value
from scheddoctor.kube.key_path import key_path
from tests.support.lab import SCRIPT, SECOND_SCHEDULER_MANIFEST


def deep_merge(old, new):
    if isinstance(old, dict) and isinstance(new, dict):
        return old | {key: deep_merge(old.get(key), value) for key, value in new.items()}
    return new


def yaml_snippet(fix):
    """Returns the YAML that a fix says to put in a file."""
    return next(yaml.safe_load(step.partition("\n")[2]) for step in fix["steps"] if "\n" in step)


def paste(lab, fix, script):
    """Pastes a script into a bash with no options set, where the fix says to run it. Returns the process.

    The current context has no valid credentials, so a command that lacks --context fails.
    """
    if fix["runOn"] == "node":
        command, env = [SCRIPT, "exec", lab.name, "bash"], None
    else:
        command, env = ["bash"], lab.env | {"KUBECONFIG": str(_kubeconfig_with_wrong_context(lab))}
    return subprocess.run(command, input=f"{script}\n", env=env, text=True, capture_output=True, timeout=300)


def run_script(lab, fix, script):
    result = paste(lab, fix, script)
    assert result.returncode == 0, f"{script}\n{result.stdout}{result.stderr}"


def _kubeconfig_with_wrong_context(lab):
    config = yaml.safe_load(lab.kubeconfig.read_text())
    config["users"].append({"name": "wrong", "user": {"token": "wrong"}})
    context = {"cluster": config["clusters"][0]["name"], "user": "wrong"}
    config["contexts"].append({"name": "wrong", "context": context})
    path = lab.kubeconfig.with_name("wrong-context")
    path.write_text(yaml.safe_dump(config | {"current-context": "wrong"}))
    return path


def apply_fix(lab, fix):
    for step in fix["steps"]:
        _apply_step(lab, step)
    run_script(lab, fix, fix["script"])


def edits_by_hand(fix):
    """Tells whether `apply_fix` edits a file itself, which the printed undo commands do not reverse."""
    return any(re.match(r"(Create|In) .* on node1", step) for step in fix["steps"])


def _apply_step(lab, step):
    """Makes the edit that a step describes in words. Other steps need no action."""
    if match := re.match(r"Create (/\S+) on node1:\n(.*)", step, re.DOTALL):
        lab.write(match[1], yaml.safe_load(match[2]))
    elif match := re.match(r"In (/\S+) on node1, set:\n(.*)", step, re.DOTALL):
        current = yaml.safe_load(lab.on_node(f"cat {match[1]}"))
        lab.write(match[1], deep_merge(current, yaml.safe_load(match[2])))
    elif match := re.fullmatch(r"In (/\S+) on node1, (set .*)\.", step):
        current = yaml.safe_load(lab.on_node(f"cat {match[1]}"))
        for path, value in re.findall(r"set (\S+) to ([^;]+)", match[2]):
            current = with_value(current, key_path(path), yaml.safe_load(value))
        lab.write(match[1], current)
    elif match := re.fullmatch(r"In the manifest of .*: add (\S+) to command.", step):
        manifest = yaml.safe_load(lab.on_node(f"cat {SECOND_SCHEDULER_MANIFEST}"))
        manifest["spec"]["containers"][0]["command"].append(match[1])
        lab.write(SECOND_SCHEDULER_MANIFEST, manifest)
