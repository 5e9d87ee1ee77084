"""Drives one real cluster from `lab/cluster.sh`, and puts it back as it was between scenarios."""

import json
import os
import subprocess
import time
from datetime import datetime
from pathlib import Path

import yaml

SCRIPT = Path(__file__).parents[2] / "lab" / "cluster.sh"
CACHE = Path(os.getenv("LAB_CACHE") or Path(os.getenv("XDG_CACHE_HOME") or Path.home() / ".cache", "k8s-lab"))
NEWEST = "1.34.3"
AUDIT_POLICY = Path(__file__).parent / "audit-policy.yaml"
AUDIT_LOG = "/var/log/audit.log"
STOCK_MANIFEST = "/etc/kubernetes/manifests/kube-scheduler.yaml"
SECOND_MANIFEST = "/etc/kubernetes/manifests/second.yaml"
STOCK_POD = "kube-scheduler-node1"
# Owners come first, so that nothing is created again behind the sweep.
SWEPT = (
    "deployments,daemonsets,statefulsets,jobs,replicasets,pods,services,endpoints,leases,configmaps,"
    "serviceaccounts,resourcequotas,mutatingwebhookconfigurations,rolebindings,roles,clusterrolebindings,clusterroles"
)


def run(*command, stdin=None, env=None):
    done = subprocess.run(command, input=stdin or "", env=env, text=True, capture_output=True, timeout=600)
    assert done.returncode == 0, f"{command} exited {done.returncode}:\n{done.stdout}{done.stderr}"
    return done.stdout


def wait_for(what, condition, seconds=150):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"timed out waiting for {what}"
        time.sleep(0.5)
    return result


def is_built_in(kind, namespace, name):
    """What the control plane makes for itself, perhaps only after the lab is up."""
    controllers = (kind, namespace) == ("ServiceAccount", "kube-system") and "scheduler" not in name
    return controllers or name in ("default", "kube-root-ca.crt") or name.startswith("apiserver-")


def seconds_since(timestamp):
    return time.time() - datetime.fromisoformat(timestamp).timestamp()


