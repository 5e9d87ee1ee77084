"""Faults that people reported in public threads, each rebuilt on the release that the thread was about.

crane-scheduler's image cannot be pulled in the lab. Its substitute has the same name, and a real 1.21
scheduler at the same path.
"""

import json
import shutil
import tempfile
from functools import partial
from pathlib import Path

import yaml

from tests.scenarios import scenario
from tests.scenarios.parts import (
    BATCH,
    BUSYBOX,
    CONFIG_GROUP,
    CONFIG_PATH,
    KUBECONFIG,
    NAMESPACE,
    config,
    edit_default_scheduler,
    extender,
    extender_service,
    install,
    mount,
    named,
    pod_spec,
    remove_default_scheduler,
    submit,
    wait_until_running,
    workload,
    write_static_pod,
)
from tests.support.apply_fix import deep_merge, yaml_snippet
from tests.support.lab import (
    CACHE,
    DEFAULT_SCHEDULER_MANIFEST,
    DEFAULT_SCHEDULER_POD,
    SECOND_SCHEDULER_MANIFEST,
    run,
    wait_for,
)

scenario_with_cassette = partial(scenario, has_cassette=True)
OLD_RELEASE = "1.15.4"
CRANE_IMAGE = "docker.io/gocrane/crane-scheduler:0.0.20"
NODE_CONFIG = "/etc/kubernetes/scheduler-config.yaml"
OVERRIDDEN_FLAGS = ("--leader-elect=false", f"--scheduler-name={BATCH}")
MISSPELT_CONFIG = f"""\
apiVersion: {CONFIG_GROUP}/v1alpha1
kind: KubeSchedulerConfiguration
algorithmSource:
  provider: DefaultProvider
# One replica needs no election.
leaderElections:
  leaderElect: false
"""


@scenario_with_cassette(
    "settings-ignored",
    release="1.17.5",
    says=(
        f"1.15 ignores --scheduler-name={BATCH} and --leader-elect=false when it runs with --config",
        "leaderElections is ignored, because it should be spelled leaderElection",
        "Endpoints kube-system/kube-scheduler, which the default scheduler holds",
        f"held by pod kube-system/{DEFAULT_SCHEDULER_POD}",
        f"Set schedulerName to {BATCH} and leaderElection.leaderElect to false in ConfigMap",
    ),
)
def case_1a_misspelt_election_key(lab):
    install(lab, MISSPELT_CONFIG, *OVERRIDDEN_FLAGS, "--v=4", release=OLD_RELEASE)
    lab.wait_for_log(BATCH, "failed to acquire lease")
    submit(lab, BATCH)


@scenario_with_cassette(
    "settings-ignored",
    release="1.17.5",
    says=("only pods with schedulerName default-scheduler", f"Set schedulerName to {BATCH} in ConfigMap"),
    never_says=("lock", "cannot become leader", "waits to acquire"),
)
def case_1b_name_flag_ignored(lab):
    install(
        lab,
        MISSPELT_CONFIG.replace("leaderElections", "leaderElection"),
        *OVERRIDDEN_FLAGS,
        release=OLD_RELEASE,
    )
    wait_until_running(lab, BATCH)
    submit(lab, BATCH)


def _build_image_with_config(lab, tag, settings):
    image, binary = f"lab.test/batch/scheduler:{tag}", CACHE / OLD_RELEASE / "bin/kube-scheduler"
    lab.scheduler_image(OLD_RELEASE)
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
    image = _build_image_with_config(lab, "2", deep_merge(yaml.safe_load(MISSPELT_CONFIG), yaml_snippet(fix)))
    lab.kubectl("-n", NAMESPACE, "set", "image", f"deployment/{BATCH}", f"scheduler={image}")


@scenario_with_cassette(
    "settings-ignored",
    release="1.17.5",
    says=(
        "kube-scheduler 1.15 ignores",
        "which the default scheduler holds",
        f"In {CONFIG_PATH} in the image, set: schedulerName: {BATCH} leaderElection: leaderElect: false",
    ),
    manual_fix=_rebuild_image,
)
def case_1c_config_baked_into_image(lab):
    image = _build_image_with_config(lab, "1", yaml.safe_load(MISSPELT_CONFIG))
    install(
        lab,
        None,
        f"--config={CONFIG_PATH}",
        *OVERRIDDEN_FLAGS,
        release=OLD_RELEASE,
        container={"image": image},
    )
    lab.wait_for_log(BATCH, "attempting to acquire leader lease")
    submit(lab, BATCH)


@scenario_with_cassette(
    "binary-not-found",
    release="1.21.2",
    says=(
        "- - kube-scheduler + - /scheduler",
        "/etc/kubernetes/manifests/kube-scheduler.yaml on node1",
        "executable file not found",
    ),
)
def case_2a_third_party_image(lab):
    edit_default_scheduler(lab, image=lab.scheduler_image("1.21.2", CRANE_IMAGE, "/scheduler"))
    lab.wait_for_status(DEFAULT_SCHEDULER_POD, "executable file not found")
    submit(lab)


