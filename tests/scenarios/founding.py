"""The founding cases: each rebuilds a public thread, on the release that it was about.

crane-scheduler's image cannot be pulled here. Its stand-in has the same name, and a real 1.21 scheduler
at the same path.
"""

import json
import shutil
import tempfile
from functools import partial
from pathlib import Path

import yaml

from tests.scenarios import scenario
from tests.scenarios.operator import merged, snippet
from tests.scenarios.parts import (
    BATCH,
    BUSYBOX,
    CONFIG_PATH,
    GROUP,
    KUBECONFIG,
    NAMESPACE,
    config,
    edit_stock,
    extender,
    extender_service,
    install,
    mount,
    named,
    pod_spec,
    remove_stock,
    run_static,
    submit,
    wait_until_running,
    workload,
)
from tests.support.lab import CACHE, SECOND_MANIFEST, STOCK_MANIFEST, STOCK_POD, run, wait_for

founding = partial(scenario, cassette=True)
OLD = "1.15.4"
CRANE = "docker.io/gocrane/crane-scheduler:0.0.20"
NODE_CONFIG = "/etc/kubernetes/scheduler-config.yaml"
VOIDED = ("--leader-elect=false", f"--scheduler-name={BATCH}")
MISSPELT = f"""\
apiVersion: {GROUP}/v1alpha1
kind: KubeSchedulerConfiguration
algorithmSource:
  provider: DefaultProvider
# One replica needs no election.
leaderElections:
  leaderElect: false
"""


@founding(
    "settings-ignored",
    release="1.17.5",
    says=(
        f"With --config, 1.15 ignores --scheduler-name={BATCH} and --leader-elect=false",
        'misspells leaderElection as "leaderElections"',
        "Endpoints kube-system/kube-scheduler, which the default scheduler holds",
        f"held by pod kube-system/{STOCK_POD}",
        f"Put schedulerName: {BATCH} and leaderElection.leaderElect: false in the file",
    ),
)
def case_1a_misspelt_election_key(lab):
    install(lab, MISSPELT, *VOIDED, "--v=4", release=OLD)
    lab.wait_for_log(BATCH, "failed to acquire lease")
    submit(lab, BATCH)


@founding(
    "settings-ignored",
    release="1.17.5",
    says=('serves "default-scheduler"', f"Put schedulerName: {BATCH} in the file"),
    never_says=("lock",),
)
def case_1b_name_flag_ignored(lab):
    install(lab, MISSPELT.replace("leaderElections", "leaderElection"), *VOIDED, release=OLD)
    wait_until_running(lab, BATCH)
    submit(lab, BATCH)


def _bake(lab, tag, settings):
    image, binary = f"lab.test/batch/scheduler:{tag}", CACHE / OLD / "bin/kube-scheduler"
    lab.scheduler_image(OLD)
    libraries = [word for word in run("ldd", binary).split() if word.startswith("/lib")]
    with tempfile.TemporaryDirectory() as root:
        run("cp", "-L", "--parents", *libraries, root)
        for folder in ("bin", "etc/scheduler"):
            Path(root, folder).mkdir(parents=True)
        shutil.copy(binary, Path(root, "bin"))
        Path(root + CONFIG_PATH).write_text(yaml.safe_dump(settings))
        lab.load_image(image, root)
    return image


def _rebuild_image(lab, fix):
    image = _bake(lab, "2", merged(yaml.safe_load(MISSPELT), snippet(fix)))
    lab.kubectl("-n", NAMESPACE, "set", "image", f"deployment/{BATCH}", f"scheduler={image}")


@founding(
    "settings-ignored",
    release="1.17.5",
    says=(
        "With --config, 1.15 ignores",
        "which the default scheduler holds",
        f"In {CONFIG_PATH} in the image, set: schedulerName: {BATCH} leaderElection: leaderElect: false",
    ),
    by_hand=_rebuild_image,
)
def case_1c_config_baked_into_image(lab):
    image = _bake(lab, "1", yaml.safe_load(MISSPELT))
    install(lab, None, f"--config={CONFIG_PATH}", *VOIDED, release=OLD, container={"image": image})
    lab.wait_for_log(BATCH, "attempting to acquire leader lease")
    submit(lab, BATCH)


