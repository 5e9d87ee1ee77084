"""Extenders whose calls fail, and some that only look as if they might."""

import base64
import json

from tests.scenarios import scenario
from tests.scenarios.builders.extenders import (
    CLUSTER_IP,
    SIDECAR_ADDRESS,
    TLS_PROXY_ADDRESS,
    correct_url,
    enforce_policies,
    extender_replying,
    extender_running,
    install_with_extender,
    install_with_failing_extender,
    network_policy,
    repair_sidecar,
    serve_tls,
    with_https,
)
from tests.scenarios.parts import (
    BATCH,
    CONFIG_PATH,
    KUBECONFIG,
    NAMESPACE,
    config,
    edit_default_scheduler,
    extender,
    extender_container,
    extender_service,
    install,
    pod_spec,
    profile,
    submit,
    wait_until_running,
    workload,
)

SERVICE_NAME = f"gpu-extender.{NAMESPACE}.svc"
NODE_CONFIG = "/etc/kubernetes/extended.yaml"


def _install_calling(lab, address, **options):
    """Installs a scheduler whose extender is at `address`, and waits until a call to it has failed."""
    install(lab, profile(extenders=[extender(address, httpTimeout="2s")]), **options)
    submit(lab, BATCH)
    lab.wait_for_status("web-", "Post ")


@scenario(
    "extender-unreachable",
    says=("port 8080 refuses connections", "a sidecar container listens on port 8888"),
    ci=True,
)
def extender_sidecar_on_another_port(lab):
    _install_calling(lab, "127.0.0.1:8080", sidecars=[extender_container(8888)])


@scenario(
    "extender-unreachable",
    says=("not on the host network, so 127.0.0.1 is the scheduler's own pod", CLUSTER_IP),
)
def extender_node_port_from_pod_network(lab):
    extender_service(lab, type="NodePort", port={"nodePort": 32766}, clusterIP=CLUSTER_IP)
    _install_calling(lab, "127.0.0.1:32766")


@scenario("extender-unreachable", says=("is scaled to zero",))
def extender_service_scaled_to_zero(lab):
    extender_service(lab, replicas=0, clusterIP=CLUSTER_IP)
    _install_calling(lab, CLUSTER_IP)


@scenario("extender-unreachable", says=("forwards to port 8080", "Set targetPort to 12345"))
def extender_service_wrong_target_port(lab):
    extender_service(lab, port={"targetPort": 8080}, clusterIP=CLUSTER_IP)
    _install_calling(lab, CLUSTER_IP)


@scenario(
    "extender-unreachable", says=("1. WARNING", "Pods are still scheduled, but without this extender's rules")
)
def extender_ignorable_is_only_a_warning(lab):
    install(
        lab,
        profile(extenders=[extender("127.0.0.1:8080", ignorable=True)]),
        sidecars=[extender_container(8888)],
    )
    submit(lab, BATCH)
    wait_until_running(lab, "web-", 2)


@scenario(
    "extender-unreachable",
    says=(
        "is the scheduler's own pod",
        f"probably behind Service {NAMESPACE}/gpu-extender, which uses port 12345",
    ),
)
def extender_loopback_meant_for_a_service(lab):
    extender_service(lab, clusterIP=CLUSTER_IP)
    _install_calling(lab, "127.0.0.1:12345")


@scenario("extender-unreachable", says=("listens on that host port on node1", "10.200.0.1:12345"))
def extender_host_port_from_pod_network(lab):
    spec = pod_spec(extender_container(12345), hostNetwork=True)
    lab.apply(workload(NAMESPACE, "gpu-extender", spec, "DaemonSet"))
    wait_until_running(lab, "gpu-extender")
    _install_calling(lab, "127.0.0.1:12345")


@scenario("extender-unreachable", says=("no Service has that address", CLUSTER_IP))
def extender_cluster_ip_of_no_service(lab):
    extender_service(lab, clusterIP=CLUSTER_IP)
    _install_calling(lab, "10.96.77.77")


