"""Mutating webhooks that set schedulerName."""

import base64

from tests.scenarios import scenario
from tests.scenarios.parts import (
    BATCH,
    NAMESPACE,
    install,
    named,
    pod_spec,
    profile,
    submit,
    wait_until_running,
    workload,
)
from tests.support.lab import wait_for

_WEBHOOK_SERVER = """
import base64, http.server, json, ssl

class Webhook(http.server.BaseHTTPRequestHandler):
    def do_POST(self):
        review = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        patch = json.dumps([{"op": "add", "path": "/spec/schedulerName", "value": "gpu-scheduler"}])
        review["response"] = {"uid": review.pop("request")["uid"], "allowed": True, "patchType": "JSONPatch",
                              "patch": base64.b64encode(patch.encode()).decode()}
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(review).encode())

server = http.server.HTTPServer(("127.0.0.1", 9443), Webhook)
tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
tls.load_cert_chain("/run/hook.crt", "/run/hook.key")
server.socket = tls.wrap_socket(server.socket, server_side=True)
print("listening", flush=True)
server.serve_forever()
"""


def _register_webhook(lab, name, client_config, failure_policy="Ignore"):
    webhook = {
        "name": f"{name}.example.com",
        "clientConfig": client_config,
        "rules": [
            {"apiGroups": [""], "apiVersions": ["v1"], "operations": ["CREATE"], "resources": ["pods"]}
        ],
        "namespaceSelector": {"matchLabels": {"kubernetes.io/metadata.name": "shop"}},
        "failurePolicy": failure_policy,
        "sideEffects": "None",
        "admissionReviewVersions": ["v1"],
    }
    lab.apply(
        named(
            "MutatingWebhookConfiguration", None, name, "admissionregistration.k8s.io/v1", webhooks=[webhook]
        )
    )


def _remove_webhook(lab, fix):
    lab.kubectl("delete", "mutatingwebhookconfiguration", "gpu-router")
    lab.kubectl("-n", "shop", "rollout", "restart", "deployment/web")


@scenario(
    "routed-to-unserved-name",
    says=('sets schedulerName "gpu-scheduler" on pods', "gpu-router"),
    manual_fix=_remove_webhook,
)
def routing_to_removed_scheduler(lab):
    lab.write("/run/hook.py", _WEBHOOK_SERVER)
    lab.on_node(
        "openssl req -x509 -newkey rsa:2048 -nodes -keyout /run/hook.key -out /run/hook.crt -subj /CN=hook "
        "-addext subjectAltName=IP:127.0.0.1"
    )
    lab.start_process("python3 /run/hook.py")
    wait_for("the webhook", lambda: "listening" in lab.on_node("cat /var/log/hidden.log"))
    authority = base64.b64encode(lab.on_node("cat /run/hook.crt").encode()).decode()
    _register_webhook(lab, "gpu-router", {"url": "https://127.0.0.1:9443/", "caBundle": authority}, "Fail")
    dry_run = ("-n", "shop", "run", "trial", "--image=none", "--dry-run=server", "-o", "yaml")
    wait_for("the webhook to take effect", lambda: "gpu-scheduler" in lab.kubectl(*dry_run))
    submit(lab)


def _stopped_webhook(lab, name):
    """The webhook's pod would serve nothing. Only the Service's endpoints matter here."""
    install(lab, profile())
    lab.apply(
        workload(NAMESPACE, name, pod_spec(), replicas=0),
        named("Service", NAMESPACE, name, spec={"selector": {"app": name}, "ports": [{"port": 443}]}),
    )
    _register_webhook(lab, name, {"service": {"namespace": NAMESPACE, "name": name}})
    wait_until_running(lab, BATCH)


@scenario("routing-webhook-down", says=("go to the default scheduler with no error", "scaled to zero"))
def routing_webhook_scaled_to_zero(lab):
    _stopped_webhook(lab, "scheduler-router")


@scenario(says=(BATCH,))
def routing_ignores_other_webhooks(lab):
    _stopped_webhook(lab, "sidecar-injector")
