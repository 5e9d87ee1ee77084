"""Schedulers that reject their plugins, arguments or values."""

from tests.scenarios import scenario
from tests.scenarios.parts import BATCH, config, install_crashing, profile


def _profile_with(**fields):
    return profile(profiles=[{"schedulerName": BATCH} | fields])


@scenario("plugin-unknown", says=("Did you mean ImageLocality?", "scheduler-plugins/kube-scheduler"))
def invalid_plugins_misspelt_and_out_of_tree(lab):
    plugins = {
        "score": {"enabled": [{"name": "ImageLocalty", "weight": 2}]},
        "permit": {"enabled": [{"name": "Coscheduling"}]},
    }
    install_crashing(lab, _profile_with(plugins=plugins))


@scenario("plugin-args-invalid", says=('scoringStrategy.type is "mostAllocated"',))
def invalid_plugin_argument(lab):
    arguments = {"scoringStrategy": {"type": "mostAllocated"}}
    install_crashing(lab, _profile_with(pluginConfig=[{"name": "NodeResourcesFit", "args": arguments}]))


@scenario("config-key-unknown", says=("move schedulerName to profiles[0].schedulerName",))
def invalid_name_outside_a_profile(lab):
    install_crashing(lab, config(schedulerName=BATCH, leaderElection={"leaderElect": False}))


@scenario(
    "flag-value-invalid",
    "config-invalid",
    "plugin-unknown",
    says=(
        "the feature gate PodOverhead does not exist",
        'percentageOfNodesToScore is "50%"',
        "SelectorSpread",
    ),
)
def invalid_in_three_ways(lab):
    settings = _profile_with(plugins={"score": {"enabled": [{"name": "SelectorSpread"}]}})
    install_crashing(lab, settings | {"percentageOfNodesToScore": "50%"}, "--feature-gates=PodOverhead=true")


@scenario("plugin-set-invalid", says=("remove the duplicate ImageLocality from",))
def invalid_plugin_enabled_twice(lab):
    install_crashing(
        lab,
        _profile_with(plugins={"score": {"enabled": [{"name": "ImageLocality"}, {"name": "ImageLocality"}]}}),
    )
