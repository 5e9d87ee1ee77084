"""Fills a lab cluster with nodes that have no kubelet, their Running pods, and pods that fit nowhere."""

from concurrent.futures import ThreadPoolExecutor

from scheddoctor.connection import ConnectOptions, connect

SHAPES = 50
PODS_PER_NODE = 30


class Filler:
    def __init__(self, kubeconfig, nodes):
        self._connection = connect(ConnectOptions(kubeconfig=str(kubeconfig)), timeout=60)
        self._nodes = nodes

    def fill(self, pending):
        steps = (
            (self._team, SHAPES),
            (self._node, self._nodes),
            (self._running, self._nodes * PODS_PER_NODE),
        )
        with ThreadPoolExecutor(8) as pool:
            for make, number in (*steps, (self._waiting, pending)):
                list(pool.map(make, range(number)))

    def bytes_of_all_pods(self):
        total, query = 0, {"limit": "2000"}
        while query.get("continue") != "":
            body = self._connection.request("GET", "/api/v1/pods", query=query, timeout=300).body
            total += len(body)
            query["continue"] = body[:2000].partition(b'"continue":"')[2].partition(b'"')[0].decode()
        return total

    def _send(self, method, path, body):
        reply = self._connection.request(method, f"/api/v1/{path}", body=body, timeout=120)
        assert reply.status < 300 or reply.status == 409, reply.body

    def _team(self, index):
        self._send("POST", "namespaces", {"metadata": {"name": f"team{index}"}})
        self._send("POST", f"namespaces/team{index}/serviceaccounts", {"metadata": {"name": "default"}})

    def _node(self, index):
        name, room = f"n{index}", {"cpu": "16", "memory": "64Gi", "pods": "110"}
        labels = {"kubernetes.io/hostname": name, "topology.kubernetes.io/zone": f"z{index % 3}"}
        metadata = {"name": name, "labels": labels | {"pool": f"p{index % 10}"}}
        images = [{"names": [f"lab.test/app{k}@sha256:{k:064d}"], "sizeBytes": 10**8} for k in range(20)]
        ready = [{"type": "Ready", "status": "True"}]
        status = {"capacity": room, "allocatable": room, "conditions": ready, "images": images}
        self._send("POST", "nodes", {"metadata": metadata, "status": status})
        self._send(
            "PUT", f"nodes/{name}", {"metadata": metadata, "spec": {}}
        )  # Takes admission's taint away.

    def _running(self, index):
        path = f"namespaces/team{index % SHAPES}/pods"
        pod = _pod(f"run{index}", f"app{index % 500}", "400m", nodeName=f"n{index % self._nodes}")
        self._send("POST", path, pod)
        kinds = ("PodScheduled", "Initialized", "ContainersReady", "Ready")
        conditions = [{"type": kind, "status": "True"} for kind in kinds]
        status = {"phase": "Running", "qosClass": "Burstable", "conditions": conditions}
        self._send("PUT", f"{path}/run{index}/status", pod | {"status": status})

    def _waiting(self, index):
        shape = index % SHAPES
        pod = _pod(
            f"wait{index}", f"big{shape}", f"{12000 + shape}m", nodeSelector={"pool": f"p{shape % 10}"}
        )
        self._send("POST", f"namespaces/team{shape}/pods", pod)


def _pod(name, app, cpu, **spec):
    container = {
        "name": "app",
        "image": "lab.test/busybox:1",
        "ports": [{"containerPort": 8080}],
        "env": [{"name": f"SETTING_{k}", "value": "x" * 24} for k in range(10)],
        "resources": {"requests": {"cpu": cpu, "memory": "1Gi"}},
    }
    return {"metadata": {"name": name, "labels": {"app": app}}, "spec": {"containers": [container], **spec}}