@founding(
    "binary-not-found",
    release="1.21.2",
    says=(
        "replace kube-scheduler with /scheduler",
        "/etc/kubernetes/manifests/kube-scheduler.yaml on node1",
        "executable file not found",
    ),
)
def case_2a_third_party_image(lab):
    edit_stock(lab, image=lab.scheduler_image("1.21.2", CRANE, "/scheduler"))
    lab.wait_for_status(STOCK_POD, "executable file not found")
    submit(lab)


@founding(
    "binary-not-found",
    release="1.21.2",
    says=("crictl inspecti lab.test/acme/placer:7", "Get the stock scheduler back"),
    fix=1,
)
def case_2a_unknown_image(lab):
    edit_stock(lab, image=lab.scheduler_image("1.21.2", "lab.test/acme/placer:7", "/placer"))
    lab.wait_for_status(STOCK_POD, "executable file not found")
    submit(lab)


def _crane_with_newer_config(lab):
    manifest = lab.stock_manifest()
    container = manifest["spec"]["containers"][0]
    container["image"] = lab.scheduler_image("1.21.2", CRANE, "/scheduler")
    container["command"] = ["/scheduler", *container["command"][1:], f"--config={NODE_CONFIG}"]
    lab.write(NODE_CONFIG, config("v1beta2", clientConnection={"kubeconfig": KUBECONFIG}))
    mount(manifest, NODE_CONFIG)
    run_static(lab, STOCK_MANIFEST, manifest)
    lab.wait_for_log(STOCK_POD, "is registered for version")
    lab.wait_for_crash(STOCK_POD)
    submit(lab)


@founding(
    "config-version-unsupported",
    release="1.21.2",
    says=(
        "which reads v1beta1",
        "Image and config change together",
        "such as 0.0.23",
        f"In {NODE_CONFIG} on node1",
    ),
)
def case_2b_config_too_new(lab):
    _crane_with_newer_config(lab)


@scenario(
    "config-version-unsupported", release="1.21.2", says=("Get the stock scheduler back at once",), fix=1
)
def case_2b_back_to_stock(lab):
    _crane_with_newer_config(lab)


def _static_scheduler(lab, *flags, kubeconfig=True, port=10251, **fields):
    probe = {"httpGet": {"path": "/healthz", "port": port}, "periodSeconds": 2, "failureThreshold": 30}
    container = {
        "name": "scheduler",
        "image": lab.scheduler_image(lab.release),
        "command": ["kube-scheduler", f"--scheduler-name={BATCH}", *flags],
        "livenessProbe": probe,
        "readinessProbe": dict(probe),
    }
    manifest = named("Pod", "kube-system", BATCH, spec=pod_spec(container, hostNetwork=True, **fields))
    if kubeconfig:
        container["command"].append(f"--kubeconfig={KUBECONFIG}")
        mount(manifest, KUBECONFIG)
    run_static(lab, SECOND_MANIFEST, manifest)


_OWN_PORTS = ("--port=10351", "--secure-port=10359")


@founding(
    "scheduler-not-found",
    release="1.18.8",
    says=(
        f'Nobody serves "{BATCH}"',
        "a static pod that names a ServiceAccount",
        "grep -rn serviceAccount /etc/kubernetes/manifests",
        "mirror ?pod",
    ),
    by_hand=lambda lab, fix: _static_scheduler(lab, "--leader-elect=false", *_OWN_PORTS, port=10351),
)
def case_3a_static_pod_names_service_account(lab):
    lab.apply(named("ServiceAccount", "kube-system", BATCH))
    _static_scheduler(
        lab, "--leader-elect=false", *_OWN_PORTS, port=10351, kubeconfig=False, serviceAccountName=BATCH
    )
    # The same search that the fix prints, on the lab's kubelet log.
    wait_for(
        "the refusal",
        lambda: (
            BATCH
            in lab.on_node(
                "grep -iE 'mirror ?pod' /var/log/kubelet.log | grep -i 'service.\\?account' || true"
            )
        ),
    )
    submit(lab, BATCH)


