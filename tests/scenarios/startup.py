"""Schedulers that crash at startup, or whose pod is never started."""

import json

import yaml

from tests.scenarios import scenario
from tests.scenarios.parts import (
    BATCH,
    CONFIG_GROUP,
    CONFIG_PATH,
    NAMESPACE,
    allow_own_lease,
    config,
    extender,
    extender_container,
    install,
    install_crashing,
    named,
    profile,
    submit,
    wait_until_running,
)
from tests.support.lab import wait_for


def _reinstall(lab, fix):
    install(lab, profile())
    lab.kubectl("-n", NAMESPACE, "rollout", "restart", f"deployment/{BATCH}")


@scenario(
    "flag-removed",
    says=("--scheduler-name was removed in 1.22", f"+++ ConfigMap {NAMESPACE}/{BATCH}-profile"),
    ci=True,
)
def crash_on_removed_name_flag(lab):
    install_crashing(lab, None, f"--scheduler-name={BATCH}", "--leader-elect=false")


@scenario(
    "flag-removed",
    says=("httpTimeout: 30s", "enableHTTPS: false", "plugins instead of the Policy's PodFitsResources"),
)
def crash_on_removed_policy_flag(lab):
    entry = extender("127.0.0.1:8888", httpTimeout=30_000_000_000, enableHttps=False)
    policy = {
        "kind": "Policy",
        "apiVersion": "v1",
        "predicates": [{"name": "PodFitsResources"}],
        "extenders": [entry],
    }
    lab.apply(named("ConfigMap", NAMESPACE, "policy", data={"policy.cfg": json.dumps(policy)}))
    flags = ("--policy-configmap=policy", f"--policy-configmap-namespace={NAMESPACE}")
    install_crashing(lab, profile(), *flags, sidecars=[extender_container(8888)])


@scenario("flag-unknown", says=("--confg should be --config",))
def crash_on_misspelt_flag_in_shell(lab):
    script = f"echo starting; exec kube-scheduler \\\n  --confg {CONFIG_PATH} \\\n  --v=$(LEVEL) 2>&1"
    install_crashing(
        lab,
        profile(),
        container={"command": ["sh", "-c"], "args": [script], "env": [{"name": "LEVEL", "value": "2"}]},
    )


@scenario(
    "config-version-unsupported",
    says=("does not support config version v1beta3", "which supports only v1.", "built from 1.28 or earlier"),
)
def crash_on_old_config_version(lab):
    install_crashing(lab, profile(apiVersion=f"{CONFIG_GROUP}/v1beta3"), "--logging-format=json")


@scenario(
    "config-key-unknown",
    says=("rename leaderElektion to leaderElection",),
    never_says=("hunter2", "c2VjcmV0"),
)
def crash_on_misspelt_key_beside_secrets(lab):
    with_secrets = extender("admin:hunter2@127.0.0.1:8888", tlsConfig={"keyData": "c2VjcmV0"})
    text = yaml.safe_dump(profile(extenders=[with_secrets])).replace(
        "leaderElection", "# a & b <c>\nleaderElektion"
    )
    install_crashing(lab, text, sidecars=[extender_container(8888)])


@scenario(
    "config-invalid",
    says=("percentageOfNodesToScore: Invalid value: 300", "set percentageOfNodesToScore to 100"),
    manual_fix=_reinstall,
)
def crash_on_bad_value(lab):
    install_crashing(lab, profile(percentageOfNodesToScore=300))


@scenario("config-missing", says=("has no key scheduler.yaml. The ConfigMap's only key is config.yaml",))
def crash_on_missing_config(lab):
    install_crashing(
        lab, profile(), container={"command": ["kube-scheduler", "--config=/etc/scheduler/scheduler.yaml"]}
    )


@scenario("binary-not-found", says=("to run /usr/local/bin/kube-scheduler",))
def crash_on_wrong_binary_path(lab):
    install(lab, profile(), container={"command": ["/bin/kube-scheduler", f"--config={CONFIG_PATH}"]})
    lab.wait_for_status(BATCH, "no such file")
    submit(lab, BATCH)


@scenario("scheduler-crashing", says=("open /serving.crt: no such file",), manual_fix=_reinstall)
def crash_with_no_known_signature(lab):
    install_crashing(lab, profile(), "--tls-cert-file=/serving.crt", "--tls-private-key-file=/serving.key")


@scenario("flag-malformed", says=(f'"--config {CONFIG_PATH}"', '"false"'))
def crash_on_malformed_flags(lab):
    container = {
        "command": ["kube-scheduler"],
        "args": [f"--config {CONFIG_PATH}", "--leader-elect", "false"],
    }
    install_crashing(lab, profile(leaderElection={"leaderElect": True}), container=container)


@scenario("flag-unknown", "lease-held-by-another-scheduler", "scheduler-serves-another-name")
def crash_on_its_only_argument(lab):
    install_crashing(lab, None, container={"args": ["--frobnicate"]})


