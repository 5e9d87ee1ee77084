"""What each founding case's real dump must show. `verify_ticket` takes a recording, or a fresh archive."""

import tarfile
import tempfile
from pathlib import Path

from tests.support.running import diagnose

DUMPS = ("dump", "dump.txt", "dump-yaml.txt")
# Where the dump lacks evidence: what it still finds, and the ConfigMap that it must ask for.
DUMP_FINDS = {"case_5c_nodes_not_ready": {"permission-missing"}}
ASKS_FOR = {
    "case_1a_misspelt_election_key": "batch-scheduler",
    "case_1b_name_flag_ignored": "batch-scheduler",
    "case_5c_nodes_not_ready": "scheduler-policy",
}


def unpack(archive, folder):
    with tarfile.open(archive) as packed:
        packed.extractall(folder, filter="data")
    return Path(folder)


def read(*paths):
    return diagnose(*(word for path in paths for word in ("--from", path)))


def ids(run):
    return {finding["id"] for finding in run.report["findings"]}


def commands(run):
    return [command for gap in run.report["notChecked"] for command in gap.get("commands", [])]


def verify_ticket(scenario, archive, forms=DUMPS):
    with tempfile.TemporaryDirectory() as folder:
        ticket = unpack(archive, folder)
        dumps = [read(ticket / form) for form in forms]
        together = read(ticket / "dump", ticket / "get.yaml")
    expected = DUMP_FINDS.get(scenario.name, set(scenario.finds))
    # A dump can catch a crash loop just as it starts again. Then it has to ask for the previous log.
    early = [run for run in dumps if ids(run) != expected]
    assert len(early) < len(dumps), early[0].text
    for run in early:
        assert scenario.finds and any("--previous" in command for command in commands(run)), run.text
    for run in (*dumps, together):
        assert run.status == (1 if scenario.finds else 0), run.text
        assert not run.report["complete"]
        assert any(finding["affected"]["count"] for finding in run.report["findings"]) == bool(scenario.finds)
    if name := ASKS_FOR.get(scenario.name):
        assert all(f"configmaps/{name}" in " ".join(commands(run)) for run in dumps)
    assert ids(together) == set(scenario.finds), together.text
