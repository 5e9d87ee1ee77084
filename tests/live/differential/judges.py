"""The two that are asked whether a case starts: the real binary, and `lint`."""

import ctypes
import re
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor

import yaml

from tests.live.differential.cases import CLOSED_PORT, CONFIG_PATH, NAME
from tests.scenarios.parts import NAMESPACE, named, pod_spec, workload
from tests.support.lab import CACHE
from tests.support.running import scheddoctor
from tools.releases.recorder import Recorder

CLONE_NEWNET = 0x40000000
# Informers that stream their lists dial in silence, and those releases say when they are set up.
SET_UP = 'connection refused|Starting Kubernetes Scheduler" version='
TIMINGS = re.compile(r"(?i)lease-?duration|renew-?deadline|retry-?period")
# Seconds for which a scheduler has to outlive the filling of its caches, if it holds no election.
PATIENCE = 2


def _only_loopback():
    """A mutation can void the config's addresses, so this thread and its children get their own network."""
    assert ctypes.CDLL(None).unshare(CLONE_NEWNET) == 0, "needs root"
    subprocess.run(["ip", "link", "set", "lo", "up"], check=True)


_isolated = ThreadPoolExecutor(1, initializer=_only_loopback)


def binary_starts(case, folder):
    """Whether it does, and what it printed."""
    return _isolated.submit(_starts, case, folder).result()


def _starts(case, folder):
    # A scheduler that dials its API server has accepted everything but the timings of its election.
    started, output = _run(case, folder, CLOSED_PORT, SET_UP)
    if not started or not TIMINGS.search(str(case)):
        return started, output
    with Recorder() as server:
        master = f"http://127.0.0.1:{server.server_port}"
        return _run(case, folder, master, "(?i)attempting to acquire", lambda: "v1/pods" in server.watched)


def _run(case, folder, master, proof, synced=lambda: False):
    (folder / "config.yaml").write_text(case.text or "")
    arguments = [
        word.replace(CONFIG_PATH, "config.yaml").replace(CLOSED_PORT, master) for word in case.arguments
    ]
    with subprocess.Popen(
        [CACHE / case.build / "bin/kube-scheduler", *arguments],
        cwd=folder,
        env={"GOMAXPROCS": "1", "GOGC": "off"},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
    ) as process:
        done = threading.Event()
        threading.Thread(target=_watch, args=(process, synced, done), daemon=True).start()
        try:
            output = ""
            for line in process.stdout:
                output += line
                if re.search(proof, line):
                    return True, output
            assert process.wait() > 0 or synced(), f"neither started nor failed: {case}\n{output}"
            return process.returncode < 0, output
        finally:
            done.set()
            process.kill()


def _watch(process, synced, done):
    for _ in range(300):
        if done.wait(0.1) or synced():
            break
    done.wait(PATIENCE)
    process.kill()


def manifest(case, image=None):
    container = {
        "name": "scheduler",
        "image": image or f"registry.k8s.io/kube-scheduler:v{case.build}",
        "command": ["kube-scheduler", *case.arguments],
        "volumeMounts": [{"name": "config", "mountPath": CONFIG_PATH.rpartition("/")[0]}],
    }
    spec = pod_spec(container, volumes=[{"name": "config", "configMap": {"name": NAME}}])
    configmap = named("ConfigMap", NAMESPACE, NAME, data={"config.yaml": case.text or ""})
    return yaml.safe_dump_all([configmap, workload(NAMESPACE, NAME, spec)])


def lint_objections(case, folder, image=None):
    """The findings by which `lint` says that it would not start."""
    (folder / "manifest.yaml").write_text(manifest(case, image))
    report = scheddoctor("lint", folder / "manifest.yaml", "-o", "json").report
    crashed = [each for each in report["notChecked"] if "Error" in each["reason"]]
    assert not crashed, crashed
    critical = [finding for finding in report["findings"] if finding["severity"] == "critical"]
    return [finding for finding in critical if "cannot start" in finding["title"]]
