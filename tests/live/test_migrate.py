"""The real kube-scheduler of each release starts with what `migrate` wrote for it."""

import socket

import pytest
import yaml

from scheddoctor.config.file import File
from scheddoctor.config.migrate.config import convert_policy
from scheddoctor.config.migrate.documents import migrate
from scheddoctor.config.release import Release
from scheddoctor.knowledge.data import load
from tests.support import lab
from tests.unit.migrate.disputed import DISPUTED
from tests.unit.migrate.inputs import INPUTS, POLICY_NAMES, config_in, migrated, named
from tools.releases.probes import STARTED, Scheduler, write_kubeconfig

pytestmark = pytest.mark.live
BUILDS = [
    pytest.param(build, marks=[pytest.mark.ci] if build == lab.NEWEST else [])
    for build in load("releases")["measured"]
]


def installed(build, work):
    binary = lab.CACHE / build / "bin/kube-scheduler"
    if not binary.exists():
        lab.run(lab.SCRIPT, "install", build)
    return Scheduler(binary, int(build.split(".")[1]), work)


@pytest.fixture
def scheduler(build, tmp_path):
    with socket.socket() as closed:
        closed.bind(
            ("127.0.0.1", 0)
        )  # A bound port that does not listen refuses connections and stays reserved.
        write_kubeconfig(tmp_path / "kubeconfig", closed.getsockname()[1])
        yield installed(build, tmp_path)


def start(scheduler, config, *flags):
    """A scheduler dials its API server only after it has initialised its plugins and extenders."""
    config = config | {"clientConnection": {"kubeconfig": "kubeconfig"}}
    if scheduler.minor <= 22:  # These would listen on 0.0.0.0:10251.
        with socket.socket() as free:
            free.bind(("127.0.0.1", 0))
            address = f"127.0.0.1:{free.getsockname()[1]}"
        config |= {"healthzBindAddress": address, "metricsBindAddress": address}
    (scheduler.work / "config.yaml").write_text(yaml.safe_dump(config))
    return scheduler.run("--config=config.yaml", "--secure-port=0", *flags)[1]


@pytest.mark.parametrize("build", BUILDS)
def test_every_output_starts(scheduler):
    names = [name for name, (oldest, _) in INPUTS.items() if oldest <= scheduler.minor]
    logs = {name: start(scheduler, config_in(migrated(name, scheduler.minor)[0])) for name in names}
    refused = [f"{name}: {log[-600:]}" for name, log in logs.items() if STARTED not in log]
    assert not refused, "\n".join(refused)


@pytest.mark.parametrize("build", BUILDS[2:])
def test_the_policy_that_a_fix_converts_starts_in_every_config_version(scheduler):
    for version in Release(scheduler.minor, certain=True, is_upstream=True).config_versions:
        for name in POLICY_NAMES if version != "v1alpha1" else ():
            converted = convert_policy(File("node", "policy", text=INPUTS[name][1]), scheduler.minor, version)
            assert STARTED in (log := start(scheduler, converted.config)), f"{name}, {version}: {log[-600:]}"


@pytest.mark.parametrize(
    ("build", "case"),
    [pytest.param(case.build, case, id=name, marks=pytest.mark.ci) for name, case in DISPUTED.items()],
)
def test_the_binary_gives_the_recorded_verdict(scheduler, case):
    (scheduler.work / "input").write_text(case.text)
    flags = [f"--{case.flag}=input", "--secure-port=0", "--master=http://127.0.0.1:1"]
    if scheduler.minor <= 22:  # Without this it would listen on 0.0.0.0:10251.
        flags.append("--port=0")
    assert (case.error or STARTED) in scheduler.run(*flags)[1]


@pytest.mark.parametrize("build", BUILDS[2:])
def test_a_plugin_in_the_wrong_place_does_not_start(scheduler):
    config = migrated("extender", scheduler.minor)[0]
    config["profiles"][0]["plugins"] = {"preBind": {"enabled": named("NodeName")}}
    assert STARTED not in start(scheduler, config)


@pytest.mark.parametrize("build", ["1.21.2"])
@pytest.mark.parametrize("name", ["empty lists", "bin packing", "arguments"])
def test_the_plugins_are_those_that_the_binary_makes_of_the_policy(scheduler, name):
    def plugins(config, *flags):
        log = start(scheduler, config, "--write-config-to=out.yaml", *flags)
        out = scheduler.work / "out.yaml"
        assert out.exists(), log
        points = yaml.safe_load(out.read_text())["profiles"][0]["plugins"]
        out.unlink()
        points["preFilter"].setdefault("enabled", []).extend(named("NodeResourcesFit"))  # Rejects no node.
        del points["preScore"]  # The defaults stay on, and do nothing without their score.
        return {(at, p["name"], p.get("weight") or 0) for at in points for p in points[at].get("enabled", [])}

    config = migrated(name, scheduler.minor)[0]
    (scheduler.work / "policy.json").write_text(INPUTS[name][1])
    bare = {key: config[key] for key in ("apiVersion", "kind")}
    assert plugins(config) == plugins(bare, "--use-legacy-policy-config", "--policy-config-file=policy.json")


@pytest.mark.parametrize("build", load("releases")["measured"])
def test_all_that_a_release_writes_of_its_defaults_starts_on_the_newest(scheduler):
    bare = migrated("v1alpha1", scheduler.minor)[0]
    start(scheduler, {key: bare[key] for key in ("apiVersion", "kind")}, "--write-config-to=out.yaml")
    newest = installed(lab.NEWEST, scheduler.work)
    text, _ = migrate((scheduler.work / "out.yaml").read_bytes(), "out.yaml", newest.minor)
    assert STARTED in (log := start(newest, yaml.safe_load(text))), log
