"""Runs scheddoctor with a pseudo-terminal, for the colours, the width and the progress indicator."""

import os
import re
import signal
import subprocess
import sys
from contextlib import suppress

import pytest

from tests.support.reports import OUTAGE

pty = pytest.importorskip("pty")
termios = pytest.importorskip("termios")

ERASE_LINE, HIDE_CURSOR, SHOW_CURSOR = "\x1b[2K", "\x1b[?25l", "\x1b[?25h"
SCHEDDOCTOR = ("-m", "scheddoctor")
# Runs `body` inside the progress indicator, in a process that handles signals as scheddoctor does.
PROGRAM = """
import signal, subprocess, sys, click
from scheddoctor.cli.output import progress_line
from scheddoctor.connection.cleanup import exit_by_signal
signal.signal(signal.SIGTERM, exit_by_signal)
with click.Context(click.Command("a")) as context:
    context.params = {{"output": "text", "show_requests": {verbose}}}
    with progress_line() as progress:
        {body}
"""


def on_terminal(*arguments, columns=80, env=None, stdout=None):
    """Runs Python, and returns its exit status and all that it wrote to the terminal."""
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (24, columns))
    environment = {"PATH": os.environ["PATH"], "TERM": "xterm", "PYTHONIOENCODING": "utf-8"} | (env or {})
    command = [sys.executable, *map(str, arguments)]
    with subprocess.Popen(
        command, stdin=theirs, stdout=stdout or theirs, stderr=theirs, env=environment
    ) as run:
        os.close(theirs)
        output = b""
        with suppress(OSError):  # Linux reports the end of a terminal's output as an error.
            while chunk := os.read(ours, 65536):
                output += chunk
    os.close(ours)
    return run.returncode, output.decode().replace("\r\n", "\n")


def with_progress(body, verbose=False):
    return on_terminal("-c", PROGRAM.format(body=body, verbose=verbose))


def report_part(output):
    return output.rpartition(ERASE_LINE)[2]


def test_a_terminal_gets_progress_then_colours_and_its_whole_width():
    _, output = on_terminal(*SCHEDDOCTOR, "diagnose", "--from", OUTAGE, columns=160)
    assert "Running checks..." in output
    assert report_part(output).startswith("\x1b[1;31m")
    assert 100 < max(map(len, re.findall("─+", output))) <= 160


@pytest.mark.parametrize("env", [{"NO_COLOR": "1"}, {"TERM": "dumb"}])
def test_colours_can_be_turned_off(env):
    _, output = on_terminal(*SCHEDDOCTOR, "diagnose", "--demo", env=env)
    assert "CRITICAL" in output
    assert re.findall(r"\x1b\[[\d;]*m", output) == []


def test_a_terminal_that_is_not_utf8_gets_ascii(tmp_path):
    config = tmp_path / "\u65e5.yaml"
    config.write_text("apiVersion: kubescheduler.config.k8s.io/v1\nkind: KubeSchedulerConfiguration\n")
    for arguments, expected in ((["diagnose", "--demo"], "-----"), (["lint", config], "\\u65e5.yaml")):
        status, output = on_terminal(*SCHEDDOCTOR, *arguments, env={"PYTHONIOENCODING": "latin-1"})
        assert (status, output.isascii(), expected in output) == (0, True, True)


def test_piped_json_gets_no_progress():
    assert on_terminal(*SCHEDDOCTOR, "diagnose", "--demo", "-o", "json", stdout=subprocess.DEVNULL) == (0, "")


def test_a_signal_erases_the_progress_and_leaves_the_cursor_visible():
    status, output = with_progress("progress('Step'); signal.raise_signal(signal.SIGTERM)")
    assert (status, output.endswith(ERASE_LINE)) == (-signal.SIGTERM, True)
    assert output.rindex(SHOW_CURSOR) > output.rindex(HIDE_CURSOR)


def test_nothing_is_drawn_before_the_first_step():
    assert with_progress("print('Password:', file=sys.stderr); progress('Step')")[1].startswith("Password:\n")


def test_nothing_is_drawn_over_the_prompt_of_a_credential_plugin_that_runs_again():
    _, output = with_progress("progress('One'); subprocess.run(['printf', 'Password:']); progress('Two')")
    assert output.endswith(f"{ERASE_LINE}Password:")


def test_nothing_is_drawn_over_the_requests_of_verbose():
    assert with_progress("progress('Step'); print('GET /', file=sys.stderr)", verbose=True) == (0, "GET /\n")
