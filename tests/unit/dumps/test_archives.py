"""Wrappings, damage and limits."""

import gzip
import io
import json
import lzma
import shutil
import tarfile
import zipfile

import pytest
from click.testing import CliRunner

from scheddoctor.cli import cli
from scheddoctor.sources.bundle import bundle_text
from scheddoctor.sources.dumps import archives, limits
from tests.support.running import recording
from tests.support.verify_dumps import ids, read, unpack

BUNDLE = recording("case_4b_misspelt_flag")
CAUSE = {"flag-unknown"}


def as_tar(files):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w") as archive:
        for name, data in files.items():
            header = tarfile.TarInfo(name)
            if isinstance(data, str):
                header.type, header.linkname, data = tarfile.SYMTYPE, data, b""
            header.size = len(data)
            archive.addfile(header, io.BytesIO(data))
    return packed.getvalue()


def as_zip(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return packed.getvalue()


def files_in(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in sorted(folder.rglob("*.*"))}


def for_windows(text):
    return text.replace("\n", "\r\n").encode("utf-16")


def problems(run):
    return " ".join(gap["reason"] for gap in run.report["notChecked"] if gap["check"] == "files")


@pytest.fixture
def given(tmp_path):
    def run(data):
        (tmp_path / "attached").write_bytes(data)
        return read(tmp_path / "attached")

    return run


def test_every_wrapping_gives_the_same_report(ticket, given):
    files, expected = files_in(ticket("case_4b") / "dump"), read(ticket("case_4b") / "dump").stdout
    tar = as_tar(dict(reversed(files.items())))
    for data in (tar, lzma.compress(tar, preset=0), as_zip(files), as_zip({"a/d.tgz": gzip.compress(tar)})):
        assert given(data).stdout == expected
    text = (ticket("case_4b") / "dump.txt").read_text()
    for data in (
        gzip.compress(text.encode()),
        for_windows(text),
        text.replace("\n==== END", "==== END").encode(),
    ):
        assert ids(given(data)) == CAUSE


def test_our_own_bundle_however_it_comes(given, tmp_path):
    expected = read(BUNDLE).stdout
    log = f"{expected}Saved.\n{bundle_text.wrap(BUNDLE.read_bytes())}\n"
    folder = unpack(BUNDLE, tmp_path / "unpacked")
    for data in (log.encode(), for_windows(log), as_zip({"b.tgz": BUNDLE.read_bytes()})):
        assert given(data).stdout == expected
    assert read(folder).stdout == expected
    assert CliRunner().invoke(cli, ["diagnose", "-o", "json", "--from", "-"], input=log).stdout == expected
    assert "checksum" in given(log[:-99].encode()).stderr
    assert "cannot be mixed" in read(BUNDLE, folder).stderr


def test_links_and_paths_that_leave_the_root_are_skipped(ticket, given, tmp_path):
    real = ticket("case_4b") / "pods.json"
    run = given(as_tar({"../a.json": real.read_bytes(), "/b.json": real.read_bytes(), "c.json": str(real)}))
    assert run.status == 2
    (tmp_path / "folder").mkdir()
    (tmp_path / "folder/pods.json").symlink_to(real)
    (tmp_path / "folder/more").symlink_to(real.parent)
    assert read(tmp_path / "folder").status == 2


def test_damage_costs_that_member(ticket, given, tmp_path):
    folder = ticket("case_4b")
    pods, text = (folder / "pods.json").read_bytes(), (folder / "dump.txt").read_bytes()
    tar = as_tar({"pods.json": pods, "dump.txt": text})
    listed = json.loads(pods)
    listed["items"][-1]["spec"]["containers"] = 7
    for data, named in (
        (gzip.compress(tar)[:-600], "attached/dump.txt"),
        (tar[: tar.index(b"dump.txt")], "attached is"),
        (text[: text.rindex(b'"kind": "PodList"')], "attached is"),
        (as_zip({"pods.json": pods, "get.yaml": (folder / "get.yaml").read_bytes()[:9000]}), "get.yaml"),
        (json.dumps(listed).encode(), "a Pod in it"),
    ):
        run = given(data)
        assert ids(run) == CAUSE
        assert named in problems(run)


def test_a_damaged_list_proves_no_absence(ticket, tmp_path):
    shutil.copytree(ticket("case_1a") / "dump", tmp_path / "dump")
    for name in ("pods", "deployments"):
        (tmp_path / f"dump/scheduling/{name}.json").write_text("")
    run = read(tmp_path / "dump")
    assert ids(run) == {"pods-unanswered"}
    assert "dump/scheduling/pods.json" in problems(run)


def _huge_member():
    header = tarfile.TarInfo("big.log")
    header.size = 21 << 30
    return header.tobuf(tarfile.GNU_FORMAT)


def _wrapped(times):
    return gzip.compress(_wrapped(times - 1)) if times else b"x"


ALIASES = "kind: &a0 [x]\n" + "".join(f"k{n}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12))
REFUSED = {
    "more than 20 GiB": _huge_member(),
    "6 times over": _wrapped(8),
    "aliases": ALIASES.encode(),
    "100 levels": b"kind:\n" + b"- " * 100_000,
    "levels deep": b'{"items": ' + b"[" * 100_000,
    "scheddoctor lint": b"apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}\n",
    "cut short": as_zip({"a": b"b"})[:-30],
    "not a bundle": bytes(range(256)),
    "can be diagnosed": b"apiVersion: v1\ndata: {a: [never parsed\nkind: Secret\n",
}


@pytest.mark.parametrize("words", REFUSED)
def test_refused(words, given):
    run = given(REFUSED[words])
    assert (run.status, run.stdout) == (2, "")
    assert words in " ".join(run.stderr.split())


def test_too_many_members(given, monkeypatch):
    monkeypatch.setattr(archives, "MEMBERS", limits.MEMBERS._replace(most=2))
    assert "500,000 files" in given(as_zip(dict.fromkeys("abc", b""))).stderr