@scenario_with_cassette(
    "binary-not-found",
    release="1.21.2",
    says=("crictl inspecti lab.test/acme/placer:7", "Go back to the default kube-scheduler"),
    fix_index=1,
)
def case_2a_unknown_image(lab):
    edit_default_scheduler(lab, image=lab.scheduler_image("1.21.2", "lab.test/acme/placer:7", "/placer"))
    lab.wait_for_status(DEFAULT_SCHEDULER_POD, "executable file not found")
    submit(lab)


def _crane_with_newer_config(lab):
    manifest = lab.original_scheduler_manifest()
    container = manifest["spec"]["containers"][0]
    container["image"] = lab.scheduler_image("1.21.2", CRANE_IMAGE, "/scheduler")
    container["command"] = ["/scheduler", *container["command"][1:], f"--config={NODE_CONFIG}"]
    lab.write(NODE_CONFIG, config("v1beta2", clientConnection={"kubeconfig": KUBECONFIG}))
    mount(manifest, NODE_CONFIG)
    write_static_pod(lab, DEFAULT_SCHEDULER_MANIFEST, manifest)
    lab.wait_for_log(DEFAULT_SCHEDULER_POD, "is registered for version")
    lab.wait_for_crash(DEFAULT_SCHEDULER_POD)
    submit(lab)


@scenario_with_cassette(
    "config-version-unsupported",
    release="1.21.2",
    says=(
        "which supports only v1beta1",
        "To keep v1beta2, you need an image built from 1.22 or later",
        "such as tag 0.0.23",
        f"+++ {NODE_CONFIG} on node1",
    ),
)
def case_2b_config_too_new(lab):
    _crane_with_newer_config(lab)


@scenario(
    "config-version-unsupported",
    release="1.21.2",
    says=("Go back to the default kube-scheduler, without your changes: set the image",),
    fix_index=1,
)
def case_2b_back_to_stock(lab):
    _crane_with_newer_config(lab)


def _static_scheduler(lab, *flags, kubeconfig=True, port=10251, **fields):
    """Runs a second scheduler as a static pod, with probes on `port`."""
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
    write_static_pod(lab, SECOND_SCHEDULER_MANIFEST, manifest)


_OWN_PORTS = ("--port=10351", "--secure-port=10359")


@scenario_with_cassette(
    "scheduler-not-found",
    release="1.18.8",
    says=(
        f'"{BATCH}", but no scheduler with that name was found',
        "a static pod whose manifest refers to a ServiceAccount",
        "grep -rn serviceAccount /etc/kubernetes/manifests",
        "mirror ?pod",
    ),
    manual_fix=lambda lab, fix: _static_scheduler(lab, "--leader-elect=false", *_OWN_PORTS, port=10351),
)
def case_3a_static_pod_names_service_account(lab):
    lab.apply(named("ServiceAccount", "kube-system", BATCH))
    _static_scheduler(
        lab, "--leader-elect=false", *_OWN_PORTS, port=10351, kubeconfig=False, serviceAccountName=BATCH
    )
    # This is the search that the fix prints, run on the lab's kubelet log.
    wait_for(
        "the kubelet to reject the mirror pod",
        lambda: (
            BATCH
            in lab.on_node(
                "grep -iE 'mirror ?pod' /var/log/kubelet.log | grep -i 'service.\\?account' || true"
            )
        ),
    )
    submit(lab, BATCH)


@scenario_with_cassette(
    "kubeconfig-missing",
    release="1.18.8",
    says=(
        f"+ - --kubeconfig={KUBECONFIG}",
        f"+ mountPath: {KUBECONFIG}",
        "not because their port is wrong",
    ),
)
def case_3b_static_pod_without_kubeconfig(lab):
    _static_scheduler(lab, "--leader-elect=false", *_OWN_PORTS, port=10351, kubeconfig=False)
    lab.wait_for_crash(BATCH)
    submit(lab, BATCH)


@scenario_with_cassette(
    "port-in-use",
    release="1.18.8",
    says=(
        f"{DEFAULT_SCHEDULER_POD} uses ports 10251 and 10259",
        "--port=10261",
        "--secure-port=10269",
        "livenessProbe: httpGet: - port: 10251 + port: 10261",
    ),
)
def case_3c_default_schedulers_ports(lab):
    edit_default_scheduler(lab, "--port=10251")  # kubeadm set this until late in 1.18.
    wait_until_running(lab, DEFAULT_SCHEDULER_POD)
    _static_scheduler(lab, "--leader-elect=false")
    lab.wait_for_crash(BATCH)
    submit(lab, BATCH)


