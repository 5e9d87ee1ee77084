"""A substitute for the kubelets of Node objects that have none, so that rollouts and drains can finish."""

import json
import threading
import time
from contextlib import suppress
from datetime import UTC, datetime

from kubernetes import config
from urllib3.exceptions import HTTPError

_HEARTBEAT_SECONDS = 5
_LEASES = "/apis/coordination.k8s.io/v1/namespaces/kube-node-lease/leases"


class FakeKubelets:
    """Marks the pods of the nodes Running, finishes their deletion, and renews the nodes' Leases.

    It runs until the scenario ends. To add a node or to stop its kubelet, change the set `nodes`.
    """

    def __init__(self, lab, nodes):
        self.nodes = set(nodes)
        self._api = config.new_client_from_config(str(lab.kubeconfig))
        self._stopped = threading.Event()
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()
        lab.cleanups.callback(self._stop)

    def restart(self, node):
        """Starts a stopped kubelet again, which then reports its node as Ready."""
        self.nodes.add(node)
        ready = {"type": "Ready", "status": "True", "reason": None, "message": None}
        self._renew_lease(node)
        self._send("PATCH", f"/api/v1/nodes/{node}/status", {"status": {"conditions": [ready]}})

    def _stop(self):
        self._stopped.set()
        self._thread.join()

    def _run(self):
        last_heartbeat = 0
        while not self._stopped.wait(0.5):
            with suppress(HTTPError):
                if time.monotonic() - last_heartbeat > _HEARTBEAT_SECONDS:
                    last_heartbeat = time.monotonic()
                    for node in list(self.nodes):
                        self._renew_lease(node)
                pods = self._send("GET", "/api/v1/pods?resourceVersion=0&fieldSelector=spec.nodeName!=")
                for pod in pods.get("items", []):
                    if pod["spec"]["nodeName"] in self.nodes:
                        self._sync(pod)

    def _send(self, method, path, body=None):
        """Returns the reply, even of a failed request, because the next round tries again."""
        content_type = "application/strategic-merge-patch+json" if method == "PATCH" else "application/json"
        url = self._api.configuration.host + path
        reply = self._api.call_api(method, url, {"Content-Type": content_type}, body, _request_timeout=10)
        return json.loads(reply.read())

    def _renew_lease(self, node):
        lease = {"metadata": {"name": node}, "spec": {"holderIdentity": node, "renewTime": _now("%S.%f")}}
        if self._send("PATCH", f"{_LEASES}/{node}", lease).get("code") == 404:
            self._send("POST", _LEASES, lease)

    def _sync(self, pod):
        metadata = pod["metadata"]
        path = f"/api/v1/namespaces/{metadata['namespace']}/pods/{metadata['name']}"
        conditions = {entry["type"]: entry["status"] for entry in pod["status"].get("conditions", [])}
        if "deletionTimestamp" in metadata:
            self._send("DELETE", path, {"gracePeriodSeconds": 0, "preconditions": {"uid": metadata["uid"]}})
        elif pod["status"]["phase"] in ("Pending", "Running") and conditions.get("Ready") != "True":
            self._send(
                "PATCH", f"{path}/status", {"metadata": {"uid": metadata["uid"]}, "status": _running(pod)}
            )


def _running(pod):
    now = _now("%S")
    conditions = [
        {"type": name, "status": "True", "lastTransitionTime": now}
        for name in ("Initialized", "ContainersReady", "Ready")
    ]
    containers = [
        {"name": container["name"], "image": container["image"], "imageID": "", "restartCount": 0}
        | {"ready": True, "started": True, "state": {"running": {"startedAt": now}}}
        for container in pod["spec"]["containers"]
    ]
    return {"phase": "Running", "startTime": now, "conditions": conditions, "containerStatuses": containers}


def _now(seconds_format):
    return datetime.now(UTC).strftime(f"%Y-%m-%dT%H:%M:{seconds_format}Z")
