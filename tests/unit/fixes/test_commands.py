"""The commands that are chosen for an edit, and how they behave in the real bash."""

import copy
import json
import subprocess

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from scheddoctor.cli.source import kubectl_flags
from scheddoctor.connection import ConnectOptions
from scheddoctor.fixes.diff import fields_diff, text_diff
from scheddoctor.fixes.guard import cksum
from scheddoctor.fixes.kubectl import Kubectl, patch_flag
from scheddoctor.fixes.script.builder import Script
from scheddoctor.fixes.script.edit_commands import edit_object
from scheddoctor.fixes.shell import Command, chained, quote, without_user_flags
from scheddoctor.fixes.yaml_edit import dump, dump_readable, with_value
from scheddoctor.text.escaping import printable
from tests.support.running import diagnose, recording

POD = ("spec", "template", "spec")
APP = (*POD, "containers", 1)
WEB = {
    "kind": "Deployment",
    "metadata": {"namespace": "shop", "name": "web"},
    "spec": {
        "replicas": 0,
        "template": {
            "spec": {
                "schedulerName": "old",
                "nodeSelector": {"pool": "a"},
                "containers": [
                    {"name": "proxy", "image": "proxy:1"},
                    {
                        "name": "app",
                        "image": "app:1",
                        "args": ["-a"],
                        "resources": {"requests": {"cpu": "2"}},
                    },
                ],
            }
        },
    },
}
KUBECTL = "kubectl --context prod -n shop"
MERGE = """patch deployment/web --type=merge -p '{"spec":{"template":{"spec":{"schedulerName":"NAME"}}}}'"""


def bash(script, stdin=b""):
    return subprocess.run(["bash", "-c", script], input=stdin, capture_output=True)


def planned(old, *changes):
    new = copy.deepcopy(old)
    for path, value in changes:
        new = with_value(new, path, value)
    script = Script(Kubectl(["--context", "prod"]))
    edit_object(script, old, new)
    return script.to_fix("", needs_admin=False)


@pytest.mark.parametrize(
    ("path", "value", "command", "undo"),
    [
        (
            ("spec", "replicas"),
            1,
            "scale deployment/web --current-replicas=0 --replicas=1",
            "scale deployment/web --current-replicas=1 --replicas=0",
        ),
        (
            (*APP, "image"),
            "app:2",
            "set image deployment/web app=app:2",
            "set image deployment/web app=app:1",
        ),
        (
            (*APP, "resources", "requests", "cpu"),
            "1",
            "set resources deployment/web -c app --requests=cpu=1",
            "set resources deployment/web -c app --requests=cpu=2",
        ),
        (
            (*POD, "schedulerName"),
            "new",
            MERGE.replace("NAME", "new"),
            MERGE.replace("NAME", "old"),
        ),
    ],
)
def test_the_command_is_the_one_that_a_person_would_write(path, value, command, undo):
    fix = planned(WEB, (path, value))
    assert (fix["commands"][-1], fix["undoCommands"]) == (f"{KUBECTL} {command}", [f"{KUBECTL} {undo}"])


def patch_of(command):
    return json.loads(bash(f'kubectl() {{ printf %s "${{@: -1}}"; }}; {command}').stdout)


def test_a_merge_patch_finds_a_container_by_its_name():
    fix = planned(WEB, ((*APP, "workingDir"), "/a"))
    assert "--type" not in fix["commands"][-1]
    assert patch_of(fix["commands"][-1]) == with_value(
        {}, (*POD, "containers"), [{"name": "app", "workingDir": "/a"}]
    )


def test_a_patch_that_only_appends_tests_the_list():
    (command,) = planned(WEB, ((*APP, "args", 1), "-b"))["commands"]
    assert patch_of(command)[0] == {
        "op": "test",
        "path": "/spec/template/spec/containers/1/args",
        "value": ["-a"],
    }


def test_an_undo_adds_the_whole_of_a_mapping_that_the_fix_emptied():
    fix = planned(WEB, ((*POD, "nodeSelector"), {}), ((*APP, "args", 0), "-b"))
    restored = {"op": "add", "path": "/spec/template/spec/nodeSelector", "value": {"pool": "a"}}
    assert restored in patch_of(fix["undoCommands"][0])


def test_an_undo_keeps_the_annotations_that_the_evidence_lacks():
    fix = planned(WEB, (("metadata", "annotations", "added"), "1"))
    assert patch_of(fix["undoCommands"][0]) == {"metadata": {"annotations": {"added": None}}}


@pytest.mark.parametrize("text", ["old", "two\nlines\n"])
@pytest.mark.parametrize("is_stale", [False, True])
@pytest.mark.parametrize("form", ["script", "commands"])
def test_nothing_runs_if_the_old_value_has_changed(text, is_stale, form):
    configmap = {"kind": "ConfigMap", "metadata": WEB["metadata"], "data": {"a.yaml": text}}
    fix = planned(configmap, (("data", "a.yaml"), "new"))
    script = fix["script"] if form == "script" else "\n".join(["set -e", *fix["commands"]])
    # This kubectl answers `get` with its input.
    result = bash(
        f'kubectl() {{ if [ "$5" = get ]; then cat; else echo patched; fi; }}\n{script}',
        (text + "x" * is_stale).encode(),
    )
    expected = b"configmap/web has changed: run scheddoctor again\n" if is_stale else b"patched\n"
    assert (result.stdout, result.returncode) == (expected, int(is_stale))


