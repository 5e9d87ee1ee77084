"""Runs the credential plugin in a kubeconfig user's `exec` entry."""

import json
import os
import re
import signal
import subprocess
from collections.abc import Callable

from scheddoctor.connection.cleanup import on_exit
from scheddoctor.connection.kubeconfig import Entry
from scheddoctor.errors import BadInput, CannotDiagnose

_STDIN, _STDERR = 0, 2
_LOG_IN_AGAIN = "Log in again, and check that kubectl works on this context."


def run_plugin(plugin: Entry, get_cluster_info: Callable[[], Entry], timeout: float) -> dict[str, str]:
    """Returns the `status` of the plugin's ExecCredential, which has a token or a client certificate."""
    if not ("command" in plugin and "apiVersion" in plugin):
        raise BadInput("The user's exec entry needs a command and an apiVersion.", "Repair the kubeconfig.")
    interactive = os.isatty(_STDIN) and plugin.get("interactiveMode") != "Never"
    if plugin.get("interactiveMode") == "Always" and not interactive:
        raise _plugin_error(plugin, "needs a terminal.", "Run this from one, or pass --token.")
    spec: Entry = {"interactive": interactive}
    if plugin.get("provideClusterInfo"):
        spec["cluster"] = get_cluster_info()
    stdout, stderr = _run_to_success(plugin, spec, timeout)
    status = _parse_status(stdout)
    if not (status.get("token") or status.get("clientCertificateData")):
        # The plugin's stdout is not quoted, because it may be a credential in the wrong format.
        raise _plugin_error(plugin, f"printed no ExecCredential{_stderr_suffix(stderr)}", _LOG_IN_AGAIN)
    return status


def _run_to_success(plugin: Entry, spec: Entry, timeout: float) -> tuple[bytes, bytes | None]:
    """Returns the plugin's stdout and stderr. Raises CannotDiagnose unless it exits with status 0."""
    try:
        result = _run_process(plugin, spec, timeout)
    except FileNotFoundError:
        hint = _one_line(plugin.get("installHint", "")) or "Install it, or add its folder to PATH."
        raise _plugin_error(plugin, "was not found.", hint) from None
    except OSError as error:
        raise _plugin_error(plugin, f"cannot be run: {error.strerror}.", "Check its file.") from None
    except subprocess.TimeoutExpired as error:
        problem = f"did not finish in {timeout:.3g}s{_stderr_suffix(error.stderr)}"
        raise _plugin_error(plugin, problem, "Log in with kubectl first, or raise --timeout.") from None
    if result.returncode:
        problem = f"exited with status {result.returncode}{_stderr_suffix(result.stderr)}"
        raise _plugin_error(plugin, problem, _LOG_IN_AGAIN)
    return result.stdout, result.stderr


def _run_process(plugin: Entry, spec: Entry, timeout: float) -> subprocess.CompletedProcess[bytes]:
    # In its own process group, the plugin can be killed with its children, but it cannot use the terminal.
    has_own_group = os.name == "posix" and not (os.isatty(_STDIN) or os.isatty(_STDERR))
    process = subprocess.Popen(
        [plugin["command"], *map(str, plugin.get("args", ()))],
        env=_environment(plugin, spec),
        stdin=None if spec["interactive"] else subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=None if os.isatty(_STDERR) else subprocess.PIPE,  # The user must see a login prompt.
        process_group=0 if has_own_group else None,
    )

    def kill_if_running() -> None:
        if process.returncode is not None:
            return
        if has_own_group:
            os.killpg(process.pid, signal.SIGKILL)
        else:
            process.kill()

    with process, on_exit(kill_if_running):
        stdout, stderr = process.communicate(timeout=timeout)
    return subprocess.CompletedProcess(process.args, process.returncode, stdout, stderr)


def _environment(plugin: Entry, spec: Entry) -> dict[str, str]:
    plugin_env = {str(item["name"]): str(item.get("value") or "") for item in plugin.get("env", ())}
    exec_info = {"apiVersion": plugin["apiVersion"], "kind": "ExecCredential", "spec": spec}
    return {**os.environ, **plugin_env, "KUBERNETES_EXEC_INFO": json.dumps(exec_info, default=str)}


def _parse_status(stdout: bytes) -> dict[str, str]:
    """Returns the strings in an ExecCredential's status, or nothing if the output is anything else."""
    try:
        return {key: value for key, value in json.loads(stdout)["status"].items() if isinstance(value, str)}
    except (AttributeError, LookupError, TypeError, ValueError):
        return {}


def _plugin_error(plugin: Entry, problem: str, hint: str) -> CannotDiagnose:
    return CannotDiagnose(f"The credential plugin {plugin['command']} {problem}", hint)


def _stderr_suffix(stderr: bytes | None) -> str:
    """Returns the end of an error message: the plugin's stderr after a colon, or else a full stop."""
    text = _one_line((stderr or b"").decode(errors="replace"))
    return f": {text}" if text else "."


def _one_line(text: str) -> str:
    words = re.sub(r"\x1b\[[0-9;]*m|[\x00-\x1f\x7f-\x9f]", " ", text).split()
    # The text is cut between words, so that redaction still recognises a secret.
    return " ".join(words if len(words) <= 60 else [*words[:30], "...", *words[-30:]])