@scenario(
    "extender-unreachable",
    says=(
        f"exists in namespace {NAMESPACE}",
        f"Change the selector of Service {NAMESPACE}/gpu-extender to app=gpu-extender",
    ),
)
def extender_service_in_another_namespace(lab):
    """The port and the selector are wrong too. One fix corrects all three."""
    extender_service(lab, selector="gpu-extendr", clusterIP=CLUSTER_IP)
    _install_calling(lab, "gpu-extender.kube-system.svc:12345")


@scenario("extender-unreachable", says=("uses the node's DNS", CLUSTER_IP))
def extender_service_name_from_host_network(lab):
    extender_service(lab, clusterIP=CLUSTER_IP)
    install_with_failing_extender(lab, extender(SERVICE_NAME), "lookup", hostNetwork=True)


@scenario()
def extender_service_name_that_the_host_resolves(lab):
    """There is also a NetworkPolicy that nothing enforces. The calls succeed, so neither is a finding."""
    extender_service(lab, clusterIP=CLUSTER_IP)
    network_policy(lab, "deny-all", "gpu-extender", policyTypes=["Ingress"])
    aliases = [{"ip": CLUSTER_IP, "hostnames": [SERVICE_NAME]}]
    install_with_extender(lab, extender(SERVICE_NAME), hostNetwork=True, hostAliases=aliases)
    submit(lab, BATCH)
    wait_until_running(lab, "web-", 2)


@scenario(
    "extender-unreachable",
    says=("does not allow ingress to the extender", "does not allow egress from the scheduler"),
)
def extender_behind_network_policies(lab):
    """The lab's network plugin enforces no policy, so an iptables rule drops the calls until one changes."""
    extender_service(lab, clusterIP=CLUSTER_IP)
    monitoring = {"from": [{"podSelector": {"matchLabels": {"app": "prometheus"}}}]}
    network_policy(lab, "monitoring-only", "gpu-extender", ingress=[monitoring])
    network_policy(lab, "api-only", BATCH, policyTypes=["Egress"], egress=[{"ports": [{"port": 6443}]}])
    enforce_policies(lab)
    _install_calling(lab, CLUSTER_IP)


@scenario("extender-timeout", says=("httpTimeout of 1s", "httpTimeout to 30s"), never_says=("NetworkPolicy",))
def extender_slow_behind_a_policy_that_admits_it(lab):
    extender_service(lab, replicas=0, port={"targetPort": 8888}, clusterIP=CLUSTER_IP)
    lab.apply(
        workload(
            NAMESPACE, "gpu-extender", pod_spec(extender_running("sleep 2"), nodeName="node1"), replicas=1
        )
    )
    wait_until_running(lab, "gpu-extender")
    peer = {"namespaceSelector": {}, "podSelector": {"matchLabels": {"app": BATCH}}}
    network_policy(
        lab, "scheduler-only", "gpu-extender", ingress=[{"from": [peer], "ports": [{"port": 8888}]}]
    )
    install_with_failing_extender(lab, extender(CLUSTER_IP, httpTimeout="1s"), "Timeout")


@scenario("extender-timeout", says=("httpTimeout of 1s", "30000000000"), release="1.17.5")
def extender_slow_in_an_old_policy(lab):
    policy = {
        "kind": "Policy",
        "apiVersion": "v1",
        "extenders": [extender(SIDECAR_ADDRESS, httpTimeout=10**9)],
    }
    flags = [f"--policy-config-file={CONFIG_PATH}", f"--scheduler-name={BATCH}", "--leader-elect=false"]
    install(
        lab,
        json.dumps(policy, indent=2),
        release="1.15.4",
        container={"command": ["kube-scheduler", *flags]},
        sidecars=[extender_running("sleep 2")],
    )
    submit(lab, BATCH)
    lab.wait_for_status("web-", "Timeout")


