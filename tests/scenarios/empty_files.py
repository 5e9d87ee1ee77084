"""Schedulers whose config or kubeconfig is an empty file or a directory, mostly made by the kubelet."""

import json

import yaml

from tests.scenarios import register, scenario
from tests.scenarios.parts import (
    BATCH,
    CONFIG_PATH,
    KUBECONFIG,
    NAMESPACE,
    install,
    install_crashing,
    named,
    profile,
    submit,
    wait_until_running,
    write_static_pod,
)
from tests.support.lab import DEFAULT_SCHEDULER_MANIFEST, DEFAULT_SCHEDULER_POD, SECOND_SCHEDULER_MANIFEST

ON_NODE = "/etc/kubernetes/scheduler-config.yaml"
EMPTY_CONFIG = "config-invalid critical confirmed"
_MADE_BY_KUBELET = ("its config file is empty", "has type FileOrCreate, so the kubelet creates an empty file")


def _with_config(lab, host_path_type):
    """Returns kubeadm's manifest, with a config that is mounted from the node."""
    manifest = lab.original_scheduler_manifest()
    container = manifest["spec"]["containers"][0]
    container["command"].append(f"--config={ON_NODE}")
    container["volumeMounts"].append({"name": "config", "mountPath": ON_NODE, "readOnly": True})
    volume = {"name": "config", "hostPath": {"path": ON_NODE, "type": host_path_type}}
    manifest["spec"]["volumes"].append(volume)
    return manifest


def _crash_default_scheduler(lab, manifest, error):
    write_static_pod(lab, DEFAULT_SCHEDULER_MANIFEST, manifest)
    lab.wait_for_log(DEFAULT_SCHEDULER_POD, error)
    lab.wait_for_crash(DEFAULT_SCHEDULER_POD)
    submit(lab)


def _host_path(path, host_path_type):
    """Returns the arguments that make `install` mount a path of the node."""
    volume = {"name": "file", "hostPath": {"path": path, "type": host_path_type}}
    return {
        "container": {"volumeMounts": [{"name": "file", "mountPath": path}]},
        "spec": {"volumes": [volume]},
    }


@scenario(EMPTY_CONFIG, says=_MADE_BY_KUBELET, never_says=("by hand",), fix_index=1)
def empty_config_made_by_the_kubelet(lab):
    _crash_default_scheduler(lab, _with_config(lab, "FileOrCreate"), "is missing in")


@scenario("config-invalid", says=("kind is missing",), never_says=("empty", "FileOrCreate"), fix_index=1)
def empty_config_is_not_one_without_a_kind(lab):
    lab.write(ON_NODE, "parallelism: 4\n")
    _crash_default_scheduler(lab, _with_config(lab, "FileOrCreate"), "is missing in")


@scenario(EMPTY_CONFIG, says=(*_MADE_BY_KUBELET, f"kubeconfig: {KUBECONFIG}"), fix_index=1)
def empty_config_of_a_second_static_pod(lab):
    manifest = _with_config(lab, "FileOrCreate")
    manifest["metadata"] |= {"name": BATCH, "labels": {}}
    manifest = json.loads(json.dumps(manifest).replace("10259", "10359"))
    container = manifest["spec"]["containers"][0]
    container["command"].remove("--leader-elect=true")
    container["command"].append("--secure-port=10359")
    write_static_pod(lab, SECOND_SCHEDULER_MANIFEST, manifest)
    lab.wait_for_crash(BATCH)
    submit(lab, BATCH)


@scenario(EMPTY_CONFIG, says=("(config.yaml) is empty",), never_says=("FileOrCreate",), fix_index=1)
def empty_config_in_a_configmap(lab):
    install_crashing(lab, "")


def _empty_config_of_release(release):
    def build(lab):
        install_crashing(
            lab, None, f"--config={ON_NODE}", release=release, **_host_path(ON_NODE, "FileOrCreate")
        )

    return build


for _release in ("1.15.4", "1.17.5"):
    register(
        f"empty_config_on_{_release[:4].replace('.', '_')}",
        _empty_config_of_release(_release),
        ["config-invalid critical likely"],
        says=_MADE_BY_KUBELET,
        release="1.17.5",
        fix_index=1,
    )


@scenario("config-missing", says=("is a directory, not a file", "has type DirectoryOrCreate"), fix_index=1)
def empty_directory_made_by_the_kubelet(lab):
    _crash_default_scheduler(lab, _with_config(lab, "DirectoryOrCreate"), "is a directory")


@scenario("config-missing", says=("creates a directory for a subPath", "subPath to config.yaml"))
def empty_directory_for_a_sub_path(lab):
    mount = {"name": "config", "mountPath": CONFIG_PATH, "subPath": "scheduler.yaml"}
    install_crashing(lab, profile(), container={"volumeMounts": [mount]})


def _with_kubeconfig_from(lab, path, host_path_type):
    manifest = lab.original_scheduler_manifest()
    manifest["spec"]["volumes"][0]["hostPath"] = {"path": path, "type": host_path_type}
    return manifest


@scenario("kubeconfig-missing", says=("its kubeconfig is empty", "FileOrCreate", f"+ path: {KUBECONFIG}"))
def empty_kubeconfig_made_by_the_kubelet(lab):
    manifest = _with_kubeconfig_from(lab, "/etc/kubernetes/kubeconfig.yaml", "FileOrCreate")
    _crash_default_scheduler(lab, manifest, "no configuration has been provided")


@scenario("kubeconfig-missing", says=("its kubeconfig is a directory", "has no type"), fix_index=1)
def empty_directory_for_a_kubeconfig(lab):
    path = "/etc/kubernetes/kubeconfig.yaml"
    arguments = _host_path(path, "")
    arguments["container"]["volumeMounts"].append({"name": "config", "mountPath": "/etc/scheduler"})
    arguments["spec"]["volumes"].append({"name": "config", "configMap": {"name": BATCH}})
    install_crashing(lab, profile(clientConnection={"kubeconfig": path}), **arguments)


@scenario()
def empty_kubeconfig_beside_a_token_is_harmless(lab):
    """client-go falls back to the ServiceAccount's token if the kubeconfig is empty."""
    settings = profile(clientConnection={"kubeconfig": "/etc/scheduler/kubeconfig"})
    data = {"config.yaml": yaml.safe_dump(settings), "kubeconfig": ""}
    lab.apply(named("ConfigMap", NAMESPACE, "both", data=data))
    install(lab, settings, spec={"volumes": [{"name": "config", "configMap": {"name": "both"}}]})
    submit(lab, BATCH)
    wait_until_running(lab, "web-", 2)