class Lab:
    def __init__(self, release):
        self.release = release
        self.name = f"test-{os.getpid()}"
        self._images = set()

    def up(self):
        audit = f"--audit-policy-file={AUDIT_POLICY} --audit-log-path={AUDIT_LOG}"
        flags = f"{audit if self.release == NEWEST else ''} {os.getenv('LAB_APISERVER_FLAGS', '')}"
        started = run(SCRIPT, "up", self.name, self.release, env=os.environ | {"LAB_APISERVER_FLAGS": flags})
        self.kubeconfig = Path(started.splitlines()[-1])
        path = f"{CACHE / self.release}/bin:{CACHE}/tools/bin:{os.environ['PATH']}"
        self.env = os.environ | {"KUBECONFIG": str(self.kubeconfig), "PATH": path}
        for namespace in ("shop", "scheduling"):
            self.kubectl("create", "namespace", namespace)
        self._wait_for_stock_scheduler()
        self.on_node("cp -a /etc/kubernetes /run/pristine && cp -a /etc/cni/net.d /run/pristine-cni")
        wait_for("the namespaces' ServiceAccounts", lambda: self.get("serviceaccounts", "-n", "scheduling"))
        self._pristine = self._objects()

    def down(self):
        run(SCRIPT, "down", self.name)

    def kubectl(self, *args, stdin=None):
        return run("kubectl", *args, stdin=stdin, env=self.env)

    def bash(self, script):
        """Runs where a user's laptop stands: only the API server can be reached."""
        return run("bash", "-euo", "pipefail", "-c", script, env=self.env)

    def on_node(self, script, stdin=None):
        return run(SCRIPT, "exec", self.name, "bash", "-euo", "pipefail", "-c", script, stdin=stdin)

    def get(self, kind, *args):
        return json.loads(self.kubectl("get", kind, *args, "-o", "json"))["items"]

    def apply(self, *objects):
        listing = {"apiVersion": "v1", "kind": "List", "items": objects}
        self.kubectl("apply", "--validate=false", "-f", "-", stdin=json.dumps(listing))

    def write(self, path, content):
        text = content if isinstance(content, str) else yaml.safe_dump(content)
        self.on_node(f"cat >/etc/kubernetes/.incoming && mv /etc/kubernetes/.incoming {path}", stdin=text)

    def stock_manifest(self):
        return yaml.safe_load(self.on_node("cat /run/pristine/manifests/kube-scheduler.yaml"))

    def scheduler_image(self, release, image=None, binary="/usr/local/bin/kube-scheduler"):
        image = image or f"registry.k8s.io/kube-scheduler:v{release}"
        if image not in self._images:
            run(SCRIPT, "scheduler", self.name, release, image, binary)
            self._images.add(image)
        return image

    def load_image(self, image, rootfs):
        run(SCRIPT, "image", self.name, image, rootfs)

    def pods(self, prefix):
        return [
            pod
            for pod in self.get("pods", "-A")
            if pod["metadata"]["name"].startswith(prefix) and "deletionTimestamp" not in pod["metadata"]
        ]

    def wait_for_log(self, prefix, text):
        def logged(pod):
            where = ["-n", pod["metadata"]["namespace"], pod["metadata"]["name"], "--all-containers"]
            done = subprocess.run(["kubectl", "logs", *where], env=self.env, text=True, capture_output=True)
            return text in done.stdout

        wait_for(f"{text!r} in the log of {prefix}", lambda: any(map(logged, self.pods(prefix))))

    def wait_for_status(self, prefix, text):
        wait_for(
            f"{text!r} in the status of {prefix}",
            lambda: any(text in json.dumps(pod["status"]) for pod in self.pods(prefix)),
        )

    def wait_for_crash(self, prefix):
        self.wait_for_status(prefix, '"lastState": {"terminated"')

    def seconds_running(self, prefix):
        state = self.pods(prefix)[0]["status"]["containerStatuses"][0]["state"]
        return seconds_since(state["running"]["startedAt"])

    def wait_for_expiry(self, lease):
        def expired():
            spec = json.loads(self.kubectl("-n", "kube-system", "get", "lease", lease, "-o", "json"))["spec"]
            return not spec.get("holderIdentity") or seconds_since(spec["renewTime"]) > 21

        wait_for(f"the Lease {lease} to expire", expired)

    def run_hidden(self, command):
        """Starts a process on the node, until the next reset."""
        self.on_node(f"setsid {command} </dev/null >/var/log/hidden.log 2>&1 & echo $! >/run/hidden.pid")

    def reset(self):
        self.on_node(
            "[[ ! -e /run/hidden.pid ]] || { kill $(cat /run/hidden.pid); rm /run/hidden.pid; }; "
            "cd /etc/kubernetes; for file in *.yaml *.json manifests/*; do "
            '[[ -e /run/pristine/$file ]] || rm -rf "$file"; done; '
            f"cmp -s /run/pristine/manifests/kube-scheduler.yaml {STOCK_MANIFEST} || "
            "cp /run/pristine/manifests/kube-scheduler.yaml manifests/; "
            "cat /run/pristine/scheduler.conf >scheduler.conf; cp -n /run/pristine-cni/* /etc/cni/net.d/"
        )
        wait_for("the scenario's objects to go", self._sweep)
        self._wait_for_stock_scheduler()
        self.kubectl("delete", "events", "-A", "--field-selector=reason!=LeaderElection")

    def _objects(self):
        return {
            (item["kind"], item["metadata"].get("namespace", "default"), item["metadata"]["name"]): None
            for item in self.get(SWEPT, "-A")
        }

    def _sweep(self):
        added = [key for key in self._objects() if key not in self._pristine and not is_built_in(*key)]
        for namespace in {namespace for _, namespace, _ in added}:
            names = [f"{kind}/{name}" for kind, where, name in added if where == namespace]
            self.kubectl("delete", "-n", namespace, "--ignore-not-found", "--wait=false", *names)
        return not added

    def _wait_for_stock_scheduler(self):
        stock = yaml.safe_load(self.on_node(f"cat {STOCK_MANIFEST}"))["spec"]["containers"][0]

        def restored(pod):
            container = pod["spec"]["containers"][0]
            statuses = pod["status"].get("containerStatuses", [{}])
            same = all(container.get(field) == stock[field] for field in ("image", "command"))
            return same and "running" in statuses[0].get("state", {})

        wait_for("the stock scheduler", lambda: any(map(restored, self.pods(STOCK_POD))))
        self.wait_for_log(STOCK_POD, "acquired lease")
