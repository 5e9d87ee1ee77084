"""Reads dumps, and asserts what the dump of a scenario's cluster must show."""

import tarfile
import tempfile
from pathlib import Path

from tests.support.running import diagnose

DUMP_FORMS = ("dump", "dump.txt", "dump-yaml.txt")
# `kubectl cluster-info dump` has no ConfigMaps. For these scenarios, the report must ask for this one.
_MISSING_CONFIGMAP = {
    "case_1a_misspelt_election_key": "batch-scheduler",
    "case_1b_name_flag_ignored": "batch-scheduler",
    "case_5c_nodes_not_ready": "scheduler-policy",
}
# Without that ConfigMap, these scenarios have fewer findings.
_FINDINGS_FROM_DUMP_ALONE = {"case_5c_nodes_not_ready": {"permission-missing"}}


def unpack(archive, folder):
    with tarfile.open(archive) as packed:
        packed.extractall(folder, filter="data")
    return Path(folder)


def read(*paths):
    """Runs `diagnose` with a `--from` for each path."""
    return diagnose(*(word for path in paths for word in ("--from", path)))


def ids(run):
    return set(run.finding_ids)


def collection_commands(run):
    """Returns the commands that the report prints for collecting what the files lack."""
    return [command for entry in run.report["notChecked"] for command in entry.get("commands", [])]


def verify_dump_archive(scenario, archive, forms=DUMP_FORMS):
    """Verifies an archive from `collect_dumps.collect`, whether it was recorded earlier or just now."""
    with tempfile.TemporaryDirectory() as folder:
        files = unpack(archive, folder)
        dump_runs = [read(files / form) for form in forms]
        run_with_all_kinds = read(files / "dump", files / "get.yaml")
    _verify_dumps_alone(scenario, dump_runs)
    assert ids(run_with_all_kinds) == set(scenario.finds), run_with_all_kinds.text
    is_broken = bool(scenario.finds)
    for run in (*dump_runs, run_with_all_kinds):
        assert (run.status, run.report["complete"]) == (int(is_broken), False), run.text
        assert any(finding["affected"]["count"] for finding in run.report["findings"]) == is_broken


def _verify_dumps_alone(scenario, runs):
    expected = _FINDINGS_FROM_DUMP_ALONE.get(scenario.name, set(scenario.finds))
    assert any(ids(run) == expected for run in runs), runs[0].text
    for run in runs:
        commands = " ".join(collection_commands(run))
        if ids(run) != expected:
            # A dump can catch a crashing container just as it restarts, when its log is still empty.
            assert scenario.finds and "--previous" in commands, run.text
        if scenario.name in _MISSING_CONFIGMAP:
            assert f"configmaps/{_MISSING_CONFIGMAP[scenario.name]}" in commands
