"""Extenders that misbehave, and the proxies and NetworkPolicies between them and the scheduler."""

import json

from tests.scenarios.parts import (
    BATCH,
    NAMESPACE,
    extender,
    extender_container,
    install,
    named,
    profile,
    submit,
)

CLUSTER_IP = "10.96.0.77"
SIDECAR_ADDRESS = "127.0.0.1:8888"
TLS_PROXY_ADDRESS = "127.0.0.1:8443"
_POLICY_ENFORCER = """
rule="FORWARD -p tcp --dport 12345 -j DROP"
policies() { kubectl get networkpolicy -A -o jsonpath='{.items[*].spec}'; }
trap 'iptables -w -D $rule' EXIT
before=$(policies)
iptables -w -I $rule
while [[ $(policies) == "$before" ]]; do sleep 2 & wait; done
iptables -w -D $rule
trap - EXIT
exec sleep infinity
"""


def with_https(entry):
    return entry | {"urlPrefix": entry["urlPrefix"].replace("http:", "https:")}


def _patch(lab, kind, name, change):
    lab.kubectl("-n", NAMESPACE, "patch", kind, name, "--type=merge", "-p", json.dumps(change))


def install_with_extender(lab, entry, *, sidecars=(), **pod_fields):
    """Installs a scheduler with one extender.

    On the host's network it serves no port, because the default scheduler has that port.
    """
    flags = ["--secure-port=0"] if pod_fields.get("hostNetwork") else []
    install(lab, profile(extenders=[entry]), *flags, sidecars=sidecars, replicas=0)
    _patch(lab, "deployment", BATCH, {"spec": {"replicas": 1, "template": {"spec": pod_fields}}})


def install_with_failing_extender(lab, entry, expected_error="Post ", **options):
    """Also submits pods, and waits until their status shows the failed call."""
    install_with_extender(lab, entry, **options)
    submit(lab, BATCH)
    lab.wait_for_status("web-", expected_error)


def extender_running(script):
    """Returns a sidecar at SIDECAR_ADDRESS that runs `script` before its usual reply."""
    container = extender_container(8888)
    container["command"][-1] = container["command"][-1].replace("#!/bin/sh\n", f"#!/bin/sh\n{script}\n")
    return container


def extender_replying(body, status="200 OK"):
    """Returns a sidecar that answers every call with this reply."""
    return extender_running(f"printf 'HTTP/1.0 {status}\\r\\n\\r\\n%s' '{json.dumps(body)}'; exit")


def repair_sidecar(lab, fix):
    """Runs the printed commands, which only read, and then repairs the extender as its author would."""
    lab.bash("\n".join(fix["commands"]))
    change = {"spec": {"template": {"spec": {"containers": [extender_container(8888)]}}}}
    lab.kubectl("-n", NAMESPACE, "patch", "deployment", BATCH, "-p", json.dumps(change))


def correct_url(lab, _fix):
    install(
        lab, profile(extenders=[extender(SIDECAR_ADDRESS)]), sidecars=[extender_container(8888)], replicas=1
    )
    lab.kubectl("-n", NAMESPACE, "rollout", "restart", "deployment", BATCH)


def serve_tls(lab):
    """Starts a TLS proxy on the node, with a self-signed certificate, in front of the extender's Service."""
    lab.on_node(
        "openssl req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=extender "
        "-addext subjectAltName=IP:127.0.0.1 -keyout /run/extender.key -out /run/extender.crt"
    )
    listen = "OPENSSL-LISTEN:8443,bind=127.0.0.1,fork,reuseaddr,verify=0"
    lab.start_process(f"socat {listen},cert=/run/extender.crt,key=/run/extender.key TCP:{CLUSTER_IP}:80")


def network_policy(lab, name, app, **spec):
    """Creates a NetworkPolicy. The extender's Service owns it, so that a reset of the lab deletes both."""
    (service,) = lab.get("services", "-n", NAMESPACE)
    owner = {"apiVersion": "v1", "kind": "Service"} | {
        key: service["metadata"][key] for key in ("name", "uid")
    }
    spec["podSelector"] = {"matchLabels": {"app": app}}
    policy = named("NetworkPolicy", NAMESPACE, name, "networking.k8s.io/v1", spec=spec)
    policy["metadata"]["ownerReferences"] = [owner]
    lab.apply(policy)


def enforce_policies(lab):
    """Drops the calls to the extender, inside the lab, until a policy changes or the lab is reset."""
    lab.on_node("cat >/run/enforcer.sh", stdin=_POLICY_ENFORCER)
    lab.start_process("bash /run/enforcer.sh")
