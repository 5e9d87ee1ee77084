"""Signals and a closed pipe end the process quietly, and leave nothing behind."""

import os
import select
import signal
import subprocess
import sys

from tests.support.kubeconfigs import inline_certificate, plugin, write_config

MAIN = "from scheddoctor.cli import main; main()"


def start(*arguments, prelude="", **streams):
    command = [sys.executable, "-c", f"{prelude}\n{MAIN}", *map(str, arguments)]
    quiet = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
    return subprocess.Popen(command, **quiet | streams)


def status_and_stderr(process):
    stderr = process.communicate(timeout=60)[1]
    return process.returncode, stderr


def test_ctrl_c_stops_a_plugin_and_its_children(tmp_path):
    os.mkfifo(fifo := tmp_path / "held")
    user = plugin(f"import os; os.system('(echo; exec sleep 100) >{fifo}')")
    config = write_config(tmp_path / "config", {"server": "https://127.0.0.1:1"}, user)
    process = start("diagnose", "--kubeconfig", config)
    with fifo.open() as pipe:
        pipe.readline()
        process.send_signal(signal.SIGINT)
        assert status_and_stderr(process) == (-signal.SIGINT, b"")
        assert select.select([pipe], [], [], 20)[0]  # The pipe is at its end once no child holds it open.


def test_a_signal_while_saving_leaves_no_file(tmp_path):
    prelude = "import os, signal; os.fsync = lambda _: signal.raise_signal(signal.SIGTERM)"
    process = start("diagnose", "--demo", "--save", tmp_path / "bundle", prelude=prelude)
    assert (status_and_stderr(process), list(tmp_path.iterdir())) == ((-signal.SIGTERM, b""), [])


def test_a_signal_while_the_client_key_is_on_disk_leaves_no_file(pki, tmp_path):
    (scratch := tmp_path / "scratch").mkdir()
    config = write_config(tmp_path / "config", {"server": "https://127.0.0.1:1"}, inline_certificate(pki))
    prelude = f"""
import os, signal, ssl, tempfile
tempfile.tempdir = {str(scratch)!r}
def interrupt(_, certificate, key, password):
    assert key.startswith(tempfile.tempdir) and os.path.exists(key)
    signal.raise_signal(signal.SIGTERM)
ssl.SSLContext.load_cert_chain = interrupt"""
    process = start("diagnose", "--kubeconfig", config, prelude=prelude)
    assert (status_and_stderr(process), list(scratch.iterdir())) == ((-signal.SIGTERM, b""), [])


def test_a_closed_pipe():
    reader, writer = os.pipe()
    os.close(reader)
    process = start("checks", stdout=writer)
    os.close(writer)
    assert status_and_stderr(process) == (-signal.SIGPIPE, b"")
