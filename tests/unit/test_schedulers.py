"""`scheddoctor schedulers`, on recordings."""

import pytest
import yaml

from tests.support.running import diagnose, recording, scheddoctor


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
    (finding,) = diagnose("--from", recording("lease_of_default_scheduler")).report["findings"]
    assert batch["problems"] == [finding["title"]]
    assert (default["health"], default["waiting"], default["problems"]) == ("healthy", 0, [])
    assert yaml.safe_load(list_schedulers("lease_of_default_scheduler", "-o", "yaml").stdout) == run.report


@pytest.mark.parametrize(
    ("name", "lines"),
    [
        ("lease_of_default_scheduler", ["batch-scheduler: down", "  Waiting pods   2"]),
        (
            "healthy_extenders",
            ["batch-scheduler: healthy", "  Extenders      http://127.0.0.1:8888/cgi-bin/gpu"],
        ),
        (
            "healthy_no_pod_but_a_lease",
            ["default-scheduler: healthy", "  Runs as        no pod visible in the cluster"],
        ),
        ("healthy_stock_kubeadm_1_17", ["kube-scheduler: healthy", "  Version        1.17"]),
    ],
)
def test_text_output(name, lines):
    output = list_schedulers(name).stdout.splitlines()
    assert set(lines) <= set(output)
    assert max(map(len, output)) <= 80
    assert any("scheddoctor diagnose" in line for line in output) != name.startswith("healthy")


def test_several_schedulers_get_a_table_of_their_health():
    rows = [line.split() for line in list_schedulers("lease_of_default_scheduler").stdout.splitlines()]
    assert ["down", "2", "batch-scheduler"] in rows
    assert ["healthy", "0", "kube-scheduler"] in rows


def test_the_demo_is_labelled():
    cluster, _version, notice, *_ = scheddoctor("schedulers", "--demo").stdout.splitlines()
    assert (cluster.split()[0], notice.split()[0]) == ("Cluster:", "Demo:")
    assert list_schedulers("name_typo", "--demo").status == 2


def test_the_command_takes_the_connection_flags(tmp_path):
    run = scheddoctor("schedulers", "--kubeconfig", tmp_path / "gone", "--timeout=2s")
    assert run.status in (2, 3)
    assert "gone" in run.stderr
