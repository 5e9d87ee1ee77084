"""The valid inputs of these tests. The live test starts each on every build that it can be migrated to."""

import json

import yaml

from scheddoctor.config.migrate.documents import migrate
from scheddoctor.knowledge.migration import migration

KEY = "bm90IGEgcmVhbCBrZXk="
SHAPE = [{"utilization": 0, "score": 0}, {"utilization": 100, "score": 10}]
GPU = [{"name": "example.com/gpu", "weight": 3}]
SPREAD = {"maxSkew": 1, "topologyKey": "zone", "whenUnsatisfiable": "ScheduleAnyway"}
EXTENDER = {
    "URLPrefix": "https://127.0.0.1:1/gpu",
    "apiVersion": "v1beta1",
    "filterVerb": "filter",
    "enableHttps": True,
    "httpTimeout": 30_000_000_000,
    "tlsConfig": {"Insecure": True, "KeyData": KEY},
    "managedResources": [{"Name": "example.com/gpu", "IgnoredByScheduler": True}],
}


def named(*names, **weights):
    return [{"name": name} for name in names] + [{"name": n, "weight": w} for n, w in weights.items()]


def policy(**fields):
    return json.dumps({"kind": "Policy", "apiVersion": "v1", **fields}, indent="\t")


def config(version, **fields):
    head = {"apiVersion": f"kubescheduler.config.k8s.io/{version}", "kind": "KubeSchedulerConfiguration"}
    return yaml.safe_dump(head | fields, sort_keys=False)


def profile(version, args=None, **plugins):
    configs = [{"name": name, "args": given} for name, given in (args or {}).items()]
    return config(version, profiles=[{"schedulerName": "mine", "plugins": plugins, "pluginConfig": configs}])


def configmap(**data):
    metadata = {"name": "scheduler", "namespace": "kube-system", "resourceVersion": "7"}
    return yaml.safe_dump({"apiVersion": "v1", "kind": "ConfigMap", "metadata": metadata, "data": data})


def custom_rule(kind, weight=None, **argument):
    rule = {"name": "mine", "argument": {kind: argument}}
    return rule | {"weight": weight} if weight else rule


