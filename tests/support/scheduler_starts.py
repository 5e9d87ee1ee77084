"""Asks the real binary and `lint` whether a case starts."""

import ctypes
import re
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor

import yaml

from tests.scenarios.parts import NAMESPACE, named, pod_spec, workload
from tests.support.lab import CACHE
from tests.support.running import scheddoctor
from tests.support.scheduler_mutations import CLOSED_PORT, CONFIG_PATH, NAME
from tools.releases.recorder import Recorder

CLONE_NEWNET = 0x40000000
# A release whose informers stream their lists logs no failed connection, but logs that it is starting.
INITIALIZED = 'connection refused|Starting Kubernetes Scheduler" version='
TIMINGS = re.compile(r"(?i)lease-?duration|renew-?deadline|retry-?period")
# A scheduler without leader election counts as started if it runs this long after filling its caches.
SURVIVAL_SECONDS = 2


def _only_loopback():
    """A mutation can override the config's addresses, so this thread gets its own network namespace."""
    assert ctypes.CDLL(None).unshare(CLONE_NEWNET) == 0, "needs root"
    subprocess.run(["ip", "link", "set", "lo", "up"], check=True)


_isolated = ThreadPoolExecutor(1, initializer=_only_loopback)


def binary_starts(case, folder):
    """Returns whether the binary starts, and what it printed."""
    return _isolated.submit(_starts, case, folder).result()


def _starts(case, folder):
    # A scheduler that dials its API server has accepted everything but the timings of its election.
    started, output = _run(case, folder, CLOSED_PORT, INITIALIZED)
    if not started or not TIMINGS.search(str(case)):
        return started, output
    with Recorder() as server:
        master = f"http://127.0.0.1:{server.server_port}"
        return _run(case, folder, master, "(?i)attempting to acquire", lambda: "v1/pods" in server.watched)


def _run(case, folder, master, success_pattern, synced=lambda: False):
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
        threading.Thread(target=_kill_when_settled, args=(process, synced, done), daemon=True).start()
        try:
            output = ""
            for line in process.stdout:
                output += line
                if re.search(success_pattern, line):
                    return True, output
            assert process.wait() > 0 or synced(), f"neither started nor failed: {case}\n{output}"
            return process.returncode < 0, output
        finally:
            done.set()
            process.kill()


def _kill_when_settled(process, synced, done):
    for _ in range(300):
        if done.wait(0.1) or synced():
            break
    done.wait(SURVIVAL_SECONDS)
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
    """Returns the findings in which `lint` says that the scheduler would not start."""
    (folder / "manifest.yaml").write_text(manifest(case, image))
    report = scheddoctor("lint", folder / "manifest.yaml", "-o", "json").report
    crashed = [entry for entry in report["notChecked"] if "Error" in entry["reason"]]
    assert not crashed, crashed
    critical = [finding for finding in report["findings"] if finding["severity"] == "critical"]
    return [finding for finding in critical if "cannot start" in finding["title"]]
