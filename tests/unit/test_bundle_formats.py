"""Bundles that released versions saved. They are never recorded again, and every release must open them."""

import gzip
import hashlib
import json
import tarfile

import pytest

from scheddoctor.sources.bundle import archive, bundle_text
from tests.scenarios import TESTS
from tests.support.running import diagnose, recording, scheddoctor

KEPT = {"1.tar.gz": "927e31e568dbc12b"}


def member(path, name):
    with tarfile.open(path) as archive:
        return json.load(archive.extractfile(name))


def test_each_format_has_its_bundle_unchanged():
    found = {
        path.name: hashlib.sha256(path.read_bytes()).hexdigest()[:16]
        for path in (TESTS / "recordings" / "formats").iterdir()
    }
    assert found == KEPT
    formats = {member(TESTS / "recordings" / "formats" / name, "manifest.json")["format"] for name in KEPT}
    assert formats == set(range(1, archive.FORMAT + 1))


@pytest.mark.parametrize("name", KEPT)
def test_it_opens_whole_and_gives_its_findings(name):
    path = TESTS / "recordings" / "formats" / name
    assert len(archive.read(path).outcomes) == len(member(path, "evidence.json"))

    def gist(report):
        return [(each["id"], each["subject"], each["affected"]["pods"]) for each in report["findings"]]

    assert gist(diagnose("--from", path).report) == gist(member(path, "report.json")) != []


@pytest.fixture(scope="module")
def log():
    return scheddoctor("diagnose", "--from", recording("name_typo"), "--bundle-in-log").stdout


def test_a_bundle_survives_what_kubectl_logs_adds(log, tmp_path):
    lines = [
        f"[pod/x/scheddoctor] 2026-01-01T00:00:00Z {line}\r\nWarning: noise" for line in log.splitlines()
    ]
    (tmp_path / "job.log").write_text("\n".join(lines), encoding="utf-16")
    assert (
        diagnose("--from", tmp_path / "job.log").stdout == diagnose("--from", recording("name_typo")).stdout
    )


@pytest.mark.parametrize("cut", [slice(-1), slice(-1, None)], ids=["end", "start"])
def test_a_log_that_is_cut_is_refused(log, cut, tmp_path):
    (tmp_path / "job.log").write_text("\n".join(log.splitlines()[cut]))
    run = diagnose("--from", tmp_path / "job.log")
    assert (run.status, "checksum" in run.stderr) == (2, True)


def test_too_large_a_bundle_is_left_out_of_the_log(monkeypatch):
    monkeypatch.setattr(bundle_text, "MOST_BYTES", 1000)
    run = scheddoctor("diagnose", "--from", recording("name_typo"), "--bundle-in-log", "--fail-on=never")
    assert (run.status, "scheddoctor-bundle" in run.stdout, "was left out" in run.stderr) == (0, False, True)


def test_a_bundle_says_what_wrote_it_and_what_was_removed(log):
    text = gzip.decompress(bundle_text.unwrap(log.encode(), "log")).decode()
    assert all(f'"{field}"' in text for field in ("format", "tool", "removed"))
