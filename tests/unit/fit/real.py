"""A real API server and scheduler, driven without kubectl, which costs too much for thousands of pods."""

import base64
import http.client
import json
import ssl
import subprocess
import threading
import time
from dataclasses import asdict
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

import yaml

from scheddoctor.kube.objects import KINDS, dig
from tests.support.lab import CACHE
from tests.unit.fit.generate import REQUIRED
from tests.unit.fit.judge import FITS, PROFILES

_BETA_UNTIL = {"CSIStorageCapacity": 23, "RuntimeClass": 19, "CSIDriver": 17}
_CONFIG_SINCE = {25: "v1", 22: "v1beta2", 19: "v1beta1"}


def until(what, condition, pause=0.3, seconds=90):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"timed out waiting for {what}"
        time.sleep(pause)
    return result


class Api:
    def __init__(self, kubeconfig, minor, folder):
        config = yaml.safe_load(kubeconfig.read_text())
        cluster, user = config["clusters"][0]["cluster"], config["users"][0]["user"]
        pem = folder / "client.pem"
        pem.write_bytes(
            b"".join(base64.b64decode(user[f"client-{part}-data"]) for part in ("certificate", "key"))
        )
        tls = ssl.create_default_context(
            cadata=base64.b64decode(cluster["certificate-authority-data"]).decode()
        )
        tls.check_hostname = False  # The lab's port is on loopback, which its certificate does not name.
        tls.load_cert_chain(pem)
        self.minor = minor
        self._connection = http.client.HTTPSConnection(
            urlsplit(cluster["server"]).netloc, context=tls, timeout=60
        )

    def call(self, method, kind, namespace, rest="", body=None, allow=()):
        version = KINDS[kind].api_version + "beta1" * (self.minor <= _BETA_UNTIL.get(kind, 0))
        root = (
            ("/apis/" if "/" in version else "/api/")
            + version
            + (f"/namespaces/{namespace}" if namespace else "")
        )
        form = "application/merge-patch+json" if method == "PATCH" else "application/json"
        self._connection.request(
            method, f"{root}/{KINDS[kind].plural}{rest}", body and json.dumps(body), {"Content-Type": form}
        )
        reply = self._connection.getresponse()
        answer = reply.read()
        assert reply.status < 300 or reply.status in allow, (answer, body)
        return json.loads(answer) if reply.status < 300 else {}

    def create(self, obj, label, allow=()):
        metadata = obj["metadata"] | {"labels": obj["metadata"]["labels"] | {"fit": label}}
        return self.call("POST", obj["kind"], metadata["namespace"], "", obj | {"metadata": metadata}, allow)

    def on(self, method, obj, rest="", body=None):
        metadata = obj["metadata"]
        return self.call(method, obj["kind"], metadata.get("namespace"), f"/{metadata['name']}{rest}", body)

    def list(self, kind, labels=""):
        return self.call("GET", kind, None, f"?labelSelector={labels}", allow=[404]).get("items", [])

    def sweep(self, kind, labels, namespace=None):
        self.call("DELETE", kind, namespace, f"?labelSelector={labels}&gracePeriodSeconds=0", allow=[404])


class Scheduler:
    """The release's own binary, with an extender that notes which nodes passed the filters.

    The extender then refuses them all, unless told to let a pod through. So the pods under test never
    affect each other, and the scheduler's message counts the reasons even for a pod that fits.
    """

    def __init__(self, release, kubeconfig, folder):
        self.passed, self.let_through = {}, set()
        self.held, self.free = threading.Event(), threading.Event()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), self._handler())
        threading.Thread(target=self._server.serve_forever, daemon=True).start()
        minor = int(release.split(".")[1])
        (folder / "config.json").write_text(json.dumps(self._config(minor, kubeconfig)))
        flags = ["--port=0"] * (minor < 23) + ["--feature-gates=SchedulerPopFromBackoffQ=false"] * (
            minor >= 33
        )
        with (folder / "scheduler.log").open("w") as log:
            command = [
                CACHE / release / "bin/kube-scheduler",
                f"--config={folder}/config.json",
                "--secure-port=0",
            ]
            self._process = subprocess.Popen([*command, *flags], env={}, stdout=log, stderr=log)

    def stop(self):
        self.free.set()
        self._process.kill()
        self._process.wait()
        self._server.shutdown()
        self._server.server_close()

    def _config(self, minor, kubeconfig):
        version = next(name for since, name in _CONFIG_SINCE.items() if minor >= since)
        url = f"http://127.0.0.1:{self._server.server_port}"
        return {
            "apiVersion": f"kubescheduler.config.k8s.io/{version}",
            "kind": "KubeSchedulerConfiguration",
            "clientConnection": {"kubeconfig": str(kubeconfig), "qps": 500, "burst": 500},
            "leaderElection": {"leaderElect": False},
            "podInitialBackoffSeconds": 3600,  # Each pod is tried once.
            "podMaxBackoffSeconds": 3600,
            "extenders": [
                {"urlPrefix": url, "filterVerb": "filter", "nodeCacheCapable": True, "httpTimeout": "120s"}
            ],
            "profiles": [_profile(name, asdict(profile)) for name, profile in PROFILES.items()],
        }

    def _handler(self):
        scheduler = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                asked = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
                name, nodes = dig(asked, "Pod", "metadata", "name"), asked["NodeNames"]
                if name.endswith("-plug"):  # The scheduler takes one pod at a time, so this stops it.
                    scheduler.held.set()
                    scheduler.free.wait()
                scheduler.passed[name] = sorted(nodes)
                through = name in scheduler.let_through
                answer = (
                    {"NodeNames": nodes}
                    if through
                    else {"NodeNames": [], "FailedNodes": dict.fromkeys(nodes, FITS)}
                )
                self.send_response(200)
                self.end_headers()
                self.wfile.write(json.dumps(answer).encode())

            def log_message(self, *args):
                pass

        return Handler


def _profile(name, profile):
    off = [{"name": plugin} for plugin in profile["disabled"]]
    plugins = {"postFilter": {"disabled": [{"name": "*"}]}, "filter": {"disabled": off}}
    ignored = {
        "ignoredResources": list(profile["ignored_resources"]),
        "ignoredResourceGroups": list(profile["ignored_groups"]),
    }
    added = {"addedAffinity": {REQUIRED: profile["added_affinity"]}}
    args = [{"name": "NodeResourcesFit", "args": ignored}, {"name": "NodeAffinity", "args": added}]
    return {
        "schedulerName": name,
        "plugins": plugins,
        "pluginConfig": args if profile["added_affinity"] else [],
    }
