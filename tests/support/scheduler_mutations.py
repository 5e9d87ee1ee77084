"""Generates seeded test cases: a working command line and config, with a few realistic mutations."""

import copy
import json
import os
import random
from dataclasses import dataclass, field
from pathlib import Path

import yaml

from scheddoctor.fixes.yaml_edit import with_value
from scheddoctor.knowledge import releases
from scheddoctor.kube.key_path import key_path

POOLS = yaml.safe_load(Path(__file__).with_name("scheduler_mutations.yaml").read_text())
GROUP = "kubescheduler.config.k8s.io"
NAME = "batch-scheduler"
CONFIG_PATH = "/etc/scheduler/config.yaml"
CLOSED_PORT = "http://127.0.0.1:1"


@dataclass
class Case:
    build: str
    version: str
    config: dict | None
    flags: list[str] = field(default_factory=list)
    text: str | None = None
    mutations: list[str] = field(default_factory=list)

    @property
    def arguments(self):
        given = [] if self.config is None else [f"--config={CONFIG_PATH}"]
        return [f"--master={CLOSED_PORT}", "--secure-port=0", *given, *self.flags]

    def set(self, path, value):
        self.config = with_value(self.config, key_path(path), copy.deepcopy(value))

    def set_in_profile(self, path, value):
        self.set(path if self.version == "v1alpha1" else f"profiles[0].{path}", value)

    def __str__(self):
        return f"{self.build} {self.mutations} {self.flags}\n{self.text or ''}"


def _working_case(build, rng):
    minor = int(build.split(".")[1])
    version = rng.choice([name for name, span in releases.config_versions().items() if span.accepts(minor)])
    if rng.random() < 0.12:
        lease_flag = "--lock-object-name" if minor < 22 else "--leader-elect-resource-name"
        return Case(build, version, None, [rng.choice(["--leader-elect=false", f"{lease_flag}={NAME}"])])
    case = Case(build, version, {"apiVersion": f"{GROUP}/{version}", "kind": "KubeSchedulerConfiguration"})
    case.set_in_profile("schedulerName", NAME)
    case.set("leaderElection.leaderElect", rng.random() < 0.75)
    case.set("leaderElection." + ("lockObjectName" if version == "v1alpha1" else "resourceName"), NAME)
    if minor <= 22:  # By default these two listen on every address.
        case.set("healthzBindAddress", "127.0.0.1:10251")
        case.set("metricsBindAddress", "127.0.0.1:10251")
    return case


def _typo(word, rng):
    at = rng.randrange(1, len(word) - 1)
    return rng.choice([word[:at] + word[at + 1 :], word[:at] + word[at] + word[at:], word.swapcase()])


def _pick(pool, rng):
    """Returns a random key of a pool, and one of that key's values."""
    name = rng.choice(list(POOLS[pool]))
    return name, rng.choice(POOLS[pool][name])


def flag_of_some_release(case, rng):
    case.flags.append(rng.choice(POOLS["flags"]))


def flag_misspelt(case, rng):
    name, equals, value = rng.choice(POOLS["flags"])[2:].partition("=")
    case.flags.append(f"--{rng.choice([_typo(name, rng), name.replace('-', '_')])}{equals}{value}")


def flag_value(case, rng):
    name, value = _pick("flag values", rng)
    case.flags += rng.choice([[f"--{name}={value}"]] * 3 + [[f"--{name}", value]])


def flag_form(case, rng):
    case.flags += rng.choice(POOLS["flag forms"])


def feature_gate(case, rng):
    case.flags.append("--feature-gates=" + ",".join(rng.sample(POOLS["gates"], rng.choice([1, 1, 2]))))


def api_version(case, rng):
    case.set("apiVersion", rng.choice(POOLS["api versions"]))


def header(case, rng):
    if rng.random() < 0.6:
        case.config.pop(rng.choice(["apiVersion", "kind"]), None)
    else:
        case.set("kind", rng.choice(["Policy", "KubeSchedulerConfig", "kubeschedulerconfiguration"]))


def field_value(case, rng):
    case.set(*_pick("fields", rng))


def field_misspelt(case, rng):
    path, value = _pick("fields", rng)
    parent, dot, key = path.rpartition(".")
    case.set(parent + dot + _typo(key, rng), value)


def field_misplaced(case, rng):
    case.set(*_pick("misplaced", rng))


def lock_type(case, rng):
    lock = rng.choice(POOLS["locks"])
    if case.config is None or rng.random() < 0.3:
        case.flags.append(f"--leader-elect-resource-lock={lock}")
    else:
        case.set("leaderElection.resourceLock", lock)


