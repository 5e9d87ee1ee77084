"""Asserts that `--anonymize` hides the names of a scenario's cluster, and keeps its diagnosis."""

import gzip
import re

from scheddoctor.anonymize import Key
from tests.support.running import diagnose, replay

_LAB_NAMES = re.compile(
    r"(?<![a-z0-9])(shop|web|node1|batch|lab\.test|10\.200\.0\.1|10\.244\.0\.\d+)(?![a-z0-9])"
)
# These contain the API group `batch`, which is not a name. An escaped newline would hide the word after it.
_NOT_NAMES = re.compile(
    r'"batch/v1|"apiGroups": \["batch"|jobs\.batch|\bbatch\.(kubernetes\.io|volcano\.sh)|\\n'
)


def verify_anonymized(scenario, folder):
    saved = folder / "bundle.tar.gz"
    (folder / "bundle.tar.gz.key").write_bytes(Key(scenario.name).dump())
    run = diagnose("--from", scenario.bundle, "--anonymize", "--save", saved)
    assert _without_names(run.report) == _without_names(replay(scenario.bundle)), run.text
    assert diagnose("--from", saved).stdout == run.stdout
    text = gzip.decompress(saved.read_bytes()).decode()
    assert _LAB_NAMES.findall(_NOT_NAMES.sub(" ", text)) == []


def _without_names(report):
    findings = [
        (
            finding["id"],
            finding["severity"],
            finding["confidence"],
            finding["affected"]["count"],
            [(fix["risk"], fix["runOn"], len(fix["commands"])) for fix in finding["fixes"]],
        )
        for finding in report["findings"]
    ]
    return findings, sorted(scheduler["health"] for scheduler in report["schedulers"]), report["complete"]