@pytest.mark.parametrize(("first", "printed"), [("true", b"text\nlast\n"), ("false", b"")])
def test_a_failed_command_stops_those_after_it(first, printed):
    script = chained([Command([first]), Command(["cat"], stdin="text"), Command(["echo", "last"])])
    assert bash(script).stdout == printed


@settings(max_examples=40)
@given(
    st.lists(st.text(st.characters(exclude_categories=["Cs"])) | st.sampled_from(["EOF", "'$(id)'", " a "]))
)
def test_any_text_reaches_kubectl_unchanged_in_both_forms(lines):
    patch = {"data": {"a.yaml": "\n".join(["x" * 90, *lines])}}
    command = Command(["kubectl", patch_flag(patch)])
    printed = printable({"script": command.laid_out(), "commands": [command.one_line]})
    assert patch_of(printed["commands"][0]) == patch
    argument = bash(f'kubectl() {{ printf %s "$2"; }}\n{printed["script"]}').stdout
    assert yaml.safe_load(argument) == patch


@pytest.mark.parametrize("length", [0, 1, 255, 256, 70_000])
def test_the_checksum_is_that_of_cksum(length):
    data = (bytes(range(256)) * 300)[:length]
    assert cksum(data) == bash("cksum", data).stdout.decode().strip()


@pytest.mark.parametrize("old", ["a: 1\nb: 2\n", "a: 1\nb: 2"])
def test_the_diff_of_a_file_can_be_applied(old, tmp_path):
    file, new = tmp_path / "config.yaml", old.replace("b: 2", "b: 3\nc: 4")
    file.write_text(old)
    subprocess.run(
        ["git", "apply", "-p0"], input=text_diff(file.name, old, new), text=True, cwd=tmp_path, check=True
    )
    assert file.read_text() == new


def test_the_diff_of_an_object_has_the_changed_fields_below_their_parents():
    new = with_value(with_value(WEB, (*APP, "image"), "app:2"), (*POD, "nodeSelector"), {})
    assert fields_diff("web", WEB, new).splitlines()[3:] == [
        " spec:",
        "   template:",
        "     spec:",
        "       nodeSelector:",
        "-        pool: a",
        "       containers:",
        "       - name: app",
        "-        image: app:1",
        "+        image: app:2",
    ]


@pytest.mark.parametrize("text", ["y", "N", "1e3", "08", "0o7", "1_0", ".5"])
def test_a_string_that_kubectl_would_read_as_another_type_is_quoted(text):
    assert dump_readable({"key": text}) == f'key: "{text}"\n'
    assert dump({"key": text}) == f"key: '{text}'"


@pytest.mark.parametrize("comment", ["# café", "# trailing "])
def test_any_printable_file_stays_a_readable_block(comment):
    data = {"config": f"{comment}\nkey: value\n"}
    assert dump_readable(data) == f"config: |\n  {comment}\n  key: value\n"
    assert yaml.safe_load(dump_readable(data)) == data


def test_a_flag_that_is_not_utf_8_is_quoted():
    assert quote(b"a\xffb".decode(errors="surrogateescape")) == r"$'a\xffb'"


def test_commands_keep_the_tls_flags_and_an_administrator_drops_the_user():
    options = ConnectOptions(as_user="ann", as_uid="3", tls_server_name="api", insecure_skip_tls_verify=True)
    flags = kubectl_flags(options, None)
    assert " ".join(flags) == "--tls-server-name api --as ann --as-uid 3 --insecure-skip-tls-verify"
    assert " ".join(without_user_flags(flags)) == "--tls-server-name api --insecure-skip-tls-verify"


@pytest.mark.parametrize("upgrade", [(), ("--target-version", "1.34")])
def test_a_failed_patch_leaves_a_static_pod_manifest_as_it_is(upgrade, tmp_path):
    report = diagnose("--from", recording("case_3b_static_pod_without_kubeconfig"), *upgrade).report
    fixes = [fix for finding in report["findings"] for fix in finding["fixes"]]
    deferred = [step.partition("\n")[2] for fix in fixes for step in fix["steps"] if "At that time" in step]
    scripts = deferred if upgrade else ["\n".join(fix["commands"]) for fix in fixes]
    scripts = [script for script in scripts if "$patched" in script]
    assert scripts
    manifest = tmp_path / "manifests" / "second.yaml"
    manifest.parent.mkdir()
    manifest.write_text("name: batch-scheduler\n")
    for script in scripts:
        script = script.replace("/etc/kubernetes", str(tmp_path))
        assert subprocess.run(["bash", "-c", f"kubectl() {{ false; }}\n{script}"]).returncode != 0
        assert manifest.read_text() == "name: batch-scheduler\n"
