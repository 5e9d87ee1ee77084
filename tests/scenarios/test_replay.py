"""Each scenario's recording gives the report that the scenario states."""

import json

import pytest

from scheddoctor.connection import Forwarded, client
from scheddoctor.engine.catalog import load_catalog
from scheddoctor.evidence.queries import Configz, Probe
from scheddoctor.sources.bundle import archive
from scheddoctor.sources.live import source
from tests.scenarios import PENDING_FOR, TESTS, all_scenarios
from tests.scenarios.pending import all_cases
from tests.support.running import diagnose, recorder
from tests.unit.lint.test_node import FIRES

SCENARIOS = all_scenarios()
KUBECONFIG = """
current-context: tape
contexts: [{name: tape, context: {cluster: tape}}]
clusters: [{name: tape, cluster: {server: "https://127.0.0.1:1"}}]
"""


@pytest.mark.parametrize("scenario", SCENARIOS, ids=lambda each: each.name)
def test_bundle(scenario, tmp_path):
    run = diagnose("--from", scenario.bundle, "--save", tmp_path / "again")
    scenario.verify(run.report, run.text)
    assert diagnose("--from", tmp_path / "again").stdout == run.stdout
    for symptom in scenario.folds:
        assert diagnose("--from", scenario.bundle, "--only", symptom).report["findings"]


@pytest.mark.parametrize(
    "scenario", [each for each in SCENARIOS if each.cassette], ids=lambda each: each.name
)
def test_cassette(scenario, tmp_path, monkeypatch):
    outcomes = archive.read(scenario.bundle).outcomes

    def recorded_probe(self, namespace, pod, port, *, tls, path, timeout, identify):
        """A cassette holds no websockets, so these come from the scenario's bundle."""
        if identify:
            config = outcomes.get(Configz(namespace, pod, port, tls))
            return Forwarded("answered", 200 if config else 403, body=json.dumps(config).encode())
        return Forwarded(**outcomes[Probe(namespace, pod, port, tls, path)])

    monkeypatch.setattr(client.Client, "forward_get", recorded_probe)
    monkeypatch.setattr(source, "IN_FLIGHT", 1)  # vcrpy is not thread-safe.
    (tmp_path / "config").write_text(KUBECONFIG)
    with recorder.use_cassette(scenario.tape, record_mode="none"):
        run = diagnose(f"--pending-for={PENDING_FOR}s", env={"KUBECONFIG": str(tmp_path / "config")})
    scenario.verify(run.report, run.text)


def test_every_recording_has_a_scenario():
    expected = {each.bundle for each in SCENARIOS} | {each.tape for each in SCENARIOS if each.cassette}
    assert {*(TESTS / "recordings" / "scenarios").iterdir(), *(TESTS / "cassettes").iterdir()} == expected


def test_every_rule_fires_in_a_scenario_or_on_files():
    fired = {rule for each in SCENARIOS for rule in (*each.finds, *each.folds)}
    fired |= {finding.split()[0] for each in all_cases() for finding in each.finds}
    assert fired | FIRES.keys() == load_catalog().rules.keys()