@scenario_with_cassette(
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


@scenario_with_cassette(
    "flag-removed",
    release="1.23.6",
    says=(
        "--policy-config-file was removed in 1.23",
        f"apiVersion: {CONFIG_GROUP}/v1beta3 kind: KubeSchedulerConfiguration",
        f"kubeconfig: {KUBECONFIG}",
        "Copy the extenders from /etc/kubernetes/policy.json",
    ),
)
def case_4a_policy_flag_removed(lab):
    policy = json.dumps({"kind": "Policy", "apiVersion": "v1", "extenders": []})
    edit_default_scheduler(
        lab, "--policy-config-file=/etc/kubernetes/policy.json", files={"/etc/kubernetes/policy.json": policy}
    )
    lab.wait_for_crash(DEFAULT_SCHEDULER_POD)
    submit(lab)


@scenario_with_cassette("flag-unknown", release="1.23.6", says=("--config-file should be --config",))
def case_4b_misspelt_flag(lab):
    settings = config("v1beta2", clientConnection={"kubeconfig": KUBECONFIG})
    edit_default_scheduler(lab, f"--config-file={NODE_CONFIG}", files={NODE_CONFIG: settings})
    lab.wait_for_crash(DEFAULT_SCHEDULER_POD)
    submit(lab)


@scenario_with_cassette(
    "extender-unreachable",
    release="1.23.6",
    says=(
        "extender at http://127.0.0.1:32766",
        "is a NodePort of Service scheduling/gpu-extender",
        f"Service {NAMESPACE}/gpu-extender has no ready endpoints",
    ),
)
def case_4c_extender_node_port_refused(lab):
    extender_service(lab, selector="gpu-extendr", type="NodePort", port={"nodePort": 32766})
    settings = config(
        "v1beta2", clientConnection={"kubeconfig": KUBECONFIG}, extenders=[extender("127.0.0.1:32766")]
    )
    edit_default_scheduler(lab, f"--config={NODE_CONFIG}", files={NODE_CONFIG: settings})
    submit(lab)
    lab.wait_for_status("web-", "connection refused")


_PREDICATES = ["GeneralPredicates", "PodToleratesNodeTaints", "NoDiskConflict"]
_UNKNOWN_PREDICATES = [
    "NoVolumeNodeConflict",
    "CheckNodeMemoryPressure",
    "CheckNodeDiskPressure",
    "CheckNodeCondition",
]


def _kops_scheduler(lab, predicates, *, may_read_policy):
    """Replaces the default scheduler with one that has the command line, labels and paths of kops."""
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
        "image": lab.scheduler_image(OLD_RELEASE),
        "command": ["/bin/sh", "-c", script],
    }
    manifest = named("Pod", "kube-system", "kube-scheduler", spec=pod_spec(container, hostNetwork=True))
    manifest["metadata"]["labels"] = {"k8s-app": "kube-scheduler"}
    mount(manifest, KUBECONFIG, "/var/lib/kube-scheduler/kubeconfig")
    remove_default_scheduler(lab)
    write_static_pod(lab, "/etc/kubernetes/manifests/kube-scheduler.manifest", manifest)
    lab.wait_for_crash(DEFAULT_SCHEDULER_POD)
    submit(lab)


_POLICY_GRANT = (
    "--verb=get --resource=configmaps --resource-name=scheduler-policy",
    "--user=system:kube-scheduler",
)


@scenario_with_cassette("permission-missing", release="1.17.5", says=_POLICY_GRANT)
def case_5a_policy_configmap_forbidden(lab):
    _kops_scheduler(lab, _PREDICATES, may_read_policy=False)


@scenario_with_cassette(
    "policy-rule-unknown",
    release="1.17.5",
    says=(
        "kube-scheduler 1.15 does not have NoVolumeNodeConflict",
        "The feature gate TaintNodesByCondition removes "
        "CheckNodeMemoryPressure, CheckNodeDiskPressure and CheckNodeCondition.",
    ),
    never_says=("NoVolumeZoneConflict",),
)
def case_5b_policy_names_missing_predicates(lab):
    _kops_scheduler(
        lab, [_UNKNOWN_PREDICATES[0], *_PREDICATES, *_UNKNOWN_PREDICATES[1:]], may_read_policy=True
    )


@scenario_with_cassette(
    "permission-missing",
    "policy-rule-unknown",
    release="1.17.5",
    says=(
        *_POLICY_GRANT,
        *_UNKNOWN_PREDICATES,
        "Node node1: NotReady, with no pod network until",
        "DaemonSet kube-system/pod-network",
    ),
    folds=("nodes-not-ready",),
)
def case_5c_nodes_not_ready(lab):
    _kops_scheduler(lab, _PREDICATES + _UNKNOWN_PREDICATES, may_read_policy=False)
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
