"""Runs the credential plugin in a kubeconfig user's `exec` entry.

The client's ExecProvider builds the command and its environment. Its `run` is not used: that has no timeout,
cannot be stopped, and hides a login prompt when stdout is a pipe.
"""

import json
import os
import re
import shutil
import signal
import subprocess
import sys

from kubernetes.config.exec_provider import ExecProvider
from kubernetes.config.kube_config import ConfigNode

from scheddoctor.connection.cleanup import on_exit
from scheddoctor.connection.kubeconfig import Entry
from scheddoctor.errors import BadInput, CannotDiagnose

_STDIN, _STDERR = 0, 2
_LOG_IN_AGAIN = "Log in again, and check that kubectl works with this context."


def run_plugin(plugin: Entry, cluster_info: Entry, timeout: float) -> dict[str, str]:
    """Returns the `status` of the plugin's ExecCredential, which has a token or a client certificate."""
    if not ("command" in plugin and "apiVersion" in plugin):
        raise BadInput(
            "The exec entry of the kubeconfig's user needs both a command and an apiVersion.",
            "Add the missing field, or get a new kubeconfig.",
        )
    subject = f"The credential plugin {plugin['command']}"
    interactive = os.isatty(_STDIN) and plugin.get("interactiveMode") != "Never"
    if plugin.get("interactiveMode") == "Always" and not interactive:
        raise CannotDiagnose(
            f"{subject} needs a terminal.", "Run scheddoctor in a terminal, or pass --token."
        )
    try:
        result = _run(ExecProvider(ConfigNode("exec", plugin), None, cluster_info), interactive, timeout)
    except FileNotFoundError:
        hint = _one_line(plugin.get("installHint", "")) or "Install the plugin, or add its folder to PATH."
        raise CannotDiagnose(f"{subject} was not found.", hint) from None
    except (OSError, ValueError) as error:
        message = f"{subject} cannot be run: {getattr(error, 'strerror', error)}."
        raise CannotDiagnose(message, "Check the exec entry in the kubeconfig.") from None
    except subprocess.TimeoutExpired as error:
        message = f"{subject} did not finish in {timeout:.3g}s{_stderr_suffix(error.stderr)}"
        raise CannotDiagnose(message, "Log in with kubectl first, or raise --timeout.") from None
    status = _parse_status(result.stdout)
    if result.returncode or not (status.get("token") or status.get("clientCertificateData")):
        # The plugin's stdout is not quoted, because it may be a credential in the wrong format.
        problem = f"exited with status {result.returncode}" if result.returncode else "printed no credential"
        raise CannotDiagnose(f"{subject} {problem}{_stderr_suffix(result.stderr)}", _LOG_IN_AGAIN)
    return status


def _run(provider: ExecProvider, interactive: bool, timeout: float) -> subprocess.CompletedProcess[bytes]:
    spec = {"interactive": interactive} | ({"cluster": provider.cluster} if provider.cluster else {})
    exec_info = {"apiVersion": provider.api_version, "kind": "ExecCredential", "spec": spec}
    environment = provider.env | {"KUBERNETES_EXEC_INFO": json.dumps(exec_info, default=str)}
    # In its own process group, the plugin can be killed with its children, but it cannot use the terminal.
    has_own_group = os.name == "posix" and not (os.isatty(_STDIN) or os.isatty(_STDERR))
    process = subprocess.Popen(
        list(map(str, provider.args)),
        executable=shutil.which(provider.args[0]),  # On Windows, this finds a .cmd file too.
        env=environment,
        stdin=None if interactive else subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=None if os.isatty(_STDERR) else subprocess.PIPE,
        process_group=0 if has_own_group else None,
    )

    def kill_if_running() -> None:
        if sys.platform != "win32" and has_own_group and process.returncode is None:
            os.killpg(process.pid, signal.SIGKILL)
        process.kill()

    with process, on_exit(kill_if_running):
        stdout, stderr = process.communicate(timeout=timeout)
    return subprocess.CompletedProcess(process.args, process.returncode, stdout, stderr)


def _parse_status(stdout: bytes) -> dict[str, str]:
    """Returns the strings in an ExecCredential's status, or nothing if the output is anything else."""
    try:
        return {key: value for key, value in json.loads(stdout)["status"].items() if isinstance(value, str)}
    except (AttributeError, LookupError, TypeError, ValueError):
        return {}


def _stderr_suffix(stderr: bytes | None) -> str:
    text = _one_line((stderr or b"").decode(errors="replace"))
    return f": {text}" if text else "."


def _one_line(text: str) -> str:
    words = re.sub(r"\x1b\[[0-9;]*m|[\x00-\x1f\x7f-\x9f]", " ", text).split()
    # The text is cut between words, so that redaction still recognises a secret.
    return " ".join(words if len(words) <= 60 else [*words[:30], "...", *words[-30:]])
