"""What `migrate` writes for each Policy rule, plugin and field."""

import pytest
import yaml

from scheddoctor.config.migrate.documents import migrate
from scheddoctor.knowledge import releases
from scheddoctor.knowledge.migration import migration
from tests.unit.migrate.inputs import GPU, INPUTS, KEY, SHAPE, config_in, migrated, named, profile


def migrated_profile(name, minor):
    """Returns the first profile's plugins, its arguments by plugin, and the notes."""
    output, notes = migrated(name, minor)
    first = config_in(output)["profiles"][0]
    return first.get("plugins", {}), {c["name"]: c["args"] for c in first.get("pluginConfig", [])}, notes


def test_every_rule_that_a_release_took_is_mapped_or_explained():
    assert {*releases.predicates(), *releases.priorities()} <= {
        *migration().predicates,
        *migration().priorities,
        *migration().advice,
    }


@pytest.mark.parametrize(
    ("minor", "version"),
    [
        (17, "v1alpha1"),
        (18, "v1alpha2"),
        (19, "v1beta1"),
        (22, "v1beta2"),
        (24, "v1beta3"),
        (25, "v1"),
        (40, "v1"),
    ],
)
def test_writes_the_newest_version_that_the_target_reads(minor, version):
    assert migrated("v1alpha1", minor)[0]["apiVersion"] == f"kubescheduler.config.k8s.io/{version}"


@pytest.mark.parametrize("name", INPUTS)
def test_a_second_run_changes_nothing(name):
    once, _ = migrate(INPUTS[name][1].encode(), "in", 34)
    assert migrate(once.encode(), "in", 34) == (once, [])


def test_extenders_keep_their_secrets_and_absent_lists_keep_the_defaults():
    output, notes = migrated("extender", 34)
    assert output["extenders"] == [
        {
            "urlPrefix": "https://127.0.0.1:1/gpu",
            "filterVerb": "filter",
            "enableHTTPS": True,
            "httpTimeout": "30s",
            "tlsConfig": {"insecure": True, "keyData": KEY},
            "managedResources": [{"name": "example.com/gpu", "ignoredByScheduler": True}],
        }
    ]
    assert migrated_profile("extender", 34)[:2] == ({}, {"InterPodAffinity": {"hardPodAffinityWeight": 10}})
    assert "ignores --kubeconfig when it runs with --config" in notes
    assert "Dropped extenders[0].apiVersion" in notes
    assert migrated("tiny timeout", 34)[0]["extenders"][0]["httpTimeout"] == "30ns"


def test_empty_lists_leave_only_the_mandatory_predicates():
    plugins, _, _ = migrated_profile("empty lists", 30)
    off = {entry["name"] for entry in plugins["filter"]["disabled"]}
    assert set(migration().default_plugins["filter"]) - off == {"NodeUnschedulable", "TaintToleration"}
    assert plugins["reserve"] == plugins["preBind"] == {"disabled": named("VolumeBinding")}
    assert plugins["score"] == {"disabled": named("VolumeBinding", "*")}


def test_priorities_keep_their_weights():
    plugins, args, _ = migrated_profile("bin packing", 34)
    assert plugins["score"]["enabled"] == named(PodTopologySpread=2, TaintToleration=1, NodeResourcesFit=5)
    assert args == {
        "NodeResourcesFit": {"scoringStrategy": {"type": "MostAllocated"}},
        "PodTopologySpread": {"defaultingType": "List"},
    }
    off = named("VolumeRestrictions", "VolumeBinding", "VolumeZone", "PodTopologySpread")
    assert plugins["filter"]["disabled"] == off


def test_what_has_no_equivalent_is_named():
    notes = migrated("every rule", 34)[1]
    for name in ("CheckNodeMemoryPressure", "ForksOwnRule", "EqualPriority", "alwaysCheckAllPredicates"):
        assert f"Dropped {name}" in notes
    assert "Dropped the plugin NodePreferAvoidPods" in notes
    assert "Dropped the plugin NodeResourcesMostAllocated: its replacement, NodeResourcesFit," in notes
    assert "Migrate the Policy that it names" in migrated("policy elsewhere", 34)[1]


def test_arguments_go_to_their_plugins():
    plugins, args, _ = migrated_profile("arguments", 21)
    assert plugins["score"]["enabled"] == named(NodeLabel=4, ServiceAffinity=1, RequestedToCapacityRatio=4)
    assert plugins["preFilter"]["enabled"] == named("ServiceAffinity")
    assert args["NodeLabel"] == {
        "absentLabels": ["retiring"],
        "presentLabelsPreference": ["ssd"],
        "absentLabelsPreference": ["old"],
    }


