"""`scheddoctor schedulers`, on recordings."""

import pytest
import yaml

from tests.support.running import recording, scheddoctor


def list_schedulers(name, *arguments):
    return scheddoctor("schedulers", "--from", recording(name), *arguments)


def test_a_scheduler_that_waits_for_anothers_lease():
    run = list_schedulers("lease_of_default_scheduler", "-o", "json")
    batch, default = run.report["schedulers"]
    assert run.status == 0
    assert (batch["serves"], batch["release"]) == (["batch-scheduler"], "1.34")
    assert batch["config"] == "ConfigMap scheduling/batch-scheduler (config.yaml)"
    assert batch["lease"]["holder"] == "kube-system/kube-scheduler-node1"
    assert (batch["health"], batch["waiting"]) == ("down", 2)
    assert batch["problems"] == ["batch-scheduler waits for the lock of the default scheduler"]
    assert (default["health"], default["waiting"], default["problems"]) == ("healthy", 0, [])
    assert yaml.safe_load(list_schedulers("lease_of_default_scheduler", "-o", "yaml").stdout) == run.report


@pytest.mark.parametrize(
    ("name", "lines"),
    [
        ("lease_of_default_scheduler", ["batch-scheduler: down", "  Waiting    2 pods"]),
        ("healthy_extenders", ["batch-scheduler: healthy", "  Extenders  http://127.0.0.1:8888/cgi-bin/gpu"]),
        ("healthy_no_pod_but_a_lease", ["default-scheduler: healthy", "  Runs as    no pod in the API"]),
        ("healthy_stock_kubeadm_1_17", ["kube-scheduler: healthy", "  Version    1.17"]),
    ],
)
def test_text_output(name, lines):
    output = list_schedulers(name).stdout.splitlines()
    assert set(lines) <= set(output)
    assert max(map(len, output)) <= 80
    assert any("scheddoctor diagnose" in line for line in output) != name.startswith("healthy")


def test_the_demo_is_labelled():
    assert scheddoctor("schedulers", "--demo").stdout.startswith("(Demo")
    assert list_schedulers("name_typo", "--demo").status == 2


def test_the_command_takes_the_connection_flags(tmp_path):
    run = scheddoctor("schedulers", "--kubeconfig", tmp_path / "gone", "--timeout=2s")
    assert run.status in (2, 3)
    assert "gone" in run.stderr