@founding(
    "kubeconfig-missing",
    release="1.18.8",
    says=(f"add --kubeconfig={KUBECONFIG} to command", f"mount {KUBECONFIG}", "the port is not the fault"),
)
def case_3b_static_pod_without_kubeconfig(lab):
    _static_scheduler(lab, "--leader-elect=false", *_OWN_PORTS, port=10351, kubeconfig=False)
    lab.wait_for_crash(BATCH)
    submit(lab, BATCH)


@founding(
    "port-in-use",
    release="1.18.8",
    says=(
        f"{STOCK_POD} has 10251 and 10259",
        "--port=10261",
        "--secure-port=10269",
        "livenessProbe.httpGet.port",
    ),
)
def case_3c_default_schedulers_ports(lab):
    edit_stock(lab, "--port=10251")  # As kubeadm had it until a late patch of 1.18.
    wait_until_running(lab, STOCK_POD)
    _static_scheduler(lab, "--leader-elect=false")
    lab.wait_for_crash(BATCH)
    submit(lab, BATCH)


@founding(
    "permission-missing",
    release="1.18.8",
    says=("--verb=get,update", f"--resource-name={BATCH}", "--user=system:kube-scheduler"),
    never_says=("clusterrole", "create,"),
)
def case_3d_own_lock_not_in_resource_names(lab):
    _static_scheduler(lab, f"--lock-object-name={BATCH}", *_OWN_PORTS, port=10351)
    lab.wait_for_log(BATCH, "is forbidden")
    submit(lab, BATCH)


@scenario("port-in-use", "kubeconfig-missing", "lease-held-by-another-scheduler", release="1.18.8")
def case_3_three_faults_at_once(lab):
    _static_scheduler(lab, kubeconfig=False)
    lab.wait_for_crash(BATCH)
    submit(lab, BATCH)


@founding(
    "flag-removed",
    release="1.23.6",
    says=(
        "--policy-config-file was removed in 1.23",
        f"apiVersion: {GROUP}/v1beta3 kind: KubeSchedulerConfiguration",
        f"kubeconfig: {KUBECONFIG}",
        "Copy the extenders from /etc/kubernetes/policy.json",
    ),
)
def case_4a_policy_flag_removed(lab):
    policy = json.dumps({"kind": "Policy", "apiVersion": "v1", "extenders": []})
    edit_stock(
        lab, "--policy-config-file=/etc/kubernetes/policy.json", files={"/etc/kubernetes/policy.json": policy}
    )
    lab.wait_for_crash(STOCK_POD)
    submit(lab)


@founding("flag-unknown", release="1.23.6", says=("--config-file should be --config",))
def case_4b_misspelt_flag(lab):
    settings = config("v1beta2", clientConnection={"kubeconfig": KUBECONFIG})
    edit_stock(lab, f"--config-file={NODE_CONFIG}", files={NODE_CONFIG: settings})
    lab.wait_for_crash(STOCK_POD)
    submit(lab)


@founding(
    "extender-unreachable",
    release="1.23.6",
    says=(
        "extender at http://127.0.0.1:32766",
        "a NodePort, which has no listener of its own",
        f"Service {NAMESPACE}/gpu-extender has no endpoints",
    ),
)
def case_4c_extender_node_port_refused(lab):
    extender_service(lab, selector="gpu-extendr", type="NodePort", port={"nodePort": 32766})
    settings = config(
        "v1beta2", clientConnection={"kubeconfig": KUBECONFIG}, extenders=[extender("127.0.0.1:32766")]
    )
    edit_stock(lab, f"--config={NODE_CONFIG}", files={NODE_CONFIG: settings})
    submit(lab)
    lab.wait_for_status("web-", "connection refused")


_PREDICATES = ["GeneralPredicates", "PodToleratesNodeTaints", "NoDiskConflict"]
_LACKED = ["NoVolumeNodeConflict", "CheckNodeMemoryPressure", "CheckNodeDiskPressure", "CheckNodeCondition"]


