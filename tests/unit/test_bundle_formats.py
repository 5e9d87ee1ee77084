"""Bundles that released versions saved. They are never recorded again, and every release must open them."""

import gzip
import hashlib
import json
import tarfile

import pytest

from scheddoctor.sources.bundle import archive, bundle_text
from tests.support.paths import RELEASED_BUNDLES
from tests.support.running import diagnose, recording, scheddoctor

CHECKSUMS = {"1.tar.gz": "927e31e568dbc12b"}


def read_member(path, name):
    with tarfile.open(path) as packed:
        return json.load(packed.extractfile(name))


def test_each_format_has_its_bundle_unchanged():
    checksums = {
        path.name: hashlib.sha256(path.read_bytes()).hexdigest()[:16] for path in RELEASED_BUNDLES.iterdir()
    }
    assert checksums == CHECKSUMS
    formats = {read_member(RELEASED_BUNDLES / name, "manifest.json")["format"] for name in CHECKSUMS}
    assert formats == set(range(1, archive.FORMAT + 1))


@pytest.mark.parametrize("name", CHECKSUMS)
def test_a_released_bundle_is_read_completely_and_gives_its_findings(name):
    path = RELEASED_BUNDLES / name
    assert len(archive.read(path).outcomes) == len(read_member(path, "evidence.json"))

    def summarize(report):
        return [
            (finding["id"], finding["subject"], finding["affected"]["pods"]) for finding in report["findings"]
        ]

    assert summarize(diagnose("--from", path).report) == summarize(read_member(path, "report.json")) != []


@pytest.fixture(scope="module")
def job_log():
    return scheddoctor("diagnose", "--from", recording("name_typo"), "--bundle-in-log").stdout


def test_a_bundle_survives_what_kubectl_logs_adds(job_log, tmp_path):
    lines = [
        f"[pod/x/scheddoctor] 2026-01-01T00:00:00Z {line}\r\nWarning: noise" for line in job_log.splitlines()
    ]
    (tmp_path / "job.log").write_text("\n".join(lines), encoding="utf-16")
    assert (
        diagnose("--from", tmp_path / "job.log").stdout == diagnose("--from", recording("name_typo")).stdout
    )


@pytest.mark.parametrize("cut", [slice(-1), slice(-1, None)], ids=["end", "start"])
def test_a_truncated_log_is_rejected(job_log, cut, tmp_path):
    (tmp_path / "job.log").write_text("\n".join(job_log.splitlines()[cut]))
    run = diagnose("--from", tmp_path / "job.log")
    assert (run.status, "checksum" in run.stderr) == (2, True)


def test_too_large_a_bundle_is_left_out_of_the_log(monkeypatch):
    monkeypatch.setattr(bundle_text, "MAX_BYTES", 1000)
    run = scheddoctor("diagnose", "--from", recording("name_typo"), "--bundle-in-log", "--fail-on=never")
    assert (run.status, "scheddoctor-bundle" in run.stdout, "was left out" in run.stderr) == (0, False, True)


def test_a_bundle_says_what_wrote_it_and_what_was_removed(job_log):
    text = gzip.decompress(bundle_text.unwrap(job_log.encode(), "log")).decode()
    assert all(f'"{field}"' in text for field in ("format", "tool", "removed"))