# Maps each input's name to the oldest release that it can be migrated to, and to its text.
INPUTS = {
    "extender": (18, policy(extenders=[EXTENDER], hardPodAffinitySymmetricWeight=10)),
    "tiny timeout": (18, policy(extenders=[{"urlPrefix": "http://127.0.0.1:1", "httpTimeout": 30}])),
    "empty lists": (18, policy(predicates=[], priorities=[], extenders=[EXTENDER])),
    "every rule": (
        18,
        policy(
            predicates=named(*migration().predicates, "CheckNodeMemoryPressure", "ForksOwnRule"),
            priorities=named(**dict.fromkeys([*migration().priorities, "EqualPriority"], 2)),
            alwaysCheckAllPredicates=True,
        ),
    ),
    "bin packing": (
        18,
        policy(
            predicates=named("GeneralPredicates", "MaxEBSVolumeCount", "MatchInterPodAffinity"),
            priorities=named(MostRequestedPriority=5, EvenPodsSpreadPriority=2, TaintTolerationPriority=1),
        ),
    ),
    "arguments": (
        18,
        policy(
            predicates=[
                custom_rule("labelsPresence", labels=["retiring"], presence=False),
                custom_rule("serviceAffinity", labels=["region"]),
            ],
            priorities=[
                custom_rule("labelPreference", 2, label="ssd", presence=True),
                custom_rule("labelPreference", 2, label="old"),
                custom_rule("serviceAntiAffinity", 1, label="zone"),
                custom_rule("requestedToCapacityRatioArguments", 4, shape=SHAPE, resources=GPU),
            ],
        ),
    ),
    "policy in a configmap": (
        18,
        configmap(**{"policy.cfg": policy(extenders=[EXTENDER]), "run.sh": "a: b: c"}),
    ),
    "config and its policy": (
        18,
        configmap(
            config=config(
                "v1alpha1", schedulerName="gpu", algorithmSource={"policy": {"file": {"path": "/p"}}}
            ),
            policy=policy(extenders=[EXTENDER]),
        ),
    ),
    "policy elsewhere": (18, config("v1alpha1", algorithmSource={"policy": {"file": {"path": "/p"}}})),
    "v1alpha1": (
        15,
        config(
            "v1alpha1",
            schedulerName="mine",
            algorithmSource={"provider": "ClusterAutoscalerProvider"},
            hardPodAffinitySymmetricWeight=5,
            bindTimeoutSeconds=60,
            disablePreemption=True,
            healthzBindAddress="127.0.0.1:10251",
            failureDomains="zone",
            leaderElection={"leaderElect": True, "resourceLock": "endpoints", "lockObjectName": "mine"},
        ),
    ),
    "v1alpha1 plugins": (
        18,
        config(
            "v1alpha1", plugins={"postFilter": {"disabled": named("*"), "enabled": named("InterPodAffinity")}}
        ),
    ),
    "v1alpha2": (
        18,
        profile(
            "v1alpha2",
            {"RequestedToCapacityRatio": {"Shape": [{"Utilization": 0, "Score": 10}]}},
            score={
                "disabled": named("DefaultPodTopologySpread", "NodeResourcesLeastAllocated"),
                "enabled": named(DefaultPodTopologySpread=7, RequestedToCapacityRatio=3),
            },
        )
        + yaml.safe_dump({"extenders": [EXTENDER]}),
    ),
    "unreserve": (
        19,
        profile("v1alpha2", reserve={"disabled": named("*")}, unreserve={"enabled": named("VolumeBinding")}),
    ),
    "v1beta1": (
        19,
        profile(
            "v1beta1",
            {
                "NodeResourcesMostAllocated": {"resources": GPU},
                "NodeResourcesFit": {
                    "apiVersion": "kubescheduler.config.k8s.io/v1beta1",
                    "kind": "NodeResourcesFitArgs",
                    "ignoredResources": ["example.com/fpga"],
                },
            },
            score={
                "disabled": named("NodeResourcesLeastAllocated"),
                "enabled": named(NodeResourcesMostAllocated=9),
            },
        ),
    ),
    "no resource score": (19, profile("v1beta1", score={"disabled": named("NodeResourcesLeastAllocated")})),
    "own preFilter list": (
        19,
        profile("v1beta1", preFilter={"disabled": named("*"), "enabled": named("NodePorts")}),
    ),
    "default constraints": (18, profile("v1alpha2", {"PodTopologySpread": {"defaultConstraints": [SPREAD]}})),
    "config beside a policy flag": (
        19,
        configmap(
            config=profile("v1beta1"),
            policy=json.dumps({"apiVersion": "v1", "extenders": [EXTENDER]}),
            flag="y",
        ),
    ),
    "v1beta2": (22, config("v1beta2", leaderElection={"resourceLock": "endpointsleases"}, parallelism=4)),
    "v1beta3": (
        23,
        profile("v1beta3", multiPoint={"enabled": named(SelectorSpread=4), "disabled": named("EBSLimits")}),
    ),
    "only apiVersion changed": (25, config("v1", schedulerName="mine", metricsBindAddress="127.0.0.1:10251")),
}
POLICY_NAMES = [name for name, (_, text) in INPUTS.items() if text.startswith("{")]


def migrated(name, minor):
    """Returns the parsed output for an input, and the notes as one text."""
    text, notes = migrate(INPUTS[name][1].encode(), "in.yaml", minor)
    return yaml.safe_load(text), "\n".join(notes)


def config_in(output):
    if output["kind"] != "ConfigMap":
        return output
    [text] = [text for text in output["data"].values() if "KubeSchedulerConfiguration" in text]
    return yaml.safe_load(text)