def _kops_scheduler(lab, predicates, *, may_read_policy):
    entries = ",\n".join(f'    {{"name": "{name}"}}' for name in predicates)
    text = f'{{\n  "kind": "Policy",\n  "apiVersion": "v1",\n  "predicates": [\n{entries}\n  ]\n}}\n'
    lab.apply(named("ConfigMap", "kube-system", "scheduler-policy", data={"policy.cfg": text}))
    if may_read_policy:
        lab.bash(
            "kubectl -n kube-system create role policy --verb=get --resource=configmaps\n"
            "kubectl -n kube-system create rolebinding policy --role=policy --user=system:kube-scheduler"
        )
    script = (
        "mkfifo /tmp/pipe; (tee -a /tmp/kube-scheduler.log < /tmp/pipe & ) ; "
        "exec /usr/local/bin/kube-scheduler --kubeconfig=/var/lib/kube-scheduler/kubeconfig "
        "--leader-elect=true --policy-configmap=scheduler-policy --policy-configmap-namespace=kube-system "
        "--v=2 > /tmp/pipe 2>&1"
    )
    container = {
        "name": "kube-scheduler",
        "image": lab.scheduler_image(OLD),
        "command": ["/bin/sh", "-c", script],
    }
    manifest = named("Pod", "kube-system", "kube-scheduler", spec=pod_spec(container, hostNetwork=True))
    manifest["metadata"]["labels"] = {"k8s-app": "kube-scheduler"}
    mount(manifest, KUBECONFIG, "/var/lib/kube-scheduler/kubeconfig")
    remove_stock(lab)
    run_static(lab, "/etc/kubernetes/manifests/kube-scheduler.manifest", manifest)
    lab.wait_for_crash(STOCK_POD)
    submit(lab)


_POLICY_GRANT = (
    "--verb=get --resource=configmaps --resource-name=scheduler-policy",
    "--user=system:kube-scheduler",
)


@founding("permission-missing", release="1.17.5", says=_POLICY_GRANT)
def case_5a_policy_configmap_forbidden(lab):
    _kops_scheduler(lab, _PREDICATES, may_read_policy=False)


@founding(
    "policy-rule-unknown",
    release="1.17.5",
    says=(
        "NoVolumeNodeConflict: not in 1.15",
        "CheckNodeMemoryPressure, CheckNodeDiskPressure and CheckNodeCondition: "
        "removed by the TaintNodesByCondition gate",
    ),
    never_says=("NoVolumeZoneConflict",),
)
def case_5b_policy_names_missing_predicates(lab):
    _kops_scheduler(lab, [_LACKED[0], *_PREDICATES, *_LACKED[1:]], may_read_policy=True)


@founding(
    "permission-missing",
    "policy-rule-unknown",
    release="1.17.5",
    says=(
        *_POLICY_GRANT,
        *_LACKED,
        "Node node1: NotReady as a consequence",
        "DaemonSet kube-system/pod-network",
    ),
    folds=("nodes-not-ready",),
)
def case_5c_nodes_not_ready(lab):
    _kops_scheduler(lab, _PREDICATES + _LACKED, may_read_policy=False)
    lab.on_node("cp /etc/cni/net.d/10-lab.conflist /etc/kubernetes/cni.json; rm /etc/cni/net.d/*")
    container = {
        "name": "install",
        "image": BUSYBOX,
        "command": ["sh", "-c", "cp /host/kubernetes/cni.json /host/cni/net.d/10-lab.conflist; sleep 9999"],
        "volumeMounts": [{"name": "etc", "mountPath": "/host"}],
    }
    volumes = [{"name": "etc", "hostPath": {"path": "/etc"}}]
    spec = pod_spec(container, hostNetwork=True, tolerations=[{"operator": "Exists"}], volumes=volumes)
    lab.apply(workload("kube-system", "pod-network", spec, "DaemonSet"))
    lab.kubectl("wait", "node/node1", "--for=condition=Ready=False", "--timeout=90s")