@scenario("extender-tls-mismatch", says=("the extender serves plain HTTP",))
def extender_https_to_a_plain_port(lab):
    install_with_failing_extender(
        lab, with_https(extender(SIDECAR_ADDRESS)), "HTTPS client", sidecars=[extender_container(8888)]
    )


@scenario("extender-tls-mismatch", says=("the extender serves HTTPS",))
def extender_http_to_a_tls_port(lab):
    extender_service(lab, clusterIP=CLUSTER_IP)
    serve_tls(lab)
    install_with_failing_extender(lab, extender(TLS_PROXY_ADDRESS), hostNetwork=True)


def _add_extender_to_default_scheduler(lab, **options):
    entry = with_https(extender(TLS_PROXY_ADDRESS, **options))
    settings = config(clientConnection={"kubeconfig": KUBECONFIG}, extenders=[entry])
    edit_default_scheduler(lab, f"--config={NODE_CONFIG}", files={NODE_CONFIG: settings})


def _trust_its_ca(lab, _fix):
    authority = base64.b64encode(lab.on_node("cat /run/extender.crt").encode()).decode()
    _add_extender_to_default_scheduler(lab, tlsConfig={"caData": authority})


@scenario("extender-tls-mismatch", says=("does not trust", "tlsConfig.caData"), manual_fix=_trust_its_ca)
def extender_untrusted_in_a_node_file(lab):
    """The config cannot be read, so the URL comes from the scheduler's error."""
    extender_service(lab, clusterIP=CLUSTER_IP)
    serve_tls(lab)
    _add_extender_to_default_scheduler(lab)
    submit(lab)
    lab.wait_for_status("web-", "x509")


@scenario("extender-error", says=("HTTP 404", "change urlPrefix or the verbs"), manual_fix=correct_url)
def extender_wrong_path(lab):
    entry = extender(SIDECAR_ADDRESS, urlPrefix=f"http://{SIDECAR_ADDRESS}/cgi-bin/sched")
    install_with_failing_extender(lab, entry, "code 404", sidecars=[extender_container(8888)])


@scenario("extender-error", says=("HTTP 500", "--all-containers"), manual_fix=repair_sidecar)
def extender_replies_500(lab):
    install_with_failing_extender(
        lab,
        extender(SIDECAR_ADDRESS),
        "code 500",
        sidecars=[extender_replying({}, "500 Internal Server Error")],
    )


@scenario("extender-error", says=("closes the connection",), manual_fix=repair_sidecar)
def extender_drops_the_connection(lab):
    install_with_failing_extender(
        lab, extender(SIDECAR_ADDRESS), "EOF", sidecars=[extender_running("cat >/dev/null; exit")]
    )


@scenario("pod-unschedulable", never_says=("extender-",), manual_fix=repair_sidecar)
def extender_refuses_every_node(lab):
    """The extender's reason quotes a call of its own that failed, which is not the scheduler's call."""
    reply = {"NodeNames": [], "FailedNodes": {"node1": f"Post http://{SIDECAR_ADDRESS}/cgi-bin/gpu/ask: EOF"}}
    install_with_failing_extender(
        lab, extender(SIDECAR_ADDRESS), "nodes are available", sidecars=[extender_replying(reply)]
    )


@scenario("pod-unschedulable", never_says=("extender-",), manual_fix=repair_sidecar)
def extender_replies_with_an_error_field(lab):
    reply = extender_replying({"Error": "no GPU inventory: connection refused"})
    install_with_failing_extender(lab, extender(SIDECAR_ADDRESS), "no GPU inventory", sidecars=[reply])


@scenario("extender-tls-mismatch", says=("1. WARNING", "port 8888 serves plain HTTP"))
def extender_that_no_pod_needs_is_only_a_warning(lab):
    entry = with_https(extender(SIDECAR_ADDRESS, managedResources=[{"name": "example.com/gpu"}]))
    install_with_extender(lab, entry, sidecars=[extender_container(8888)])
    submit(lab, BATCH)
    wait_until_running(lab, "web-", 2)