@scenario("config-wrong-kind", "scheduler-serves-another-name", says=("has the wrong kind, Policy",))
def crash_on_policy_given_as_config(lab):
    policy = {"kind": "Policy", "apiVersion": "v1", "extenders": [extender("127.0.0.1:8888")]}
    install_crashing(lab, json.dumps(policy), "--leader-elect=false", sidecars=[extender_container(8888)])


@scenario(
    "config-version-unsupported",
    release="1.23.6",
    says=(f"Set apiVersion to {CONFIG_GROUP}/v1beta1", "can only guess"),
)
def crash_on_config_too_new_for_unknown_image(lab):
    image = lab.scheduler_image("1.21.2", "lab.test/acme/load-scheduler:3.0", "/placer")
    container = {"image": image, "command": ["/placer", f"--config={CONFIG_PATH}"]}
    install_crashing(lab, profile(apiVersion=f"{CONFIG_GROUP}/v1beta2"), container=container)


def _create_policy(lab, predicates, namespace="kube-system"):
    """Creates a ConfigMap with a Policy, and returns the flags of a scheduler that uses it."""
    policy = {"kind": "Policy", "apiVersion": "v1", "predicates": [{"name": name} for name in predicates]}
    lab.apply(named("ConfigMap", namespace, "policy", data={"policy.cfg": json.dumps(policy)}))
    return ("--policy-configmap=policy", f"--scheduler-name={BATCH}", "--leader-elect=false")


@scenario("flag-removed", release="1.23.6", says=("--use-legacy-policy-config",))
def crash_on_removed_flags_of_unknown_image(lab):
    image = lab.scheduler_image("1.23.6", "lab.test/acme/kube-scheduler:stable")
    flags = (_create_policy(lab, [])[0], "--use-legacy-policy-config=false")
    install_crashing(lab, profile(apiVersion=f"{CONFIG_GROUP}/v1beta3"), *flags, container={"image": image})


@scenario(
    "permission-missing",
    "policy-rule-unknown",
    release="1.17.5",
    says=("has 2 unknown predicates or priorities", "likely"),
)
def crash_on_policy_of_unknown_image(lab):
    image = lab.scheduler_image("1.15.4", "lab.test/acme/placer:2.1")
    flags = _create_policy(lab, ["GeneralPredicates", "CheckNodeCondition", "CheckNodeDiskPressure"])
    install_crashing(lab, None, *flags, container={"image": image})


@scenario("config-missing", release="1.17.5", says=(f"Namespace {NAMESPACE} has a ConfigMap with that name",))
def crash_on_policy_in_another_namespace(lab):
    install_crashing(lab, None, *_create_policy(lab, ["GeneralPredicates"], NAMESPACE))


@scenario("lock-type-unsupported", never_says=("endpoints --",))
def crash_on_old_lock_type(lab):
    allow_own_lease(lab)
    install_crashing(lab, profile(leaderElection={"resourceLock": "endpoints", "resourceName": BATCH}))


def _install_with_missing_account(lab, name):
    install(lab, profile(), spec={"serviceAccountName": name})
    wait_for(
        "the pod to be rejected", lambda: "ReplicaFailure" in str(lab.get("deployments", "-n", NAMESPACE))
    )
    submit(lab, BATCH)


@scenario("service-account-missing", says=(f"Set serviceAccountName to {BATCH}",))
def start_with_misspelt_service_account(lab):
    _install_with_missing_account(lab, "batch-sheduler")


@scenario(
    "service-account-missing",
    "permission-missing",
    says=("create serviceaccount placer", "--role=extension-apiserver-authentication-reader"),
)
def start_without_service_account(lab):
    _install_with_missing_account(lab, "placer")


@scenario("scheduler-waits-for-itself")
def start_with_own_pod_asking_for_itself(lab):
    install(lab, profile(), spec={"schedulerName": BATCH})
    submit(lab, BATCH)


@scenario("config-key-unknown", says=("1. WARNING",))
def start_of_new_replica_fails_while_old_one_works(lab):
    install(lab, profile())
    wait_until_running(lab, BATCH)
    lab.apply(
        named("ConfigMap", NAMESPACE, "next", data={"config.yaml": yaml.safe_dump(profile(paralelism=4))})
    )
    probe = {"readinessProbe": {"tcpSocket": {"port": 10259}, "periodSeconds": 1}}
    install(
        lab, profile(), container=probe, spec={"volumes": [{"name": "config", "configMap": {"name": "next"}}]}
    )
    lab.wait_for_crash(BATCH)
    submit(lab, BATCH)
    wait_until_running(lab, "web-", 2)


@scenario("config-not-reloaded", says=("rollout restart",))
def start_predates_config_change(lab):
    install(lab, config(leaderElection={"leaderElect": False}))
    wait_until_running(lab, BATCH)
    wait_for("the scheduler to have run a while", lambda: lab.seconds_running(BATCH) > 4)
    install(lab, profile())
    submit(lab, BATCH)
