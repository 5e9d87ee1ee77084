"""Schedulers whose pod, image, probes, memory or credentials are at fault."""

import tempfile
from pathlib import Path

from tests.scenarios import scenario
from tests.scenarios.parts import (
    BATCH,
    KUBECONFIG,
    NAMESPACE,
    config,
    config_on_node,
    edit_default_scheduler,
    install,
    install_crashing,
    kubeconfig_for_loopback,
    named,
    profile,
    submit,
    wait_until_running,
    write_static_pod,
)
from tests.support.lab import DEFAULT_SCHEDULER_MANIFEST, DEFAULT_SCHEDULER_POD, wait_for


def _reinstall(lab, fix):
    lab.kubectl("-n", NAMESPACE, "delete", "deployment,resourcequota", "--all")
    install(lab, profile())


@scenario("image-unavailable", says=("to registry.k8s.io/kube-scheduler:v1.34.3.",))
def runtime_tag_from_server_version(lab):
    install(lab, profile(), container={"image": "registry.k8s.io/kube-scheduler:v1.34.3+k3s1"})
    lab.wait_for_status(BATCH, "InvalidImageName")
    submit(lab, BATCH)


@scenario("image-wrong-architecture", says=("exec format error",), manual_fix=_reinstall)
def runtime_image_for_another_processor(lab):
    header = bytearray(Path("/bin/true").read_bytes())
    header[18:20] = b"\x16\x00"  # The ELF machine field: s390.
    with tempfile.TemporaryDirectory() as root:
        binary = Path(root, "bin/kube-scheduler")
        binary.parent.mkdir()
        binary.write_bytes(header)
        binary.chmod(0o755)
        lab.load_image("lab.test/s390x/scheduler:1", root)
    install(lab, profile(), container={"image": "lab.test/s390x/scheduler:1"})
    lab.wait_for_crash(BATCH)
    submit(lab, BATCH)


@scenario("scheduler-out-of-memory", says=("at its memory limit of 12Mi", "from 12Mi to 512Mi"))
def runtime_memory_limit_too_low(lab):
    install(lab, profile(), container={"resources": {"limits": {"memory": "12Mi"}}})
    lab.wait_for_status(BATCH, "OOMKilled")
    submit(lab, BATCH)


@scenario("probe-misdirected", says=("livenessProbe uses port 10251 and HTTP", "use port 10259 and HTTPS"))
def runtime_liveness_probe_on_removed_port(lab):
    probe = {"httpGet": {"path": "/healthz", "port": 10251}, "periodSeconds": 1, "failureThreshold": 1}
    install(lab, profile(), container={"livenessProbe": probe})
    wait_for("a long back-off", lambda: "back-off 20s" in str(lab.pods(BATCH)))
    submit(lab, BATCH)


@scenario(says=(BATCH,))
def runtime_healthy_probes_on_own_port(lab):
    probe = {"httpGet": {"path": "/healthz", "port": "secure", "scheme": "HTTPS"}, "periodSeconds": 1}
    container = {"readinessProbe": probe, "ports": [{"name": "secure", "containerPort": 10300}]}
    install(lab, profile(), "--secure-port=10300", container=container)
    wait_until_running(lab, BATCH)


@scenario(
    "no-node-fits",
    says=("Insufficient cpu", "64 CPUs"),
    folds=("scheduler-not-running",),
    manual_fix=_reinstall,
)
def runtime_own_pod_fits_no_node(lab):
    install(lab, profile(), container={"resources": {"requests": {"cpu": "64"}}})
    lab.wait_for_status(BATCH, "Insufficient cpu")
    submit(lab, BATCH)


@scenario("scheduler-not-running", says=("has no pod", "exceeded quota"), manual_fix=_reinstall)
def runtime_own_pod_never_created(lab):
    lab.apply(named("ResourceQuota", NAMESPACE, "none", spec={"hard": {"pods": "0"}}))
    wait_for("the quota", lambda: lab.get("resourcequotas", "-n", NAMESPACE)[0].get("status"))
    install(lab, profile())
    wait_for(
        "the pod to be rejected", lambda: "ReplicaFailure" in str(lab.get("deployments", "-n", NAMESPACE))
    )
    submit(lab, BATCH)


@scenario("config-missing", says=(f"ConfigMap {NAMESPACE}/other",), manual_fix=_reinstall)
def runtime_configmap_missing(lab):
    install(lab, profile(), spec={"volumes": [{"name": "config", "configMap": {"name": "other"}}]})
    submit(lab, BATCH)


_EXPIRE_CERTIFICATE = f"""cd /run
openssl req -new -newkey rsa:2048 -nodes -keyout old.key -subj /CN=system:kube-scheduler \\
  -addext extendedKeyUsage=clientAuth | openssl x509 -req -copy_extensions copy -days -1 -out old.crt \\
  -CA /etc/kubernetes/pki/ca.crt -CAkey /etc/kubernetes/pki/ca.key
kubectl --kubeconfig {KUBECONFIG} config set-credentials system:kube-scheduler --embed-certs \\
  --client-certificate old.crt --client-key old.key"""


def _renew(lab, fix):
    lab.on_node("kubeadm certs renew scheduler.conf")
    lab.on_node("\n".join(fix["commands"]))


@scenario(
    "credentials-rejected", says=("kubeadm certs renew scheduler.conf", "Unauthorized"), manual_fix=_renew
)
def runtime_certificate_expired(lab):
    lab.on_node(_EXPIRE_CERTIFICATE)
    write_static_pod(lab, DEFAULT_SCHEDULER_MANIFEST, lab.original_scheduler_manifest())
    lab.wait_for_log(DEFAULT_SCHEDULER_POD, "Unauthorized")
    submit(lab)


@scenario("api-server-unreachable", says=("connection refused",), manual_fix=_reinstall)
def runtime_kubeconfig_with_wrong_server(lab):
    lab.apply(named("ConfigMap", NAMESPACE, "kubeconfig", data={"kubeconfig": kubeconfig_for_loopback()}))
    sources = [{"configMap": {"name": name}} for name in (BATCH, "kubeconfig")]
    settings = profile(clientConnection={"kubeconfig": "/etc/scheduler/kubeconfig"})
    install(lab, settings, spec={"volumes": [{"name": "config", "projected": {"sources": sources}}]})
    lab.wait_for_log(BATCH, "connection refused")
    submit(lab, BATCH)


@scenario(
    "kubeconfig-missing",
    says=("ignores --kubeconfig when it runs with --config", f"kubeconfig: {KUBECONFIG}"),
)
def runtime_config_voids_kubeconfig(lab):
    path = "/etc/kubernetes/bare.yaml"
    edit_default_scheduler(lab, f"--config={path}", files={path: config()})
    lab.wait_for_crash(DEFAULT_SCHEDULER_POD)
    submit(lab)


@scenario("config-missing", says=("is a directory",), manual_fix=_reinstall)
def runtime_config_is_a_directory(lab):
    """The kubelet makes a directory where a hostPath names no file."""
    arguments = config_on_node(lab, "", BATCH)
    lab.on_node(f"rm /etc/kubernetes/{BATCH}.yaml")
    install_crashing(lab, **arguments)