def test_the_arguments_of_removed_plugins_move_to_their_successors():
    plugins, args, notes = migrated_profile("arguments", 34)
    assert args["NodeResourcesFit"]["scoringStrategy"] == {
        "type": "RequestedToCapacityRatio",
        "resources": GPU,
        "requestedToCapacityRatio": {"shape": SHAPE},
    }
    [required] = args["NodeAffinity"]["addedAffinity"].values()
    rule = {"key": "retiring", "operator": "DoesNotExist"}
    assert required == {"nodeSelectorTerms": [{"matchExpressions": [rule]}]}
    assert plugins["filter"]["enabled"] == named("NodeAffinity")
    assert "Dropped the plugin ServiceAffinity" in notes
    assert "Dropped the plugin NodeLabel" in notes


def test_the_fields_of_v1alpha1_move():
    output, notes = migrated("v1alpha1", 34)
    plugins, args, _ = migrated_profile("v1alpha1", 34)
    assert list(output) == ["apiVersion", "kind", "leaderElection", "profiles"]
    assert output["leaderElection"] == {"leaderElect": True, "resourceLock": "leases", "resourceName": "mine"}
    assert output["profiles"][0]["schedulerName"] == "mine"
    assert plugins["postFilter"] == {"disabled": named("DefaultPreemption")}
    assert args == {
        "VolumeBinding": {"bindTimeoutSeconds": 60},
        "InterPodAffinity": {"hardPodAffinityWeight": 5},
        "NodeResourcesFit": {"scoringStrategy": {"type": "MostAllocated"}},
    }
    for name in ("healthzBindAddress", "failureDomains", "resourceLock from endpoints to leases"):
        assert name in notes
    assert migrated("v1alpha1", 23)[0]["leaderElection"]["resourceLock"] == "endpoints"


def test_extension_points_move():
    assert list(migrated_profile("v1alpha1 plugins", 34)[0]) == ["preScore"]
    assert migrated_profile("unreserve", 34)[0] == {
        "reserve": {"disabled": named("*"), "enabled": named("VolumeBinding")}
    }


def test_spreading_follows_its_plugin():
    assert {"name": "SelectorSpread", "weight": 7} in migrated_profile("v1alpha2", 24)[0]["score"]["enabled"]
    assert migrated_profile("v1alpha2", 34)[0]["score"] == {
        "enabled": named(NodeResourcesFit=3, PodTopologySpread=7)
    }


def test_disabling_an_absorbed_plugin_does_not_disable_its_successor():
    assert migrated_profile("v1beta3", 34)[0] == {"multiPoint": {"enabled": named(PodTopologySpread=4)}}


def test_resource_scoring_joins_the_arguments_that_were_there():
    plugins, args, _ = migrated_profile("v1beta1", 34)
    assert plugins == {"score": {"enabled": named(NodeResourcesFit=9)}}
    assert args["NodeResourcesFit"]["ignoredResources"] == ["example.com/fpga"]
    assert args["NodeResourcesFit"]["scoringStrategy"] == {"type": "MostAllocated", "resources": GPU}
    assert migrated_profile("no resource score", 34)[0] == {"score": {"disabled": named("NodeResourcesFit")}}


def test_a_filter_gets_the_prefilter_that_it_has_come_to_need():
    assert {"name": "VolumeRestrictions"} not in migrated_profile("own preFilter list", 21)[0]["preFilter"][
        "enabled"
    ]
    assert {"name": "VolumeRestrictions"} in migrated_profile("own preFilter list", 34)[0]["preFilter"][
        "enabled"
    ]


def test_an_out_of_tree_plugin_passes_through():
    """No upstream binary has this plugin, so the live test does not start this output."""
    text = profile("v1beta1", {"Gang": {"Wait": 10, "none": {}}}, permit={"enabled": named("Gang")})
    output, notes = migrate(text.encode(), "in", 34)
    assert yaml.safe_load(output)["profiles"] == yaml.safe_load(text)["profiles"]
    assert any(note.startswith("Kept the plugin Gang") for note in notes)


def test_a_configmap_keeps_its_other_keys():
    output, _ = migrated("policy in a configmap", 34)
    assert output["metadata"] == {"name": "scheduler", "namespace": "kube-system"}
    assert output["data"]["run.sh"] == "a: b: c"
    assert yaml.safe_load(output["data"]["policy.cfg"])["extenders"][0]["filterVerb"] == "filter"


def test_a_policy_is_merged_into_the_config_beside_it():
    output, _ = migrated("config and its policy", 34)
    assert list(output["data"]) == ["config"]
    assert config_in(output)["profiles"] == [{"schedulerName": "gpu"}]
    assert config_in(output)["extenders"] == migrated("extender", 34)[0]["extenders"]


def test_a_policy_that_a_flag_named_is_merged_too():
    text, _ = migrate(INPUTS["config beside a policy flag"][1].encode(), "in", 34)
    assert list(yaml.safe_load(text)["data"]) == ["config", "flag"]
    assert "urlPrefix" in text
    assert "flag: 'y'" in text  # Without quotes, kubectl would read it as true.


def test_default_constraints_say_that_they_are_a_list():
    assert migrated_profile("default constraints", 34)[1]["PodTopologySpread"]["defaultingType"] == "List"
