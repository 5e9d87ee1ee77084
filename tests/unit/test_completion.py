"""Completion in real shells, and the kubectl plugin's names."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from scheddoctor.cli import cli
from scheddoctor.cli.completion import for_kubectl

ENV = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
# Each script loads the completion, and calls it as the shell does when Tab is pressed.
SCRIPTS = {
    "bash": """eval "$(scheddoctor completion bash)"
        COMP_WORDS=(scheddoctor explain lease-h) COMP_CWORD=2
        _scheddoctor_completion scheddoctor; echo "${COMPREPLY[@]}" """,
    "zsh": """compdef() { :; }; compadd() { echo $completions; }
        eval "$(scheddoctor completion zsh)"
        words=(scheddoctor explain lease-h) CURRENT=3; _scheddoctor_completion; :""",
    "fish": "scheddoctor completion fish | source; complete --do-complete 'scheddoctor explain lease-h'",
}


def output_of(*command, **env):
    return subprocess.run(command, env=ENV | env, text=True, capture_output=True, check=True).stdout


@pytest.mark.parametrize("shell", SCRIPTS)
def test_a_shell_completes_an_id(shell, tmp_path):
    if not shutil.which(shell):
        pytest.skip(f"{shell} is not installed")
    isolated = ["--no-config"] if shell == "fish" else []
    offered = output_of(shell, *isolated, "-c", SCRIPTS[shell], HOME=str(tmp_path))
    assert offered.split() == ["lease-held-by-another-scheduler"]


@pytest.mark.parametrize(
    ("words", "reply"),
    [
        (["man"], ["manifest", ":4"]),
        (["diagnose", "--only", "flag-unk"], ["flag-unknown", ":4"]),
        (["lint", "--skip", "lease-stale,flag-unk"], ["lease-stale,flag-unknown", ":4"]),
        (["diagnose", "--from", "tick"], [":0"]),
    ],
)
def test_completions_for_kubectl(words, reply):
    assert for_kubectl(cli, words).splitlines() == reply


def test_the_kubectl_plugin_uses_its_own_name():
    assert output_of("kubectl-scheddoctor", "explain", "-h").startswith("Usage: kubectl scheddoctor explain ")
    assert output_of("kubectl_complete-scheddoctor", "dia") == "diagnose\n:4\n"