def second_profile(case, rng):
    case.set("profiles[0].schedulerName", NAME)
    case.set("profiles[1]", rng.choice(POOLS["profiles"]))


def extenders(case, rng):
    entries = rng.sample(POOLS["extenders"], rng.choice([1, 1, 2]))
    case.set("extenders", [{"urlPrefix": f"{CLOSED_PORT}/x"} | entry for entry in entries])


def plugin_enabled(case, rng):
    name, point = _pick("plugins", rng)
    if rng.random() < 0.2:
        point = rng.choice(POOLS["points"])
    entries = [{"name": _typo(name, rng) if rng.random() < 0.1 else name}] * rng.choice([1] * 9 + [2])
    case.set_in_profile(f"plugins.{point}.enabled", [dict(entry) for entry in entries])
    if point == "score":
        case.set_in_profile("plugins.score.enabled[0].weight", rng.choice([1, 5, 100]))
    if rng.random() < 0.4:
        case.set_in_profile(f"plugins.{point}.disabled", [{"name": rng.choice([name, "*"])}])


def plugin_disabled(case, rng):
    name, point = _pick("plugins", rng)
    case.set_in_profile(f"plugins.{point}.disabled", [{"name": rng.choice([name, name, "*"])}])


def plugin_args(case, rng):
    picked = [_pick("args", rng) for _ in range(rng.choice([1, 1, 1, 2]))]
    case.set_in_profile("pluginConfig", [{"name": name, "args": args} for name, args in picked])


def file_text(case, rng):
    text = yaml.safe_dump(case.config, sort_keys=False)
    case.text = rng.choice(
        [
            "",
            "# to be filled in\n",
            json.dumps(case.config, indent="\t"),
            json.dumps(case.config)[:-1],
            f"---\n# The batch scheduler.\n{text}",
            f"{text}---\nkind: Other\n",
            f"{text}---\nkind: [\n",
            text.replace("\n", "\r\n"),
            text.replace("\n  ", "\n\t", 1),
            text.replace("\nkind:", "\n kind:"),
            text.replace("leaderElection:", "leaderElection"),
            text.replace(": true", ": yes").replace(": false", ": off"),
            text.replace(NAME, f'"{NAME}', 1),
            text.replace("leaderElection:\n", "leaderElection:\n  leaderElect: true\n"),
            f"{text}percentageOfNodesToScore: 10\npercentageOfNodesToScore: 20\n",
        ]
    )


# Each mutation with its relative frequency.
FLAG_MUTATIONS = {
    flag_of_some_release: 3,
    flag_misspelt: 1,
    flag_value: 5,
    flag_form: 2,
    feature_gate: 2,
    lock_type: 1,
}
CONFIG_MUTATIONS = {
    api_version: 1,
    header: 1,
    field_value: 7,
    field_misspelt: 1,
    field_misplaced: 1,
    second_profile: 1,
    extenders: 2,
    plugin_enabled: 5,
    plugin_disabled: 2,
    plugin_args: 7,
    file_text: 3,
}


def generate(build, number, seed):
    """Yields cases with any mutations. Some have only flags and no config."""
    for index in range(number):
        rng = random.Random(f"{seed} {build} {index}")
        case = _working_case(build, rng)
        yield _mutate(case, FLAG_MUTATIONS if case.config is None else FLAG_MUTATIONS | CONFIG_MUTATIONS, rng)


def generate_configs(build, number, seed, mutations):
    """Yields up to `number` cases that have a config, with only the given mutations."""
    for index in range(number):
        rng = random.Random(f"{seed} {build} {index}")
        case = _working_case(build, rng)
        if case.config is not None:
            yield _mutate(case, mutations, rng)


def _mutate(case, mutations, rng):
    chosen = rng.choices(list(mutations), list(mutations.values()), k=rng.choice([1, 1, 1, 1, 2, 3]))
    for mutation in sorted(set(chosen), key=list(mutations).index):  # file_text has to run last.
        mutation(case, rng)
        case.mutations.append(mutation.__name__)
    if case.config is not None and case.text is None:
        case.text = yaml.safe_dump(case.config, sort_keys=False)
    return case


ROOT = Path(__file__).parents[2]
BUILDS = yaml.safe_load((ROOT / "tools/releases/input.yaml").read_text())["builds"]
CASES_PER_BUILD = 40
SEED = int(os.getenv("DIFFERENTIAL_SEED", "1"))
